"""A trust region on singular vectors, which shares no code with the Newton fitter.

Every row becomes a weighted success and a weighted failure. Aliased columns share their effect,
and non-negative least squares finds separation.
"""

import numpy as np
from scipy.optimize import nnls
from scipy.special import erfc, erfcx, gammaln

from equivalence import Fit


def _logistic(z):
    log_right, log_wrong = -np.logaddexp(0, -z), -np.logaddexp(0, z)
    return log_right, np.exp(log_wrong), np.exp(log_right + log_wrong)


def _normal(z):
    scaled = erfcx(-z / 2**0.5)
    log_cdf = np.where(z < 0, np.log(scaled / 2) - z * z / 2, np.log1p(-erfc(z / 2**0.5) / 2))
    ratio = (2 / np.pi) ** 0.5 / scaled
    return log_cdf, ratio, np.where(z < -1e4, 1 - z**-2.0, ratio * (z + ratio))


def _gumbel(eta):
    u = np.exp(np.minimum(eta, 700))
    p, small = -np.expm1(-u), u < 0.01
    log_p = np.where(u > 1, np.log1p(-np.exp(-u)), np.log(p))
    rise = np.where(small, 1 - u / 2 + u**2 / 12 - u**4 / 720, np.exp(eta - u) / p)
    bend = rise * np.where(small, u / 2 + u**2 / 12 - u**4 / 720, u + rise - 1)
    return np.where(eta < -40, eta, log_p), rise, bend


def _outcomes(link, eta):
    """Log-probability, its derivative and minus its second, for (success, failure) by row."""
    if link == "cloglog":
        u = np.exp(eta)
        return np.stack([_gumbel(eta), (-u, -u, u)], axis=1)
    terms = np.array({"logit": _logistic, "probit": _normal}[link](np.array([eta, -eta])))
    terms[1, 1] *= -1
    return terms


def _weigh(counts, terms):
    """Sum each row's two outcomes. One that never occurred has no say."""
    return (counts * np.where(counts > 0, terms, 0)).sum(axis=-2)


def _whitening(X):
    """A matrix T such that the columns of X T are an orthonormal basis for those of X."""
    lengths = np.linalg.norm(X, axis=0)
    lengths[lengths == 0] = 1
    _, values, vectors = np.linalg.svd(X / lengths, full_matrices=False)
    rank = np.count_nonzero(values > 1e-13 * values[0])
    return vectors[:rank].T / values[:rank] / lengths[:, None]


def _separated(basis, counts):
    """By Stiemke's theorem a maximum exists just when weights ≥ 1 balance the signed rows.
    In an orthonormal basis the least imbalance is otherwise 1 or more. The last equation is a price
    on weights so large that they would balance the rows with their rounding errors."""
    signed = np.concatenate([basis[counts[0] > 0], -basis[counts[1] > 0]])
    equations = np.vstack([signed.T, np.full(len(signed), 1e-12)])
    target = np.append(-signed.sum(axis=0), 0)
    # The norm that nnls returns can be wrong with parallel columns (SciPy 1.17.1).
    return bool(np.linalg.norm(equations @ nnls(equations, target)[0] - target) > 0.5)


def _climb(link, basis, counts, offset, rounds=400):
    """Coordinates in `basis` of the maximum, and whether it was reached."""
    point, radius, calm = np.zeros(basis.shape[1]), 4.0, 0
    terms = _weigh(counts, _outcomes(link, offset))
    for _ in range(rounds):
        gradient = basis.T @ terms[1]
        _, values, axes = np.linalg.svd(np.sqrt(terms[2])[:, None] * basis, full_matrices=False)
        along, curvatures = axes @ gradient, values**2 + 1e-200
        newton = along / curvatures
        inside = np.linalg.norm(newton) <= radius
        step = newton if inside else along / (curvatures + np.linalg.norm(along) / radius)
        promised = along @ step - curvatures @ step**2 / 2
        tried = _weigh(counts, _outcomes(link, basis @ (point + step @ axes) + offset))
        if not tried[0].sum() - terms[0].sum() >= promised / 10 + 1e-11 * terms[0].sum():
            radius = np.linalg.norm(step) / 4
            continue
        point, terms, radius = point + step @ axes, tried, radius if inside else 3 * radius
        calm += inside and promised < 1e-9 and np.abs(step).max() < 1e-6 * (1 + np.abs(point).max())
        if calm == 2:
            return point, True
    return point, False


def _deviance(counts, log_probabilities):
    shares = counts / counts.sum(axis=0)
    best = np.where(shares < 0.5, np.log(shares), np.log1p(-shares[::-1]))
    return 2 * _weigh(counts, best - log_probabilities).sum()


def _null_deviance(problem, counts, offset):
    if problem.intercept:
        if not counts.any(axis=1).all():
            return 0.0
        offset = offset + _climb(problem.link, np.ones((len(offset), 1)), counts, offset)[0]
    return _deviance(counts, _outcomes(problem.link, offset)[0])


@np.errstate(all="ignore")
def fit(problem):
    link, used = problem.link, problem.trials > 0
    offsets = np.zeros(len(used)) if problem.offset is None else problem.offset
    X, n, offset = problem.X[used], problem.trials[used], offsets[used]
    counts = np.array([problem.successes[used], n - problem.successes[used]])
    whitening = _whitening(X)
    basis, rank = X @ whitening, whitening.shape[1]
    separated = _separated(basis, counts)
    point, converged = _climb(link, basis, counts, offset, 15 if separated else 400)
    coef = whitening @ point

    logs, slopes, _ = _outcomes(link, X @ coef + offset)
    weights = n * np.where(slopes[0] > 0, -slopes[0] * slopes[1], 0)
    _, values, axes = np.linalg.svd(np.sqrt(weights)[:, None] * basis, full_matrices=False)
    root = whitening @ axes.T / values
    residuals = _weigh(counts, [[1], [-1]] * np.exp((logs[::-1] - logs) / 2))
    log_c = (gammaln(n + 1) - gammaln(counts + 1).sum(axis=0)).sum()
    loglik = _weigh(counts, logs).sum() + log_c
    probed = _weigh(counts, _outcomes(link, X @ problem.probe + offset))
    return Fit(
        coef,
        se=np.linalg.norm(root, axis=1),
        cov=root @ root.T,
        fitted=np.exp(_outcomes(link, problem.X @ coef + offsets)[0, 0]),
        loglik=loglik,
        deviance=_deviance(counts, logs),
        null_deviance=_null_deviance(problem, counts, offset),
        pearson=(residuals**2 / n).sum(),
        aic=-2 * (loglik - rank),
        df_resid=len(n) - rank,
        converged=converged and not separated,
        separated=separated,
        probe_loglik=probed[0].sum() + log_c,
        score=probed[1] @ X,
        hessian=-np.einsum("i,ij,ik->jk", probed[2], X, X),
    )
