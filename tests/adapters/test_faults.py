"""The libraries' own faults come through their adapters unrepaired.

Each is asserted of the release in which it was seen. Of any other, only that the adapter works.
"""

import math

import numpy as np
import pytest

from tests.adapters.support import line, problem_of

RARE = line([0, 1], [100_000, 100_000], [1, 4])
SMALL = line([0, 1], [3, 4], [1, 3])
STATSMODELS, SKLEARN = ("statsmodels", "0.15.0"), ("scikit-learn", "1.9.1")


def slope_misses(right):
    return lambda outcome: outcome.fit.converged and not abs(outcome.fit.coef[1] - right) < 1


FAULTS = {
    "false separation": (
        ("statsmodels", STATSMODELS, "grouped", SMALL),
        lambda outcome: outcome.fit.separated,
    ),
    "IRLS diverges": (
        ("statsmodels", STATSMODELS, "grouped", line([0, 2, 5], [100, 100_000, 1000], [50, 1, 1])),
        slope_misses(-5.1),
    ),
    "missed separation": (
        ("statsmodels", STATSMODELS, "individual", line([0, 1], [2, 1], [1, 1])),
        lambda outcome: outcome.fit.converged and not outcome.fit.separated,
    ),
    "Newton converges to NaN": (
        ("statsmodels-newton", STATSMODELS, "grouped", line([0, 1, 20], [4, 4, 1], [1, 3, 1])),
        slope_misses(2.197),
    ),
    "a row without trials": (
        ("statsmodels", STATSMODELS, "grouped", line([0, 1, 2], [3, 4, 0], [1, 3, 0])),
        lambda outcome: outcome.message.startswith("ValueError"),
    ),
    "NaN loglik": (
        (
            "statsmodels",
            ("statsmodels", "0.14.6"),
            "individual",
            line([0, 1, 1000], [3, 3, 1], [2, 1, 0]),
        ),
        lambda outcome: math.isnan(outcome.fit.loglik),
    ),
    "NaN hessian": (
        ("statsmodels", STATSMODELS, "weighted", line([0, 1, 2], [3, 4, 1], [1, 3, 0])),
        lambda outcome: np.isnan(outcome.fit.hessian).all(),
    ),
    "sag with weights": (
        ("sklearn-sag", SKLEARN, "weighted", line([0, 1], [40, 40], [10, 30])),
        slope_misses(2.197),
    ),
    "lbfgs stops early": (("sklearn", SKLEARN, "weighted", RARE), slope_misses(1.386)),
    "glum stops early": (("glum", ("glum", "3.4.1"), "weighted", RARE), slope_misses(1.386)),
    "glm diverges": (
        ("r-glm", ("R", "4.5.3"), "grouped", line([0, 2, 4], [50, 500, 200], [25, 50, 199])),
        slope_misses(1.659),
    ),
    "speedglm's logLik": (
        ("r-speedglm", ("speedglm", "0.3-5"), "grouped", line([0, 1], [3, 3], [1, 2])),
        lambda outcome: outcome.fit.loglik == pytest.approx(-2.433, abs=1e-3),
    ),
}


@pytest.mark.parametrize(("where", "shows"), FAULTS.values(), ids=FAULTS)
def test_a_fault_shows(library, where, shows):
    name, release, form, data = where
    [outcome] = library(name).fit([problem_of(data, form)])
    assert outcome.ending in ("answer", "exception")
    if release in library(name).declaration.versions.items():
        assert shows(outcome)


@pytest.mark.parametrize("name", ["sklearn", "glum"])
def test_tight_settings_reach_the_maximum_of_rare_events(library, name):
    [outcome] = library(name).fit([problem_of(RARE, "weighted", tight=True)])
    assert outcome.fit.coef[1] == pytest.approx(math.log(4 * 99_999 / 99_996), abs=1e-3)
