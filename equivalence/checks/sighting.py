"""One failing verdict, with all that is needed to tell its kind, to repeat it and to show it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from equivalence.checks import contract
from equivalence.checks.truth import Truth, in_the_tails
from equivalence.checks.verdict import Verdict
from equivalence.model.case import Case
from equivalence.model.finding import Answer, Cause
from equivalence.model.names import AT_THE_PROBE, Existence, Form, Grade


class Kind(NamedTuple):
    check: str
    grade: Grade
    symptom: str


@dataclass(frozen=True, slots=True)
class Sighting:
    implementation: str
    form: Form
    verdict: Verdict
    case: Case
    """The table that the implementation got."""
    circumstances: frozenset[str]
    existence: Existence
    certified_coef: list[float] | None
    answers: list[Answer]
    claims_success: bool
    relation: str | None = None
    origin: Case | None = None
    """The table that the relation changed into `case`."""
    forms: tuple[Form, ...] = ()
    """All that fail in the same way on this table."""
    breaks_forms: bool = False
    """Whether another form of the table passes the same check."""
    cause: Cause | None = None

    @property
    def kind(self) -> Kind:
        return Kind(self.verdict.check, self.verdict.grade, self.verdict.symptom)

    @property
    def check(self) -> str:
        """The clause that it breaks."""
        return self.relation or self.verdict.check

    @property
    def key(self) -> str:
        """Where it was seen, and what. Baselines store this."""
        where = (self.source.label, self.form, self.verdict.check, self.verdict.symptom)
        return " | ".join((*where, self.relation) if self.relation else where)

    @property
    def source(self) -> Case:
        """The case to run in order to see this again."""
        return self.origin or self.case

    def on_its_own(self) -> "Sighting":
        """As a failure of the changed table, whatever it was made from."""
        return replace(self, relation=None, origin=None)


def circumstances(truth: Truth, form: Form, check: str) -> frozenset[str]:
    """What is unusual about the rows that a check failed on. Baselines store these words."""
    data, at_the_probe = truth.data, check in AT_THE_PROBE
    sizes = np.abs(data.X).max(axis=0)
    unusual = {
        f"{truth.link} link": truth.link != "logit",
        "an offset": data.offset is not None,
        "no intercept": not truth.intercept,
        "no covariate": truth.columns == truth.intercept,
        "one outcome only": truth.one_outcome,
        "zero-weight rows": not truth.rows(form).trials.all(),
        "aliased columns": not truth.full_rank,
        "huge counts": truth.records > contract.MANY_RECORDS,
        "badly scaled columns": ((sizes > 1e4) | ((sizes < 1e-4) & (sizes > 0))).any(),
        "ill conditioning": not at_the_probe and truth.condition >= contract.ORDINARY_CONDITION,
        "extreme probabilities": (truth.extreme and check not in ("score", "hessian"))
        or (at_the_probe and in_the_tails(truth.probe)),
    }
    return frozenset(name for name, present in unusual.items() if present)
