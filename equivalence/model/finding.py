"""One fault of one implementation, with its evidence."""

from typing import Literal

from equivalence.model.case import Case
from equivalence.model.names import Existence, Form, Grade
from equivalence.model.record import Record

Cause = Literal["loose default", "not a loose default"]


class Answer(Record):
    """One form's answer on a finding's case."""

    form: Form
    grade: Grade
    value: float | None = None
    """The library's number for the finding's `entry`."""
    certified: float | None = None
    """The right number in this form."""
    text: str = ""
    """What to show where there is no number: an error, or the library's diagnosis."""
    coef: list[float] | None = None


class Script(Record):
    """A program that shows the fault and needs only the library."""

    language: Literal["python", "r"]
    text: str


class Finding(Record):
    id: str
    """The same for the same kind of fault of the same implementation, in any run."""
    implementation: str
    check: str
    grade: Grade
    form: Form
    quantity: str | None
    """A field of `Fit`."""
    case: Case
    """The smallest table found that shows it."""
    clause: int
    """The number of `check` in the contract."""
    headline: str
    """Follows the implementation's name: "the grouped fit is wrong, and it reports convergence"."""
    detail: str = ""
    symptom: str = ""
    """How it fails: "off", "not finite", "hang", an exception's type, and so on."""
    circumstances: list[str] = []
    """What is unusual about the case, such as "zero-weight rows"."""
    forms: list[Form] = []
    """Every form seen to have this fault."""
    checks: list[str] = []
    """Every check that this fault breaks, `check` first."""
    entry: str = ""
    """The number that `answers` shows, such as "slope" or "loglik"."""
    index: list[int] = []
    """Where that number sits in `quantity`; empty for a scalar."""
    answers: list[Answer] = []
    existence: Existence | None = None
    certified_coef: list[float] | None = None
    size: float = 1.0
    """The error on `case` as a multiple of what the contract allows."""
    cause: Cause | None = None
    """What a refit with tight solver settings showed."""
    occurrences: int = 1
    """The number of cases that showed it."""
    origin: Case | None = None
    """For a relation, the table that was fitted rightly and from which `case` was made."""
    worst: Case | None = None
    """The case with the largest error, where that is not `case`."""
    worst_size: float | None = None
    seen: dict[str, float] = {}
    """The size of the error on each corpus or saved case, by "case | form | check | ..."."""
    replay: str = ""
    script: Script | None = None
    reason: str = ""
    """The baseline's reason for a known finding, or why the baseline does not excuse this one."""
