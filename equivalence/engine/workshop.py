"""One process's runners, and the examination of a case by each of them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from equivalence.adapters import Target
from equivalence.checks.examination import USUAL, Examination, Scope, Subject
from equivalence.checks.relations import RELATIONS
from equivalence.engine.guarded import Guarded
from equivalence.engine.ledger import Ledger
from equivalence.model.case import Case
from equivalence.model.names import FORMS, Form

Depth = Literal["forms", "some relation", "each relation", "everything"]
"""Beyond the forms: a relation now and then, or each, in one form; or each in every form."""

_SELDOM = 3
"""One searched case in this many gets a relation. The search draws most changed tables anyway."""
_REPORT_SECONDS = 0.2


class Workshop:
    def __init__(
        self,
        targets: Sequence[Target],
        timeout: float | None,
        report: Callable[[Ledger], None],
        stopped: Callable[[], bool] = lambda: False,
    ) -> None:
        self._targets = {target.name: target for target in targets}
        self._timeout, self._report, self.stopped = timeout, report, stopped
        self._libraries: dict[str, Guarded] = {}
        self._ledger, self._reported = Ledger(), 0.0

    def library(self, name: str) -> Guarded:
        if name not in self._libraries:
            self._libraries[name] = Guarded(self._targets[name], self._timeout)
        return self._libraries[name]

    def close(self) -> None:
        for library in self._libraries.values():
            library.runner.close()

    @contextmanager
    def job(self) -> Iterator[None]:
        for library in self._libraries.values():
            library.start_job()
        yield
        self._flush()

    def examine(
        self,
        case: Case,
        names: Iterable[str],
        depth: Depth,
        *,
        listed: bool,
        scope: Scope = USUAL,
    ) -> list[Examination]:
        subject = Subject(case, scope)
        examinations = {name: _examine(subject, self.library(name), depth) for name in names}
        for name, examination in examinations.items():
            account = self._ledger.accounts[name]
            account.enter(examination)
            if listed and examination.fits:
                account.listed.add(case.label)
        self._ledger.done += 1
        if any(examination.fits for examination in examinations.values()):
            self._ledger.regimes[case.regime] += 1
        if time.monotonic() > self._reported + _REPORT_SECONDS:
            self._flush()
        return list(examinations.values())

    def _flush(self) -> None:
        self._report(self._ledger)
        self._ledger, self._reported = Ledger(), time.monotonic()


def _examine(subject: Subject, library: Guarded, depth: Depth) -> Examination:
    examination = Examination(subject, library)
    for form in library.abandoned:
        examination.note("answer", "not run", f"the {form} form, after hangs or crashes nearby")
    examination.forms([form for form in FORMS if form not in library.abandoned])
    for relation, form in _relations(examination, depth):
        # The refit goes by way of separated data, which must not cost a hang in every case.
        if not (form in library.abandoned or (library.fragile and relation == "refit")):
            examination.relation(relation, form)
    return examination


def _relations(examination: Examination, depth: Depth) -> Iterator[tuple[str, Form]]:
    """The choice depends on the case alone, and not on what the implementation answered."""
    if depth == "forms" or not examination.fits:
        return
    turn, names = int(examination.subject.case.id, 16), list(RELATIONS)
    if depth == "some relation":
        turn, choice = divmod(turn // 2, _SELDOM * len(names))
        names = names[choice : choice + 1]
    for position, name in enumerate(names):
        forms = [form for form in RELATIONS[name].forms if form in examination.fits]
        if forms and depth != "everything":
            forms = [forms[(turn + position) % len(forms)]]
        yield from ((name, form) for form in forms)
