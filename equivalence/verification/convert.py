"""`group` and `expand`."""

import os
from pathlib import Path
from typing import Literal, Unpack

import pandas as pd

from equivalence.model.dataset import MAX_RECORDS
from equivalence.model.errors import DataError
from equivalence.tables import forms, writing
from equivalence.tables.files import Data, opened_for
from equivalence.tables.options import Options, unpacked
from equivalence.tables.values import survives_as_text

MAX_WRITTEN = 100_000_000
"""The most records that the `expand` command writes."""


def group(
    data: Data,
    formula: str,
    *,
    form: forms.CompactForm = "grouped",
    output: str | os.PathLike[str] | None = None,
    **options: Unpack[Options],
) -> pd.DataFrame:
    """One row for each group: its covariates, its successes (named as the response) and `trials`.

    `data` and the options are those of `verify`. `output` names a CSV or Parquet file to write too.
    """
    return convert(data, formula, form, output, options).frame()


def expand(
    data: Data,
    formula: str,
    *,
    output: str | os.PathLike[str] | None = None,
    **options: Unpack[Options],
) -> pd.DataFrame:
    """One row for each trial, with a response of 0 or 1. The arguments are those of `group`."""
    return convert(data, formula, "individual", output, options, MAX_RECORDS).frame()


def convert(
    data: Data,
    formula: str,
    form: forms.CompactForm | Literal["individual"],
    output: str | os.PathLike[str] | None,
    options: Options,
    limit: int = MAX_WRITTEN,
) -> forms.Conversion:
    roles, reading = unpacked(options)
    path = None if output is None else Path(output)
    writing.protect([data], [] if path is None else [path])
    as_text = path is not None and writing.delimiter(path) is not None
    with opened_for(data, formula, roles, reading) as (source, model):
        if form == "individual":
            conversion = forms.expanded(source, model, limit)
        else:
            conversion = forms.compact(source, model, form)
    for name, values in conversion.groups.values.items() if as_text else ():
        if not survives_as_text(values, reading, label=model.is_label(str(name))):
            raise DataError(
                f"in a text file the labels of {name!r} would be taken for numbers or for missing "
                "values; write Parquet, or if they are numbers write the column in C(...)"
            )
    if path is not None:
        writing.write(conversion.batches(), path)
    return conversion
