"""A likelihood at given coefficients, for the Newton fitter and the faults planted in it."""

import numpy as np
from scipy.linalg import solve_triangular
from scipy.special import betaln, xlog1py, xlogy

from tests.fitters.links import LINKS


def times(count, value):
    """The product, with nothing from a count of zero even where the value is not finite."""
    return np.where(count > 0, count * value, 0.0)


class Likelihood:
    """A NaN coefficient marks an aliased column."""

    def __init__(self, problem, coef):
        self.X, self.n, self.r = problem.X, problem.trials, problem.successes
        self.f = self.n - self.r
        self.kept = ~np.isnan(coef)
        self.eta = self.X @ np.where(self.kept, coef, 0)
        if problem.offset is not None:
            self.eta += problem.offset
        self.success, self.failure = LINKS[problem.link](self.eta)

    def _by_row(self, part):
        return times(self.r, getattr(self.success, part)) + times(
            self.f, getattr(self.failure, part)
        )

    @property
    def fitted(self):
        return np.exp(self.success.value)

    @property
    def kernel(self):
        return self._by_row("value").sum()

    @property
    def log_c(self):
        return -times(self.r * self.f > 0, np.log1p(self.n) + betaln(self.r + 1, self.f + 1)).sum()

    @property
    def loglik(self):
        return self.kernel + self.log_c

    @property
    def deviance(self):
        rarer = np.minimum(self.r, self.f)
        share = rarer / np.maximum(self.n, 1)
        saturated = xlogy(rarer, share) + xlog1py(self.n - rarer, -share)
        return 2 * (saturated - self._by_row("value")).sum()

    @property
    def pearson(self):
        root_odds = np.exp((self.success.value - self.failure.value) / 2)
        residual = times(self.r, 1 / root_odds) - times(self.f, root_odds)
        return (residual**2 / np.maximum(self.n, 1)).sum()

    @property
    def score(self):
        return self.X.T @ self._by_row("slope")

    @property
    def observed_weights(self):
        return -self._by_row("curvature")

    @property
    def expected_weights(self):
        return self.n * times(self.success.slope, -self.failure.slope)

    @property
    def hessian(self):
        return -(self.X.T * self.observed_weights) @ self.X

    def inverse_root(self, weights):
        """R⁻¹, for the QR factors of the weighted columns that are kept."""
        rows = np.sqrt(np.maximum(weights, 1e-200 * (self.n > 0)))[:, None] * self.X[:, self.kept]
        R = np.linalg.qr(rows, mode="r")
        if not R.diagonal().all():
            return np.full_like(R, np.nan)
        return solve_triangular(R, np.eye(len(R)), check_finite=False)

    def cov(self, weights=None):
        root = self.inverse_root(self.expected_weights if weights is None else weights)
        cov = np.full((len(self.kept),) * 2, np.nan)
        cov[np.ix_(self.kept, self.kept)] = root @ root.T
        return cov
