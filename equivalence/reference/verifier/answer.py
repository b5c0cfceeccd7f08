"""The enclosures that `certify` promises, and the accuracy that it promises for them."""

from dataclasses import dataclass

from flint import arb

from equivalence.model.dataset import Dataset
from equivalence.reference.likelihood import log_c
from equivalence.reference.verifier.maximum import Maximum
from equivalence.reference.verifier.structure import Unproved

ACCURACY = 1e-12
"""Of the log-likelihood, and of a coefficient beside the larger of itself and its error."""
SE_ACCURACY = 1e-9
"""Of a standard error."""


@dataclass(frozen=True)
class Answer:
    maximum: Maximum
    coef: list[arb]
    se: list[arb]
    log_c: arb
    loglik: arb


def answer(model: Dataset, maximum: Maximum) -> Answer:
    """Each ball's whole width is within the accuracy, with room for rounding it to floats."""
    coef = maximum.coef.entries()
    se = [maximum.cov[j, j].sqrt() for j in range(len(coef))]
    constant = log_c(model)
    loglik = maximum.kernel + constant
    if not (
        is_within(loglik, ACCURACY)
        and all(is_within(error, SE_ACCURACY) for error in se)
        and all(is_within(b, ACCURACY, error) for b, error in zip(coef, se, strict=True))
    ):
        raise Unproved("the enclosures are too wide")
    return Answer(maximum, coef, se, constant, loglik)


def is_within(ball: arb, accuracy: float, scale: arb | float = 0.0) -> bool:
    """Whether the width is within the accuracy of the larger of the value and a scale."""
    width = ball.rad() * (2.1 / accuracy)
    return ball.is_finite() and (width <= abs(ball) or width <= scale)
