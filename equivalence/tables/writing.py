"""Writing a table whole or not at all, and never over an input."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

from equivalence.model.errors import DataError
from equivalence.model.files import replacing

_DELIMITERS = {".csv": ",", ".tsv": "\t", ".csv.gz": ",", ".tsv.gz": "\t"}


def protect(inputs: Iterable[object], outputs: Iterable[Path]) -> None:
    """Refuse an output that is one of the input files, under any name or link."""
    files = [Path(one) for one in inputs if isinstance(one, str | os.PathLike)]
    for output in outputs:
        for file in files:
            if output.resolve().exists() and file.exists() and output.resolve().samefile(file):
                raise DataError(f"{output} would overwrite the input {file}; choose another name")


def delimiter(path: Path) -> str | None:
    """Of the text file that a name asks for; None for Parquet."""
    name = path.name.lower()
    if not name.endswith((*_DELIMITERS, ".parquet")):
        raise DataError(f"cannot write {path}: its name must end in .csv, .tsv, .gz or .parquet")
    return next((mark for suffix, mark in _DELIMITERS.items() if name.endswith(suffix)), None)


def write(batches: Iterator[pa.Table], path: Path) -> None:
    separator = delimiter(path)
    tables = batches if separator is None else map(_for_text, batches)
    first = next(tables)
    compression = "gzip" if path.suffix.lower() == ".gz" else None
    try:
        with (
            replacing(path) as scratch,
            pa.output_stream(scratch, compression) as stream,
            pq.ParquetWriter(stream, first.schema)
            if separator is None
            else pyarrow.csv.CSVWriter(
                stream, first.schema, write_options=pyarrow.csv.WriteOptions(delimiter=separator)
            ) as writer,
        ):
            for table in chain([first], tables):
                writer.write_table(table)
    except (OSError, pa.ArrowException) as error:
        raise DataError(f"cannot write {path}: {error}") from None


def _for_text(table: pa.Table) -> pa.Table:
    plain = [
        column.cast(column.type.value_type) if pa.types.is_dictionary(column.type) else column
        for column in table.columns
    ]
    return pa.table(plain, names=table.column_names)
