"""A runner that bounds the time lost to hangs and crashes."""

from collections import Counter
from collections.abc import Collection, Sequence

from equivalence.adapters import Runner, Target
from equivalence.model.declaration import Declaration
from equivalence.model.fit import Outcome
from equivalence.model.names import Form
from equivalence.model.problem import Problem

_LOSS = {"hang": 3, "crash": 1}
_PATIENCE = 6
"""2 hangs or 6 crashes in a job. They are counted and not timed, so that every machine agrees."""


class Guarded:
    def __init__(self, target: Target, timeout: float | None) -> None:
        self.runner = Runner(target, timeout)
        self.fragile = False
        """Whether it has ever hung or crashed."""
        self._adapts = timeout is None
        self._slowest = 0.0
        self._losses: Counter[Form] = Counter()

    @property
    def declaration(self) -> Declaration:
        return self.runner.declaration

    @property
    def abandoned(self) -> Collection[Form]:
        """The forms that have cost too much to be tried again in this job."""
        return self._losses.keys() if self._losses.total() >= _PATIENCE else ()

    def start_job(self) -> None:
        self._losses.clear()

    def fit(self, problems: Sequence[Problem]) -> list[Outcome]:
        if self.fragile or not self._slowest:
            return [outcome for problem in problems for outcome in self._watched([problem])]
        return self._watched(problems)

    def _watched(self, problems: Sequence[Problem]) -> list[Outcome]:
        outcomes = self.runner.fit(problems)
        for problem, outcome in zip(problems, outcomes, strict=True):
            if outcome.ending not in _LOSS:
                self._slowest = max(self._slowest, outcome.seconds)
                continue
            self.fragile = True
            self._losses[problem.form] += _LOSS[outcome.ending]
            # The first hang had the full time, so the finding stands whatever follows.
            if outcome.ending == "hang" and self._adapts:
                self.runner.timeout = min(self.runner.timeout, max(1.0, 20 * self._slowest))
        return outcomes
