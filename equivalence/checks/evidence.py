"""From the verdicts on a table's forms to sightings."""

from collections.abc import Iterator, Sequence

import numpy as np

from equivalence.checks.judging import Judged
from equivalence.checks.sighting import Sighting, circumstances
from equivalence.checks.verdict import Verdict
from equivalence.model.finding import Answer

OF_THE_SOLUTION = ("answer", "separation", "coef")


def sightings(name: str, fits: Sequence[Judged], *, proved: bool = False) -> Iterator[Sighting]:
    """One for each failing verdict. If the fits were proved, each shows every form's answer."""
    for judged in fits:
        for verdict in judged.verdicts.values():
            if verdict.fails:
                yield _sighting(name, judged, verdict, fits, proved)


def _sighting(
    name: str, judged: Judged, verdict: Verdict, fits: Sequence[Judged], proved: bool
) -> Sighting:
    truth, fit = judged.truth, judged.outcome.fit
    others = {each.form: v for each in fits if (v := each.verdicts.get(verdict.check))}
    # A fitted probability belongs to a row, and the forms do not share their rows.
    shown = [judged]
    if proved and verdict.check != "fitted":
        shown = [each for each in fits if each.form in others or not each.sound]
    with np.errstate(all="ignore"):
        unusual = circumstances(truth, judged.form, verdict.check)
    return Sighting(
        implementation=name,
        form=judged.form,
        verdict=verdict,
        case=truth.case,
        circumstances=unusual,
        existence=truth.reference.existence,
        certified_coef=truth.coef if truth.finite or proved else None,
        answers=[_answer(each, verdict) for each in shown],
        claims_success=fit is not None and fit.converged is True,
        forms=tuple(f for f, v in others.items() if v.fails and v.symptom == verdict.symptom),
        breaks_forms=any(other.grade == "pass" for other in others.values()),
    )


def _answer(judged: Judged, failing: Verdict) -> Answer:
    """What this form gave where `failing` found a fault, in this form or in another."""
    fit, verdicts = judged.outcome.fit, judged.verdicts
    solved = [verdicts[check] for check in OF_THE_SOLUTION if check in verdicts]
    blocking = next((verdict for verdict in solved if not verdict.holds), solved[-1])
    about_solution = failing.check in OF_THE_SOLUTION
    own = blocking if about_solution else verdicts.get(failing.check, blocking)
    value, certified, text, coef = None, None, judged.outcome.message, None
    if fit is not None:
        if np.shape(fit.coef) == (judged.truth.columns,):
            coef = np.asarray(fit.coef, dtype=float).tolist()
        if about_solution:
            j = failing.entry[0] if failing.entry else -1
            value = coef[j] if coef else None
            certified = judged.truth.coef[j] if judged.truth.finite else None
            said = {"reports separation": fit.separated, "not converged": fit.converged is False}
            text = ", ".join(words for words, spoken in said.items() if spoken)
        elif own.check != failing.check or own.symptom == "shape" or failing.quantity is None:
            text = own.text or ("" if own.check == failing.check else f"the fit is {own.grade}")
        elif own.entry == failing.entry and (own.fails or not own.entry):
            value, certified = own.value, own.right
        elif len(failing.entry) == np.ndim(given := getattr(fit, failing.quantity)):
            value = float(given[failing.entry])
    return Answer(
        form=judged.form, grade=own.grade, value=value, certified=certified, text=text, coef=coef
    )
