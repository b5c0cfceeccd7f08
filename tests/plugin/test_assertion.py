import pytest
from hypothesis import given

from equivalence import EquivalenceError, assert_equivalent, strategies
from tests.fitters.planted import PLANTED
from tests.fitters.sound import newton


@given(strategies.cases())
def test_a_sound_fitter_passes(case):
    assert_equivalent(newton, case)


def test_a_fault_raises_with_its_finding(seven_records):
    faulty = PLANTED["se_without_trials"].implementation
    with pytest.raises(AssertionError, match="the grouped standard error is wrong"):
        assert_equivalent(faulty, seven_records.grouped())


def test_checking_nothing_is_no_pass(seven_records):
    with pytest.raises(EquivalenceError, match="the cloglog link"):
        assert_equivalent("statsmodels-discrete", seven_records, link="cloglog")
