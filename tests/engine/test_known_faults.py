"""Real faults of real libraries. Each is expected of the releases named, and of no later one."""

from functools import cache

import pytest
from packaging.version import Version

from equivalence.adapters import builtins, resolve
from equivalence.engine.single import Examiner
from tests.checks.harness import subjects

SM, SM_OLD = ("statsmodels", "0.14.6", "0.15.0"), ("statsmodels", "0.13.5", "0.14.6")
SKLEARN, GLUM = ("scikit-learn", "1.9.1", "1.9.1"), ("glum", "3.4.1", "3.4.1")
R, SPEEDGLM = ("R", "4.2.2", "4.5.3"), ("speedglm", "0.3.5", "0.3.5")

FAULTS = [
    ("statsmodels", SM, "two-groups-seven-records", "grouped", "false alarm", "separated"),
    ("statsmodels", SM, "heavy-middle-group-without-events", "grouped", "wrong", "coef"),
    ("statsmodels", SM, "three-records-one-tie", "individual", "missed separation", "separated"),
    ("statsmodels", SM, "empty-row", "grouped", "refused", None),
    ("statsmodels", SM, "middle-group-all-successes", "weighted", "wrong", "hessian"),
    ("statsmodels", SM_OLD, "far-failure-at-1000", "individual", "wrong", "loglik"),
    ("statsmodels-newton", SM, "far-success-at-20", "grouped", "wrong", "coef"),
    ("sklearn-sag", SKLEARN, "two-groups-of-forty", "weighted", "wrong", "coef"),
    ("sklearn", SKLEARN, "five-events-in-200000", "weighted", "wrong", "coef"),
    ("glum", GLUM, "five-events-in-200000", "weighted", "wrong", "coef"),
    ("r-glm", R, "dip-then-near-certainty", "grouped", "wrong", "coef"),
    ("r-speedglm", SPEEDGLM, "two-groups-of-three", "grouped", "wrong", "loglik"),
]


@cache
def examiner(name):
    return Examiner(resolve(name))


def examined(need, name, case):
    [builtin] = (each for each in builtins() if each.name == name)
    need(builtin.available, f"{name} is not installed")
    return examiner(name).examine(subjects()[case].case)


@pytest.mark.parametrize(("name", "releases", "case", "form", "grade", "quantity"), FAULTS)
def test_it_is_reported(need, name, releases, case, form, grade, quantity):
    results = examined(need, name, case)
    package, first, last = releases
    installed = Version(results.implementations[0].versions[package].replace("-", "."))
    found = [f for f in results.findings if (f.grade, f.quantity) == (grade, quantity)]
    if Version(first) <= installed <= Version(last):
        assert any(form in finding.forms for finding in found)
    else:
        assert results.tallies


def test_a_loose_default_is_told_from_a_wrong_method(need):
    loose = examined(need, "sklearn", "five-events-in-200000").findings
    diverging = examined(need, "statsmodels", "heavy-middle-group-without-events").findings
    assert {f.cause for f in loose if f.quantity == "coef"} <= {"loose default"}
    assert {f.cause for f in diverging if f.quantity == "coef"} <= {"not a loose default"}


@pytest.mark.parametrize(
    "name", ["statsmodels", "statsmodels-discrete", "sklearn", "glum", "r-glm"]
)
@pytest.mark.parametrize("case", ["dose-response", "no-intercept", "scattered-repeats"])
def test_no_convention_is_taken_for_a_fault(need, name, case):
    findings = examined(need, name, case).findings
    assert [f.headline for f in findings if "zero-weight rows" not in f.circumstances] == []
