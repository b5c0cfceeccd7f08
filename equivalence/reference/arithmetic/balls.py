"""Arb's balls, at any precision. A vector is a NumPy array of them."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle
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


def matrix(values: Floats | Balls) -> arb_mat:
    rows, columns = values.shape
    return arb_mat(rows, columns, values.ravel().tolist())


def nearest(ball: arb) -> float:
    """The float to show for a ball: 0 if that may be the truth, and otherwise the midpoint."""
    return float(ball) if ball > 0 or ball < 0 else 0.0


def bounds(ball: arb) -> tuple[float, float]:
    """Floats on either side of a ball, checked against it and not trusted to a rounding."""
    if not ball.is_finite():
        return -math.inf, math.inf
    lower, upper = ball.lower(), ball.upper()
    low, high = float(lower), float(upper)
    while not lower >= low:
        low = math.nextafter(low, -math.inf)
    while not upper <= high:
        high = math.nextafter(high, math.inf)
    return low, high


class ArbMatrix:
    """Serves as a design and as a frame."""

    def __init__(self, entries: arb_mat) -> None:
        self.matrix, self.transposed = entries, entries.transpose()

    def times(self, coef: arb_mat) -> Balls:
        return vector((self.matrix * coef).entries())

    def transposed_times(self, x: Balls) -> arb_mat:
        return self.transposed * column(x)

    def in_basis(self, basis: arb_mat) -> "ArbMatrix":
        return ArbMatrix(self.matrix * basis)

    def around(self, eta: Balls, radius: arb) -> Balls:
        size = self.matrix.ncols()
        widened: Balls = eta + self.times(arb_mat(size, 1, [radius * UNIT] * size))
        return widened

    def gram(self, weights: Balls) -> arb_mat:
        weighted = map(arb.__mul__, self.transposed.entries(), cycle(weights))
        return arb_mat(self.matrix.ncols(), len(weights), list(weighted)) * self.matrix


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
        return vector([a if a.is_zero() else a * b for a, b in zip(x, y, strict=True)])

    def normal_density(self, x: Balls) -> Balls:
        return self.exp(self.log_normal_density(x))

    def log_normal_density(self, x: Balls) -> Balls:
        log_tau = (2 * arb.pi()).log()
        return vector([(z * z + log_tau) / -2 for z in x])

    # Both excesses have slopes within ±1, so each is taken at one point, and widened by the
    # distance to it. The plain formulas would magnify the radius of x, since they cancel.

    def normal_excess(self, x: Balls) -> Balls:
        root_two, scale = arb(2).sqrt(), (2 / arb.pi()).sqrt()
        far = arb(2) ** (ctx.prec // 6)

        def excess(z: arb) -> arb:
            if z > far:  # Laplace's continued fraction puts it between 1/(z + 2/z) and 1/z
                return 1 / (z + (1 + UNIT) / z)
            t = (z / root_two).mid()
            point = t * root_two
            return scale * (-t * t).exp() / t.erfc() - point + (z - point) * UNIT

        return vector(map(excess, x))

    def exponential_excess(self, x: Balls) -> Balls:
        def excess(z: arb) -> arb:
            point = z.mid()
            return -point / (-point).expm1() - 1 + (z - point) * UNIT

        return vector(map(excess, x))

    def total(self, x: Balls) -> arb:
        return sum(x, arb(0))

    def floats(self, x: Balls) -> tuple[Floats, Floats]:
        mids = midpoints(x)
        return mids, midpoints(map(arb.abs_upper, x - mids))

    def design(self, X: Floats) -> ArbMatrix:
        return ArbMatrix(matrix(X))


ARB = ArbArithmetic()
