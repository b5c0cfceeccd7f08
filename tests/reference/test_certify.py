"""Finite maxima, against closed forms and mpmath."""

import math

import mpmath
import numpy as np
import pytest
from flint import ctx
from hypothesis import given
from hypothesis import strategies as st

from equivalence import DataError, Dataset, Inconclusive, LimitError, certify, strategies
from equivalence.model.names import FORMS, LINKS
from equivalence.reference import MAX_COLUMNS, limits, maximise, search
from tests.reference.audit import assert_encloses, audit
from tests.reference.extremes import extreme_table

QUANTILES = {
    "logit": lambda p: mpmath.log(p / (1 - p)),
    "probit": lambda p: mpmath.sqrt(2) * mpmath.erfinv(2 * p - 1),
    "cloglog": lambda p: mpmath.log(-mpmath.log1p(-p)),
}

mixed_counts = st.integers(2, 10**12).flatmap(
    lambda n: st.tuples(st.integers(1, n - 1), st.just(n))
)


def long_table(rows, columns, trials=10):
    random = np.random.default_rng(rows)
    X = np.column_stack([np.ones(rows), random.normal(size=(rows, columns - 1))])
    successes = random.binomial(trials, 1 / (1 + np.exp(-X[:, 1])))
    return Dataset(X, successes, np.full(rows, trials), random.normal(size=rows) / 4)


def test_seven_records_give_the_closed_form(seven_records):
    reference = certify(seven_records)
    assert (reference.existence, reference.rank, reference.direction) == ("finite", 2, None)
    assert reference.coef == pytest.approx([-math.log(2), math.log(6)], rel=1e-15)
    assert reference.se == pytest.approx(np.sqrt([3 / 2, 3 / 2 + 4 / 3]), rel=1e-13)
    assert reference.loglik == pytest.approx(math.log(1 / 64), rel=1e-15)
    assert reference.aic == pytest.approx(4 + 2 * math.log(64))
    assert reference.df_resid == 5
    grouped = certify(seven_records.grouped())
    assert (grouped.log_c, grouped.kernel) == pytest.approx((math.log(12), reference.loglik))
    assert (grouped.deviance, grouped.pearson) == (0, 0)
    assert grouped.fitted == pytest.approx([1 / 3, 3 / 4], rel=1e-15)


@given(
    st.lists(mixed_counts, min_size=2, max_size=2),
    st.sampled_from([0, 2024, 1.7e9, 1.7e12]),
    st.sampled_from([1e-8, 1, 1e8]),
    st.floats(-700, 700),
    st.sampled_from(LINKS),
)
def test_a_planted_maximum_lies_in_its_enclosure(counts, centre, scale, offset, link):
    x = [centre * scale, (centre + 1) * scale]
    data = Dataset([[1, x[0]], [1, x[1]]], *zip(*counts, strict=True), [offset, 0])
    reference = certify(data, link)
    with mpmath.workdps(90):
        first, second = (QUANTILES[link](mpmath.mpf(r) / n) for r, n in counts)
        slope = (second - (first - offset)) / (mpmath.mpf(x[1]) - x[0])
        for j, truth in enumerate([second - slope * x[1], slope]):
            bounds, se = reference.coef_bounds[j], reference.se[j]
            assert_encloses(bounds, reference.coef[j], truth, 1e-12, se)


@given(strategies.cases())
def test_every_regime_agrees_with_the_independent_truths(case):
    audit(certify(case.data, case.link))


@pytest.mark.parametrize("first", range(0, 240, 40))
def test_piled_up_hardships_agree_with_the_independent_truths(first):
    for seed in range(first, first + 40):
        audit(certify(*extreme_table(seed)))


@pytest.mark.parametrize("link", LINKS)
def test_a_long_table_is_proved_without_arb_and_agrees_with_mpmath(link, monkeypatch):
    monkeypatch.setattr("equivalence.reference.verifier.table.BLOCK", 64)
    monkeypatch.setattr("equivalence.reference.solver.newton.BLOCK", 64)
    monkeypatch.delattr(search.Search, "_balls")
    audit(certify(long_table(150, 3), link))


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("far", [1e3, 1e9, 1e18, 1e100])
def test_a_far_point_on_the_right_side_changes_nothing(link, far):
    near = certify(Dataset([[1, 0], [1, 1]], [1, 3], [4, 4]), link)
    reference = certify(Dataset([[1, 0], [1, 1], [1, far]], [1, 3, 1], [4, 4, 1]), link)
    assert reference.coef == pytest.approx(near.coef, rel=1e-12)
    assert reference.se == pytest.approx(near.se, rel=1e-9)
    assert reference.fitted[2] == 1


@pytest.mark.parametrize("scale", [1e-300, 1e-150, 1e150, 1e300])
@pytest.mark.parametrize("rows", [6, 150])
def test_a_column_may_have_any_scale(scale, rows):
    data = long_table(rows, 2)
    reference = certify(Dataset(data.X * [1, scale], data.successes, data.trials, data.offset))
    assert reference.coef * [1, scale] == pytest.approx(certify(data).coef, rel=1e-11)
    assert reference.se * [1, scale] == pytest.approx(certify(data).se, rel=1e-9)


def test_a_coefficient_far_out_in_the_tail_of_cloglog():
    """The score is 0 where 1e150·λ·exp(−λ) = 1, near enough, with λ = exp(η) in the first row."""
    reference = certify(Dataset([[1e150], [1]], [1, 0], [1, 1]), "cloglog")
    rate = -float(mpmath.lambertw(-1e-150, -1).real)
    assert reference.coef[0] * 1e150 == pytest.approx(math.log(rate), rel=1e-12)


def test_a_coefficient_beyond_the_range_of_floats_is_still_a_finite_maximum():
    data = Dataset([[1e-310]], [2], [5])
    reference = certify(data)
    assert (reference.existence, reference.coef[0]) == ("finite", -math.inf)
    assert reference.fitted == pytest.approx([0.4])
    assert maximise(data) is None


def test_fitted_values_that_cancel_over_a_thousand_bits():
    X = [[-1, 1e8], [1e300, -2], [-2, 0], [-1, 0]]
    fitted = certify(Dataset(X, [0, 1, 1, 0], [10**12, 3, 1, 1])).fitted
    assert fitted[:2] == pytest.approx([0, 1 / 3])
    assert 2 * (1 - fitted[2]) == pytest.approx(fitted[3])


def test_hundreds_of_columns_are_proved_without_arb(monkeypatch):
    monkeypatch.delattr(search.Search, "_balls")
    data = long_table(900, 300)
    assert certify(data).coef == pytest.approx(maximise(data), abs=1e-11)


@pytest.mark.parametrize("form", FORMS)
def test_rows_without_trials_are_ignored_but_fitted(form):
    data = Dataset([[1, 0], [1, 1], [1, 2]], [1, 3, 0], [3, 4, 0])
    assert certify(data.in_form(form)).coef == pytest.approx([-math.log(2), math.log(6)])
    assert certify(data).fitted[2] == pytest.approx(18 / 19)


def test_a_table_without_trials_has_rank_zero():
    reference = certify(Dataset([[1, 2]], [0], [0]))
    assert (reference.existence, reference.rank, reference.loglik) == ("finite", 0, 0)
    assert reference.fitted.tolist() == [0.5]


def test_a_column_of_zeros_leaves_the_offset_alone():
    reference = certify(Dataset([[0]], [1], [2], [math.log(3)]))
    assert reference.aliased == (0,)
    assert reference.loglik == pytest.approx(math.log(3 / 8))


def test_the_later_column_is_aliased():
    X = [[1, x, 2 * x, x * x] for x in range(4)]
    reference = certify(Dataset(X, [1, 2, 2, 3], [4] * 4))
    assert (reference.rank, reference.aliased) == (3, (2,))
    assert reference.estimable.tolist() == [True, False, False, True]
    assert np.isnan(reference.coef).tolist() == [False, False, True, False]
    assert reference.maximiser[2] == 0


def test_columns_dependent_only_to_within_rounding_have_full_rank():
    X = [[a, b, a + b] for a, b in [(0.1, 0.2), (0.3, 0.6), (0.7, 0.1), (0.5, 0.25)]]
    reference = certify(Dataset(X, [1, 2, 2, 3], [4] * 4))
    assert reference.rank == 3
    audit(reference)


@pytest.mark.parametrize("precision", [2, 53, 5000])
def test_the_callers_precision_is_neither_used_nor_changed(precision, seven_records):
    def everything():
        found = certify(seven_records, "probit")
        arrays = found.coef, found.cov, found.coef_bounds, found.p_values, found.fitted
        return [array.tolist() for array in (*arrays, found.profile_intervals())], found.certificate

    expected = everything()
    with ctx.workprec(precision):
        assert everything() == expected
        assert ctx.prec == precision


def test_a_coefficient_that_rests_on_the_remotest_tails_is_inconclusive():
    data = Dataset([[1, 1], [1, 0], [0, 1]], [1, 1, 1], [2, 1, 1], [0, 1e6, 1e6])
    with pytest.raises(Inconclusive, match="4096 bits"):
        certify(data)


def test_effort_past_the_limit_is_inconclusive(monkeypatch, seven_records):
    monkeypatch.setattr(limits, "MAX_EFFORT", 100)
    with pytest.raises(Inconclusive, match="limit of 100 exact operations"):
        certify(seven_records)


def test_a_table_too_wide_to_reduce_exactly_is_inconclusive_at_once():
    X = np.random.default_rng(0).normal(size=(150, 500))
    with pytest.raises(Inconclusive, match="exact operations"):
        certify(Dataset(X, np.ones(150), np.ones(150)))


def test_too_many_columns_are_refused():
    with pytest.raises(LimitError, match=f"limit for a proof is {MAX_COLUMNS}"):
        certify(Dataset(np.ones((1, MAX_COLUMNS + 1)), [1], [2]))


def test_an_unknown_link_is_named(seven_records):
    with pytest.raises(DataError, match="'log', but must be one of logit, probit, cloglog"):
        certify(seven_records, "log")


def test_the_float_newton_finds_a_maximum_only_where_there_is_one(seven_records):
    assert maximise(seven_records) == pytest.approx([-math.log(2), math.log(6)])
    assert maximise(Dataset([[1, 0], [1, 1]], [0, 1], [1, 1])) is None
