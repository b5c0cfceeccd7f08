"""What `verify`, `group` and `expand` share: their options, and a sign of progress."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from equivalence.cli.options import FILE, together

table_options = together(
    click.argument("data", type=FILE),
    click.option("--formula", required=True, help='The model, such as "y ~ age + sex * arm".'),
    click.option("--trials", metavar="COLUMN", help="The response counts successes out of these."),
    click.option(
        "--failures", metavar="COLUMN", help="The response counts successes beside these."
    ),
    click.option("--weights", metavar="COLUMN", help="How many times each row occurred."),
    click.option("--offset", metavar="COLUMN", help="Added to the linear predictor."),
    click.option("--success", metavar="LABEL", help="Unless the response is 0/1 or yes/no."),
    click.option(
        "--decimal",
        type=click.Choice(["point", "comma"]),
        callback=lambda context, option, mark: {"point": ".", "comma": ","}.get(mark),
        help="The decimal mark in text files.",
    ),
    click.option(
        "--missing",
        metavar="WORD",
        multiple=True,
        callback=lambda context, option, words: words or None,
        help="Means a missing value, in place of NA, N/A, NaN, NULL and the like. Repeatable.",
    ),
    click.option("--encoding", default="utf-8", show_default=True, help="Of text and SAS files."),
    click.option("--sheet", metavar="NAME", help="The sheet of an xlsx file, if not the first."),
)


@contextmanager
def showing_progress() -> Iterator[Callable[[str], None]]:
    """A function to call with each stage. A terminal shows it, with the time gone by."""
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    from equivalence.report.text import one_line

    console = Console(stderr=True)
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Starting")
        yield lambda stage: bar.update(task, description=one_line(stage), refresh=True)
