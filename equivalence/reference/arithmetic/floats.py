"""Plain float64, careful in the tails. It proves nothing."""

import math

import numpy as np

from equivalence.model.arrays import Bools, Floats


class FloatArithmetic:
    def exact(self, values: Floats) -> Floats:
        return values

    def exp(self, x: Floats) -> Floats:
        return np.exp(x)

    def log1p(self, x: Floats) -> Floats:
        return np.log1p(x)

    def where(self, condition: Bools, x: Floats, y: Floats) -> Floats:
        return np.where(condition, x, y)

    def negative(self, x: Floats) -> Bools:
        return x < 0

    def times(self, x: Floats, y: Floats) -> Floats:
        return np.where(x, x * y, 0.0)

    def normal_density(self, x: Floats) -> Floats:
        return np.exp(x * x * -0.5) / math.sqrt(math.tau)

    def log_normal_density(self, x: Floats) -> Floats:
        return (x * x + math.log(math.tau)) * -0.5

    def normal_excess(self, x: Floats) -> Floats:
        from scipy.special import erfcx

        excess: Floats = math.sqrt(2 / math.pi) / erfcx(x * math.sqrt(0.5)) - x
        if (far := x > 12).any():  # where the subtraction cancels, Laplace's fraction is quick
            tail = fraction = x[far]
            for k in range(12, 1, -1):
                fraction = tail + k / fraction
            excess[far] = 1 / fraction
        return excess

    def exponential_excess(self, x: Floats) -> Floats:
        square = x * x
        series = x / 2 + square * (1 / 12 - square * (1 / 720 - square / 30240))
        return np.where(x < 0.04, series, -x / np.expm1(-x) - 1)


FLOATS = FloatArithmetic()
