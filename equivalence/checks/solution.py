"""Did the library find the maximum, or say that there is none? Clauses 1 to 3."""

import math
import re

import numpy as np

from equivalence.checks import contract
from equivalence.checks.point import Point
from equivalence.checks.truth import Truth, in_the_tails
from equivalence.checks.verdict import Verdict, graded, misshapen
from equivalence.model.arrays import Floats
from equivalence.model.declaration import Conventions
from equivalence.model.fit import Fit, Outcome
from equivalence.reference import gain

ANSWERED = Verdict("answer", "pass")
DIAGNOSED = Verdict("separation", "pass")


def no_fit(truth: Truth, outcome: Outcome) -> Verdict:
    if outcome.ending == "unsupported":
        return Verdict("answer", "unsupported", text=outcome.message)
    if outcome.ending != "exception":
        last = (truth.columns - 1,)
        return Verdict("answer", "refused", None, outcome.ending, outcome.message, entry=last)
    return raised(truth, outcome.message)


def raised(truth: Truth, message: str, quantity: str | None = None) -> Verdict:
    """An error, in the fit or in one of its outputs."""
    check = quantity if quantity in contract.CLAUSES else "answer"
    if truth.difficulty:
        return Verdict(check, "flagged", text=f"an error under {truth.difficulty}")
    # The type and the first words tell one error from another; numbers vary with the case.
    symptom = " ".join(re.findall(r"\b[^\W\d]\w*", message)[:5])
    entry = () if quantity else (truth.columns - 1,)
    refused = Verdict(check, "refused", quantity, symptom, message, entry=entry)
    return _unless_undecidable(truth, refused)


def solution(truth: Truth, fit: Fit, conventions: Conventions) -> list[Verdict]:
    """The verdicts on a fit's claims. Only if the last of them holds is the rest worth judging."""
    if not truth.finite:
        return [ANSWERED, _under_separation(truth, fit)]
    if fit.converged is False:
        return [_gave_up(truth, fit, conventions)]
    coef = _coefficients(truth, fit, conventions)
    if not fit.separated or (coef.fails and fit.converged):
        return [ANSWERED, DIAGNOSED, coef]
    return [ANSWERED, _alarm(truth), *([coef] if coef.holds else [])]


def own_coefficients(truth: Truth, fit: Fit) -> Floats:
    """Where columns are aliased, NaN marks a column that the library dropped."""
    coef = np.asarray(fit.coef, dtype=np.float64)
    if truth.full_rank or (truth.reference.rank and np.isnan(coef).all()):
        return coef
    return np.where(np.isnan(coef), 0.0, coef)


def _under_separation(truth: Truth, fit: Fit) -> Verdict:
    if fit.separated:
        return DIAGNOSED
    if fit.converged is False:
        return Verdict("separation", "flagged", text="no convergence under separation")
    j = max(j for j, entry in enumerate(truth.reference.direction or ()) if entry)
    missed = Verdict("separation", "missed separation", "separated", "silent", entry=(j,))
    return _unless_undecidable(truth, missed)


def _gave_up(truth: Truth, fit: Fit, conventions: Conventions) -> Verdict:
    if fit.separated and not _diverged(truth, fit):
        return _alarm(truth)
    many = "huge counts" if truth.records > contract.MANY_RECORDS else None
    if excuse := truth.difficulty or many:
        return Verdict("answer", "flagged", text=f"no convergence under {excuse}")
    symptom = "unsure" if _coefficients(truth, fit, conventions).holds else "no convergence"
    entry = (truth.columns - 1,)
    return _unless_undecidable(
        truth, Verdict("answer", "refused", "converged", symptom, entry=entry)
    )


def _diverged(truth: Truth, fit: Fit) -> bool:
    """Then a warning of extreme probabilities is true of the fit, and tells only of its failure."""
    if np.shape(fit.coef) != (truth.columns,):
        return False
    return in_the_tails(Point(truth.data, own_coefficients(truth, fit), truth.link))


def _alarm(truth: Truth) -> Verdict:
    if truth.difficulty or in_the_tails(truth.maximum, empty_rows=True):
        excuse = truth.difficulty or "extreme probabilities"
        return Verdict("separation", "flagged", text=f"separation reported under {excuse}")
    entry = (truth.columns - 1,)
    return _unless_undecidable(
        truth, Verdict("separation", "false alarm", "separated", "reported", entry=entry)
    )


def _coefficients(truth: Truth, fit: Fit, conventions: Conventions) -> Verdict:
    if (shape := np.shape(fit.coef)) != (truth.columns,):
        return misshapen("coef", shape, (truth.columns,))
    coef, best = own_coefficients(truth, fit), truth.maximum
    # The information norm, through η, so that only what is estimable counts.
    distance = math.hypot(*(truth.information_root @ (coef - best.coef)).tolist())
    if not math.isfinite(distance) and not (finite := np.isfinite(coef)).all():
        entry = (int(np.flatnonzero(~finite)[-1]),)
        return _unless_undecidable(
            truth, Verdict("coef", "wrong", "coef", "not finite", entry=entry)
        )
    distance = math.inf if math.isnan(distance) else distance
    allowed = contract.COEF_TOLERANCE[conventions.stopping] + truth.coef_rounding
    size = distance / allowed
    if size > 1:
        # The norm overstates the error where the likelihood flattens, so the proved loss of
        # likelihood, which agrees with it to first order, has to confirm it.
        loss = gain(truth.data, best.coef, coef, truth.link)
        size = min(size, math.sqrt(2 * max(loss, 0)) / allowed)

    se, error = truth.reference.se, np.where(truth.reference.estimable, abs(coef - best.coef), 0)
    relative = float(np.fmax.reduce(error / np.fmax(abs(best.coef), se), initial=0))
    if size <= 1:
        return Verdict("coef", graded(size), "coef", size=size, relative_error=relative)
    # Show a slope rather than the intercept, unless only the intercept is off.
    errors = np.nan_to_num(error / se)
    entry = (int(np.flatnonzero(errors >= 0.1 * errors.max())[-1]),)
    if distance > contract.DIVERGED * math.sqrt(best.guess.weights.sum()):
        wrong = Verdict("coef", "wrong", "coef", "diverged", entry=entry, relative_error=relative)
    else:
        text = f"the coefficients are {distance:.3g} standard errors from the maximum"
        wrong = Verdict("coef", "wrong", "coef", "off", text, size, entry, relative_error=relative)
    return _unless_undecidable(truth, wrong)


def _unless_undecidable(truth: Truth, verdict: Verdict) -> Verdict:
    if truth.undecidable:
        return Verdict(verdict.check, "inconclusive", text=truth.undecidable)
    return verdict
