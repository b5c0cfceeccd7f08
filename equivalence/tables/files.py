"""Opening a file, or taking a data frame, as a Source."""

from __future__ import annotations

import glob
import gzip
import os
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

import duckdb
import narwhals as nw
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from narwhals.typing import IntoFrame

from equivalence.model.errors import DataError
from equivalence.tables.formula import Model
from equivalence.tables.header import LINES, Header, among_lines, among_rows
from equivalence.tables.options import Reading, Roles
from equivalence.tables.source import Source, dictionaries, from_frame

Data = str | os.PathLike[str] | IntoFrame

TIDIED_BYTES = 8_000_000
"""A text file up to this size may mix its line ends and have lines of spaces."""

_XPORT_ZERO = 16.0**-65
"""What pandas makes of a zero in a SAS transport file."""


@contextmanager
def opened_for(
    data: Data, formula: str, roles: Roles, reading: Reading
) -> Iterator[tuple[Source, Model]]:
    first = Model.parse(formula, roles)
    with opened(data, first.columns, reading) as source:
        yield source, Model.parse(formula, roles, source.header)


@contextmanager
def opened(data: Data, wanted: Collection[str], reading: Reading) -> Iterator[Source]:
    """`wanted` holds names by which to know the header among the first lines."""
    if not isinstance(data, str | os.PathLike):
        yield from_frame(data)
        return
    path = Path(data)
    if not path.is_file():
        raise DataError(f"cannot read {path}: {'not a file' if path.exists() else 'no such file'}")
    with TemporaryDirectory() as scratch, _connect(scratch) as engine:
        try:
            yield _source(path, wanted, reading, engine, Path(scratch))
        except duckdb.Error as error:
            raise DataError(f"cannot read {path}: {_cause(error)}") from None


def _connect(scratch: str) -> duckdb.DuckDBPyConnection:
    engine = duckdb.connect(
        config={
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "enable_external_file_cache": False,
            "memory_limit": f"{max(512, 128 * (os.cpu_count() or 1))}MB",
            "temp_directory": scratch,
        }
    )
    return engine.execute("SET enable_progress_bar = false")


def _source(
    path: Path,
    wanted: Collection[str],
    reading: Reading,
    engine: duckdb.DuckDBPyConnection,
    scratch: Path,
) -> Source:
    try:
        match path.suffix.lower():
            case ".parquet" | ".pq":
                return _parquet(path, engine)
            case ".xlsx" | ".xlsm":
                return _sheet(path, wanted, reading, engine)
            case ".dta":
                return from_frame(pd.read_stata(path), str(path))
            case ".sas7bdat" | ".xpt":
                frame = pd.read_sas(path, encoding=reading.encoding)
                return from_frame(frame.replace({_XPORT_ZERO: 0.0}), str(path))
            case ".xls" | ".ods" | ".sav" | ".rds" | ".rdata" | ".json" | ".zip" | ".feather":
                raise DataError(f"cannot read {path}: save it as CSV, Parquet or xlsx")
            case _:
                return _delimited(path, wanted, reading, engine, scratch)
    except (DataError, duckdb.Error):
        raise
    except UnicodeError:
        raise DataError(
            f"{path} is not {reading.encoding} text; name its encoding, "
            "as in --encoding cp1252 or --encoding utf-16"
        ) from None
    except Exception as error:  # Each reader has its own errors for a damaged file.
        raise DataError(f"cannot read {path}: {error}") from error


def _parquet(path: Path, engine: duckdb.DuckDBPyConnection) -> Source:
    relation = engine.sql(f"FROM read_parquet({_path(path)}, hive_partitioning = false)")
    # DuckDB sees neither the order of a dictionary's levels nor names that differ only in case.
    with pq.ParquetFile(path) as file:
        schema = file.schema_arrow
        coded = [column.name for column in schema if pa.types.is_dictionary(column.type)]
        first = next(file.iter_batches(1, columns=coded), None) if coded else None
    declared = {} if first is None else dictionaries(pa.table(first))
    levels = {schema.names.index(name): found for name, found in declared.items()}
    header = ["" if name.startswith("__index_level_") else name for name in schema.names]
    return replace(from_frame(relation, str(path)), header=header, levels=levels)


def _sheet(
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


def _delimited(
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
        f"""FROM read_csv({_path(readable)}, columns = {{{columns}}}, auto_detect = false,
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


def _path(path: Path) -> str:
    """SQL for this one file, and never a pattern or an address."""
    return _literal(glob.escape(str(path.resolve())))


def _cause(error: duckdb.Error) -> str:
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
