import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from equivalence import DataError, Dataset, LimitError, strategies
from equivalence.strategies import REGIMES
from tests.strategies.regimes import assert_in_regime

PUBLIC = [getattr(strategies, name) for name in strategies.__all__ if name.endswith("_datasets")]


@given(st.one_of([datasets() for datasets in PUBLIC]))
def test_the_public_strategies_draw_datasets(data):
    assert isinstance(data, Dataset)


@given(strategies.cases(links=["cloglog"], offset=False, intercept=True))
def test_only_what_is_allowed_is_drawn(case):
    assert (case.link, case.offset, case.data.intercept) == ("cloglog", None, True)


@settings(derandomize=True)
@given(strategies.cases(intercept=False))
def test_every_regime_can_do_without_an_intercept(case):
    assert not case.data.intercept
    assert_in_regime(case)


@settings(derandomize=True)
@given(strategies.cases(max_rows=120, max_covariates=8))
def test_every_regime_can_be_larger(case):
    assert len(case.data) <= 120
    assert len(case.probe) <= 9
    assert_in_regime(case)


@given(strategies.cases("saturated", "rank deficient", "far points", max_rows=3, max_covariates=1))
def test_sizes_and_regimes_can_be_narrowed(case):
    assert case.regime in ("saturated", "rank deficient", "far points")
    assert len(case.data) <= 3
    assert len(case.probe) <= 2


def test_the_offsets_regime_is_empty_without_offsets():
    assert REGIMES["offsets"](offset=False).is_empty


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"max_rows": 2}, DataError, "max_rows=2, but the regime 'far points' needs .* at least 3"),
        ({"max_rows": 5.0}, DataError, "needs a whole number"),
        ({"max_rows": 10**9}, LimitError, "the limit is 100,000"),
        ({"max_covariates": 0}, DataError, "at least 1"),
        ({"max_covariates": True}, DataError, "needs a whole number"),
        ({"offset": "no"}, DataError, "offset='no', but it must be True"),
        ({"intercept": 1}, DataError, "intercept=1, but it must be True, False or None"),
        ({"links": []}, DataError, "must list some of logit, probit, cloglog"),
        ({"links": "logit"}, DataError, "must list some of"),
        ({"links": ["log"]}, DataError, "must list some of"),
        ({"rows": 3}, TypeError, "rows is not an option; the options are max_rows"),
    ],
)
def test_a_bad_option_is_refused_at_once(options, error, message):
    with pytest.raises(error, match=message):
        strategies.cases("far points", **options)


def test_an_unknown_regime_is_refused_with_the_known_ones():
    with pytest.raises(DataError, match=r"'rare' is not a regime; .* rare events"):
        strategies.cases("rare")
