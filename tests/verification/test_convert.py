import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from equivalence import DataError, LimitError
from equivalence.tables import forms, writing
from equivalence.verification import expand, group, verify
from tests.tables.helpers import (
    ROW_WISE,
    WHOLE_COLUMN,
    assert_same_groups,
    gappy_records,
    groups_of,
    sample,
)

FORMULAS = [f for f in ROW_WISE + WHOLE_COLUMN if f.startswith("y")] + ["y ~ I(x > x.mean())"]


@settings(max_examples=settings().max_examples // 2)
@given(gappy_records(), st.sampled_from(FORMULAS), st.sampled_from(["a.csv", "a.parquet"]))
def test_every_form_has_the_groups_of_the_records(tmp_path_factory, frame, formula, name):
    folder = tmp_path_factory.mktemp("forms")
    counts, weighted, again = (folder / (prefix + name) for prefix in "cwr")
    expected = groups_of(frame, formula).data
    table = group(frame, formula, output=counts)
    group(frame, formula, form="weighted", output=weighted)
    expand(counts, formula, trials="trials", output=again)
    assert_same_groups(groups_of(counts, formula, trials="trials").data, expected)
    assert_same_groups(groups_of(weighted, formula, weights="weight").data, expected)
    assert_same_groups(groups_of(again, formula).data, expected)
    assert group(again, formula).dropna().to_dict("list") == table.dropna().to_dict("list")


def test_the_three_compact_forms():
    frame = pd.DataFrame({"y": ["no", "yes", "no", "yes"], "age": [70, 60, 30, 55], "id": range(4)})
    tables = {
        "grouped": {"age": [30, 55], "y": [0, 2], "trials": [1, 3]},
        "proportion": {"age": [30, 55], "y": [0, 2 / 3], "trials": [1, 3]},
        "weighted": {"age": [30, 55, 55], "y": [0, 1, 0], "weight": [1, 2, 1]},
    }
    for form, table in tables.items():
        assert group(frame, "y ~ I(age > 50)", form=form).to_dict("list") == table


def test_count_columns_take_names_that_are_free():
    frame = sample().rename(columns={"x": "Trials", "k": "successes"})
    table = group(frame, "I(1 - y) ~ Trials + successes")
    assert list(table) == ["Trials", "successes", "successes_2", "trials_2"]
    assert table.successes_2.sum() == (frame.y == 0).sum()


def test_expand_keeps_the_order_and_the_other_columns(tmp_path, monkeypatch):
    monkeypatch.setattr(forms, "BATCH", 2)
    source, output = tmp_path / "in.csv", tmp_path / "out.tsv.gz"
    source.write_text("id,r,x,n,note\n007,1,2.5,3,5 mg\n008,1,NA,1,2\n009,0,0.1,0,3\n010,2,1,2,1\n")
    table = expand(source, "r ~ x", trials="n", output=output)
    assert table.to_dict("list") == {
        "id": ["007"] * 3 + ["010"] * 2,
        "x": [2.5] * 3 + [1] * 2,
        "note": ["5 mg"] * 3 + ["1"] * 2,
        "r": [1, 0, 0, 1, 1],
    }
    written = pd.read_csv(output, sep="\t", dtype={"id": str})
    assert written.to_dict("list") == table.to_dict("list")


def test_expand_adds_nothing_to_a_dot(tmp_path):
    sample().to_csv(tmp_path / "in.csv")
    table = expand(tmp_path / "in.csv", "I(k - y) ~ .", trials="k")
    assert list(table) == ["x", "g", "flag", "successes"]
    assert table.successes.sum() == (sample().k - sample().y).sum()


def test_parquet_keeps_the_reference_level_and_csv_keeps_every_bit(tmp_path):
    frame = sample().astype({"g": pd.CategoricalDtype(["c", "a", "b"])}).assign(x=lambda t: t.x / 7)
    frame["k"] = pd.Categorical(frame.k, [4, 3, 2, 1])
    for name, formula in (("a.parquet", "y ~ x + g + k"), ("a.csv", "y ~ x")):
        group(frame, formula, output=tmp_path / name)
        assert verify(tmp_path / name, formula, trials="trials").coef == verify(frame, formula).coef


@pytest.mark.parametrize("labels", [["1", "2"], ["EU", "NA"], pd.Categorical([1, 2])])
def test_labels_that_a_text_file_would_change_are_refused(tmp_path, labels):
    frame = pd.DataFrame({"y": [0, 1], "g": labels})
    with pytest.raises(DataError, match=r"the labels of 'g'.*write Parquet"):
        group(frame, "y ~ g", output=tmp_path / "out.csv")
    assert not list(tmp_path.iterdir())


def test_a_term_that_depends_on_the_order_cannot_be_grouped():
    with pytest.raises(DataError, match="depends on the order of the rows"):
        group(sample().assign(x=np.arange(300.0)[::-1] % 17), "y ~ np.cumsum(x)")


def test_an_expansion_too_large_is_refused():
    with pytest.raises(LimitError, match=r"'n' expand to 300,000,000,000 records.*limit"):
        expand(sample().assign(n=10**9), "y ~ x", trials="n")


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to", None])
def test_the_input_is_never_overwritten(tmp_path, link):
    source, output = tmp_path / "in.csv", tmp_path / "absent" / ".." / "in.csv"
    sample().to_csv(source)
    before = source.read_bytes()
    if link:
        output = tmp_path / "link.csv"
        getattr(output, link)(source)
    with pytest.raises(DataError, match="would overwrite the input"):
        group(source, "y ~ x", output=output)
    assert source.read_bytes() == before


def test_an_interrupted_write_leaves_the_old_file(tmp_path):
    def batches():
        yield forms.pa.table({"x": [1]})
        raise KeyboardInterrupt

    (output := tmp_path / "out.csv").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        writing.write(batches(), output)
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(output, "old")]
