"""A whole run. The command line and the pytest plugin both come here."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from equivalence.adapters import Target, command, resolve
from equivalence.engine import plan
from equivalence.engine.crew import Crew, Job
from equivalence.engine.findings import with_replay
from equivalence.engine.gate import Gate, section_name
from equivalence.engine.inquiry import Inquiry
from equivalence.engine.ledger import Ledger
from equivalence.engine.outcome import results_of
from equivalence.engine.settings import DEFAULT_OUT, Settings
from equivalence.model import files
from equivalence.model.baseline import Baseline, Section
from equivalence.model.case import Case
from equivalence.model.declaration import Declaration
from equivalence.model.errors import EquivalenceError
from equivalence.model.results import Results

_MAX_LIBRARY_PROCESSES = 64


def targets_of(settings: Settings) -> list[Target]:
    return [*map(resolve, settings.implementations), *map(command, settings.commands)]


def stored_baseline(settings: Settings) -> Baseline:
    path = settings.baseline
    if path is None or (settings.update_baseline and not path.exists()):
        return Baseline(implementations={})
    if not path.exists():
        raise EquivalenceError(f"there is no baseline {path}; record it with --update-baseline")
    return files.load(path, Baseline)


def update_baseline(settings: Settings, sections: dict[str, Section]) -> None:
    """Replace the sections of the implementations that ran, and keep the others."""
    assert settings.baseline
    baseline = stored_baseline(settings)
    replaced = {section_name(baseline, name, sections) for name in sections}
    kept = {name: s for name, s in baseline.implementations.items() if name not in replaced}
    files.save(settings.baseline, Baseline(implementations=dict(sorted((kept | sections).items()))))


@dataclass
class Run:
    targets: Sequence[Target]
    settings: Settings
    title: str = "Check"
    progress: Callable[[str, int, int], None] = lambda stage, done, total: None
    tolerant: bool = False
    """Whether to go on without an implementation that cannot start."""
    shrink: bool = True
    baseline: Baseline | None = None
    """By default, the one that the settings name."""

    interrupted: bool = field(default=False, init=False)
    sections: dict[str, Section] = field(default_factory=dict, init=False)
    """For `update_baseline`, after a whole run that was asked to update."""

    def __post_init__(self) -> None:
        self._names = list(dict.fromkeys(target.name for target in self.targets))
        self._ledger, self._stopped = Ledger(), False
        self._inquiries: dict[str, Inquiry] = {}
        self._absent: dict[str, str] = {}
        self._saved: set[tuple[str, str]] = set()

    def execute(self) -> Results:
        """After Ctrl-C, the results hold what was found so far, and are marked partial."""
        started, settings = time.monotonic(), self.settings
        if not self._names:
            raise EquivalenceError("name an implementation to check; `equivalence list` has some")
        baseline = self.baseline or stored_baseline(settings)
        cases = [files.load(path, Case) for path in settings.cases]
        try:
            with Crew(self._workers(), self.targets, settings.timeout) as crew:
                self._introduce(crew, baseline)
                self._examine(crew, self._first_round(cases))
                self._refine(crew)
                self._require_judged()
                if settings.update_baseline:
                    self._adopt(crew)
        except KeyboardInterrupt:
            self.interrupted, self.sections = True, {}
            for inquiry in self._inquiries.values():
                inquiry.sort()
        return self._results(time.monotonic() - started)

    def _workers(self) -> int:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        most = max(1, _MAX_LIBRARY_PROCESSES // len(self._names))
        return self.settings.jobs or min(cores or 1, most)

    def _introduce(self, crew: Crew, baseline: Baseline) -> None:
        self.progress("Starting", 0, 0)
        jobs = [Job(partial(plan.introduce, names=self._names), 0)]
        jobs += [Job(partial(plan.warm_up, names=self._names), w) for w in range(1, crew.size)]
        for name, answer in crew.run(jobs)[0].items():
            if isinstance(answer, Declaration):
                stored = section_name(baseline, name, self._names)
                section = baseline.implementations.get(stored, Section())
                gate = Gate(section, adopting=self.settings.update_baseline)
                self._inquiries[name] = Inquiry(answer, self._ledger.accounts[name], gate)
            elif self.tolerant:
                self._absent[name] = answer
            else:
                raise EquivalenceError(answer)

    def _first_round(self, cases: list[Case]) -> list[plan.Batch]:
        declarations = [inquiry.declaration for inquiry in self._inquiries.values()]
        batches = list(plan.of_corpus(declarations)) if self.settings.corpus else []
        for inquiry in self._inquiries.values():
            known = [entry.case for entry in inquiry.gate.entries.values()]
            batches += self._unseen(inquiry, [*cases, *known])
        if self.settings.budget:
            batches += plan.of_search(declarations, self.settings.budget, self.settings.seed)
        return batches

    def _unseen(self, inquiry: Inquiry, cases: Iterable[Case]) -> list[plan.Batch]:
        unseen = {c.label: c for c in cases if (inquiry.name, c.label) not in self._saved}
        self._saved.update((inquiry.name, label) for label in unseen)
        return list(plan.saved(unseen.values(), inquiry.declaration))

    def _examine(self, crew: Crew, batches: list[plan.Batch]) -> None:
        total = self._ledger.done + sum(batch.cases for batch in batches)

        def report(news: Ledger) -> bool:
            self._ledger.add(news)
            self.progress("Fitting", self._ledger.done, total)
            if self.settings.fail_fast and not self.settings.update_baseline:
                self._stopped |= any(
                    self._inquiries[name].gate.excuse(sighting) is None
                    for name, account in news.accounts.items()
                    for sighting in account.sightings
                )
            return self._stopped

        crew.run([batch.job for batch in batches], report)

    def _refine(self, crew: Crew) -> None:
        added = [(each, fault) for each in self._inquiries.values() for fault in each.sort()]
        jobs = [
            Job(inquiry.refinement(fault, self.shrink), plan.worker_of(inquiry.declaration))
            for inquiry, fault in added
        ]
        self.progress("Shrinking", 0, len(jobs))
        better = crew.run(jobs, done=lambda count: self.progress("Shrinking", count, len(jobs)))
        for (inquiry, fault), sighting in zip(added, better, strict=True):
            inquiry.refined(fault, sighting)
        for inquiry in self._inquiries.values():
            inquiry.settle()

    def _adopt(self, crew: Crew) -> None:
        """The gate will run each entry's case in full, so whatever that shows is recorded too."""
        batches = []
        for inquiry in self._inquiries.values():
            inquiry.adopt()
            batches += self._unseen(inquiry, (f.lead.source for f in inquiry.known.values()))
        self._examine(crew, batches)
        for name, inquiry in self._inquiries.items():
            inquiry.sort()
            inquiry.adopt()
            self.sections[name] = inquiry.section()

    def _require_judged(self) -> None:
        idle = [each for each in self._inquiries.values() if not each.account.judged]
        if self._stopped or (self.tolerant and len(idle) < len(self._inquiries)):
            return
        for inquiry in idle:
            why = "; ".join(inquiry.account.excuses) or "there was neither a corpus nor a search"
            raise EquivalenceError(f"no fit of {inquiry.name} was judged ({why})")

    def _results(self, seconds: float) -> Results:
        settings = self.settings
        results = results_of(self.title, list(self._inquiries.values()), self._ledger)
        partial = self.interrupted or self._stopped
        folder = settings.out or DEFAULT_OUT
        findings, known = (
            [with_replay(one, folder, one.implementation in settings.commands) for one in some]
            for some in (results.findings, results.known)
        )
        return results.model_copy(
            update={
                "seed": settings.seed,
                "examples": settings.budget,
                "corpus": settings.corpus,
                "seconds": seconds,
                "partial": partial,
                "absent": self._absent,
                "baseline": settings.baseline and str(settings.baseline),
                "findings": findings,
                "known": known,
                "fixed": [] if partial else results.fixed,
            }
        )
