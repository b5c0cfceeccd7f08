"""Every verdict on one fit."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from equivalence.checks.covariance import cov_factor, covariance
from equivalence.checks.point import Point
from equivalence.checks.quantities import Formulas
from equivalence.checks.solution import no_fit, own_coefficients, raised, solution
from equivalence.checks.truth import Truth
from equivalence.checks.verdict import Verdict
from equivalence.model.declaration import Conventions
from equivalence.model.errors import Inconclusive
from equivalence.model.fit import Outcome
from equivalence.model.names import AT_THE_PROBE, Form

_UNCHANGED = Verdict("inputs", "pass")


class Judged(NamedTuple):
    truth: Truth
    form: Form
    outcome: Outcome
    verdicts: dict[str, Verdict]
    """By check. A check is missing where the fit gave it nothing to judge."""

    @property
    def sound(self) -> bool:
        """Whether the library found the maximum, or said that there is none."""
        last = self.verdicts.get("coef" if self.truth.finite else "separation")
        return last is not None and last.holds


def judge(
    truth: Truth,
    form: Form,
    outcome: Outcome,
    conventions: Conventions,
    *,
    proving: bool = False,
    probing: bool = True,
) -> Judged:
    verdicts: dict[str, Verdict] = {}
    try:
        with np.errstate(all="ignore"):
            for verdict in _verdicts(truth, form, outcome, conventions, proving):
                if probing or verdict.check not in AT_THE_PROBE:
                    verdicts[verdict.check] = verdict
    except Inconclusive as error:
        verdicts.setdefault("coef", Verdict("coef", "inconclusive", text=str(error)))
    return Judged(truth, form, outcome, verdicts)


def _verdicts(
    truth: Truth, form: Form, outcome: Outcome, conventions: Conventions, proving: bool
) -> Iterator[Verdict]:
    if outcome.changed:
        text = f"the call changed {' and '.join(outcome.changed)}"
        yield Verdict("inputs", "wrong", None, "changed", text)
    if (fit := outcome.fit) is None:
        yield no_fit(truth, outcome)
        return
    if not outcome.changed:
        yield _UNCHANGED
    yield from (claims := solution(truth, fit, conventions))
    formulas = Formulas(truth, form, fit, conventions, proving)
    own = None
    if claims[-1].check == "coef" and claims[-1].holds:
        own = Point(truth.data, own_coefficients(truth, fit), truth.link)
        yield from covariance(truth, form, own, fit, conventions)
        yield from formulas.at_the_fit(own)
        for quantity, error in outcome.failed.items():
            if _is_defined(quantity, truth, form, conventions):
                yield raised(truth, error, quantity)
    yield from formulas.at_the_probe(own)


def _is_defined(quantity: str, truth: Truth, form: Form, conventions: Conventions) -> bool:
    """An ordinary problem can still lack a null model's maximum, or N/(N − columns)."""
    if quantity == "null_deviance":
        return not truth.one_outcome
    return quantity not in ("se", "cov") or cov_factor(truth, form, conventions) is not None
