"""The rules by which a fit is graded, one at a time."""

from dataclasses import replace

import numpy as np
import pytest

from equivalence import Fit, Unsupported, certify, implementation
from equivalence.adapters import optional
from equivalence.model.names import FORMS, LINKS
from tests.checks.harness import examined, grades, subjects, table
from tests.fitters import newton
from tests.fitters.likelihood import Likelihood

ORDINARY, SEPARATED, HARD = "dose-response", "threshold", "far-failure-at-1000"


def altered(change, **conventions):
    """The sound fitter, with the fields that `change(problem, fit)` gives."""

    @implementation(FORMS, LINKS, offset=True, **conventions)
    def fit(problem):
        sound = newton.fit(problem)
        return replace(sound, **change(problem, sound))

    return fit


def saying(**fields):
    return altered(lambda *_: fields)


def loose(standard_errors, **conventions):
    """Right in everything, but for where it stops."""

    @implementation(FORMS, **conventions)
    def fit(problem):
        sound = newton.fit(problem)
        return newton.report(problem, sound.coef + standard_errors * sound.cov[1] / sound.se[1])

    return fit


def raising(error):
    @implementation(FORMS)
    def fit(problem):
        raise error

    return fit


def failing(verdicts):
    return {check: grade for check, grade in verdicts.items() if grade not in ("pass", "imprecise")}


@pytest.mark.parametrize(
    ("fit", "case", "expected"),
    [
        (saying(converged=False), ORDINARY, {"answer": "refused"}),
        (saying(converged=False), HARD, {"answer": "flagged"}),
        (saying(converged=False), "a-trillion-trials-that-fit", {"answer": "flagged"}),
        (saying(separated=True), ORDINARY, {"separation": "false alarm"}),
        (saying(separated=True), HARD, {"separation": "flagged"}),
        (saying(separated=None, converged=None), SEPARATED, {"separation": "missed separation"}),
        (saying(separated=False, converged=False), SEPARATED, {"separation": "flagged"}),
        (saying(separated=True, converged=True), SEPARATED, {}),
        (saying(coef=[0, 1e15], separated=True, converged=True), ORDINARY, {"coef": "wrong"}),
        (saying(coef=[0, np.nan]), HARD, {"coef": "wrong"}),
        (saying(coef=[np.nan, np.nan]), "constant-covariate", {"coef": "wrong"}),
        (saying(coef=[0, 1e15], separated=True, converged=False), ORDINARY, {"answer": "refused"}),
        (saying(separated=True), "empty-far-row", {"separation": "flagged"}),
        (saying(coef=[0.0]), ORDINARY, {"coef": "wrong"}),
        (saying(fitted=[0.5]), ORDINARY, {"fitted": "wrong"}),
        (saying(loglik=np.nan), HARD, {"loglik": "wrong"}),
        (raising(ValueError("no")), ORDINARY, {"answer": "refused"}),
        (raising(ValueError("no")), SEPARATED, {"answer": "flagged"}),
        (raising(ValueError("no")), "repeated-column", {"answer": "flagged"}),
        (raising(Unsupported("no")), ORDINARY, {"answer": "unsupported"}),
    ],
)
def test_what_the_library_says_and_what_the_problem_is(fit, case, expected):
    assert failing(grades(fit, case)) == expected


def test_a_loose_solver_gives_one_finding_and_not_ten():
    assert failing(grades(loose(0.5), ORDINARY)) == {"coef": "wrong"}


@pytest.mark.parametrize(
    ("distance", "stopping", "grade"),
    [
        (5e-4, "newton", "pass"),
        (9e-3, "newton", "imprecise"),
        (1.1e-2, "newton", "wrong"),
        (9e-2, "gradient", "imprecise"),
        (0.11, "gradient", "wrong"),
    ],
)
def test_coefficients_are_judged_in_standard_errors(distance, stopping, grade):
    verdicts = grades(loose(distance, stopping=stopping), ORDINARY)
    assert verdicts.pop("coef") == grade
    assert failing(verdicts) == {}


def test_standard_errors_may_lag_one_step_where_a_far_point_makes_that_show():
    lagging = altered(lambda _, fit: {"se": 0.98 * fit.se})
    assert failing(grades(lagging, table([0, 1, 10_000], [2, 1, 0], [5, 2, 1]))) == {}
    assert failing(grades(lagging, ORDINARY)) == {"se": "wrong"}


def test_an_output_may_raise_only_where_it_is_not_defined():
    fit = altered(lambda *_: {"null_deviance": optional("null_deviance", lambda: 1 / 0)})
    assert failing(grades(fit, ORDINARY)) == {"null_deviance": "refused"}
    assert failing(grades(fit, "one-outcome-yet-finite")) == {}


def test_nobody_is_blamed_for_a_hairline():
    hairline = table([0, 1, 1 + 1e-12, 2], [0, 1, 0, 1], [1, 1, 1, 1])
    assert certify(hairline.case.data).existence == "finite"
    assert grades(saying(coef=[-90.0, 90.0], converged=True), hairline)["coef"] != "wrong"
    near_singular = table([1e9, 1e9 + 1, 1e9 + 2], [1, 2, 4], [5, 5, 5])
    assert grades(saying(coef=[0.0, 0.0]), near_singular)["coef"] == "inconclusive"


def test_any_maximiser_of_a_rank_deficient_design_is_right():
    @implementation(FORMS)
    def shortest(problem):
        sound = newton.fit(problem)
        coef = np.linalg.pinv(problem.X) @ problem.X @ np.nan_to_num(sound.coef)
        return Fit(coef, fitted=sound.fitted, loglik=sound.loglik)

    assert examined(shortest, "repeated-column").sightings == []


def without_log_c(problem, fit):
    log_c = fit.loglik - Likelihood(problem, fit.coef).kernel
    return shifted(fit, -log_c)


def shifted(fit, by):
    return {
        "loglik": fit.loglik + by,
        "probe_loglik": fit.probe_loglik + by,
        "aic": fit.aic - 2 * by,
    }


def with_factor(problem, fit):
    factor = problem.trials.sum() / (problem.trials.sum() - 2)
    return {"cov": fit.cov * factor, "se": fit.se * factor**0.5}


def of_records(problem, fit):
    deviance = -2 * Likelihood(problem, fit.coef).kernel
    return {"deviance": deviance, "null_deviance": fit.null_deviance + deviance - fit.deviance}


@pytest.mark.parametrize(
    ("convention", "change"),
    [
        ({"loglik": "kernel"}, without_log_c),
        ({"loglik": "relative"}, lambda _, fit: shifted(fit, 7.5)),
        ({"cov_factor": "trials"}, with_factor),
        ({"deviance": "records"}, of_records),
        ({"df_resid": "trials"}, lambda problem, _: {"df_resid": problem.trials.sum() - 2}),
    ],
)
def test_a_convention_is_no_fault_once_it_is_declared(convention, change):
    assert examined(altered(change), ORDINARY).sightings != []
    assert examined(altered(change, **convention), ORDINARY).sightings == []


def test_a_relative_likelihood_must_still_have_the_right_ratios():
    halved = altered(lambda _, fit: {"probe_loglik": fit.probe_loglik / 2}, loglik="relative")
    assert failing(grades(halved, ORDINARY)) == {"probe_loglik": "wrong"}


def test_a_blamed_number_stands_beside_the_proved_one():
    [sighting, *_] = examined(saying(deviance=1.0), ORDINARY).sightings
    rows = subjects()[ORDINARY].case.rows(sighting.form)
    assert sighting.verdict.right == pytest.approx(certify(rows).deviance, rel=1e-14)
