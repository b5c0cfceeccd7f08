import numpy as np
import pandas as pd
import pytest

from equivalence import DataError
from equivalence.verification import group, verify
from tests.tables.helpers import sample

RECORDS = sample()
FORMULA = "y ~ x + g"


def table_of(frame, keys=("x", "g")):
    return frame.groupby(list(keys), as_index=False).agg(y=("y", "sum"), n=("y", "size"))


RIGHT = table_of(RECORDS)


def kinds(table, formula=FORMULA, data=RECORDS, **columns):
    found = verify(data, formula, audit=table, audit_columns=columns, profile=False)
    assert found.passed == (not found.audit.mistakes)
    return [mistake.kind for mistake in found.audit.mistakes]


@pytest.mark.parametrize(
    "table",
    [
        RIGHT,
        RIGHT[::-1],
        RECORDS,
        table_of(RECORDS, ["x", "g", "k"]),
        RIGHT.assign(failures=RIGHT.n - RIGHT.y).drop(columns="n"),
        RIGHT.assign(y=(RIGHT.y / RIGHT.n).round(4)),
        group(RECORDS, FORMULA, form="weighted"),
    ],
)
def test_a_right_table_passes_in_any_form(table):
    assert kinds(table) == []


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (table_of(RECORDS, ["x"]), ["covariate left out"]),
        (table_of(RECORDS.assign(x=RECORDS.x.round())), ["rounded values"]),
        (table_of(RECORDS.assign(x=np.floor(RECORDS.x))), ["rounded values"]),
        (table_of(RECORDS.assign(x=RECORDS.x.round(1))), ["rounded values"]),
        (RIGHT.rename(columns={"n": "failures"}), ["totals given as failures"]),
        (RIGHT.assign(n=RIGHT.n - RIGHT.y), ["failures given as totals"]),
        (RIGHT.assign(y=RIGHT.n - RIGHT.y), ["successes and failures swapped"]),
        (RIGHT.assign(y=RIGHT.y / RIGHT.n).drop(columns="n"), ["proportions without totals"]),
        (RIGHT[3:], ["lost rows"]),
        (table_of(RECORDS[1:]), ["lost rows"]),
        (table_of(RECORDS.drop_duplicates()), ["lost rows"]),
        (RIGHT.iloc[[0, *range(len(RIGHT))]], ["extra rows"]),
        (RIGHT.assign(y=np.roll(RIGHT.y, 1)), ["counts differ"]),
        (table_of(RECORDS[5:], ["x"]), ["covariate left out", "lost rows"]),
        (table_of(RECORDS[2:].assign(x=RECORDS.x.round())), ["rounded values", "lost rows"]),
    ],
)
def test_each_mistake_is_named(table, expected):
    assert kinds(table) == expected


@pytest.mark.parametrize("formula", ["y ~ I(x > 0.7) + g", "y ~ center(x) + g"])
def test_a_table_may_be_as_coarse_as_the_design_or_as_fine_as_the_values(formula):
    assert kinds(RIGHT, formula) == kinds(group(RECORDS, formula), formula) == []


def test_fifteen_digits_are_not_rounding(tmp_path):
    data = RECORDS.assign(x=RECORDS.x / 7)
    table_of(data).to_csv(tmp_path / "table.csv", float_format="%.15g")
    assert kinds(tmp_path / "table.csv", data=data) == []


def test_count_columns_can_be_named():
    table = RIGHT.rename(columns={"y": "dead", "n": "exposed"})
    assert kinds(table, successes="dead", trials="exposed") == []
    assert kinds(table, successes="dead", failures="exposed") == ["totals given as failures"]
    with pytest.raises(DataError, match="--audit-successes"):
        kinds(table)
    with pytest.raises(DataError, match="--audit-trials"):
        kinds(table, successes="dead")


@pytest.mark.parametrize(
    ("labels", "success"), [(["No", "Yes"], None), (["alive", "dead"], "dead"), ([1, 2], 2)]
)
def test_a_table_of_frequencies_may_keep_the_labels(labels, success):
    records = pd.DataFrame({"y": [labels[y] for y in (1, 0, 0, 1, 1, 0)], "x": [0, 0, 0, 1, 1, 1]})
    table = records.value_counts().reset_index(name="Freq")
    assert verify(records, "y ~ x", success=success, audit=table).passed
    [mistake] = verify(records, "y ~ x", success=success, audit=table[1:]).audit.mistakes
    assert mistake.kind == "lost rows"
