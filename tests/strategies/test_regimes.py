"""Each strategy reaches its regime, and stays inside it as it shrinks."""

import numpy as np
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

from equivalence import strategies
from equivalence.strategies import REGIMES
from tests.strategies.regimes import MARKS, assert_in_regime, probe_depth

REPEATABLE = settings(derandomize=True, database=None, max_examples=2000)


def test_every_regime_has_a_definition():
    assert REGIMES.keys() == MARKS.keys()


@pytest.mark.parametrize("regime", REGIMES)
@settings(derandomize=True)
@given(data=st.data())
def test_every_case_is_in_its_regime(regime, data):
    case = data.draw(REGIMES[regime]())
    assert case.regime == regime
    assert_in_regime(case)
    assert regime == "deep probes" or probe_depth(case) < 8


@pytest.mark.parametrize("regime", REGIMES)
def test_shrinking_stays_in_the_regime_and_ends_small(regime):
    tried = []

    def is_probit(case):
        tried.append(case)
        return case.link == "probit"

    smallest = find(REGIMES[regime](), is_probit, settings=REPEATABLE)
    for case in [*tried[:: 1 + len(tried) // 15], smallest]:
        assert_in_regime(case)
    assert len(smallest.data) <= {"many rows": 101, "many terms": 30}.get(regime, 4)
    assert smallest.data.intercept
    assert (smallest.offset is None) == (regime != "offsets")


def test_a_failure_that_needs_one_row_shrinks_to_little_else():
    smallest = find(
        strategies.ordinary_datasets(), lambda d: d.trials.max() > 20, settings=REPEATABLE
    )
    assert sorted(smallest.trials) == [2, 21]
    assert set(smallest.X[:, 1:].ravel()) <= {0, 1}


def _has_signed_zeros(case):
    return np.signbit(case.data.X[case.data.X == 0]).any()


@pytest.mark.parametrize(
    ("regime", "wanted"),
    [
        ("ordinary", lambda case: len(case.probe) == 1),
        ("ordinary", lambda case: 0 in case.successes),
        ("ordinary", lambda case: case.offset and not case.data.intercept),
        ("repeated rows", _has_signed_zeros),
        ("huge counts", lambda case: min(case.trials) > 2**32),
        ("rare events", lambda case: case.data.records <= 2000),
        ("deep probes", lambda case: probe_depth(case) > 750),
        ("many rows", lambda case: len(case.data.grouped()) > 256),
    ],
)
def test_reaches(regime, wanted):
    unshrunk = settings(REPEATABLE, phases=["generate"])
    assert wanted(find(REGIMES[regime](), wanted, settings=unshrunk))
