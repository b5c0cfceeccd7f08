"""Matrix products for pairs, done by BLAS with bounds that hold however it does them.

A sum of n products, in any order and with or without fused multiply-adds, errs by at most
(n + 1)·u·Σ|terms|, plus underflow (Higham, Accuracy and Stability of Numerical Algorithms, 3.1).
If the terms are whole numbers whose absolute values add up to at most 2⁵³, it is exact.
"""

import numpy as np
from flint import arb, arb_mat

from equivalence.model.arrays import Floats
from equivalence.reference.arithmetic.balls import UNIT, bounds, matrix, midpoints, vector
from equivalence.reference.arithmetic.pair import SLACK, TINY, Pair, U

BITS = 20
"""The whole part of a scaled design entry is at most 2 to this power."""


class PairDesign:
    """Column j is held as (whole + fraction)·unit[j], with |fraction| ≤ ½."""

    def __init__(self, X: Floats) -> None:
        self.columns = np.ascontiguousarray(X.T)
        self.units = _unit(np.abs(self.columns).max(axis=1), BITS)

    def times(self, coef: arb_mat) -> Pair:
        whole, fraction = self._parts()
        scaled = Pair.of_balls((vector(coef.entries()) * self.units).tolist())
        return _product(whole.T, fraction.T, scaled)

    def transposed_times(self, x: Pair) -> arb_mat:
        sums = zip(_balls(_product(*self._parts(), x)), self.units.tolist(), strict=True)
        return arb_mat([[ball * unit] for ball, unit in sums])

    def in_basis(self, basis: arb_mat) -> "PairFrame":
        T = midpoints(basis.entries()).reshape(basis.nrows(), basis.ncols())
        # Three more roundings than in the sums allow for making floats of T.
        sizes = ((np.abs(T.T) + TINY) @ np.abs(self.columns)).max(axis=0, initial=0)
        return PairFrame(T.T @ self.columns, sizes * ((len(T) + 4) * U * SLACK) + TINY)

    def _parts(self) -> tuple[Floats, Floats]:
        fraction = self.columns * (1 / self.units)[:, None]
        whole = np.rint(fraction)
        fraction -= whole
        return whole, fraction


class PairFrame:
    def __init__(self, columns: Floats, error: Floats) -> None:
        """`error` bounds, for each row, the error of every entry."""
        self.columns, self.error, self.sizes = columns, error, np.abs(columns)

    def around(self, eta: Pair, radius: arb) -> Pair:
        reach = (self.sizes.sum(axis=0) + self.error * len(self.sizes)) * bounds(radius)[1]
        return eta.widened(reach)

    def gram(self, weights: Pair) -> arb_mat:
        """One radius serves every entry, since |z_j·z_k| ≤ (z_j² + z_k²)/2.

        Its first part is for the doubt in the weights and for rounding; the rest is for Z's error.
        """
        size, rows = self.columns.shape
        largest = weights.size()
        doubt = weights.radius + largest * ((rows + 4) * U)
        radius = ((self.sizes * self.sizes) @ doubt).max(initial=0)
        radius += 2 * (self.sizes @ (largest * self.error)).max(initial=0)
        radius += (largest * self.error) @ self.error + TINY * (1 + largest.max())
        error = arb_mat(size, size, [float(radius * SLACK) * UNIT] * size**2)
        return matrix((self.columns * weights.high) @ self.columns.T) + error


def pair_total(x: Pair) -> arb:
    ones = np.ones((1, len(x.high)))
    return _balls(_product(ones, 0 * ones, x, bits=0))[0]


def _product(whole: Floats, fraction: Floats, x: Pair, bits: int = BITS) -> Pair:
    """(whole + fraction)·x, where |whole| ≤ 2^bits.

    x is cut in the same way, so that the product of the whole parts is exact. The two other
    products are about 2²⁰ times smaller, and so are their rounding errors.
    """
    terms = len(x.high)
    unit = _unit(np.abs(x.high).max(), 53 - bits - terms.bit_length())
    scaled = x.high / unit
    head = np.rint(scaled)
    tail = (scaled - head) + x.low / unit
    exact, rest = whole @ head, whole @ tail + fraction @ scaled
    rounding = (terms + 4) * U * unit
    radius = np.abs(whole) @ (x.radius + np.abs(tail) * rounding)
    radius += np.abs(fraction) @ (x.radius + np.abs(scaled) * rounding)
    return Pair.of_sum(exact * unit, rest * unit, radius + TINY * (unit + x.radius.sum()))


def _unit(largest: Floats, bits: int) -> Floats:
    """A power of two, never near underflow, such that largest/unit ≤ 2^bits."""
    unit: Floats = np.ldexp(1.0, np.frexp(np.maximum(largest, TINY))[1] - bits)
    return unit


def _balls(x: Pair) -> list[arb]:
    parts = zip(x.high.tolist(), x.low.tolist(), x.radius.tolist(), strict=True)
    return [arb(high) + low + radius * UNIT for high, low, radius in parts]
