import math

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from equivalence import (
    DataError,
    Dataset,
    EquivalenceError,
    Fit,
    LimitError,
    assert_equivalent,
    certify,
    implementation,
)
from equivalence.reference import maximise
from equivalence.report.verification import view
from equivalence.verification import fitting, verify
from tests.tables.helpers import ROW_WISE, WHOLE_COLUMN, direct, records, sample

SEVEN = pd.DataFrame({"y": [1, 0, 0, 1, 1, 0, 1], "x": [0, 0, 0, 1, 1, 1, 1]})


def test_the_seven_records_in_closed_form():
    found = verify(SEVEN, "y ~ x")
    assert (found.records, found.groups, found.rank, found.existence) == (7, 2, 2, "finite")
    assert found.coef == pytest.approx({"Intercept": -math.log(2), "x": math.log(6)})
    assert found.odds_ratio == pytest.approx({"Intercept": 0.5, "x": 6})
    se = math.sqrt(1 + 1 / 2 + 1 / 3 + 1)
    assert found.se["x"] == pytest.approx(se)
    assert found.p_value["x"] == pytest.approx(math.erfc(math.log(6) / se / math.sqrt(2)))
    assert found.wald_ci["x"][1] == pytest.approx(math.log(6) + 1.959964 * se)
    assert found.profile_ci["x"][0] < math.log(6) < found.profile_ci["x"][1]
    logs = [found.loglik.individual, found.loglik.grouped, found.log_c]
    assert np.exp(logs) == pytest.approx([1 / 64, 3 / 16, 12])
    assert found.deviance.individual == pytest.approx(2 * math.log(64))
    assert found.aic.grouped == pytest.approx(4 - 2 * math.log(3 / 16))
    assert found.group_table.fitted_successes == pytest.approx([1, 3])
    assert found.passed


@given(
    records(min_rows=90),
    st.sampled_from(ROW_WISE + WHOLE_COLUMN),
    st.sampled_from(["logit", "probit", "cloglog"]),
)
def test_verify_equals_a_direct_fit_of_the_records(frame, formula, link):
    terms, data = direct(frame, formula)
    reference, found = certify(data, link), verify(frame, formula, link=link, profile=False)
    finite = np.isfinite(reference.coef)
    assert found.existence == reference.existence
    assert list(found.coef) == list(np.array(terms)[finite])
    assert list(found.coef.values()) == pytest.approx(reference.coef[finite], rel=1e-8, abs=1e-9)
    assert list(found.se.values()) == pytest.approx(reference.se[finite], rel=1e-8)
    assert found.loglik.individual == pytest.approx(reference.loglik)


def test_an_offset_agrees_with_statsmodels_on_the_records():
    frame = sample()
    _, data = direct(frame, "y ~ x + g")
    family = sm.families.Binomial(sm.families.links.CLogLog())
    theirs = sm.GLM(frame.y, data.X, family, offset=frame.k / 4).fit(tol=1e-13)
    found = verify(frame.assign(o=frame.k / 4), "y ~ x + g", offset="o", link="cloglog")
    assert list(found.coef.values()) == pytest.approx(theirs.params.tolist(), rel=1e-5)
    assert found.odds_ratio == {}


@pytest.mark.parametrize(
    ("formula", "aliased"),
    [
        ("y ~ a + b + total", "total"),
        ("y ~ a + b + scale(a)", "scale(a)"),
        ("y ~ a + I(2 * a) + b", "I(2 * a)"),
        ("y ~ a + I(0 * a) + b", "I(0 * a)"),
    ],
)
def test_columns_that_depend_on_others_to_within_rounding_are_aliased(formula, aliased):
    frame = sample().assign(a=lambda t: t.k * 0.1, b=lambda t: (t.x * 0.3).round(3))
    found = verify(frame.assign(total=(frame.a + frame.b).round(3)), formula)
    assert (found.aliased, found.rank) == ([aliased], 3)
    assert found.coef == pytest.approx(verify(frame, "y ~ a + b").coef)


def test_timestamps_and_tiny_scales_are_not_aliased():
    frame = sample().assign(t=lambda t: 1.7e9 + t.k, tiny=lambda t: t.x * 1e-30)
    found = verify(frame, "y ~ t + tiny")
    assert found.coef["t"] == pytest.approx(verify(frame, "y ~ k + x").coef["k"])


@pytest.mark.parametrize("formula", ["y ~ x + rare", "y ~ center(x) + rare"])
def test_separation_names_its_terms_and_rows(formula):
    frame = sample().assign(rare=0)
    frame.loc[[4, 17], ["y", "rare"]] = 1
    found = verify(frame, formula)
    assert (found.existence, found.infinite) == ("quasi-complete", {"rare": "+inf"})
    assert (found.separation.rows, found.separation.all_rows) == ([5, 18], True)
    limiting = verify(frame[frame.rare == 0], "y ~ x")
    assert list(found.coef.values())[1] == pytest.approx(limiting.coef["x"])
    assert found.loglik.individual == pytest.approx(limiting.loglik.individual)


def test_profiles_come_on_request_where_they_are_dear(monkeypatch):
    monkeypatch.setattr(fitting, "CHEAP_PROFILE", 0)
    assert verify(SEVEN, "y ~ x").profile_ci is None
    assert list(verify(SEVEN, "y ~ x", profile=True).profile_ci) == ["Intercept", "x"]


def test_too_many_groups_are_refused_with_the_column_to_blame(monkeypatch):
    monkeypatch.setattr(fitting, "MAX_GROUPS", 10)
    with pytest.raises(LimitError, match="limit for a proof is 10; column 'x' alone has 6 values"):
        verify(sample(), "y ~ g + x")


def test_wrong_arguments():
    with pytest.raises(DataError, match="a file's path or a data frame, not list"):
        verify([1, 2], "y ~ x")
    with pytest.raises(DataError, match="the link must be one of"):
        verify(SEVEN, "y ~ x", link="log")
    with pytest.raises(TypeError, match="'weight'"):
        verify(SEVEN, "y ~ x", weight="x")


def test_against_finds_the_form_that_a_library_gets_wrong():
    @implementation(forms=["individual", "grouped"])
    def careless(problem):
        coef = maximise(Dataset(problem.X, problem.successes, problem.trials))
        return Fit(coef + (problem.form == "grouped" and len(coef) == 4))

    found = verify(sample(), "y ~ x + g", against=careless)
    assert [(one.form, one.grade) for one in found.findings] == [("grouped", "wrong")]
    assert not found.passed
    assert "x1 is x, x2 is g[T.b], x3 is g[T.c]" in view(found)[0].text[-1]
    with pytest.raises(EquivalenceError, match="could be judged"):
        verify(sample(), "y ~ x + g", link="probit", against=careless)


def test_against_judges_the_fit_and_not_the_probe():
    @implementation(forms=["grouped"])
    def lost_at_the_probe(problem):
        coef = maximise(Dataset(problem.X, problem.successes, problem.trials))
        return Fit(coef, hessian=np.full((len(coef), len(coef)), np.nan))

    assert verify(SEVEN, "y ~ x", against=lost_at_the_probe).passed
    with pytest.raises(AssertionError, match="Hessian"):
        assert_equivalent(lost_at_the_probe, Dataset([[1, 0], [1, 1]], [1, 3], [3, 4]))


def test_a_declared_reference_level_that_no_record_has_is_pointed_out():
    arm = pd.Categorical.from_codes(SEVEN.x + 1, ["none", "low", "high"])
    found = verify(SEVEN.assign(arm=arm), "y ~ arm")
    assert found.aliased == ["arm[T.high]"]
    assert found.odds_ratio["arm[T.low]"] == pytest.approx(1 / 6)
    assert "'arm' declares 'none', which no record has" in found.notes[0]
