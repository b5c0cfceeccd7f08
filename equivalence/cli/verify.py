"""`equivalence verify`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Unpack, cast

import click

from equivalence.cli.options import FILE, FOLDER
from equivalence.cli.tables import showing_progress, table_options
from equivalence.model.names import LINKS, LinkName

if TYPE_CHECKING:
    from equivalence.model.results import Results
    from equivalence.model.verification import Verification
    from equivalence.tables.options import Options
    from equivalence.verification.audit import AuditColumns


@click.command()
@table_options
@click.option("--link", type=click.Choice(LINKS), default="logit", show_default=True)
@click.option(
    "--profile/--no-profile",
    default=None,
    help="Profile-likelihood intervals.  [default: where they are cheap]",
)
@click.option("--against", metavar="IMPL", multiple=True, help="A library to run in each form.")
@click.option("--coefficients", type=FILE, help="A table of estimates to grade.")
@click.option("--audit", type=FILE, help="A grouped table to compare with DATA.")
@click.option("--audit-successes", metavar="COLUMN", help="That table's successes.")
@click.option("--audit-trials", metavar="COLUMN", help="That table's trials.")
@click.option("--audit-failures", metavar="COLUMN", help="That table's failures.")
@click.option("--audit-weights", metavar="COLUMN", help="That table's frequency weights.")
@click.option("--json", "json_file", type=FILE, help="Write the whole result here.")
@click.option(
    "--out",
    type=FOLDER,
    help="Write the HTML report in this folder.",
)
def verify(
    data: Path,
    formula: str,
    link: LinkName,
    profile: bool | None,
    against: tuple[str, ...],
    coefficients: Path | None,
    audit: Path | None,
    audit_successes: str | None,
    audit_trials: str | None,
    audit_failures: str | None,
    audit_weights: str | None,
    json_file: Path | None,
    out: Path | None,
    **options: Unpack[Options],
) -> None:
    """Group DATA for a model, and certify the fit that the records and the groups share.

    DATA is a CSV, TSV, Parquet, xlsx, Stata or SAS file. The exit status is 1 if something given
    to --against, --coefficients or --audit is wrong.
    """
    from rich.console import Console

    from equivalence import report
    from equivalence.report.screen import verbatim
    from equivalence.tables.writing import protect
    from equivalence.verification.run import Judged, run

    roles = ("successes", "trials", "failures", "weights")
    names = (audit_successes, audit_trials, audit_failures, audit_weights)
    named = {role: name for role, name in zip(roles, names, strict=True) if name is not None}
    if named and audit is None:
        raise click.UsageError(f"--audit-{next(iter(named))} needs --audit")
    inputs = [data, coefficients, audit, *(name.rpartition(":")[0] for name in against)]
    protect(inputs, [json_file] if json_file else [])
    if out is not None:
        protect(inputs, [out / name for name in report.FILES])
        report.claim(out)
    judged = Judged(against, coefficients, audit, cast("AuditColumns", named))
    with showing_progress() as progress:
        verification, examined = run(data, formula, link, profile, judged, options, progress)
    if json_file is not None:
        _save(verification, json_file)
    if out is not None:
        examined = [_with_replays(results, out) for results in examined]
        report.write(_results(verification, examined), out)
    console = Console()
    report.terminal.show_verification(verification, console)
    if examined:
        console.print()
        report.terminal.show(report.merge(examined), console)
    if out is not None:
        verbatim(console, f"\nReport: {out / 'index.html'}")
    click.get_current_context().exit(0 if verification.passed else 1)


def _save(verification: Verification, path: Path) -> None:
    from equivalence.model.errors import DataError
    from equivalence.model.files import save

    try:
        save(path, verification)
    except OSError as error:
        raise DataError(f"cannot write {path}: {error.strerror}") from None


def _with_replays(results: Results, folder: Path) -> Results:
    from equivalence.engine.findings import with_replay

    findings = [with_replay(finding, folder, command=False) for finding in results.findings]
    return results.model_copy(update={"findings": findings})


def _results(verification: Verification, examined: list[Results]) -> Results:
    import platform
    from datetime import UTC, datetime
    from importlib.metadata import version

    from equivalence.model.results import Results
    from equivalence.report import merge

    libraries = ("glm-equivalence", "python-flint", "numpy", "formulaic", "duckdb")
    own = Results(
        title="Verification",
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        versions={"python": platform.python_version()}
        | {name: version(name) for name in libraries},
        corpus=False,
    )
    results = merge(examined) if examined else own
    update = {"title": own.title, "versions": own.versions | results.versions}
    return results.model_copy(update=update | {"verification": verification})
