"""Opening a file, or taking a data frame, as a Source."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from narwhals.typing import IntoFrame

from equivalence.model.errors import DataError
from equivalence.tables.formula import Model
from equivalence.tables.options import Reading, Roles
from equivalence.tables.source import Source, dictionaries, from_frame
from equivalence.tables.text import cause, read_delimited, read_sheet, sql_path

Data = str | os.PathLike[str] | IntoFrame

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
            raise DataError(f"cannot read {path}: {cause(error)}") from None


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
                return read_sheet(path, wanted, reading, engine)
            case ".dta":
                return from_frame(pd.read_stata(path), str(path))
            case ".sas7bdat" | ".xpt":
                frame = pd.read_sas(path, encoding=reading.encoding)
                return from_frame(frame.replace({_XPORT_ZERO: 0.0}), str(path))
            case ".xls" | ".ods" | ".sav" | ".rds" | ".rdata" | ".json" | ".zip" | ".feather":
                raise DataError(f"cannot read {path}: save it as CSV, Parquet or xlsx")
            case _:
                return read_delimited(path, wanted, reading, engine, scratch)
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
    relation = engine.sql(f"FROM read_parquet({sql_path(path)}, hive_partitioning = false)")
    # DuckDB sees neither the order of a dictionary's levels nor names that differ only in case.
    with pq.ParquetFile(path) as file:
        schema = file.schema_arrow
        coded = [column.name for column in schema if pa.types.is_dictionary(column.type)]
        first = next(file.iter_batches(1, columns=coded), None) if coded else None
    declared = {} if first is None else dictionaries(pa.table(first))
    levels = {schema.names.index(name): found for name, found in declared.items()}
    header = ["" if name.startswith("__index_level_") else name for name in schema.names]
    return replace(from_frame(relation, str(path)), header=header, levels=levels)
