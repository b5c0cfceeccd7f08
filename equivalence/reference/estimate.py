"""Every quantity at given coefficients, in careful float64. Quick, and not proved."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.errors import DataError
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import working
from equivalence.reference.arithmetic.floats import FLOATS
from equivalence.reference.likelihood import Likelihood, log_c
from equivalence.reference.links import Link, Slopes

T = TypeVar("T")


def coefficients(data: Dataset, coef: ArrayLike) -> Floats:
    """A copy, with one entry for each column."""
    values = np.array(coef, dtype=np.float64)
    if values.shape != data.X.shape[1:]:
        raise DataError(f"coef has shape {values.shape}, but X has {data.X.shape[1]} columns")
    return values


def quietly_cached(method: Callable[["Estimate"], T]) -> "cached_property[T]":
    """Overflow to infinity is a right answer here, and no cause for a warning."""
    return cached_property(np.errstate(all="ignore")(method))


class Estimate:
    """The names of `Quantities`, and each row's terms. Each is computed when first asked for."""

    def __init__(self, data: Dataset, coef: Floats, link: LinkName) -> None:
        self.data, self.coef = data, coef
        self._rows: Likelihood[Floats] = Likelihood(FLOATS, data, link)

    @quietly_cached
    def eta(self) -> Floats:
        return self._rows.with_offset(self.data.X @ self.coef)

    @quietly_cached
    def _link(self) -> Link[Floats]:
        return self._rows.at(self.eta)

    @quietly_cached
    def _logs(self) -> tuple[Floats, Floats]:
        return self._link.logs()

    @quietly_cached
    def _slopes(self) -> Slopes[Floats]:
        return self._link.slopes()

    @property
    def log_p(self) -> Floats:
        return self._logs[0]

    @property
    def log_q(self) -> Floats:
        return self._logs[1]

    @property
    def dlog_p(self) -> Floats:
        return self._slopes.dlog_p

    @property
    def dlog_q(self) -> Floats:
        return self._slopes.dlog_q

    @property
    def d2log_p(self) -> Floats:
        return self._slopes.d2log_p

    @property
    def d2log_q(self) -> Floats:
        return self._slopes.d2log_q

    @quietly_cached
    def weights(self) -> Floats:
        """The expected information in η, times the trials."""
        return self._rows.expected(self._slopes)

    @quietly_cached
    def fitted(self) -> Floats:
        return self._link.chances()[0]

    @quietly_cached
    def kernel(self) -> float:
        return float(self._rows.kernel(self._link).sum())

    @cached_property
    def log_c(self) -> float:
        with working():
            return float(log_c(self.data))

    @property
    def loglik(self) -> float:
        return self.kernel + self.log_c

    @quietly_cached
    def deviance(self) -> float:
        return float(self._rows.deviance(self._link).sum())

    @quietly_cached
    def pearson(self) -> float:
        return float(self._rows.pearson(self._link).sum())

    @quietly_cached
    def score(self) -> Floats:
        return self._rows.score(self._slopes) @ self.data.X

    @quietly_cached
    def hessian(self) -> Floats:
        return (self.data.X.T * -self._rows.observed(self._slopes)) @ self.data.X

    @quietly_cached
    def information(self) -> Floats:
        return (self.data.X.T * self.weights) @ self.data.X


def estimate(data: Dataset, coef: ArrayLike, link: LinkName = "logit") -> Estimate:
    """The quantities of the rows as given, at these coefficients, in float64."""
    return Estimate(data, coefficients(data, coef), link)
