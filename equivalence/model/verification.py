"""What `verify` finds in a user's own data."""

from typing import Literal

from equivalence.model.finding import Finding
from equivalence.model.names import Existence, LinkName
from equivalence.model.record import Record

Divergence = Literal["+inf", "-inf", "undetermined"]
Interval = tuple[float, float]


class ByForm(Record):
    individual: float
    grouped: float


class GroupTable(Record):
    """Parallel lists, with one entry for each group."""

    values: dict[str, list[bool | int | float | str | None]]
    """The covariates. Where several raw values give one design row, the least stands for all."""
    successes: list[int]
    trials: list[int]
    fitted: list[float]
    fitted_successes: list[float]


class Separation(Record):
    direction: dict[str, float]
    """Along which the likelihood rises toward its supremum."""
    groups: list[int]
    """The entries of the group table that are fitted perfectly, counted from 0."""
    records: int
    rows: list[int]
    """Rows of the data in those groups, counted from 1. All of them, unless they are many."""
    all_rows: bool


class GradedNumber(Record):
    term: str
    quantity: Literal["coefficient", "odds ratio", "standard error"]
    printed: str
    certified: float | None
    digits: float | None
    """Correct significant digits, and no more than were printed."""
    grade: Literal["right", "imprecise", "wrong", "not judged"]
    remark: str = ""


class Grading(Record):
    """Of someone's table of coefficients."""

    table: str
    numbers: list[GradedNumber]
    absent: list[str]
    """The terms that it does not give."""
    remark: str = ""

    @property
    def wrong(self) -> list[GradedNumber]:
        return [number for number in self.numbers if number.grade == "wrong"]


MistakeKind = Literal[
    "covariate left out",
    "rounded values",
    "totals given as failures",
    "failures given as totals",
    "successes and failures swapped",
    "proportions without totals",
    "lost rows",
    "extra rows",
    "counts differ",
]


class Mistake(Record):
    kind: MistakeKind
    detail: str


class Audit(Record):
    """Of someone's grouped table."""

    table: str
    read_as: str
    mistakes: list[Mistake]


class Verification(Record):
    """The tables by term hold only the terms whose coefficient is finite."""

    format: Literal[1] = 1
    data: str
    formula: str
    link: LinkName
    options: dict[str, str]
    """The columns of trials, failures, weights and offset, and the success, where given."""
    rows: int
    dropped_rows: int
    missing: dict[str, int]
    """The rows dropped for each column or factor. A row may count for several."""
    records: int
    groups: int
    terms: list[str]
    rank: int
    aliased: list[str]
    existence: Existence
    infinite: dict[str, Divergence]
    coef: dict[str, float]
    se: dict[str, float]
    odds_ratio: dict[str, float]
    """Empty unless the link is the logit."""
    wald_ci: dict[str, Interval]
    profile_ci: dict[str, Interval] | None
    p_value: dict[str, float]
    loglik: ByForm
    log_c: float
    deviance: ByForm
    aic: ByForm
    separation: Separation | None = None
    assumption: str = (
        "The responses are independent. The data cannot show this, and without it (repeated "
        "measures, litters, clusters) neither form's likelihood or standard errors are right."
    )
    notes: list[str] = []
    grading: Grading | None = None
    audit: Audit | None = None
    against: list[str] = []
    findings: list[Finding] = []
    """What the implementations in `against` got wrong on these data."""
    group_table: GroupTable

    @property
    def passed(self) -> bool:
        """Whether everything that was offered for judging is right."""
        graded_wrong = self.grading is not None and self.grading.wrong
        return not (self.findings or graded_wrong or (self.audit and self.audit.mistakes))

    def __repr__(self) -> str:
        return (
            f"<Verification of {self.formula!r}: {self.records:,} records, {self.groups:,} groups, "
            f"{self.existence}, coef={self.coef}>"
        )

    __str__ = __repr__
