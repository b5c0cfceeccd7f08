"""Wald tests and profile-likelihood intervals."""

import math

import mpmath
import numpy as np
import pytest
from scipy import optimize, stats

from equivalence import DataError, Dataset, certify
from equivalence.corpus import orings
from equivalence.model.names import FORMS, LINKS
from tests.reference.truths import Textbook


@pytest.mark.parametrize("form", FORMS)
def test_the_o_ring_table_is_the_same_in_every_form(form):
    reference = certify(orings().in_form(form))
    assert reference.coef == pytest.approx([11.66299, -0.216234], abs=5e-6)
    assert (reference.p_values < 0.001).all()
    limits = [[5.575026, 18.736652], [-0.332648, -0.120169]]
    np.testing.assert_allclose(reference.profile_intervals(), limits, rtol=0, atol=5e-7)


def test_wald_tests_and_intervals(seven_records):
    reference = certify(seven_records)
    z = np.array([-math.log(2) / math.sqrt(3 / 2), math.log(6) / math.sqrt(17 / 6)])
    assert reference.z == pytest.approx(z)
    assert reference.p_values == pytest.approx(2 * stats.norm.sf(abs(z)))
    limits = np.transpose(stats.norm.interval(0.9, reference.coef, reference.se))
    np.testing.assert_allclose(reference.wald_intervals(0.9), limits, rtol=1e-13)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize(("scale", "level"), [(1, 0.95), (10**10, 0.95), (1, 0.9999), (1, 0.01)])
def test_the_profile_falls_by_half_the_critical_value_at_each_limit(link, scale, level):
    counts = np.array([[1, 4, 3], [5, 7, 4]]) * scale
    data = Dataset([[1, 0], [1, 1], [1, 3]], *counts, [0, 0.5, -0.25])
    reference = certify(data, link)

    def fall(j, value):
        def at(other):
            return Textbook(data, [value, other] if j == 0 else [other, value], link)

        other = optimize.brentq(lambda b: float(at(b).score[1 - j]), -15, 15, xtol=1e-14)
        return Textbook(data, reference.coef.tolist(), link).kernel - at(other).kernel

    with mpmath.workdps(40):
        for j, limits in enumerate(reference.profile_intervals(level).tolist()):
            assert limits[0] < reference.coef[j] < limits[1]
            for limit in limits:
                ends = sorted(fall(j, limit * (1 + change)) for change in (-1e-9, 1e-9))
                assert ends[0] < stats.chi2.ppf(level, 1) / 2 < ends[1]


def test_under_separation_the_finite_coefficients_have_the_limiting_models_intervals():
    reference = certify(Dataset([[1, 0], [1, 1]], [1, 5], [4, 5]))
    limits = reference.profile_intervals()
    assert limits[0] == pytest.approx(certify(Dataset([[1]], [1], [4])).profile_intervals()[0])
    assert np.isnan([*limits[1], *reference.wald_intervals()[1], reference.p_values[1]]).all()


@pytest.mark.parametrize("link", LINKS)
def test_a_hairline_overlap_has_one_near_limit_and_one_remote(link):
    data = Dataset([[1, 0], [1, 1], [1, 1 + 2**-52], [1, 2]], [0, 1, 0, 1], [1] * 4)
    low, high = certify(data, link).profile_intervals()[1]
    assert -1 < low < 0
    assert high > 1e15


@pytest.mark.parametrize("level", [0, 1, 95, math.nan])
def test_a_level_outside_0_and_1_is_refused(level, seven_records):
    with pytest.raises(DataError, match="must lie between 0 and 1"):
        certify(seven_records).profile_intervals(level)
