"""The null model, which keeps the offset."""

import numpy as np
from flint import arb

from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import ARB
from equivalence.reference.certify import certify
from equivalence.reference.evaluate import evaluate, rounded
from equivalence.reference.likelihood import Likelihood
from equivalence.reference.links import link_named


def null_deviance(data: Dataset, link: LinkName = "logit", intercept: bool = True) -> float:
    """The least deviance with an intercept alone, or the deviance with no term at all. Proved."""
    link_named(link)
    if data.offset is not None or not intercept:
        null = Dataset(np.ones((len(data), 1)), data.successes, data.trials, data.offset)
        return (certify(null, link) if intercept else evaluate(null, [0.0], link)).deviance
    successes, failures = int(data.successes.sum()), int(data.failures.sum())
    if successes == 0 or failures == 0:
        return 0.0

    def deviance(_: int) -> list[arb]:
        """Without an offset, every link fits the overall proportion."""
        odds = arb(successes) / failures
        kernel = -successes * (1 / odds).log1p() - failures * odds.log1p()
        return [2 * (ARB.total(Likelihood(ARB, data, link).saturated()) - kernel)]

    return float(rounded(deviance)[0])
