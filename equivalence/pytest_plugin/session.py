"""A pytest session's use of the engine: one run for all its items, and one report."""

import os
import pickle
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

import pytest

from equivalence import report
from equivalence.adapters import Target
from equivalence.engine.run import Run, stored_baseline, targets_of, update_baseline
from equivalence.engine.settings import DEFAULT_OUT, configured
from equivalence.model.baseline import Baseline, Section
from equivalence.model.errors import EquivalenceError
from equivalence.model.record import Record
from equivalence.model.results import Results
from equivalence.pytest_plugin import board
from equivalence.report.matrix import Cell, Matrix
from equivalence.report.text import one_line


class Part(Record):
    """What one run of the engine gave."""

    results: Results | None = None
    sections: dict[str, Section] = {}
    error: str = ""


class Gatekeeper:
    def __init__(self, config: pytest.Config, options: Mapping[str, object]) -> None:
        self._channel = getattr(config, "workerinput", {}).get(board.CHANNEL)
        self._config = config
        self._targets: dict[str, Target] = {}
        self._parts: list[Part] = []
        self._matrices: dict[str, Matrix | str] = {}
        self.summary: list[str] = []
        try:
            self._settings = configured(config.invocation_params.dir, options)
            self.asked = targets_of(self._settings)
            self._baseline: Baseline = stored_baseline(self._settings)
            if self._settings.out and not self._channel:
                report.claim(self._settings.out, with_junit=self._has_own_junit())
        except EquivalenceError as error:
            raise pytest.UsageError(one_line(str(error))) from None

    def enrol(self, target: Target) -> Target:
        """Closures made by one function share a name, so later ones get a number."""
        name, count, loader = target.name, 1, pickle.dumps(target.load)
        while name in self._targets and pickle.dumps(self._targets[name].load) != loader:
            count += 1
            name = f"{target.name}-{count}"
        return self._targets.setdefault(name, replace(target, name=name))

    def cell(self, name: str, check: str, selected: Iterable[str]) -> Cell:
        if name not in self._matrices:
            names = list(dict.fromkeys([name, *selected]))
            if self._channel:
                text = board.obtain(
                    self._channel, names, lambda n: self._run([n]).model_dump_json()
                )
                part, names = Part.model_validate_json(text), [name]
            else:
                part = self._run(names)
            self._matrices |= dict.fromkeys(
                names, Matrix(part.results) if part.results else part.error
            )
        if isinstance(matrix := self._matrices[name], str):
            raise EquivalenceError(matrix)
        return matrix.cells[name, check]

    def take(self, texts: Iterable[str]) -> None:
        """On the xdist controller, what the workers ran."""
        self._parts += map(Part.model_validate_json, sorted(texts))

    def finish(self, session: pytest.Session) -> None:
        several = [part.results for part in self._parts if part.results]
        if self._channel or not several:
            return
        results, folder = report.merge(several), self._folder()
        sections = {name: s for part in self._parts for name, s in part.sections.items()}
        lines = [
            *(f"known: {report.terminal.in_brief(f)} {f.reason}".strip() for f in results.known),
            *(f"fixed: {f.implementation}: {f.headline}" for f in results.fixed),
        ]
        try:
            report.write(results, folder, with_junit=self._has_own_junit())
            lines.append(f"Report: {folder / 'index.html'}")
            if sections:
                update_baseline(self._settings, sections)
                lines.append(f"Baseline: {self._settings.baseline}")
        except (EquivalenceError, OSError) as error:
            lines.append(f"Error: {error}")
            session.exitstatus = pytest.ExitCode.INTERRUPTED
        self.summary = [one_line(line) for line in lines]

    def _folder(self) -> Path:
        """A replay command needs its case saved, so a report is always written somewhere."""
        if self._settings.out or not hasattr(self._config, "cache"):
            return self._settings.out or DEFAULT_OUT
        return Path(os.path.relpath(self._config.cache.mkdir("equivalence")))

    def _has_own_junit(self) -> bool:
        """Unless --junitxml puts pytest's file in its place."""
        theirs = self._config.getoption("xmlpath", None)
        return not theirs or Path(theirs).resolve() != (self._folder() / "junit.xml").resolve()

    def _run(self, names: list[str]) -> Part:
        settings = self._settings.model_copy(update={"out": self._folder()})
        run = Run([self._targets[name] for name in names], settings, baseline=self._baseline)
        try:
            part = Part(results=run.execute(), sections=run.sections)
        except EquivalenceError as error:
            part = Part(error=str(error))
        self._parts.append(part)
        if run.interrupted:
            raise KeyboardInterrupt
        return part
