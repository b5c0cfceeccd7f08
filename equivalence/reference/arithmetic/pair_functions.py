"""The links' functions on pairs, from Arb's tables and Taylor's theorem. libm is not trusted."""

from functools import cache, lru_cache

import numpy as np
from flint import arb

from equivalence.model.arrays import Bools, Floats
from equivalence.reference.arithmetic.balls import working
from equivalence.reference.arithmetic.pair import TINY, Pair
from equivalence.reference.arithmetic.pair_matrices import PairDesign, pair_total

REACH = 256
"""exp is tabulated on ±REACH. Below that it is under 2⁻³⁶⁰, and above it is not bounded."""


class PairArithmetic:
    exact = staticmethod(Pair.exact)
    total = staticmethod(pair_total)
    design = staticmethod(PairDesign)

    def where(self, condition: Bools, x: Pair, y: Pair) -> Pair:
        return Pair(
            np.where(condition, x.high, y.high),
            np.where(condition, x.low, y.low),
            np.where(condition, x.radius, y.radius),
        )

    def negative(self, x: Pair) -> Bools:
        return x.high < 0

    def times(self, x: Pair, y: Pair) -> Pair:
        return x * y

    def floats(self, x: Pair) -> tuple[Floats, Floats]:
        return x.high, x.radius + np.abs(x.low)

    def exp(self, x: Pair) -> Pair:
        """exp(k/1024)·exp(z), where z = r + low, and r = high − k/1024 is exact and within 2⁻¹¹.

        The terms of exp(z) from z² to z⁵ add up to about 2⁻²³ at most, and err by under 8u of
        that. The rest of the series is under 2⁻⁷⁵, so 2⁻⁷¹ covers both. A radius ρ ≤ ½ changes
        exp(z) by less than 2ρ.
        """
        inside = np.abs(x.high) <= REACH
        high = np.where(inside, x.high, 0.0)
        k = np.rint(high * 1024)
        r = high - k / 1024
        z = r + x.low
        rest = x.low + z * z * (1 / 2 + z * (1 / 6 + z * (1 / 24 + z / 120)))
        head = 1 + r
        radius = np.where(inside & (x.radius <= 0.5), 2 * x.radius + 2.0**-71, np.inf)
        wholes, parts = _exp_tables()
        index = k.astype(np.int64)
        result = wholes[(index >> 10) + REACH] * parts[index & 1023]
        result *= Pair.of_sum(head, (r - (head - 1)) + rest, radius)
        if inside.all():
            return result
        # Where high has overflowed, its sum with low is NaN, and nothing is claimed.
        vanishes = (x.high + x.low < -REACH) & (x.radius < x.high / -100)
        return self.where(vanishes, Pair(np.zeros(1), np.zeros(1), np.full(1, 2.0**-360)), result)

    def log1p(self, x: Pair) -> Pair:
        """y + log(1 + z) for a guess y, where z = (1 + x)/exp(y) − 1, and |log(1 + z) − z| ≤ z²."""
        guess = Pair.exact(np.log1p(x.high))
        z = (x + 1.0) * self.exp(-guess) + -1.0
        size = z.size()
        return guess + z.widened(np.where(size < 0.5, size * size, np.inf))

    def normal_density(self, x: Pair) -> Pair:
        return self.exp(self.log_normal_density(x))

    def log_normal_density(self, x: Pair) -> Pair:
        return (x * x + Pair.of_balls([(2 * arb.pi()).log()])) * -0.5

    # As in Arb, each excess is taken at the midpoint, and its slope is within ±1.

    def normal_excess(self, x: Pair) -> Pair:
        """1/M − x, with Mills's ratio M expanded at the nearest multiple of 1/32, at distance h.

        Its nth derivative is ±∫ tⁿ·exp(−x·t − t²/2) dt over t > 0. So from the cubic on, no Taylor
        coefficient is above 0.34, and the tenth is under 4e-4. With |h| ≈ 2⁻⁶ at most, the cubic
        and later terms, over h³, err by under 2⁻⁵⁰ in float64, truncation included.
        """
        inside = (x.high >= 0) & (x.high < 2**10)
        nearest = np.rint(np.where(inside, x.high, 0.0) * 32)
        nodes, places = np.unique(nearest, return_inverse=True)
        table = np.array([_mills_series(node / 32) for node in nodes.tolist()]).T[:, :, places]
        h = Pair.of_sum(x.high - nearest / 32, x.low, np.where(inside, 0.0, np.inf))
        later = np.polyval(table[0, :2:-1], h.high)
        mills = Pair.exact(later).widened(2.0**-50 + table[2, 3:].sum(axis=0))
        for n in (2, 1, 0):
            mills = mills * h + Pair(*table[:, n])
        excess = 1.0 / mills - _midpoint(x)
        if not inside.all():  # for positive x, it lies between 1/x − 2/x³ and 1/x
            error = np.where(x.high > 0, 2 / x.high / x.high / x.high, np.inf)
            excess = self.where(inside, excess, (1.0 / _midpoint(x)).widened(error))
        return excess.widened(x.radius)

    def exponential_excess(self, x: Pair) -> Pair:
        """Near 0 it is x/2 + x²/12 − x⁴/720 + …, whose terms alternate and fall."""
        mid, square = _midpoint(x), x.high * x.high
        error = square * (2.0**-53 + square * square / 30000)
        series = mid * 0.5 + Pair.exact(square / 12 - square * square / 720).widened(error)
        plain = mid / (-self.exp(-mid) + 1.0) + -1.0
        return self.where(np.abs(x.high) < 2.0**-9, series, plain).widened(x.radius)


PAIRS = PairArithmetic()


def _midpoint(x: Pair) -> Pair:
    return Pair(x.high, x.low, np.full(x.high.shape, TINY))


@cache
def _exp_tables() -> tuple[Pair, Pair]:
    with working():
        wholes = [arb(k).exp() for k in range(-REACH, REACH + 1)]
        return Pair.of_balls(wholes), Pair.of_balls([arb(k / 1024).exp() for k in range(1024)])


@lru_cache(maxsize=4096)
def _mills_series(x: float) -> Floats:
    """High, low and radius for each Taylor coefficient of M up to the ninth, by M′ = x·M − 1."""
    with working(320):
        point = arb(x)
        terms = [(point / arb(2).sqrt()).erfc() * (point * point / 2).exp() * (arb.pi() / 2).sqrt()]
        terms.append(point * terms[0] - 1)
        for n in range(2, 10):
            terms.append((point * terms[-1] + terms[-2]) / n)
        pair = Pair.of_balls(terms)
    return np.array([pair.high, pair.low, pair.radius]).T
