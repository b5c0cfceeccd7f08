"""`group` and `expand`."""

import os
from pathlib import Path
from typing import Literal, Unpack

import pandas as pd

from equivalence.model.dataset import MAX_RECORDS
from equivalence.tables import forms, writing
from equivalence.tables.files import Data, opened_for
from equivalence.tables.options import Options, unpacked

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
    if output is not None:
        writing.protect([data], [Path(output)])
        writing.delimiter(Path(output))
    with opened_for(data, formula, *unpacked(options)) as (source, model):
        if form == "individual":
            conversion = forms.expanded(source, model, limit)
        else:
            conversion = forms.compact(source, model, form)
    if output is not None:
        writing.write(conversion.batches(), Path(output))
    return conversion
