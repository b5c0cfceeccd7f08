"""On benign data, each built-in's numbers mean what its declaration says."""

import numpy as np
import pytest

from equivalence import Dataset, certify
from equivalence.adapters.catalogue import ours
from equivalence.reference import evaluate, null_deviance
from tests.adapters.support import line, problem_of

X = np.array([[1, -1, 0.3], [1, 0, 0.1], [1, 1, -0.7], [1, 2, 0.2], [1, 0.5, 1], [1, 1.5, -1]])
SUCCESSES, TRIALS = [2, 3, 3, 5, 1, 4], [7, 8, 6, 7, 4, 6]
OFFSET = [0.1, -0.2, 0.3, 0, 0.5, -0.4]
DESIGNS = {"full": X, "no intercept": X[:, 1:], "intercept only": X[:, :1]}

ALL = "coef se cov fitted loglik deviance null_deviance pearson aic df_resid converged"
PROBE = "probe_loglik score hessian"
OFFERED = {
    "statsmodels": f"{ALL} separated {PROBE}",
    "statsmodels-newton": f"{ALL} separated {PROBE}",
    "statsmodels-discrete": f"{ALL} separated {PROBE}".replace(" deviance", ""),
    "glum": "coef se cov fitted loglik deviance pearson aic converged",
    "r-glm": f"{ALL} separated",
    "r-glm2": f"{ALL} separated",
    "r-speedglm": ALL.replace(" pearson", ""),
    "spark": ALL.replace(" cov", ""),
} | {one.name: "coef fitted converged" for one in ours() if one.name.startswith("sklearn")}


def meanings(rows, problem, coef, conventions):
    at, probe = (evaluate(rows, point, problem.link) for point in (coef, problem.probe))
    columns, records = len(coef), rows.records
    cov = np.linalg.inv(at.information if conventions.information == "expected" else -at.hessian)
    cov *= records / (records - columns) if conventions.cov_factor == "trials" else 1
    counts = {"rows": len(rows), "rows with trials": np.count_nonzero(rows.trials)}
    intercept = rows.intercept or conventions.null_model == "intercept"
    return {
        "se": np.sqrt(np.diag(cov)),
        "cov": cov,
        "fitted": at.fitted,
        "deviance": at.deviance if conventions.deviance == "rows" else -2 * at.kernel,
        "null_deviance": null_deviance(rows, problem.link, intercept),
        "pearson": at.pearson,
        "df_resid": counts.get(conventions.df_resid, records) - columns,
        "separated": False,
        "score": probe.score,
        "hessian": probe.hessian,
    }, {"loglik": at.kernel, "probe_loglik": probe.kernel, "aic": 2 * columns - 2 * at.kernel}


def faulty(name, versions, problem):
    """The fields that the library itself gets wrong, even here."""
    if name.startswith("sklearn-sag") and problem.form == "weighted":
        return {"coef", "converged"}  # Seen in 1.9.1, and asserted in test_faults.py.
    if versions.get("speedglm") == "0.3-5":
        return {"loglik", "aic", "null_deviance"}
    return set()


def assert_as_declared(runner, data, form, link, tight=False):
    declaration, rows = runner.declaration, data.in_form(form)
    conventions, problem = declaration.conventions[form], problem_of(data, form, link, tight=tight)
    [outcome] = runner.fit([problem])
    assert (outcome.ending, outcome.message, outcome.failed) == ("answer", "", {})
    fit, skipped = outcome.fit, faulty(declaration.name, declaration.versions, problem)

    right, kernels = meanings(rows, problem, fit.coef, conventions)
    level = {"full": evaluate(rows, fit.coef, link).log_c, "kernel": 0}.get(conventions.loglik)
    level = fit.loglik - kernels["loglik"] if level is None else level
    right |= {key: kernels[key] + (-2 if key == "aic" else 1) * level for key in kernels}
    right |= {"coef": certify(data, link).coef} | ({} if tight else {"converged": True})
    for field, value in right.items():
        if field not in skipped and (got := getattr(fit, field)) is not None:
            solved = field in ("coef", "se", "cov") and not tight
            assert np.shape(got) == np.shape(value), field
            np.testing.assert_allclose(got, value, atol=3e-3 if solved else 1e-6, err_msg=field)
    return {field for field, value in vars(fit).items() if value is not None}


@pytest.mark.parametrize("name", [one.name for one in ours()])
def test_conventions_hold_in_every_form_link_and_design(library, name):
    runner = library(name)
    forms, links = runner.declaration.forms, runner.declaration.links
    plain = Dataset(X, SUCCESSES, TRIALS)
    for form in forms:
        assert assert_as_declared(runner, plain, form, "logit") == set(OFFERED[name].split())
    offset = OFFSET if runner.declaration.offset else None
    for link in links:
        assert_as_declared(runner, Dataset(X, SUCCESSES, TRIALS, offset), forms[-1], link)
    for design in DESIGNS.values():
        data = Dataset(design, SUCCESSES, TRIALS, offset)
        assert_as_declared(runner, data, forms[0], "logit", tight=True)


@pytest.mark.parametrize("name", ["sklearn", "glum", "r-glm", "r-glm2", "r-speedglm", "spark"])
def test_zero_weights_count_as_declared(library, name):
    assert_as_declared(
        library(name), line([0, 1, 2, 3], [4, 0, 5, 2], [1, 0, 3, 2]), "weighted", "logit"
    )


@pytest.mark.parametrize("name", ["sklearn", "glum"])
@pytest.mark.parametrize("form", ["individual", "weighted"])
def test_one_outcome_is_unsupported_by_a_classifier(library, name, form):
    tables = [line([0, 1], [2, 2], [count, count]) for count in (0, 2)]
    outcomes = library(name).fit([problem_of(table, form) for table in tables])
    assert [outcome.ending for outcome in outcomes] == ["unsupported"] * 2


@pytest.mark.parametrize("name", ["r-glm", "r-glm2", "r-speedglm"])
def test_an_aliased_column_keeps_its_place(library, name):
    [outcome] = library(name).fit([problem_of(Dataset(X[:, [0, 1, 1, 2]], SUCCESSES, TRIALS))])
    for values in (outcome.fit.coef, outcome.fit.se, np.diag(outcome.fit.cov)):
        assert np.isnan(values).tolist() == [False, False, True, False]


@pytest.mark.parametrize("name", ["statsmodels", "statsmodels-discrete", "r-glm", "r-glm2"])
def test_a_warning_of_separation_is_handed_on(library, name):
    [outcome] = library(name).fit(
        [problem_of(line([0, 1, 2, 3], [1] * 4, [0, 0, 1, 1]), "individual")]
    )
    assert outcome.fit.separated is True
    assert outcome.warnings


def test_handing_over_to_another_solver_is_no_failure(library):
    problem = problem_of(line([0, 1, 2], [6, 6, 6], [2, 5, 2]), "weighted")
    [outcome] = library("sklearn-newton-cholesky").fit([problem])
    assert outcome.fit.converged
    np.testing.assert_allclose(outcome.fit.coef, [0, 0], atol=1e-8)


def test_a_warning_about_the_null_model_is_no_report_of_separation(library):
    data = Dataset([[1, 0], [1, 3]], [1, 1], [2, 2], [-1.2, 2.8])
    [outcome] = library("r-glm").fit([problem_of(data, "individual", "cloglog")])
    np.testing.assert_allclose(outcome.fit.fitted, 0.5)
    assert outcome.fit.separated is False
