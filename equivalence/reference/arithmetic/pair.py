"""Balls of about 70 bits made of float64 arrays, for tables too long to send through Arb.

Only IEEE 754 is assumed: each of NumPy's +, −, × and ÷ rounds to nearest, with a relative error of
at most u = 2⁻⁵³ unless it underflows. Overflow leaves a part that is not finite.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from flint import arb

from equivalence.model.arrays import Floats, Ints

U = 2.0**-53

TINY = 2.0**-400
"""Added to every radius. It dwarfs any error of underflow, and its square does not underflow."""

SLACK = 1 + 2.0**-30
"""A factor of every radius, for the roundings (far fewer than 2²⁰) in computing that radius."""

_LEADING_26_BITS = np.int64(-(2**27))


class Pair:
    """The numbers within `radius` of high + low, where |low| ≤ u·|high| and radius ≥ TINY."""

    __slots__ = ("high", "low", "radius")

    def __init__(self, high: Floats, low: Floats, radius: Floats) -> None:
        self.high, self.low, self.radius = high, low, radius

    @classmethod
    def exact(cls, values: Floats) -> Pair:
        return cls(values, np.zeros(values.shape), np.full(values.shape, TINY))

    @classmethod
    def of_sum(cls, a: Floats, b: Floats, radius: Floats) -> Pair:
        return cls(*_two_sum(a, b), radius * SLACK + TINY)

    @classmethod
    def of_balls(cls, balls: list[arb]) -> Pair:
        """A float made by Arb is within 2u of the midpoint, whichever way it was rounded."""
        high = [float(ball) for ball in balls]
        rests = [ball - value for ball, value in zip(balls, high, strict=True)]
        low, radius = np.array([(float(rest), float(rest.rad())) for rest in rests]).T
        return cls.of_sum(np.array(high), low, radius + 4 * U * np.abs(low))

    def __getitem__(self, index: Ints) -> Pair:
        return Pair(self.high[index], self.low[index], self.radius[index])

    def __neg__(self) -> Pair:
        return Pair(-self.high, -self.low, self.radius)

    def __add__(self, other: Pair | float) -> Pair:
        """The highs are added exactly. Two roundings of the rest lose under 4u²·(|x| + |y|)."""
        x, y = self, _pair(other)
        high, carry = _two_sum(x.high, y.high)
        rounding = (np.abs(x.high) + np.abs(y.high)) * 2.0**-103
        return Pair.of_sum(high, carry + (x.low + y.low), x.radius + y.radius + rounding)

    def __sub__(self, other: Pair) -> Pair:
        return self + -other

    def __mul__(self, other: Pair | float) -> Pair:
        """With x = a + a′ and y = b + b′, x·y = a·b + (a·b′ + a′·y), and a·b is exact.

        Each term in the bracket is under 2⁻²⁴·|x·y| and suffers at most four roundings, if the
        low part of y counts as one. That loses under 2⁻⁷⁴·|x·y|, and twice that is allowed.
        """
        x, y = self, _pair(other)
        (a, a_rest), (b, b_rest) = x._split(), y._split()
        head, rest = a * b, a * b_rest + a_rest * y.high
        high = head + rest
        x_size, y_size = np.abs(x.high), np.abs(y.high)
        radius = x_size * (y.radius + y_size * 2.0**-73) + x.radius * (y_size + y.radius)
        # |head| ≥ |rest|, so Dekker's short form gives the exact error of their sum.
        return Pair(high, rest - (high - head), radius * SLACK + TINY)

    def __truediv__(self, other: Pair) -> Pair:
        """For any float q, x/y = q + (x − q·y)/y, with q·y formed as in a product.

        The remainder is summed from terms under 2⁻²³·|x|, and errs by under 2⁻⁷²·|x|.
        """
        x, y = self, other
        first = x.high / y.high
        (a, a_rest), (b, b_rest) = _split(first), y._split()
        rest = (x.high - a * b) - (a * b_rest + a_rest * y.high) + x.low
        size = np.abs(y.high)
        # Where the radius of y is over half its size, the bound is infinite.
        least = np.abs(size - y.radius) * (y.radius < size / 2)
        radius = (x.radius + np.abs(first) * (y.radius + size * 2.0**-71)) / least
        return Pair.of_sum(first, rest / y.high, radius)

    def __rtruediv__(self, other: float) -> Pair:
        return _pair(other) / self

    def widened(self, by: Floats) -> Pair:
        return Pair(self.high, self.low, (self.radius + by) * SLACK)

    def size(self) -> Floats:
        """At least the absolute value of every number in the ball."""
        return (np.abs(self.high) + self.radius) * SLACK

    def _split(self) -> tuple[Floats, Floats]:
        head, rest = _split(self.high)
        return head, rest + self.low


@lru_cache
def _constant(value: float) -> Pair:
    return Pair.exact(np.array(float(value)))


def _pair(value: Pair | float) -> Pair:
    return value if isinstance(value, Pair) else _constant(value)


def _split(x: Floats) -> tuple[Floats, Floats]:
    """The leading 26 bits and the rest, both exactly."""
    head = (x.view(np.int64) & _LEADING_26_BITS).view(np.float64)
    return head, x - head


def _two_sum(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """Knuth's sum: the rounded a + b, and its exact error."""
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)
