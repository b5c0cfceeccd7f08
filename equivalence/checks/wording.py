"""A fault in words."""

from equivalence.checks.relations import RELATIONS
from equivalence.checks.sighting import Sighting

_NOUNS = {
    "se": "standard error",
    "cov": "covariance",
    "fitted": "fitted probability",
    "loglik": "log-likelihood",
    "deviance": "deviance",
    "null_deviance": "null deviance",
    "pearson": "Pearson statistic",
    "aic": "AIC",
    "df_resid": "count of residual degrees of freedom",
    "probe_loglik": "log-likelihood at the probe",
    "score": "score",
    "hessian": "Hessian",
}
_REFUSALS = {
    "hang": "hangs",
    "crash": "brings its process down",
    "rubbish": "returns something that is not a fit",
    "no convergence": "does not converge on an ordinary problem",
    "unsure": "finds the maximum of an ordinary problem, but reports no convergence",
}
_ERRORS = {"not finite": "is not finite", "shape": "has the wrong shape", "diverged": "diverges"}


def headline(sighting: Sighting) -> str:
    when = f" once {RELATIONS[sighting.relation].words}" if sighting.relation else ""
    fit, (check, grade, symptom) = f"the {sighting.form} fit", sighting.kind
    error = _ERRORS.get(symptom, "is wrong")
    if check == "coef":
        claim = "reports convergence" if sighting.claims_success else "says nothing"
        return f"{fit} {error}{when}, and the library {claim}"
    if grade == "refused":
        fit = f"the {sighting.form} {_NOUNS.get(check, 'fit')}"
        return f"{fit} {_REFUSALS.get(symptom, 'raises an error on an ordinary problem')}{when}"
    if grade == "missed separation":
        return f"{fit} misses separation{when}, and reports a maximum where none exists"
    if grade == "false alarm":
        return f"{fit} reports separation{when}, though a finite maximum exists"
    if check == "inputs":
        return f"{fit} changes the arrays that it is given{when}"
    in_every_form = len(sighting.forms) > 1 and not sighting.breaks_forms
    return f"the {'' if in_every_form else sighting.form + ' '}{_NOUNS[check]} {error}{when}"


def entry(sighting: Sighting) -> str:
    """The name of the number that shows the fault."""
    check, index = sighting.verdict.check, sighting.verdict.entry
    if check == "fitted" and index:
        return f"fitted, row {index[0]}"
    terms = ", ".join(_term(sighting, column) for column in index)
    if check in _NOUNS:
        return f"{check}({terms})" if terms else check
    return terms


def _term(sighting: Sighting, column: int) -> str:
    intercept = sighting.case.data.intercept
    if column == 0 and intercept:
        return "intercept"
    return "slope" if len(sighting.case.probe) - intercept == 1 else f"x{column}"
