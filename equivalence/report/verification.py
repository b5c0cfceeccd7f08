"""A user's verification, as sections that the terminal and the page both show."""

from dataclasses import dataclass, field
from typing import Literal

from equivalence.model.figure import Plot, Table
from equivalence.model.verification import Audit, Grading, Separation, Verification
from equivalence.report import verification_figures as figures
from equivalence.report.evidence import covariate_names
from equivalence.report.text import counted, number

Verdict = tuple[Literal["good", "bad", "warn"], str]

GROUPS_ON_PAGE = 200
ROWS_NAMED = 30


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    verdicts: list[Verdict] = field(default_factory=list)
    facts: list[tuple[str, str]] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    plots: list[Plot] = field(default_factory=list)


def view(found: Verification, groups: int = GROUPS_ON_PAGE) -> list[Section]:
    sections = [_summary(found)]
    if found.separation is not None:
        sections.append(_separation(found, found.separation, groups))
    title = "Certified fit" if found.separation is None else "Certified limiting fit"
    sections += [
        Section("fit", title, tables=[figures.coefficients(found)]),
        _forms(found),
        Section(
            "groups",
            "Fit by group",
            tables=[figures.groups(found, range(found.groups), groups)],
            plots=figures.plots(found),
        ),
    ]
    if found.grading is not None:
        sections.append(_grading(found.grading))
    if found.audit is not None:
        sections.append(_audit(found.audit))
    return sections


def _summary(found: Verification) -> Section:
    same = f"The {counted(found.records, 'record')} and their {counted(found.groups, 'group')}"
    verdicts: list[Verdict] = [("good", f"{same} have the same fit, and it is proved to exist.")]
    if found.separation is not None:
        verdicts = [("warn", f"{same} have the same limiting fit, but no finite maximum.")]
    if found.grading is not None and found.grading.wrong:
        verdicts.append(("bad", f"The estimates in {found.grading.table} are not all right."))
    if found.audit is not None and found.audit.mistakes:
        verdicts.append(("bad", f"{found.audit.table} is not a right grouping of these data."))
    verdicts += [("bad", f"{one.implementation}: {one.headline}.") for one in found.findings]
    causes = ", ".join(f"{name}: {rows:,}" for name, rows in found.missing.items())
    dropped = f"{found.dropped_rows:,} dropped" + (
        f" for a missing value ({causes})" * bool(causes)
    )
    aliased = f"; aliased and left out: {', '.join(found.aliased)}" if found.aliased else ""
    facts = [
        ("data", found.data),
        ("formula", found.formula),
        ("link", found.link),
        *found.options.items(),
        ("rows", f"{found.rows:,} read, {dropped}"),
        ("records", f"{found.records:,}"),
        ("groups", f"{found.groups:,}"),
        ("rank", f"{found.rank} of {counted(len(found.terms), 'term')}{aliased}"),
        ("maximum", "finite" if found.separation is None else f"{found.existence} separation"),
    ]
    text = [f"Assumed: {found.assumption}", *found.notes]
    if found.findings:
        text.append(_names_in_findings(found))
    return Section("summary", "Data and model", verdicts, facts, text)


def _names_in_findings(found: Verification) -> str:
    terms = [term for term in found.terms if term not in found.aliased]
    names = covariate_names(found.findings[0].case)
    pairs = (f"{name} is {terms[column]}" for column, name in names.items())
    return f"In the findings, {', '.join(pairs) or 'the only term is the intercept'}."


def _separation(found: Verification, separation: Separation, groups: int) -> Section:
    direction = ", ".join(f"{t} {number(v, 4)}" for t, v in separation.direction.items() if v)
    rows = ", ".join(map(str, separation.rows[:ROWS_NAMED]))
    more = not separation.all_rows or len(separation.rows) > ROWS_NAMED
    rest = "The other groups give the limiting fit." if found.coef else "No coefficient is finite."
    return Section(
        "separation",
        "Separation",
        facts=[
            ("terms", ", ".join(f"{term} ({limit})" for term, limit in found.infinite.items())),
            ("direction", direction),
            ("rows", rows + " and more" * more if rows else "those of the groups below"),
        ],
        text=[
            "Along this direction the likelihood rises forever, toward a perfect fit of "
            f"{counted(separation.records, 'record')} in "
            f"{counted(len(separation.groups), 'group')}. {rest}"
        ],
        tables=[figures.groups(found, separation.groups, groups)],
    )


def _forms(found: Verification) -> Section:
    return Section(
        "forms",
        "What grouping changes",
        text=[
            "The grouped likelihood is the individual one times a constant C, the number of ways "
            f"to place each group's successes. Here log C = {number(found.log_c, 10)}. So the "
            "coefficients, standard errors, fitted probabilities and likelihood ratios are the "
            "same in both forms, and only these differ:"
        ],
        tables=[figures.forms(found)],
    )


def _grading(grading: Grading) -> Section:
    judged = [one for one in grading.numbers if one.grade != "not judged"]
    loose = sum(one.grade == "imprecise" for one in judged)
    verdict: Verdict = ("good", "Every number is right, to the digits printed.")
    if grading.wrong:
        verdict = ("bad", f"Wrong: {len(grading.wrong)} of {counted(len(judged), 'number')}.")
    elif loose:
        verdict = ("good", f"None is wrong; last digits are off in {counted(loose, 'number')}.")
    elif len(judged) < len(grading.numbers):
        verdict = ("warn", f"None is wrong, but only {len(judged)} could be judged.")
    absent = [f"It does not give {', '.join(grading.absent)}."] if grading.absent else []
    text = [f"They are those in {grading.table}.", *filter(None, [grading.remark]), *absent]
    return Section("grading", "Graded estimates", [verdict], [], text, [figures.grades(grading)])


def _audit(audit: Audit) -> Section:
    verdicts: list[Verdict] = [
        ("bad", f"{mistake.kind.capitalize()}: {mistake.detail}.") for mistake in audit.mistakes
    ]
    return Section(
        "audit",
        "Audited table",
        verdicts or [("good", "Every group has the successes and the trials of its records.")],
        text=[f"{audit.table} was read with {audit.read_as}."],
    )
