"""Fits problems in a child process, so that a hang or a crash costs one problem."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self, cast

from equivalence.adapters.process import Gone, Process
from equivalence.adapters.targets import Target
from equivalence.adapters.wire import Packed, pack, unpack
from equivalence.model.declaration import Declaration
from equivalence.model.errors import EquivalenceError
from equivalence.model.fit import Fit, Outcome
from equivalence.model.problem import Problem

FIT_SECONDS = 10.0
SLOW_FIT_SECONDS = 120.0
START_SECONDS = 120.0


class Runner:
    """One long-lived process for one implementation. It is replaced only if it hangs or dies."""

    def __init__(self, target: Target, timeout: float | None = None) -> None:
        self.target = target
        self._timeout = timeout
        self._declaration: Declaration | None = None
        self._process: Process | None = None
        self._ready = False
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def declaration(self) -> Declaration:
        """Waits for the implementation to load, and raises `EquivalenceError` if it cannot."""
        while self._declaration is None:
            self._loaded()
        return self._declaration

    @property
    def timeout(self) -> float:
        """The seconds that one fit may take."""
        if self._timeout is not None:
            return self._timeout
        return SLOW_FIT_SECONDS if self.declaration.slow else FIT_SECONDS

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        self._timeout = seconds

    def fit(self, problems: Sequence[Problem]) -> list[Outcome]:
        """One outcome for each problem, fitted in this order."""
        outcomes: list[Outcome] = []
        try:
            while len(outcomes) < len(problems):
                outcomes.extend(self._until_it_dies(problems[len(outcomes) :]))
        except BaseException:
            self.close()  # Or the answers still to come would be taken for the next batch's.
            raise
        return outcomes

    def close(self) -> None:
        """End the process and all that it started. A later fit starts another."""
        if self._process is not None:
            self._process.stop()
        self._process, self._ready = None, False

    def _start(self) -> Process:
        self._process = Process()
        self._process.send(self.target.load)
        return self._process

    def _loaded(self) -> Process:
        process = self._process or self._start()
        if not self._ready:
            try:
                reply = process.receive(START_SECONDS)
            except (Gone, TimeoutError) as error:
                reply = error
            if not isinstance(reply, Declaration):
                self.close()
                raise EquivalenceError(
                    f"cannot start {self.target.name}: {reply}{process.last_words()}"
                )
            self._declaration = reply.model_copy(update={"name": self.target.name})
            self._ready = True
        return process

    def _until_it_dies(self, problems: Sequence[Problem]) -> Iterator[Outcome]:
        process = self._loaded()
        process.send([pack(vars(problem)) for problem in problems])
        for _ in problems:
            outcome = self._next_outcome(process)
            if outcome.ending in ("hang", "crash"):
                self.close()
                yield replace(outcome, message=outcome.message + process.last_words())
                return
            yield outcome

    def _next_outcome(self, process: Process) -> Outcome:
        try:
            fields = cast(Packed, process.receive(self.timeout))
        except TimeoutError as error:
            return Outcome("hang", message=str(error), seconds=self.timeout)
        except Gone as error:
            return Outcome("crash", message=str(error))
        if "fit" in fields:
            fields["fit"] = Fit(**unpack(fields["fit"]))
        return Outcome(**fields)
