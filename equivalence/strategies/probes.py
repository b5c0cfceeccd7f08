"""Coefficients, unrelated to the maximum, at which likelihoods and derivatives are compared."""

import math

import numpy as np

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.strategies.dice import Dice

MODERATE = (2, 3, 4, 5)
DEEP = (20, 40, 40, 100, 400, 780, 800)


def probe(dice: Dice, data: Dataset, link: LinkName, depths: tuple[int, ...]) -> Floats:
    """Coefficients for which, offset aside, the least likely outcome has log-probability near
    minus one of the `depths`."""
    weights = np.array([dice.one((1, -1, 0.5, -0.5, 1.5, -1.5, 0.75, -1.25)) for _ in data.X.T])
    centre = data.X[0] * data.intercept
    centre[0] = 0
    coef: Floats = np.ldexp(weights, -np.frexp(np.abs(data.X - centre).max(axis=0))[1])
    coef[0] -= centre @ coef
    eta = data.X @ coef
    below, above = _reach(link, dice.severity(depths))
    excess = max(-eta.min() / below, eta.max() / above)
    return coef * _to_six_bits(1 / excess) if excess else coef


def _reach(link: LinkName, depth: float) -> tuple[float, float]:
    """How far η goes below and above zero before a log-probability is about −depth."""
    match link:
        case "logit":
            return depth, depth
        case "probit":
            return math.sqrt(2 * depth), math.sqrt(2 * depth)
        case "cloglog":
            return depth, math.log(depth)


def _to_six_bits(number: float) -> float:
    """Rounded down, so that a probe prints in few digits."""
    fraction, exponent = math.frexp(number)
    return math.ldexp(math.floor(fraction * 64), exponent - 6)
