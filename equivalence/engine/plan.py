"""The jobs of a run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from equivalence import corpus
from equivalence.adapters import builtins, smoke
from equivalence.engine.crew import Job
from equivalence.engine.workshop import Depth, Workshop
from equivalence.model.case import Case
from equivalence.model.declaration import Declaration
from equivalence.model.errors import EquivalenceError

SLOW_SHARE = 100
"""A slow implementation gets one searched case for this many, and one corpus case a regime."""
_SEARCH_BATCH = 250


class Batch(NamedTuple):
    job: Job[None]
    cases: int


def worker_of(declaration: Declaration) -> int | None:
    """A slow library is started once."""
    return 0 if declaration.slow else None


def introduce(workshop: Workshop, names: Sequence[str]) -> dict[str, Declaration | str]:
    """Each one's declaration, or the reason that it cannot be checked."""
    runners = {name: workshop.library(name).runner for name in names}
    answers: dict[str, Declaration | str] = {}
    for name, runner in runners.items():
        try:
            miswired = "; ".join(smoke(runner))
            answers[name] = f"{name} is miswired: {miswired}" if miswired else runner.declaration
        except EquivalenceError as error:
            answers[name] = str(error)
    return answers


def warm_up(workshop: Workshop, names: Sequence[str]) -> dict[str, Declaration | str]:
    """Start what this worker is sure to need, while the first worker does the introductions."""
    for name in set(names) - {builtin.name for builtin in builtins() if builtin.slow}:
        workshop.library(name)
    return {}


def listed(cases: Sequence[Case], declarations: Sequence[Declaration], depth: Depth) -> Batch:
    names = [declaration.name for declaration in declarations]
    work = partial(_examine_each, cases=cases, names=names, depth=depth)
    return Batch(Job(work, worker_of(declarations[0])), len(cases))


def saved(cases: Iterable[Case], declaration: Declaration) -> Iterator[Batch]:
    return (listed([case], [declaration], "everything") for case in cases)


def of_corpus(declarations: Sequence[Declaration]) -> Iterator[Batch]:
    regimes: defaultdict[str, list[Case]] = defaultdict(list)
    for case in corpus.cases():
        regimes[case.regime].append(case)
    fast = [declaration for declaration in declarations if not declaration.slow]
    slow = [declaration for declaration in declarations if declaration.slow]
    for cases in regimes.values():
        if fast:
            yield listed(cases, fast, "each relation")
        if slow:
            yield listed(cases[:1], slow, "some relation")


def of_search(declarations: Sequence[Declaration], budget: int, seed: int) -> Iterator[Batch]:
    """Each implementation gets the whole budget. Those that take the same cases share them."""
    from equivalence.strategies import REGIMES

    alike: defaultdict[object, list[Declaration]] = defaultdict(list)
    for declaration in declarations:
        alike[frozenset(declaration.links), declaration.offset, declaration.slow].append(
            declaration
        )
    for group in alike.values():
        first, names = group[0], [declaration.name for declaration in group]
        regimes = [
            regime
            for regime, cases in REGIMES.items()
            if not cases(links=first.links, offset=first.offset).is_empty
        ]
        total = -(-budget // SLOW_SHARE) if first.slow else budget
        for position, regime in enumerate(regimes):
            share = len(range(position, total, len(regimes)))
            for start in range(0, share, _SEARCH_BATCH):
                examples = min(_SEARCH_BATCH, share - start)
                work = partial(_search, names, regime, examples, f"{seed} {regime} {start}")
                yield Batch(Job(work, worker_of(first)), examples)


def _examine_each(
    workshop: Workshop, cases: Sequence[Case], names: Sequence[str], depth: Depth
) -> None:
    for case in cases:
        if not workshop.stopped():
            workshop.examine(case, names, depth, listed=True)


def _search(
    names: Sequence[str], regime: str, examples: int, seed: str, workshop: Workshop
) -> None:
    from equivalence.engine.search import search  # Only a search pays for loading Hypothesis.

    search(workshop, names, regime, examples, seed)
