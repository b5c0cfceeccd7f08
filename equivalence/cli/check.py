"""The commands that run the checks: `check`, `survey` and `replay`."""

from pathlib import Path

import click

from equivalence.cli.options import FILE, FOLDER, together

_COMMAND = click.option(
    "--command", "commands", multiple=True, help="A program that speaks the JSON-lines protocol."
)
_OUT = click.option(
    "--out",
    type=FOLDER,
    help="Gets index.html, results.json, junit.xml and cases/.  [default: reports/latest]",
)
_TIMEOUT = click.option("--timeout", type=float, help="Seconds for one fit.  [default: 10]")
_run_options = together(
    _COMMAND,
    _OUT,
    click.option("--seed", type=int, help="The seed of the search.  [default: 0]"),
    click.option(
        "--examples",
        type=click.IntRange(min=0),
        help="Cases to search.  [default: 1500; 200 in a survey; 0 with a baseline]",
    ),
    click.option("--corpus/--no-corpus", default=None, help="Run the fixed hard cases."),
    click.option("--case", "cases", type=FILE, multiple=True, help="A saved case to run too."),
    click.option("--fail-fast", is_flag=True, default=None, help="Stop at the first finding."),
    click.option("--baseline", type=FILE, help="The file of known findings, which pass."),
    click.option(
        "--update-baseline", is_flag=True, default=None, help="Record the findings as known."
    ),
    click.option("--jobs", type=click.IntRange(min=1), help="Processes.  [default: one a core]"),
    _TIMEOUT,
)


@click.command()
@click.argument("implementations", nargs=-1, metavar="IMPL...")
@_run_options
def check(**options: object) -> None:
    """Check implementations against the proved reference.

    IMPL is a name from `equivalence list`, module:function or file.py:function. Defaults come from
    [tool.equivalence] in pyproject.toml. Exits with 0 if clean, 1 on findings, 2 if it cannot run.
    """
    from equivalence.cli import running

    raise click.exceptions.Exit(running.check(options))


@click.command()
@click.argument("implementations", nargs=-1, metavar="[IMPL]...")
@_run_options
def survey(**options: object) -> None:
    """Show the proof and check every installed library.

    A slow library such as spark is included only if it is named, as is any IMPL of your own.
    Exits with 0 once the report is written, whatever was found.
    """
    from equivalence.cli import running

    raise click.exceptions.Exit(running.survey(options))


@click.command()
@click.argument("case", type=FILE)
@click.argument("implementations", nargs=-1, metavar="IMPL")
@_COMMAND
@click.option("--out", type=FOLDER, help="Write a report too.")
@_TIMEOUT
def replay(case: Path, **options: object) -> None:
    """Run one saved case again, in every form and relation.

    Exits as `check` does.
    """
    from equivalence.cli import running

    raise click.exceptions.Exit(running.replay(case, options))
