"""All that a run leaves behind. Every report is a view of this."""

from typing import Literal

from equivalence.model.declaration import Declaration
from equivalence.model.finding import Finding
from equivalence.model.lesson import Lesson
from equivalence.model.names import Grade
from equivalence.model.record import Record
from equivalence.model.verification import Verification


class Clause(Record):
    """One check of the contract."""

    number: int
    check: str
    statement: str


class Tally(Record):
    """How many fits got each grade in one check."""

    implementation: str
    check: str
    grades: dict[Grade, int]


class Digits(Record):
    """Correct significant digits (0 to 16) over the fits of one regime. For display only."""

    implementation: str
    quantity: str
    regime: str
    fits: int
    median: float
    worst: float


class Fixed(Record):
    """A baseline entry whose fault no longer shows."""

    id: str
    implementation: str
    check: str
    headline: str


class Run(Record):
    """The settings of one of the runs in merged results. The fields are those of `Results`."""

    title: str
    created: str
    versions: dict[str, str]
    seed: int | None
    examples: int
    corpus: bool
    seconds: float
    partial: bool
    baseline: str | None
    regimes: dict[str, int]
    names: list[str]
    """Of its implementations, as the merged results call them."""


class Results(Record):
    format: Literal[1] = 1
    title: str
    """Such as "Survey" or "Check"."""
    created: str
    """An ISO 8601 time."""
    versions: dict[str, str]
    """Of this package, Python and the libraries that the reference stands on."""
    seed: int | None = None
    examples: int = 0
    """The budget of the search, in cases."""
    corpus: bool = True
    seconds: float = 0.0
    partial: bool = False
    """Whether the run stopped early."""
    implementations: list[Declaration] = []
    absent: dict[str, str] = {}
    """Implementations that could not run, each with the reason."""
    contract: list[Clause] = []
    findings: list[Finding] = []
    """Those that fail the run."""
    known: list[Finding] = []
    """Those that the baseline excuses. Each keeps its own grade."""
    fixed: list[Fixed] = []
    baseline: str | None = None
    tallies: list[Tally] = []
    regimes: dict[str, int] = {}
    """The number of cases in each."""
    unjudged: dict[str, dict[str, int]] = {}
    """For each implementation, the reasons for flagged, unsupported, inconclusive and not run."""
    digits: list[Digits] = []
    listed: dict[str, list[str]] = {}
    """For each implementation, the corpus and saved cases that it ran."""
    lessons: list[Lesson] = []
    verification: Verification | None = None
    runs: list[Run] = []
    """Empty unless these results were merged from several."""

    def of(self, implementation: str, check: str) -> tuple[list[Finding], list[Finding]]:
        """The failing and the known findings that break one check of one implementation."""
        failing, known = (
            [f for f in some if f.implementation == implementation and check in f.checks]
            for some in (self.findings, self.known)
        )
        return failing, known
