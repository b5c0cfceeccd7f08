"""What a finding shows, in every view: its table, its answers and what else is known of it."""

import math

from equivalence.model.case import Case
from equivalence.model.figure import Table
from equivalence.model.finding import Answer, Finding
from equivalence.model.names import AT_THE_PROBE, FAILING, Existence
from equivalence.report.text import counted, in_full, number, one_line

MAX_ROWS = 12
MAX_COVARIATES = 6
MAX_MESSAGE = 300
BRIEF = 40
"""For a message that the finding's detail gives in full."""
OF_THE_SOLUTION = (None, "coef", "converged", "separated")
EXISTENCE: dict[Existence, str] = {
    "finite": "a finite maximum",
    "complete": "no finite maximum (complete separation)",
    "quasi-complete": "no finite maximum (quasi-complete separation)",
}


def covariates(case: Case) -> range:
    """The numbers of the columns other than the intercept's."""
    return range(case.data.intercept, len(case.probe))


def covariate_names(case: Case) -> dict[int, str]:
    columns = covariates(case)
    return {column: "x" if len(columns) == 1 else f"x{column}" for column in columns}


def case_table(case: Case, caption: str = "The data") -> Table:
    columns = covariates(case)
    shown = columns[:MAX_COVARIATES]
    header = [*covariate_names(case).values()][:MAX_COVARIATES]
    header += ["offset"] * (case.offset is not None) + ["successes", "trials"]
    rows = [
        [in_full(design[column]) for column in shown]
        + ([] if case.offset is None else [in_full(case.offset[row])])
        + [str(case.successes[row]), str(case.trials[row])]
        for row, design in enumerate(case.X[:MAX_ROWS])
    ]
    hidden = {"more row": len(case.X) - len(rows), "more column": len(columns) - len(shown)}
    cut = " and ".join(counted(count, noun) for noun, count in hidden.items() if count)
    note = cut and f"{cut} in cases/{case.id}.json"
    return Table(caption=caption, header=header, rows=rows, labels=0, note=note)


def answers_table(finding: Finding) -> Table:
    """Each form's answer, the one at fault first, beside the certified one."""
    answers = sorted(finding.answers, key=lambda answer: answer.form != finding.form)
    digits = max(map(_digits_to_tell_apart, answers), default=7)

    def given(answer: Answer) -> str:
        message = one_line(answer.text, BRIEF if answer.text == finding.detail else MAX_MESSAGE)
        if answer.value is None:
            return message or answer.grade
        return number(answer.value, digits) + (message and f" ({message})")

    def certified(answer: Answer) -> str:
        if answer.certified is not None and math.isfinite(answer.certified):
            return number(answer.certified, digits)
        if finding.existence is None or finding.quantity not in OF_THE_SOLUTION:
            return "" if answer.certified is None else number(answer.certified)
        if finding.existence == "finite" and any(each.certified is not None for each in answers):
            return "" if answer.certified is None else "not estimable"
        return EXISTENCE[finding.existence]

    return Table(
        caption=finding.entry or finding.quantity or "outcome",
        header=["form", "answer", "certified", "grade"],
        rows=[[each.form, given(each), certified(each), each.grade] for each in answers],
        labels=4,
    )


def _digits_to_tell_apart(answer: Answer) -> int:
    if answer.grade in FAILING and answer.value is not None and answer.certified is not None:
        for digits in range(5, 18):
            if number(answer.value, digits) != number(answer.certified, digits):
                return min(digits + 2, 17)
    return 7


def particulars(finding: Finding) -> list[tuple[str, str]]:
    """Labelled facts about the finding, those that do not apply left out."""
    case = finding.case
    unusual = [f"{case.link} link"] * (case.link != "logit")
    unusual += ["no intercept"] * (not case.data.intercept) + finding.circumstances
    facts = {
        "with": ", ".join(dict.fromkeys(unusual)),
        "probe": ", ".join(map(in_full, case.probe)) if finding.quantity in AT_THE_PROBE else "",
        "cause": _CAUSES.get(finding.cause or "", ""),
        "seen": _extent(finding),
        "made from": f"cases/{finding.origin.id}.json" if finding.origin else "",
        "worst": _worst(finding),
        "baseline": finding.reason,
    }
    return [(label, fact) for label, fact in facts.items() if fact]


_CAUSES = {
    "loose default": "a loose default, since tight solver settings give the right answer",
    "not a loose default": "not a loose default, since tight solver settings do not mend it",
}


def _extent(finding: Finding) -> str:
    if finding.occurrences == 1 and len(finding.forms) <= 1:
        return ""
    forms = ", ".join(finding.forms or [finding.form])
    return f"in {counted(finding.occurrences, 'case')} ({forms})"


def _worst(finding: Finding) -> str:
    if finding.worst is None:
        return ""
    where = f"cases/{finding.worst.id}.json"
    if finding.worst_size is None or not finding.size < finding.worst_size < math.inf:
        return where
    return f"{where}, at {number(finding.worst_size, 3)} times the error allowed"
