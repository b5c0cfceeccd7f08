"""Arb's balls, at any precision. A vector is a NumPy array of them."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import RLock

import numpy as np
from flint import arb, arb_mat, ctx
from numpy.typing import NDArray

from equivalence.model.arrays import Bools, Floats

Balls = NDArray[np.object_]

PRECISIONS = (128, 256, 512, 1024, 2048, 4096)
"""The precisions that are tried in turn, in bits."""

UNIT = arb(0, 1)
"""A ball that holds [−1, 1]."""

_precision_is_ours = RLock()


@contextmanager
def working(precision: int = PRECISIONS[0]) -> Iterator[None]:
    """Set Arb's precision, which is global, and quieten NumPy; put both back afterwards."""
    with _precision_is_ours, ctx.workprec(precision), np.errstate(all="ignore"):
        yield


def vector(balls: Iterable[arb]) -> Balls:
    return np.fromiter(balls, dtype=object)


def column(values: Floats | Balls) -> arb_mat:
    return arb_mat(len(values), 1, values.tolist())


def midpoints(balls: Iterable[arb]) -> Floats:
    return np.fromiter(map(float, balls), dtype=np.float64)


def bounds(ball: arb) -> tuple[float, float]:
    """Floats on either side of a ball, checked against it and not trusted to a rounding."""
    low, high = float(ball.lower()), float(ball.upper())
    if not ball.is_finite():
        return math.nan, math.nan
    while not ball >= low:
        low = math.nextafter(low, -math.inf)
    while not ball <= high:
        high = math.nextafter(high, math.inf)
    return low, high


class ArbMatrix:
    """Serves as a design and as a frame."""

    def __init__(self, matrix: arb_mat) -> None:
        self.matrix = matrix
        self.transposed = matrix.transpose()
        self._columns: Balls | None = None

    @property
    def columns(self) -> Balls:
        if self._columns is None:
            self._columns = vector(self.transposed.entries()).reshape(-1, self.matrix.nrows())
        return self._columns

    def times(self, coef: arb_mat) -> Balls:
        return vector((self.matrix * coef).entries())

    def transposed_times(self, x: Balls) -> arb_mat:
        return self.transposed * column(x)

    def in_basis(self, basis: arb_mat) -> "ArbMatrix":
        return ArbMatrix(self.matrix * basis)

    def around(self, eta: Balls, radius: arb) -> Balls:
        size = self.matrix.ncols()
        return eta + self.times(arb_mat(size, 1, [radius * UNIT] * size))

    def gram(self, weights: Balls) -> arb_mat:
        weighted = self.columns * weights
        return arb_mat(*weighted.shape, weighted.ravel().tolist()) * self.matrix


class ArbArithmetic:
    def exact(self, values: Floats) -> Balls:
        return vector(map(arb, values.tolist()))

    def exp(self, x: Balls) -> Balls:
        return vector(map(arb.exp, x))

    def log1p(self, x: Balls) -> Balls:
        return vector(map(arb.log1p, x))

    def where(self, condition: Bools, x: Balls, y: Balls) -> Balls:
        return np.where(condition, x, y)

    def negative(self, x: Balls) -> Bools:
        return np.signbit(midpoints(x))

    def times(self, x: Balls, y: Balls) -> Balls:
        return x * y

    def normal_density(self, x: Balls) -> Balls:
        return self.exp(self.log_normal_density(x))

    def log_normal_density(self, x: Balls) -> Balls:
        return (x * x + (2 * arb.pi()).log()) * -0.5

    # Both excesses have slopes within ±1, so each is taken at the midpoint and given the radius
    # of its argument. The plain formulas would magnify that radius, since they cancel.

    def normal_excess(self, x: Balls) -> Balls:
        mid = vector(map(arb.mid, x))
        tail = vector(map(arb.erfc, mid / arb(2).sqrt()))
        return self.normal_density(mid) * 2 / tail - mid + (x - mid)

    def exponential_excess(self, x: Balls) -> Balls:
        mid = vector(map(arb.mid, x))
        return -mid / vector(map(arb.expm1, -mid)) - 1 + (x - mid)

    def total(self, x: Balls) -> arb:
        return x.sum()

    def design(self, X: Floats) -> ArbMatrix:
        return ArbMatrix(arb_mat(*X.shape, X.ravel().tolist()))


ARB = ArbArithmetic()
