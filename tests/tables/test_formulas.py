from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from equivalence import DataError, LimitError
from equivalence.tables import cells
from equivalence.tables.expressions import Expression
from tests.tables.helpers import (
    ROW_WISE,
    WHOLE_COLUMN,
    assert_same_groups,
    direct,
    groups_of,
    records,
    sample,
)

ORDERED = ["y ~ lag(x) + g", "y ~ np.cumsum(k)", "y ~ cr(x, df=3) - 1", "I(x > x.mean()) ~ g"]


def assert_as_formulaic(groups, frame, formula):
    terms, expected = direct(frame, formula)
    assert groups.terms == terms
    assert_same_groups(groups.data, expected)


@pytest.mark.parametrize("formula", ROW_WISE + WHOLE_COLUMN + ORDERED)
def test_groups_are_those_of_formulaic_on_the_records(formula):
    groups = groups_of(sample(), formula)
    assert_as_formulaic(groups, sample(), formula)
    assert len(groups.data) == len(groups.data.grouped())


@given(records(), st.sampled_from(ROW_WISE[:6] + WHOLE_COLUMN))
def test_counts_and_weights_give_what_their_records_give(frame, formula):
    keys = ["x", "k", "g", "flag"]
    counts = frame.groupby(keys, as_index=False).agg(y=("y", "sum"), n=("y", "size"))
    weighted = frame.groupby([*keys, "y"], as_index=False).size()
    empty = {"x": [99.0], "k": [9], "g": ["A"], "flag": [True], "y": [0]}
    counts = pd.concat([counts, pd.DataFrame(empty | {"n": [0]})])
    weighted = pd.concat([weighted, pd.DataFrame(empty | {"size": [0]})])
    for table, options in (
        (counts, {"trials": "n"}),
        (counts.assign(f=counts.n - counts.y), {"failures": "f"}),
        (weighted, {"weights": "size"}),
    ):
        assert_as_formulaic(groups_of(table, formula, **options), frame, formula)


def test_whole_column_terms_see_rows_dropped_for_another_column_but_levels_do_not():
    frame = sample()
    frame.loc[frame.x == 4, "y"] = np.nan
    frame.loc[frame.x == 4, "g"] = "A"
    groups = groups_of(frame, "y ~ center(x) + g")
    assert_as_formulaic(groups, frame, "y ~ center(x) + g")
    assert groups.missing == {"y": (frame.x == 4).sum()}


@pytest.mark.parametrize("formula", ["y ~ scale(x)", "y ~ I(x > 1)", "y ~ I(x > np.median(x))"])
def test_a_missing_covariate_drops_its_row_and_no_other(formula):
    frame = sample()
    frame.loc[:9, "x"] = np.nan
    groups = groups_of(frame, formula)
    assert_as_formulaic(groups, frame.dropna(), formula)
    assert groups.dropped_rows == 10


@pytest.mark.parametrize("formula", ["y ~ x.fillna(0) + x.isna()", "y ~ lag(x)"])
def test_terms_written_for_missing_values_are_given_them(formula):
    frame = sample()
    frame.loc[5:9, "x"] = np.nan
    assert_as_formulaic(groups_of(frame, formula), frame, formula)


def test_an_undefined_transform_drops_the_row_and_is_named():
    frame = sample()
    assert groups_of(frame, "y ~ np.sqrt(x)").missing == {"np.sqrt(x)": (frame.x < 0).sum()}


def test_groups_are_of_design_rows_and_offsets():
    frame = pd.DataFrame(
        {"y": [0, 1, 1, 0], "x": [0, 0, 0, 1], "g": list("abba"), "o": [0, 0, 1, 0]}
    )
    assert groups_of(frame, "y ~ x:g").data.trials.tolist() == [3, 1]
    data = groups_of(frame, "y ~ x:g", offset="o").data
    assert (data.trials.tolist(), data.offset.tolist()) == ([2, 1, 1], [0, 1, 0])


def test_a_dot_leaves_out_the_columns_with_another_role():
    frame = sample().rename(columns={"y": "dead.n"}).assign(n=2, w=3, o=0.5)
    groups = groups_of(frame, "dead.n ~ . - g", trials="n", weights="w", offset="o")
    assert (groups.terms, groups.data.records) == (["Intercept", "x", "k", "flag"], 1800)


def test_columns_may_be_named_like_functions_or_need_quoting():
    frame = sample().rename(columns={"x": "dose (mg)", "k": "C", "g": "scale"})
    groups = groups_of(frame, "y ~ center(`dose (mg)`) + I(Q('dose (mg)')**2) + log(C) + C(scale)")
    assert groups.data == groups_of(sample(), "y ~ center(x) + I(x**2) + log(k) + C(g)").data


def test_decimals_are_numbers():
    frame = pd.DataFrame({"y": [0, 1], "x": [Decimal("0.10"), Decimal("2.35")]})
    assert groups_of(frame, "y ~ x").data.X[:, 1].tolist() == [0.1, 2.35]


@pytest.mark.parametrize(
    "text",
    ["f(x)", "x - x.min()", "x.isin(z)", "x[0]", "x @ z", "np.sort(x)", "pd.cut(x, 3)", "max(x)"],
)
def test_what_is_not_known_to_be_row_wise_is_whole_column(text):
    assert not Expression.python(text, ["x", "z"]).row_wise


@pytest.mark.parametrize(
    ("labels", "success"),
    [
        (["No", "YES", "yes"], None),
        ([False, True, True], None),
        (["false", "True", "TRUE"], None),
        (["alive", "dead", "dead"], "dead"),
        ([1, 2, 2], 2),
        ([1, 0, 0], 0),
        (pd.Categorical(["no", "yes", "yes"], ["yes", "no"]), None),
    ],
)
def test_responses(labels, success):
    frame = pd.DataFrame({"y": labels, "x": [1, 2, 2]})
    assert groups_of(frame, "y ~ x", success=success).data.successes.tolist() == [0, 2]


@pytest.mark.parametrize(
    ("formula", "options", "message"),
    [
        ("g ~ x", {}, "column 'g', row 3: the response 'a' is not 0/1.*--success"),
        ("g ~ x", {"success": "b"}, "row 4: the response 'c' is a third label"),
        ("g ~ x", {"success": "z"}, "is never 'z'; it holds 'a', 'b', 'c'"),
        ("x ~ g", {"trials": "n"}, "column 'x', row 4: 3 successes exceed the trials"),
        ("I(x / 2) ~ g", {"trials": "n"}, "row 2: the response I.x / 2. is 0.5"),
        ("y ~ x", {"trials": "n", "failures": "n"}, "not both"),
        ("y ~ x", {"offset": "g"}, "'g' must hold numbers"),
        ("y ~ x", {"weights": "g"}, "'g' must hold numbers"),
        ("y ~ z", {}, "has no column 'z'; it has 'y', 'x'"),
        ("y ~ log(a-b)", {}, "write `a-b` in back quotes"),
        ("y ~ log(x)", {}, r"row 1: 'log\(x\)' is infinite"),
        ("y ~ nothing(x)", {}, "cannot compute nothing"),
        ("y ~ I(x^2)", {}, r"write \*\* for a power"),
        ("cbind(y, n) ~ x", {}, "--failures"),
        ("y ~ x + offset(n)", {}, "--offset"),
        ("y ~ C(g, levels=['a', 'b'])", {}, "hold {'c'}, which the levels in the formula omit"),
        ("y ~ day", {}, "day is not real numbers or labels"),
        ("y ~ big", {}, "too large for floats to tell apart"),
        ("y ~ C(class)", {}, "in back quotes"),
        ("y ~ sqrt(x)", {}, "write np.sqrt"),
        ("y ~ x +", {}, "cannot read the formula"),
        ("y ~ x | g", {}, "must have the form"),
        ("x + g", {}, "must have the form"),
        ("y + n ~ x", {}, "one response"),
        ("y ~ 0", {}, "no terms"),
        ("y ~ np.sqrt(-1 - x)", {}, "no row is left to fit"),
    ],
)
def test_mistakes_are_named(formula, options, message):
    frame = pd.DataFrame({"y": [0, 1, 0, 1], "x": range(4), "g": list("bbac"), "n": 2, "a-b": 1})
    frame = frame.assign(day=pd.Timestamp("2020-01-01"), big=frame.x + 2**60)
    with pytest.raises(DataError, match=message):
        groups_of(frame, formula, **options)


def test_an_id_is_refused_as_a_category():
    frame = sample(3000).assign(id=range(3000), ward=np.arange(3000) % 1000)
    with pytest.raises(LimitError, match=r"'C\(id\)' has 3,000 levels in 3,000 records"):
        groups_of(frame, "y ~ x + C(id)")
    with pytest.raises(LimitError, match=r"limit is 500; 'C\(ward\)' has 1,000 levels"):
        groups_of(frame, "y ~ x + C(ward)")


def test_too_many_records_for_a_whole_column_term_are_refused():
    with pytest.raises(LimitError, match=r"center\(x\).*limit is 10,000,000"):
        groups_of(sample().assign(w=10**9), "y ~ center(x)", weights="w")


def test_data_must_compress_but_thresholds_and_counts_do_not_hinder_that(monkeypatch):
    monkeypatch.setattr(cells, "MAX_CELLS", 50)
    monkeypatch.setattr(cells, "PROBE", 20)
    frame = sample().assign(age=np.linspace(20, 80, 300), n=range(1, 301))
    with pytest.raises(LimitError, match="limit of 50 distinct rows, and column 'age'"):
        groups_of(frame, "y ~ g + age")
    data = groups_of(frame, "y ~ I(age > 50)", trials="n").data
    assert data.trials.tolist() == [frame.n[:150].sum(), frame.n[150:].sum()]
    assert groups_of(frame, "y ~ np.floor(age / 50)").data.trials.tolist() == [150, 150]
