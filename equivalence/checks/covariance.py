"""Are the standard errors and the covariance those of the information? Clauses 4 and 5."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from equivalence.checks import contract
from equivalence.checks.point import Point
from equivalence.checks.truth import Truth
from equivalence.checks.verdict import Verdict, compare
from equivalence.model.arrays import Floats
from equivalence.model.declaration import Conventions
from equivalence.model.fit import Fit
from equivalence.model.names import Form


def covariance(
    truth: Truth, form: Form, own: Point, fit: Fit, conventions: Conventions
) -> Iterator[Verdict]:
    """Right at the true maximum, or else at the library's own coefficients."""
    given = {name: got for name, got in (("se", fit.se), ("cov", fit.cov)) if got is not None}
    if not given:
        return
    factor, observed = cov_factor(truth, form, conventions), conventions.information == "observed"
    if factor is None or not (truth.full_rank or truth.reference.estimable.any()):
        for quantity in given:
            yield Verdict(quantity, "inconclusive", text="the model defines no standard error")
        return
    certified = truth.reference.observed_cov if observed else truth.reference.cov
    right = _judged(truth, factor * certified)
    for quantity, got in given.items():
        tolerance = contract.SE_TOLERANCE[conventions.stopping]
        if not (verdict := _compare(quantity, got, right, tolerance)).fails:
            yield verdict
        elif truth.undecidable:
            yield Verdict(quantity, "inconclusive", text=truth.undecidable)
        else:
            tolerance += contract.ROUNDING * truth.condition
            tolerance += _last_step(truth, conventions) * _sensitivity(truth)
            nearby = _judged(truth, factor * _inverse(truth, own, observed))
            verdict = _compare(quantity, got, nearby, tolerance)
            yield verdict if verdict.holds else _compare(quantity, got, right, tolerance)


def _compare(quantity: str, got: ArrayLike, cov: Floats, tolerance: float) -> Verdict:
    se = np.sqrt(cov.diagonal())
    right, scale = (se, se) if quantity == "se" else (cov, 2 * se[:, None] * se)
    return compare(quantity, got, right, tolerance * scale, tolerance)


def _judged(truth: Truth, cov: Floats) -> Floats:
    """With NaN for what is not estimable, which is then not judged."""
    estimable = truth.reference.estimable
    return cov if truth.full_rank else np.where(estimable[:, None] & estimable, cov, np.nan)


def cov_factor(truth: Truth, form: Form, conventions: Conventions) -> float | None:
    if conventions.cov_factor == "none":
        return 1.0
    count = len(truth.rows(form)) if conventions.cov_factor == "rows" else truth.records
    return count / (count - truth.columns) if count > truth.columns else None


def _inverse(truth: Truth, own: Point, observed: bool) -> Floats:
    """In float64, which is enough to pass a number."""
    block = np.ix_(truth.kept, truth.kept)
    information = (-own.guess.hessian if observed else own.guess.information)[block]
    scale = np.sqrt(np.outer(information.diagonal(), information.diagonal()))
    cov = np.full((truth.columns, truth.columns), math.nan)
    if np.isfinite(scaled := information / scale).all():
        cov[block] = np.linalg.pinv(scaled, hermitian=True) / scale
    return cov


def _last_step(truth: Truth, conventions: Conventions) -> float:
    """In standard errors. IRLS takes its weights from before this step, which is no fault."""
    allowed = contract.COEF_TOLERANCE[conventions.stopping]
    if truth.difficulty:
        return allowed
    # A step of d standard errors changes the deviance by d².
    return min(allowed, math.sqrt(contract.LAST_STEP * (1 - 2 * truth.reference.kernel)))


def _sensitivity(truth: Truth) -> float:
    """To first order, the most that the standard errors change over one standard error.

    It is large at a far point, where a step that is small in standard errors is long in η.
    """
    best, X = truth.maximum, truth.data.X[:, truth.kept]
    variances = np.abs((X @ truth.reference.cov[np.ix_(truth.kept, truth.kept)] * X).sum(axis=1))
    leverages = best.guess.weights * variances
    return float(np.where(leverages > 0, leverages * np.sqrt(variances) * best.slope, 0).sum())
