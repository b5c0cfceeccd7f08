"""Tables about the run and about each implementation."""

from collections import Counter

from equivalence.model.declaration import Conventions, Declaration
from equivalence.model.figure import Table
from equivalence.model.finding import Finding
from equivalence.model.names import GRADES
from equivalence.model.results import Run
from equivalence.report.matrix import Matrix
from equivalence.report.text import counted, listed


def settings(run: Run) -> list[tuple[str, str]]:
    facts = [("Made", run.created), ("Versions", listed(run.versions))]
    if run.names:
        facts += [
            ("Implementations", ", ".join(run.names)),
            ("Extent", "partial: it stopped early" if run.partial else "complete"),
            ("Time", f"{run.seconds:,.1f} s"),
            ("Seed", "none" if run.seed is None else str(run.seed)),
            ("Search budget", counted(run.examples, "case")),
            ("Corpus", "used" if run.corpus else "not used"),
            ("Baseline", run.baseline or "none"),
        ]
    return facts


def counts(caption: str, header: list[str], numbers: dict[str, int]) -> Table:
    rows = [[name, f"{count:,}"] for name, count in numbers.items()]
    return Table(caption=caption, header=header, rows=rows)


def abilities(declaration: Declaration) -> list[tuple[str, str]]:
    return [
        ("Versions", listed(declaration.versions) or "not stated"),
        ("Forms", ", ".join(declaration.forms)),
        ("Links", ", ".join(declaration.links)),
        ("Offset", "yes" if declaration.offset else "no"),
    ]


def weak_spots(findings: list[Finding]) -> str:
    """Such as "zero-weight rows (3), probit link (1)"."""
    spots = Counter(spot for finding in findings for spot in finding.circumstances)
    return ", ".join(f"{spot} ({count})" for spot, count in spots.most_common())


def conventions(declaration: Declaration) -> Table:
    forms = declaration.conventions
    return Table(
        caption="Declared conventions, which are never findings",
        header=["convention", *forms],
        rows=[
            [name, *(getattr(each, name) for each in forms.values())]
            for name in Conventions.model_fields
        ],
        labels=1 + len(forms),
    )


def verdicts(matrix: Matrix, implementation: str) -> Table:
    grades = [grade for grade in GRADES if matrix.totals[implementation].fits[grade]]
    rows = [
        [check, *(f"{matrix.cells[implementation, check].fits[grade]:,}" for grade in grades)]
        for check in matrix.checks
    ]
    return Table(caption="Fits by check and grade", header=["check", *grades], rows=rows)
