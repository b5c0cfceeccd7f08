"""Are the standard errors and the covariance those of the information? Clauses 4 and 5."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from equivalence.checks import contract
from equivalence.checks.point import Point
from equivalence.checks.truth import Truth
from equivalence.checks.verdict import Verdict, compare
from equivalence.model.arrays import Floats
from equivalence.model.declaration import Conventions
from equivalence.model.fit import Fit


def covariance(truth: Truth, own: Point, fit: Fit, conventions: Conventions) -> Iterator[Verdict]:
    if fit.se is not None:
        yield _judge("se", truth, own, fit, conventions, _standard_errors)
    if fit.cov is not None:
        yield _judge("cov", truth, own, fit, conventions, _whole_matrix)


def _standard_errors(cov: Floats) -> tuple[Floats, Floats]:
    se = np.sqrt(cov.diagonal())
    return se, se


def _whole_matrix(cov: Floats) -> tuple[Floats, Floats]:
    se = np.sqrt(cov.diagonal())
    return cov, 2 * se[:, None] * se


def _judge(
    quantity: str,
    truth: Truth,
    own: Point,
    fit: Fit,
    conventions: Conventions,
    right_and_scale: Callable[[Floats], tuple[Floats, Floats]],
) -> Verdict:
    """Right at the true maximum, or else at the library's own coefficients."""
    estimable, observed = truth.reference.estimable, conventions.information == "observed"
    factor = _factor(own, conventions)
    if factor is None or not estimable.any():
        return Verdict(quantity, "inconclusive", text="the model defines no standard error")

    def against(cov: Floats, tolerance: float) -> Verdict:
        if not truth.full_rank:
            cov = np.where(estimable[:, None] & estimable, cov, np.nan)
        right, scale = right_and_scale(factor * cov)
        return compare(quantity, getattr(fit, quantity), right, tolerance * scale, tolerance)

    certified = truth.reference.observed_cov if observed else truth.reference.cov
    tolerance = contract.SE_TOLERANCE[conventions.stopping]
    if not (verdict := against(certified, tolerance)).fails:
        return verdict
    if truth.undecidable:
        return Verdict(quantity, "inconclusive", text=truth.undecidable)
    tolerance += contract.ROUNDING * truth.condition
    if truth.difficulty:
        tolerance += contract.COEF_TOLERANCE[conventions.stopping] * _sensitivity(truth)
    nearby = against(_inverse(truth, own, observed), tolerance)
    return nearby if nearby.holds else against(certified, tolerance)


def _factor(own: Point, conventions: Conventions) -> float | None:
    if conventions.cov_factor == "none":
        return 1.0
    count = len(own.rows) if conventions.cov_factor == "rows" else own.rows.records
    return count / (count - len(own.coef)) if count > len(own.coef) else None


def _inverse(truth: Truth, own: Point, observed: bool) -> Floats:
    """In float64, which is enough to pass a number."""
    block = np.ix_(truth.kept, truth.kept)
    information = (-own.guess.hessian if observed else own.guess.information)[block]
    scale = np.sqrt(np.outer(information.diagonal(), information.diagonal()))
    cov = np.full((truth.columns, truth.columns), math.nan)
    if np.isfinite(scaled := information / scale).all():
        cov[block] = np.linalg.pinv(scaled, hermitian=True) / scale
    return cov


def _sensitivity(truth: Truth) -> float:
    """To first order, the most that the standard errors change over one standard error.

    IRLS takes its weights from its last step but one. Near separation that matters, for a step
    that is small in standard errors can still be a long one in η.
    """
    best, X = truth.maximum, truth.data.X[:, truth.kept]
    variances = np.abs((X @ truth.reference.cov[np.ix_(truth.kept, truth.kept)] * X).sum(axis=1))
    leverages = best.guess.weights * variances
    return float(np.where(leverages > 0, leverages * np.sqrt(variances) * best.slope, 0).sum())
