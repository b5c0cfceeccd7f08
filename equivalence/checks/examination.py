"""One implementation on one case: each form, then the relations."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np

from equivalence.checks import contract
from equivalence.checks.evidence import sightings
from equivalence.checks.judging import Judged, judge
from equivalence.checks.relations import RELATIONS, changed
from equivalence.checks.sighting import Sighting
from equivalence.checks.truth import Truth
from equivalence.checks.verdict import Verdict
from equivalence.model.case import Case
from equivalence.model.declaration import Declaration
from equivalence.model.errors import Inconclusive, LimitError
from equivalence.model.fit import Outcome
from equivalence.model.names import FORMS, GRADES, Form, Grade
from equivalence.model.problem import Problem


class Library(Protocol):
    @property
    def declaration(self) -> Declaration: ...

    def fit(self, problems: Sequence[Problem]) -> list[Outcome]: ...


class Scope(NamedTuple):
    max_individual: int = contract.MAX_INDIVIDUAL
    probing: bool = True
    """Whether to judge what a library says at the probe, which is no part of its fit."""


USUAL = Scope()


class Subject:
    """A case with its truth and its changed versions, each made once for all implementations."""

    def __init__(self, case: Case, scope: Scope = USUAL) -> None:
        self.case, self.scope = case, scope
        self._variants: dict[str, Subject | None] = {}

    @cached_property
    def truth(self) -> Truth | str:
        """Or the reason that there is none."""
        try:
            return Truth(self.case)
        except (Inconclusive, LimitError) as error:
            return str(error)

    def variant(self, relation: str) -> "Subject | None":
        if relation not in self._variants:
            case = RELATIONS[relation].change(self.case)
            self._variants[relation] = Subject(case, self.scope) if case else None
        return self._variants[relation]

    def obstacle(self, declaration: Declaration, form: Form) -> tuple[Grade, str] | None:
        """Why this form cannot be put to an implementation, if it cannot."""
        if self.case.link not in declaration.links:
            return "unsupported", f"the {self.case.link} link"
        if self.case.offset is not None and not declaration.offset:
            return "unsupported", "an offset"
        if form == "individual" and self.case.data.records > self.scope.max_individual:
            return "not run", f"the individual form of over {self.scope.max_individual:,} records"
        return ("inconclusive", self.truth) if isinstance(self.truth, str) else None


@dataclass
class Examination:
    subject: Subject
    library: Library
    proving: bool = False
    """Prove every right value, so that a sighting can show each form's answer."""
    fits: dict[Form, Judged] = field(default_factory=dict)
    sightings: list[Sighting] = field(default_factory=list)
    grades: Counter[tuple[str, Grade]] = field(default_factory=Counter)
    """By check. Failing verdicts are left to the sightings, since a baseline may excuse them."""
    excuses: Counter[str] = field(default_factory=Counter)

    def forms(self, forms: Iterable[Form] = FORMS, *, tight: bool = False) -> None:
        declaration, runnable = self.library.declaration, []
        for form in forms:
            if form not in declaration.conventions:
                continue
            if obstacle := self.subject.obstacle(declaration, form):
                self.note("answer", *obstacle)
            else:
                runnable.append((self.subject, form))
        fits = self._fit(runnable, tight)
        self.fits = {judged.form: judged for judged in fits}
        found = list(sightings(declaration.name, fits, proved=self.proving))
        self.sightings += found
        apart = {sighting.form for sighting in found if sighting.breaks_forms}
        for judged in fits:
            for verdict in judged.verdicts.values():
                self._count(verdict.check, verdict)
            if len(fits) > 1 and judged.sound and judged.form not in apart:
                self.grades["forms", "pass"] += 1

    def relation(self, name: str, form: Form) -> None:
        """Blame the relation for what fails after the change, and held before it."""
        before = self.fits.get(form)
        if before is None or not before.sound or form not in RELATIONS[name].forms:
            return
        if (variant := self.subject.variant(name)) is None:
            return
        if obstacle := variant.obstacle(self.library.declaration, form):
            self.note(name, *obstacle)
            return
        after = self._refit(variant, before) if name == "refit" else self._fit([(variant, form)])[0]
        found = [
            replace(sighting, relation=name, origin=self.subject.case)
            for sighting in sightings(self.library.declaration.name, [after])
            if not before.verdicts.get(sighting.kind.check, _HELD).fails
        ]
        self.sightings += found
        if not found:
            others = (verdict for verdict in after.verdicts.values() if not verdict.fails)
            self._count(name, min(others, key=lambda v: GRADES.index(v.grade), default=_HELD))

    def note(self, check: str, grade: Grade, reason: str) -> None:
        self._count(check, Verdict(check, grade, text=reason))

    def _refit(self, other: Subject, before: Judged) -> Judged:
        """Fit other responses, then responses with no maximum, then the first problem again."""
        case, form = self.subject.case, before.form
        [between] = self._fit([(other, form)])
        first, second = before.outcome.fit, between.outcome.fit
        stale = first and second and np.any(first.coef) and np.array_equal(first.coef, second.coef)
        if stale and not between.sound:
            return between
        separated = changed(case, successes=case.data.trials).rows(form)
        self.library.fit([Problem.of(separated, form, case.link, case.probe)])
        return self._fit([(self.subject, form)])[0]

    def _fit(self, wanted: Sequence[tuple[Subject, Form]], tight: bool = False) -> list[Judged]:
        truths = [(s.truth, form) for s, form in wanted if isinstance(s.truth, Truth)]
        problems = [
            Problem.of(truth.rows(form), form, truth.link, truth.case.probe, tight=tight)
            for truth, form in truths
        ]
        conventions, probing = self.library.declaration.conventions, self.subject.scope.probing
        return [
            judge(truth, form, outcome, conventions[form], proving=self.proving, probing=probing)
            for (truth, form), outcome in zip(truths, self.library.fit(problems), strict=True)
        ]

    def _count(self, check: str, verdict: Verdict) -> None:
        if verdict.fails:
            return
        self.grades[check, verdict.grade] += 1
        if not verdict.holds:
            self.excuses[f"{verdict.grade}: {verdict.text}"] += 1


_HELD = Verdict("", "pass")
