"""Every quantity at given coefficients, proved to within one unit in the last place."""

import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain

import numpy as np
from flint import arb, arb_mat
from numpy.typing import ArrayLike

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.errors import DataError, Inconclusive
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import (
    ARB,
    PRECISIONS,
    Balls,
    column,
    midpoints,
    working,
)
from equivalence.reference.estimate import coefficients
from equivalence.reference.likelihood import log_c
from equivalence.reference.verifier.table import Enclosures, Table

UNDERFLOW = arb((1, -1075))


def rounded(balls_at: Callable[[int], Iterable[arb]]) -> Floats:
    """Raise the precision until every ball is as sharp as a float."""
    for precision in PRECISIONS:
        with working(precision):
            balls = list(balls_at(precision))
            if all(map(_is_sharp, balls)):
                return midpoints(balls) + 0.0
    raise Inconclusive(f"a value is not settled at the limit of {PRECISIONS[-1]} bits")


def _is_sharp(ball: arb) -> bool:
    return ball.is_finite() and (
        ball.rel_accuracy_bits() > 54
        or ball.rad() < UNDERFLOW
        or ball.abs_lower() / 2 > sys.float_info.max
    )


class Quantities:
    """Each is computed when first asked for. One beyond the range of floats is ±inf, or 0."""

    def __init__(self, data: Dataset, coef: Floats, link: LinkName) -> None:
        if not np.isfinite(coef).all():
            raise DataError(f"coefficient {np.isfinite(coef).argmin()} is not a finite number")
        self.data, self.coef, self.link = data, coef, link
        self._table = Table(ARB, data, link)
        self._enclosures: dict[int, Enclosures[Balls]] = {}

    def _at(self, precision: int) -> Enclosures[Balls]:
        if precision not in self._enclosures:
            self._enclosures[precision] = Enclosures(self._table, column(self.coef))
        return self._enclosures[precision]

    def _number(self, ball: Callable[[Enclosures[Balls]], arb]) -> float:
        return float(rounded(lambda precision: [ball(self._at(precision))])[0])

    def _matrix(self, balls: Callable[[Enclosures[Balls]], arb_mat]) -> Floats:
        entries = rounded(lambda precision: balls(self._at(precision)).entries())
        return entries.reshape(len(self.coef), -1)

    @cached_property
    def eta(self) -> Floats:
        return rounded(lambda precision: chain(*self._at(precision).eta))

    @cached_property
    def fitted(self) -> Floats:
        return rounded(lambda precision: chain(*self._at(precision).fitted()))

    @cached_property
    def kernel(self) -> float:
        """The log-likelihood without log C."""
        return self._number(Enclosures.kernel)

    @cached_property
    def log_c(self) -> float:
        return float(rounded(lambda _: [log_c(self.data)])[0])

    @cached_property
    def loglik(self) -> float:
        return self._number(lambda at: at.kernel() + log_c(self.data))

    @cached_property
    def deviance(self) -> float:
        return self._number(Enclosures.deviance)

    @cached_property
    def pearson(self) -> float:
        # Then some outcome that occurred has a probability below exp(−2000), too small even for
        # Arb to invert, and its row's term is beyond the range of floats.
        if self.kernel < -2000.0 * self.data.records:
            return np.inf
        return self._number(Enclosures.pearson)

    @cached_property
    def score(self) -> Floats:
        return self._matrix(Enclosures.score).ravel()

    @cached_property
    def hessian(self) -> Floats:
        """The log-likelihood's second derivative: minus the observed information."""
        return self._matrix(Enclosures.hessian)

    @cached_property
    def information(self) -> Floats:
        """The expected information."""
        return self._matrix(Enclosures.information)


def evaluate(data: Dataset, coef: ArrayLike, link: LinkName = "logit") -> Quantities:
    """The quantities of the rows as given, at these coefficients, proved."""
    return Quantities(data, coefficients(data, coef), link)


def gain(data: Dataset, coef: ArrayLike, other: ArrayLike, link: LinkName = "logit") -> float:
    """loglik(coef) − loglik(other), proved, however nearly the two cancel."""
    one, two = evaluate(data, coef, link), evaluate(data, other, link)
    if np.array_equal(one.coef, two.coef):
        return 0.0
    return float(rounded(lambda bits: [one._at(bits).kernel() - two._at(bits).kernel()])[0])
