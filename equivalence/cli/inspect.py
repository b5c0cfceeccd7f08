"""The commands that fit nothing: `list`, `diff` and `corpus export`."""

from pathlib import Path

import click

from equivalence.cli.options import FOLDER, results_file


@click.command("list")
def list_implementations() -> None:
    """Show the named implementations, and how to install the rest."""
    from rich.console import Console

    from equivalence.adapters import builtins
    from equivalence.model.figure import Table
    from equivalence.report.screen import show_table

    console, known = Console(), builtins()
    present = [[each.name, each.about] for each in known if each.available]
    absent = [[each.name, each.install] for each in known if not each.available]
    show_table(
        console, Table(caption="Available", header=["name", "fits with"], rows=present, labels=2)
    )
    if absent:
        header = ["name", "to install"]
        show_table(console, Table(caption="Not installed", header=header, rows=absent, labels=2))


@click.command()
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
def diff(old: Path, new: Path) -> None:
    """Compare two runs: what is new, worse, better or fixed.

    OLD and NEW are results.json files, or folders that hold one. Exits with 1 if anything is new
    or worse.
    """
    from rich.console import Console

    from equivalence.engine.diff import differences
    from equivalence.model.files import load
    from equivalence.model.results import Results
    from equivalence.report.changes import show_changes

    changes = differences(*(load(results_file(path), Results) for path in (old, new)))
    show_changes(changes, Console())
    raise click.exceptions.Exit(int(any(change.status in ("new", "worse") for change in changes)))


@click.group()
def corpus() -> None:
    """The fixed corpus of hard cases."""


@corpus.command()
@click.argument("folder", type=FOLDER, required=False)
@click.option("--out", type=FOLDER, help="The same as FOLDER.")
def export(folder: Path | None, out: Path | None) -> None:
    """Write the corpus, with certified answers, as JSON and CSV.

    FOLDER defaults to equivalence-corpus.
    """
    from equivalence.engine.export import export_corpus

    folder = folder or out or Path("equivalence-corpus")
    click.echo(f"{export_corpus(folder)} cases: {click.format_filename(folder)}")
