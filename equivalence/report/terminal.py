"""Results in a terminal, and a finding as plain text."""

import textwrap
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console

from equivalence.model.finding import Finding
from equivalence.model.lesson import Lesson
from equivalence.model.names import FAILING
from equivalence.model.results import Results
from equivalence.model.verification import Verification
from equivalence.report.evidence import answers_table, case_table, particulars
from equivalence.report.matrix import Matrix, broken_checks
from equivalence.report.screen import PROSE_WIDTH, heading, say, show_table, verbatim
from equivalence.report.text import aligned, counted, one_line
from equivalence.report.verification import view

GROUPS_ON_SCREEN = 20
IN_FULL = 40
"""How many findings a terminal gets in full, shared among the implementations."""
MAX_DETAIL = 1000

_STYLES = {"good": "green", "bad": "bold red", "warn": "yellow"}


def describe(finding: Finding) -> str:
    """The finding as plain text: what is wrong, on which table, and how to see it again."""
    lines = _evidence(finding)
    lines += textwrap.wrap(
        one_line(finding.detail, MAX_DETAIL), PROSE_WIDTH - 2, break_on_hyphens=False
    )
    check, *others = broken_checks(finding)
    also = f"; it also breaks {', '.join(others)}" if others else ""
    facts = [
        *particulars(finding),
        ("contract", f"clause {finding.clause} ({check}), graded {finding.grade}{also}"),
        ("replay", finding.replay),
    ]
    lines += [one_line(f"{label}: {fact}") for label, fact in facts if fact]
    return "\n  ".join([_headline(finding), *lines])


def _headline(finding: Finding) -> str:
    return one_line(f"{finding.implementation}: {finding.headline}")


def in_brief(finding: Finding) -> str:
    """The headline, with what tells it from others that read alike."""
    circumstances = one_line(", ".join(finding.circumstances))
    return _headline(finding) + (circumstances and f" ({circumstances})")


def _evidence(finding: Finding) -> list[str]:
    """The table and the answers, side by side where they fit."""
    table = case_table(finding.case)
    data, answers = aligned([table.header, *table.rows], left=()), _answers(finding)
    cut = [f"... {table.note}"] if table.note else []
    gutter = cell_len(data[0]) + 8
    if gutter + max(map(cell_len, answers), default=0) > PROSE_WIDTH:
        return data + cut + answers
    pairs = zip_longest(data, answers, fillvalue="")
    return [(left.ljust(gutter) + right).rstrip() for left, right in pairs] + cut


def _answers(finding: Finding) -> list[str]:
    table = answers_table(finding)
    truths = {certified for _, _, certified, _ in table.rows if certified}
    if len(truths) > 1:
        width = max(len(given) for _, given, truth, _ in table.rows if truth)
        rows = [
            [form, f"{given:{width}}  certified {truth}" if truth else given]
            for form, given, truth, _ in table.rows
        ]
    else:
        rows = [row[:2] for row in table.rows] + [["certified", truth] for truth in truths]
    labelled = [["" if index else table.caption, *row] for index, row in enumerate(rows)]
    return aligned(labelled, left=range(3))


def show(results: Results, console: Console) -> None:
    """Print the lessons, the findings, and last the summary, which is what stays on screen."""
    for position, lesson in enumerate(results.lessons, 1):
        _show_lesson(console, position, lesson)
    matrix = Matrix(results)
    at_fault = [total.failing for total in matrix.totals.values() if total.failing]
    for findings in at_fault:
        _show_findings(console, findings, max(1, IN_FULL // len(at_fault)))
    _show_baseline(console, results)
    _show_summary(console, results, matrix)


def show_verification(found: Verification, console: Console) -> None:
    for section in view(found, GROUPS_ON_SCREEN):
        heading(console, section.title)
        for kind, sentence in section.verdicts:
            say(console, f"  {sentence}", _STYLES[kind])
        if section.facts:
            width = max(len(label) for label, _ in section.facts)
            for label, value in section.facts:
                say(console, f"  {label:{width}}  {value}")
        for paragraph in section.text:
            say(console, f"  {paragraph}")
        for table in section.tables:
            show_table(console, table)


def _show_lesson(console: Console, position: int, lesson: Lesson) -> None:
    heading(console, f"\n{position}. {lesson.title}")
    for step in lesson.steps:
        heading(console, f"  {step.title}")
        say(console, f"  {step.text}")
        for table in step.tables:
            show_table(console, table)
        for formula in step.formulas:
            verbatim(console, "    " + formula.replace("**", "^").replace("*", "·"), "cyan")
    say(console, f"\n  {lesson.conclusion}", "green")


def _show_findings(console: Console, findings: list[Finding], in_full: int) -> None:
    for finding in findings[:in_full]:
        headline, _, rest = describe(finding).partition("\n")
        console.print()
        verbatim(console, headline, "bold red")
        verbatim(console, rest)
    if others := findings[in_full:]:
        console.print()
        verbatim(console, "\n".join(map(in_brief, others)), "red")
        say(
            console, f"  {counted(len(others), 'more finding')}, given in full in the report", "dim"
        )


def _show_baseline(console: Console, results: Results) -> None:
    if results.known or results.fixed:
        heading(console, f"Against the baseline {results.baseline or ''}")
    for finding in results.known:
        reason = finding.reason and f": {one_line(finding.reason)}"
        verbatim(console, f"  known  {in_brief(finding)}{reason}", "dim")
    for entry in results.fixed:
        verbatim(console, one_line(f"  fixed  {entry.implementation}: {entry.headline}"), "green")


def _show_summary(console: Console, results: Results, matrix: Matrix) -> None:
    if matrix.implementations or results.absent:
        seed = "" if results.seed is None else f", seed {results.seed}"
        cases = counted(sum(results.regimes.values()), "case")
        heading(console, f"{results.title}: {cases} in {results.seconds:.1f} s{seed}")
    for name in matrix.implementations:
        broken = matrix.checks_graded(name, *FAILING)
        style = "bold red" if broken else "bold"
        verbatim(console, one_line(f"  {name}: {matrix.standing(name)}"), style)
        if broken:
            say(console, f"    fails: {', '.join(broken)}")
        say(console, f"    verdicts, over all checks: {matrix.totals[name].counts}", "dim")
    for name, reason in results.absent.items():
        verbatim(console, one_line(f"  {name}: not run: {reason}"), "dim")
    if results.partial:
        say(
            console,
            "This run is partial: it stopped early, so it may have missed faults.",
            "yellow",
        )
