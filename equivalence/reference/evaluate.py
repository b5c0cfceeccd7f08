"""Every quantity at given coefficients, proved: each float is within two units in its last place."""

import sys
from collections.abc import Callable, Iterable
from functools import cached_property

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
from equivalence.reference.likelihood import Likelihood, log_c
from equivalence.reference.links import link_named

UNDERFLOW = arb((1, -1075))


class Enclosures:
    """The quantities as balls, for all coefficients in a ball. Use it at one precision."""

    def __init__(self, data: Dataset, coef: arb_mat, link: LinkName) -> None:
        self.rows: Likelihood[Balls] = Likelihood(ARB, data, link)
        self.design = ARB.design(data.X)
        self.eta = self.rows.with_offset(self.design.times(coef))
        self.link = self.rows.at(self.eta)

    def fitted(self) -> Balls:
        return self.link.chances()[0]

    def kernel(self) -> arb:
        return ARB.total(self.rows.kernel(self.link))

    def deviance(self) -> arb:
        return ARB.total(self.rows.deviance(self.link))

    def pearson(self) -> arb:
        return ARB.total(self.rows.pearson(self.link))

    def score(self) -> arb_mat:
        return self.design.transposed_times(self.rows.score(self.link.slopes()))

    def hessian(self) -> arb_mat:
        return -self.design.gram(self.rows.observed(self.link.slopes()))

    def information(self) -> arb_mat:
        return self.design.gram(self.rows.expected(self.link.slopes()))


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
        link_named(link)
        if not np.isfinite(coef).all():
            raise DataError(f"coefficient {np.isfinite(coef).argmin()} is not a finite number")
        self.data, self.coef, self.link = data, coef, link
        self._enclosures: dict[int, Enclosures] = {}

    def _at(self, precision: int) -> Enclosures:
        if precision not in self._enclosures:
            self._enclosures[precision] = Enclosures(self.data, column(self.coef), self.link)
        return self._enclosures[precision]

    def _number(self, ball: Callable[[Enclosures], arb]) -> float:
        return float(rounded(lambda precision: [ball(self._at(precision))])[0])

    def _matrix(self, balls: Callable[[Enclosures], arb_mat]) -> Floats:
        entries = rounded(lambda precision: balls(self._at(precision)).entries())
        return entries.reshape(len(self.coef), -1)

    @cached_property
    def eta(self) -> Floats:
        return rounded(lambda precision: self._at(precision).eta)

    @cached_property
    def fitted(self) -> Floats:
        return rounded(lambda precision: self._at(precision).fitted())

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
