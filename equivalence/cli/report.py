"""`equivalence report`: saved results as a report."""

from pathlib import Path

import click

from equivalence.cli.options import FOLDER, results_file


@click.command()
@click.argument("results", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=FOLDER,
    default="reports/latest",
    show_default=True,
    help="The folder that gets index.html, results.json, junit.xml and cases/.",
)
def report(results: tuple[Path, ...], out: Path) -> None:
    """Render saved results, merging them if there are several.

    Each of RESULTS is a results.json, or a folder that holds one. Nothing is fitted or judged.
    """
    from equivalence.model.files import load
    from equivalence.model.results import Results
    from equivalence.report import merge, write

    write(merge([load(results_file(path), Results) for path in results]), out)
    click.echo(f"Report: {click.format_filename(out / 'index.html')}")
