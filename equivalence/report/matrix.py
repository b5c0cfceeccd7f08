"""The standing of each implementation in each check, with failures first."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from equivalence.model.finding import Finding
from equivalence.model.names import FAILING, GRADES, Grade
from equivalence.model.results import Clause, Results
from equivalence.report.text import counted

JUDGED: tuple[Grade, ...] = (*FAILING, "known", "imprecise", "pass")
"""The grades of fits that were compared with the truth."""


@dataclass
class Cell:
    failing: list[Finding] = field(default_factory=list)
    known: list[Finding] = field(default_factory=list)
    fits: Counter[Grade] = field(default_factory=Counter)

    @property
    def grade(self) -> Grade:
        """The worst finding's grade. Failing that, the worst among the fits that were judged."""
        if self.failing:
            return min((finding.grade for finding in self.failing), key=GRADES.index)
        if self.known:
            return "known"
        return next((grade for grade in (*JUDGED, *GRADES) if self.fits[grade]), "not run")

    @property
    def share(self) -> float:
        """Of the fits that were judged, the share that failed."""
        failed, judged = (sum(self.fits[grade] for grade in some) for some in (FAILING, JUDGED))
        return failed and failed / judged

    @property
    def counts(self) -> str:
        counts = (f"{self.fits[grade]:,} {grade}" for grade in GRADES if self.fits[grade])
        return ", ".join(counts) or "no fit was judged"


class Matrix:
    """Takes in every implementation and check that the results mention anywhere."""

    def __init__(self, results: Results) -> None:
        self.cells: defaultdict[tuple[str, str], Cell] = defaultdict(Cell)
        self.totals = {declaration.name: Cell() for declaration in results.implementations}
        """For each implementation, its findings, and its fits summed over the checks."""
        for tally in results.tallies:
            for cell in self._cells(tally.implementation, [tally.check]):
                cell.fits.update(tally.grades)
        for finding in _worst_first(results.findings):
            for cell in self._cells(finding.implementation, broken_checks(finding)):
                cell.failing.append(finding)
        for finding in _worst_first(results.known):
            for cell in self._cells(finding.implementation, broken_checks(finding)):
                cell.known.append(finding)

        self.clauses: dict[str, Clause] = {clause.check: clause for clause in results.contract}
        checks = dict.fromkeys([*self.clauses, *(check for _, check in self.cells)])
        self.checks = sorted(
            checks, key=lambda check: _rank(self.cells[name, check] for name in self.totals)
        )
        self.implementations = sorted(self.totals, key=lambda name: _rank([self.totals[name]]))

    def _cells(self, implementation: str, checks: Iterable[str]) -> list[Cell]:
        total = self.totals.setdefault(implementation, Cell())
        return [total, *(self.cells[implementation, check] for check in checks)]

    @property
    def unjudged(self) -> list[str]:
        """The implementations of which no fit was compared with the truth."""
        return [name for name, total in self.totals.items() if total.grade not in JUDGED]

    def standing(self, implementation: str) -> str:
        """Such as "3 findings (2 wrong, 1 refused), 1 known"."""
        total = self.totals[implementation]
        if total.failing:
            grades = Counter(finding.grade for finding in total.failing)
            kinds = ", ".join(f"{count:,} {grade}" for grade, count in grades.items())
            words = f"{counted(len(total.failing), 'finding')} ({kinds})"
        elif total.known:
            words = "no new findings"
        else:
            return "no findings" if total.grade in JUDGED else "nothing was judged"
        return words + (f", {len(total.known):,} known" if total.known else "")

    def checks_graded(self, implementation: str, *grades: Grade) -> list[str]:
        return [check for check in self.checks if self.cells[implementation, check].grade in grades]


def broken_checks(finding: Finding) -> list[str]:
    return list(dict.fromkeys([finding.check, *finding.checks]))


def _worst_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (GRADES.index(finding.grade), finding.clause))


def _rank(cells: Iterable[Cell]) -> tuple[bool, bool]:
    """Failing, then known, then the rest. It is not a score: ties keep their order."""
    grades = {cell.grade for cell in cells}
    return grades.isdisjoint(FAILING), "known" not in grades
