"""`equivalence group` and `equivalence expand`."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

import click

from equivalence.cli.options import FILE
from equivalence.cli.tables import showing_progress, table_options

if TYPE_CHECKING:
    from equivalence.model.names import Form
    from equivalence.tables.forms import CompactForm, Conversion
    from equivalence.tables.options import Options

_output = click.option(
    "--output", type=FILE, required=True, help="The CSV, TSV or Parquet file to write."
)


@click.command()
@table_options
@_output
@click.option(
    "--form",
    type=click.Choice(["grouped", "proportion", "weighted"]),
    default="grouped",
    show_default=True,
    help="Successes and trials, their ratio and trials, or 0/1 rows with weights.",
)
def group(
    data: Path, formula: str, output: Path, form: CompactForm, **options: Unpack[Options]
) -> None:
    """Write the compact table that gives the same fit as DATA."""
    _convert(data, formula, form, output, options)


@click.command()
@table_options
@_output
def expand(data: Path, formula: str, output: Path, **options: Unpack[Options]) -> None:
    """Write one row for each trial in DATA, with a response of 0 or 1."""
    _convert(data, formula, "individual", output, options)


def _convert(data: Path, formula: str, form: Form, output: Path, options: Options) -> None:
    from rich.console import Console

    from equivalence.report.screen import say, verbatim
    from equivalence.report.text import counted
    from equivalence.verification.convert import convert

    with showing_progress() as progress:
        progress(f"Writing the {form} form")
        conversion = convert(data, formula, form, output, options)
    console, groups = Console(), conversion.groups
    say(
        console,
        f"{counted(groups.data.records, 'record')} in {counted(len(groups.data), 'group')}; "
        f"{counted(groups.dropped_rows, 'row')} dropped for a missing value.",
    )
    for note in conversion.notes(as_text=output.suffix.lower() != ".parquet"):
        say(console, note)
    verbatim(console, f"Wrote {counted(conversion.rows, 'row')} to {output}")
    verbatim(console, f"To fit it: {_verify_command(conversion, output, options)}")


def _verify_command(conversion: Conversion, output: Path, options: Options) -> str:
    words = ["equivalence", "verify", str(output), "--formula", conversion.formula]
    for role in ("trials", "weights", "offset"):
        if (column := getattr(conversion.roles, role)) is not None:
            words += [f"--{role}", column]
    for word in options.get("missing") or ():
        words.append(f"--missing={word}")
    return shlex.join(words)
