"""Quantities at given coefficients, and the null model."""

import math

import mpmath
import numpy as np
import pytest
from hypothesis import given

from equivalence import DataError, Dataset, certify, strategies
from equivalence.model.names import LINKS
from equivalence.reference import estimate, evaluate, gain, null_deviance
from tests.reference.audit import assert_close
from tests.reference.truths import Textbook, link_values

pytestmark = pytest.mark.filterwarnings("error")

NAMES = [
    *("eta", "fitted", "loglik", "kernel", "log_c", "deviance", "pearson"),
    *("score", "hessian", "information"),
]
TABLE = Dataset([[1, 0], [1, 1], [1, 3], [1, -2]], [1, 3, 2, 0], [3, 4, 2, 0], [0, 0.5, -1, 0])


def flat(value):
    return list(value) if isinstance(value, list | mpmath.matrix) else [value]


@given(strategies.cases("ordinary", "huge counts", "uncentred", "offsets", "zero weights"))
def test_evaluate_is_right_to_the_last_place(case):
    proved = evaluate(case.data, case.probe, case.link)
    with mpmath.workdps(200):
        truth = Textbook(case.data, case.probe, case.link)
        for name in NAMES:
            values = np.ravel(getattr(proved, name))
            for value, right in zip(values, flat(getattr(truth, name)), strict=True):
                assert_close(value, right, 2.0**-52, 1e-100)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("slope", [0.3, -9, 40, -800, 1e15, -1e300])
def test_estimate_agrees_with_evaluate(link, name, slope):
    rough, proved = (getattr(at(TABLE, [0.2, slope], link), name) for at in (estimate, evaluate))
    if np.isfinite(proved).all():
        np.testing.assert_allclose(rough, proved, rtol=1e-11, atol=1e-300)
    else:
        assert not np.isfinite(rough).all()


@pytest.mark.parametrize("link", LINKS)
def test_each_rows_terms_are_stable_in_the_tails(link):
    sizes = [0, 1e-9, 0.5, 3, 3.3, 6, 11.9, 12.1, 30, 200, 700]
    etas = [sign * size for size in sizes for sign in (-1, 1)]
    rough = estimate(Dataset([[eta] for eta in etas], [1] * len(etas), [2] * len(etas)), [1], link)
    with mpmath.workdps(400):
        for i, eta in enumerate(etas):
            p, q, log_p, log_q, slope, bend = link_values(link, mpmath.mpf(eta))
            up, down = slope / p, slope / q
            for name, truth in {
                "fitted": p,
                "log_p": log_p,
                "log_q": log_q,
                "dlog_p": up,
                "dlog_q": -down,
                "d2log_p": up * (bend - up),
                "d2log_q": -down * (bend + down),
                "weights": 2 * up * down,
            }.items():
                assert_close(getattr(rough, name)[i], truth, 2e-13, 1e-300)


@pytest.mark.parametrize("at", [estimate, evaluate])
@pytest.mark.parametrize("link", LINKS)
def test_a_row_without_trials_adds_exactly_nothing(at, link):
    alone = at(Dataset([[1]], [1], [3]), [0.5], link)
    beside = at(Dataset([[1], [1e30], [-1e30]], [1, 0, 0], [3, 0, 0]), [0.5], link)
    for name in NAMES[2:]:
        assert getattr(beside, name) == getattr(alone, name)


def test_values_beyond_the_range_of_floats_are_infinite():
    proved = evaluate(Dataset([[1]], [1], [2]), [1e15], "cloglog")
    assert (proved.loglik, proved.deviance, proved.pearson) == (-math.inf, math.inf, math.inf)


def test_a_score_of_exactly_zero_is_settled():
    assert evaluate(Dataset([[1], [1]], [0, 1], [1, 1], [1, -1]), [0], "probit").score == 0


def test_gain_survives_cancellation():
    data = Dataset([[1]], [5 * 10**11], [10**12])
    assert gain(data, [1e-20], [0]) == pytest.approx(-1e12 * 1e-40 / 8, rel=1e-15, abs=0)
    assert gain(data, [1], [-1]) == gain(data, [1], [1]) == 0


@pytest.mark.parametrize(
    ("coef", "message"),
    [([1], "X has 2 columns"), ([0, math.nan], "coefficient 1 is not a finite")],
)
def test_bad_coefficients_are_named(coef, message):
    with pytest.raises(DataError, match=message):
        evaluate(TABLE, coef)


@pytest.mark.parametrize("link", LINKS)
def test_the_null_model_keeps_its_offset(link):
    def deviance(intercept):
        return Textbook(TABLE, [intercept, 0], link).deviance

    with mpmath.workdps(40):
        best = mpmath.findroot(lambda b: Textbook(TABLE, [b, 0], link).score[0], 0.3)
        assert_close(null_deviance(TABLE, link, True), deviance(best), 1e-12)
        assert_close(null_deviance(TABLE, link, False), deviance(0), 1e-15)
    assert certify(TABLE, link).null_deviance == null_deviance(TABLE, link, True)


@pytest.mark.parametrize("link", LINKS)
def test_the_null_model_without_an_offset_fits_the_overall_proportion(link, seven_records):
    expected = -2 * (4 * math.log(4 / 7) + 3 * math.log(3 / 7))
    assert null_deviance(seven_records, link, True) == pytest.approx(expected, rel=1e-15)
    assert null_deviance(Dataset([[1], [1]], [1, 2], [3, 6]), link, True) == 0


@pytest.mark.parametrize("offset", [None, [1, -2]])
def test_a_separated_null_model_has_its_infimum(offset):
    assert null_deviance(Dataset([[1], [1]], [2, 3], [2, 3], offset), "logit", True) == 0
