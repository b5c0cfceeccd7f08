import shutil
from importlib.util import find_spec

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from equivalence import DataError
from tests.tables.helpers import (
    ROW_WISE,
    WHOLE_COLUMN,
    assert_same_groups,
    gappy_records,
    groups_of,
    sample,
)

ENGINES = {
    "pandas": lambda table: table.to_pandas(),
    "pandas on arrow": lambda table: table.to_pandas(types_mapper=pd.ArrowDtype),
    "polars": pl.from_arrow,
    "polars lazy": lambda table: pl.from_arrow(table).lazy(),
    "pyarrow": lambda table: table,
    "duckdb": duckdb.from_arrow,
}
ODD_NAMES = ['a.b "c"', "^.*$", "*", "x'; DROP TABLE t; --", "rows"]


@pytest.fixture(scope="module")
def spark(need):
    need(find_spec("pyspark") and shutil.which("java"), "pyspark and Java are not installed")
    from pyspark.sql import SparkSession

    settings = {
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.host": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.sql.shuffle.partitions": "2",
    }
    session = SparkSession.builder.master("local[1]").config(map=settings).getOrCreate()
    yield session.createDataFrame
    session.stop()


@pytest.fixture(params=[*ENGINES, "spark"])
def engine(request):
    return ENGINES.get(request.param) or request.getfixturevalue("spark")


def assert_alike(found, expected):
    assert (found.terms, found.dropped_rows) == (expected.terms, expected.dropped_rows)
    assert found.missing == expected.missing
    assert_same_groups(found.data, expected.data)
    assert found.values.to_dict("list") == expected.values.to_dict("list")


@settings(max_examples=settings().max_examples // 2)
@given(gappy_records(), st.sampled_from(ROW_WISE + WHOLE_COLUMN))
def test_every_engine_and_file_gives_the_same_groups(tmp_path_factory, frame, formula):
    folder = tmp_path_factory.mktemp("engines")
    frame.to_csv(folder / "data.csv", index=False)
    frame.to_parquet(folder / "data.parquet")
    expected = groups_of(frame, formula)
    held = [engine(pa.table(frame)) for engine in ENGINES.values()]
    for data in [*held, folder / "data.csv", folder / "data.parquet"]:
        assert_alike(groups_of(data, formula), expected)


@settings(max_examples=5)
@given(gappy_records(), st.sampled_from(ROW_WISE + WHOLE_COLUMN))
def test_spark_gives_the_same_groups(spark, frame, formula):
    assert_alike(groups_of(spark(pa.table(frame)), formula), groups_of(frame, formula))


def test_nan_and_null_are_both_missing(engine):
    nan = float("nan")
    table = pa.table(
        {
            "r": [1.0, nan, None, 1, 1, 1, 1, 2, 1],
            "n": [2.0, 2, 2, nan, None, 2, 2, 3, 4],
            "x": [0.0, 0, 0, 0, 0, nan, None, 1, -0.0],
        }
    )
    for formula in ("r ~ x", "r ~ I(x > 0.5)", "I(r + 0) ~ x"):
        groups = groups_of(engine(table), formula, trials="n")
        assert (groups.dropped_rows, groups.missing) == (6, {"r": 2, "n": 2, "x": 2})
        assert (groups.data.successes.tolist(), groups.data.trials.tolist()) == ([2, 2], [6, 3])


def test_names_are_never_parsed(engine):
    frame = sample(60)
    renamed = pa.table(frame).rename_columns(ODD_NAMES)
    y, *others = (f"`{name}`" for name in ODD_NAMES)
    groups = groups_of(engine(renamed), f"{y} ~ {' + '.join(others)}")
    assert groups.data == groups_of(frame, "y ~ x + k + g + flag").data


def test_large_ids_stay_apart_beside_a_missing_one(engine):
    table = pa.table({"y": [0, 1, 1, 0], "id": [2**60, 2**60 + 1, None, 2**60]})
    data = engine(table)
    if isinstance(data, pd.DataFrame):
        data = table.to_pandas(types_mapper=pd.ArrowDtype)
    assert groups_of(data, "y ~ C(id)").terms == ["Intercept", f"C(id)[T.{2**60 + 1}]"]


@pytest.mark.parametrize(
    ("column", "values", "message"),
    [
        ("y", [0, 1, 2], "column 'y', row 3: the response 2 is not 0/1"),
        ("w", [1, -1, 1], "column 'w', row 2: -1 is negative"),
        ("w", [1, 1, 0.5], "column 'w', row 3: 0.5 is fractional"),
        ("w", [np.inf, 1, 1], "column 'w', row 1: inf is past the limit"),
        ("x", [1, np.inf, 3], "row 2: 'x' is infinite"),
    ],
)
def test_errors_name_the_row(engine, column, values, message):
    table = pa.table({"y": [0, 1, 1], "x": [1, 2, 3], "w": [1, 1, 1], column: values})
    with pytest.raises(DataError, match=message):
        groups_of(engine(table), "y ~ x", weights="w")


def test_small_integer_types_do_not_overflow(engine):
    small = pa.array([100, 100, 120], pa.int8())
    table = pa.table({"r": small, "f": small, "x": small})
    data = groups_of(engine(table), "r ~ I(x * x)", failures="f").data
    assert (data.X[:, 1].tolist(), data.trials.tolist()) == ([10_000, 14_400], [400, 240])


def test_declared_levels_keep_their_order(tmp_path):
    order = ["c", "unseen", "a", "b"]
    frame = sample().astype({"g": pd.CategoricalDtype(order)})
    enum = pl.from_pandas(sample()).with_columns(pl.col("g").cast(pl.Enum(order)))
    frame.to_parquet(tmp_path / "pandas.parquet")
    enum.write_parquet(tmp_path / "polars.parquet")
    for data in (frame, enum, enum.lazy(), pa.table(frame), *tmp_path.iterdir()):
        assert groups_of(data, "y ~ g").terms[1:] == ["g[T.unseen]", "g[T.a]", "g[T.b]"], data


def test_levels_may_be_intervals():
    frame = sample().assign(band=lambda table: pd.cut(table.k, [0, 2, 10, 20]))
    assert groups_of(frame, "y ~ band").terms[1:] == ["band[T.(2, 10]]", "band[T.(10, 20]]"]


def test_a_frame_is_not_changed_and_its_index_is_ignored():
    frame = sample().set_axis(np.arange(300) % 7)
    before = frame.copy()
    for formula in ("y ~ x + g", "y ~ center(x)"):
        assert groups_of(frame, formula).data == groups_of(sample(), formula).data
    pd.testing.assert_frame_equal(frame, before)
