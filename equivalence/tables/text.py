"""Delimited files and sheets, in which every value is text until all have been seen."""

from __future__ import annotations

import glob
import gzip
import re
from collections.abc import Collection
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TextIO

import duckdb
import narwhals as nw
import pandas as pd
import pyarrow as pa

from equivalence.model.errors import DataError
from equivalence.tables.header import LINES, Header, among_lines, among_rows
from equivalence.tables.options import Reading
from equivalence.tables.source import Source

TIDIED_BYTES = 8_000_000
"""A text file up to this size may mix its line ends and have lines of spaces."""


def read_sheet(
    path: Path, wanted: Collection[str], reading: Reading, engine: duckdb.DuckDBPyConnection
) -> Source:
    with pd.ExcelFile(path, engine="openpyxl") as book:
        name = reading.sheet or book.sheet_names[0]
        sheet = pd.read_excel(book, name, header=None, dtype=str, na_filter=False).fillna("")
        several = reading.sheet is None and len(book.sheet_names) > 1
    title = f"the first sheet of {path} (--sheet names another)" if several else str(path)
    if sheet.empty:
        raise DataError(f"{title} is empty")
    header = among_rows(sheet.head(LINES).to_numpy().tolist(), wanted)
    rows = sheet.mask(sheet == "").iloc[header.row + 1 :].rename(columns="c{}".format)
    table = pa.Table.from_pandas(rows.astype("string"), preserve_index=False)
    return _text(title, engine.from_arrow(table), header, reading)


def read_delimited(
    path: Path,
    wanted: Collection[str],
    reading: Reading,
    engine: duckdb.DuckDBPyConnection,
    scratch: Path,
) -> Source:
    with _lines(path, reading) as file:
        lines = list(islice(file, LINES))
    if not any(line.strip() for line in lines):
        raise DataError(f"{path} is empty")
    header = among_lines(lines, wanted)
    readable = path
    if reading.encoding != "utf-8" or path.stat().st_size <= TIDIED_BYTES:
        readable = scratch / "tidied.csv"
        with _lines(path, reading) as file, readable.open("w", encoding="utf-8") as copy:
            copy.writelines("\n" if line.isspace() else line for line in file)
    columns = ", ".join(f"c{index}: 'VARCHAR'" for index in range(len(header.names)))
    # Where quotes mark text, these words mean a missing value only if they are bare.
    bare = sorted({*reading.missing} - {*reading.in_quotes().missing}) if header.quoted else []
    relation = engine.sql(
        f"""FROM read_csv({sql_path(readable)}, columns = {{{columns}}}, auto_detect = false,
            header = false, skip = {header.row + 1}, delim = {_literal(header.delimiter)},
            quote = '"', escape = '"', strict_mode = true, hive_partitioning = false,
            nullstr = [{", ".join(map(_literal, ["", *bare]))}], allow_quoted_nulls = {not bare},
            compression = '{"gzip" if _is_gzipped(readable) else "none"}')"""
    )
    return _text(str(path), relation, header, reading)


def _text(name: str, rows: duckdb.DuckDBPyRelation, header: Header, reading: Reading) -> Source:
    """Rows of text without the empty ones, and with each column as a number beside it."""
    missing = ", ".join(map(_literal, ["", *reading.missing]))
    # Not IN: DuckDB 1 makes a join of that, and runs it even for the columns that nobody reads.
    digits = "translate({}, ',.', '.,')" if reading.decimal == "," else "{}"
    numbers = [
        f"""CASE WHEN {column} IS NULL OR list_contains([{missing}], trim({column})) THEN NULL
            ELSE coalesce(try_cast({digits.format(column)} AS DOUBLE), 'NaN') END AS n{index}"""
        for index, column in enumerate(rows.columns)
    ]
    filled = rows.filter(" OR ".join(f"{column} <> ''" for column in rows.columns))
    frame = nw.from_native(filled.project(", ".join(["*", *numbers])))
    if reading.decimal is None and header.delimiter != ";":
        reading = replace(reading, decimal=".")
    return Source(name, frame, header.names, reading, header.quoted)


def _lines(path: Path, reading: Reading) -> TextIO:
    encoding = "utf-8-sig" if reading.encoding == "utf-8" else reading.encoding
    if _is_gzipped(path):
        return gzip.open(path, "rt", encoding=encoding)
    return path.open(encoding=encoding)


def _is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def sql_path(path: Path) -> str:
    """SQL for this one file, and never a pattern or an address."""
    return _literal(glob.escape(str(path.resolve())))


def cause(error: duckdb.Error) -> str:
    """DuckDB's account of an error, without its advice about options that we do not offer."""
    text = str(error).partition("Possible ")[0].partition("  file = ")[0]
    if "Invalid unicode" in text:
        return "it is not utf-8 text; name its encoding, as in --encoding cp1252"
    if ragged := re.search(r"(?s)Line: (\d+).*Columns: (\d+) Found: (\d+)", text):
        line, names, fields = map(int, ragged.groups())
        side = "more" if fields > names else "fewer"
        return f"line {line} has {side} fields than the header, which has {names}"
    if "state machine" in text:
        return "it mixes line ends or has a stray quote; --encoding utf-8-sig evens out line ends"
    return "; ".join(line[:200] for line in text.splitlines() if line.strip())
