"""The enclosures that `certify` promises, and the accuracy that it promises for them."""

from dataclasses import dataclass

from flint import arb, arb_mat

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
    observed_se: list[arb]
    log_c: arb
    loglik: arb


def answer(model: Dataset, maximum: Maximum) -> Answer:
    """Each ball's whole width is within the accuracy, with room for rounding it to floats."""
    coef = maximum.coef.entries()
    se = observed = _roots_of_diagonal(maximum.cov)
    if maximum.observed_cov is not maximum.cov:
        observed = _roots_of_diagonal(maximum.observed_cov)
    constant = log_c(model)
    loglik = maximum.kernel + constant
    if not (
        is_within(loglik, ACCURACY)
        and all(is_within(b, ACCURACY, error) for b, error in zip(coef, se, strict=True))
    ):
        raise Unproved("the enclosures are too wide")
    return Answer(maximum, coef, se, observed, constant, loglik)


def _roots_of_diagonal(cov: arb_mat) -> list[arb]:
    roots = [cov[j, j].sqrt() for j in range(cov.nrows())]
    if not all(is_within(root, SE_ACCURACY) for root in roots):
        raise Unproved("the standard errors are not sharp")
    return roots


def is_within(ball: arb, accuracy: float, scale: arb | float = 0.0) -> bool:
    """Whether the width is within the accuracy of the larger of the value and a scale."""
    width = ball.rad() * (2.1 / accuracy)
    return ball.is_finite() and (width <= abs(ball) or width <= scale)
