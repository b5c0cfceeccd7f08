"""The hooks of a session that may have something to check."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

import pytest

from equivalence.model.errors import EquivalenceError
from equivalence.model.project import named_in_project
from equivalence.pytest_plugin import PREFIX, Suite
from equivalence.pytest_plugin.board import Board

if TYPE_CHECKING:
    from equivalence.adapters import Target
    from equivalence.pytest_plugin.session import Gatekeeper


class Hooks:
    def __init__(self, config: pytest.Config) -> None:
        self.config, self.board = config, Board()
        self._keeper: Gatekeeper | None = None
        self._asked: list[Target] = []

    @property
    def keeper(self) -> Gatekeeper:
        """Made on first use, since it loads the engine."""
        if self._keeper is None:
            from equivalence.pytest_plugin.session import Gatekeeper

            given = vars(self.config.option).items()
            options = {name.removeprefix(PREFIX): v for name, v in given if name.startswith(PREFIX)}
            self._keeper = Gatekeeper(self.config, options)
        return self._keeper

    def collect(self, parent: pytest.Collector, name: str, suite: Suite) -> pytest.Collector:
        from equivalence.adapters import resolve
        from equivalence.pytest_plugin.items import Checks

        targets = [resolve(suite.implementation)]
        return Checks.from_parent(parent, name=name, keeper=self.keeper, targets=targets)

    def pytest_configure(self) -> None:
        """A mistake in the settings is a usage error, before any test runs."""
        try:
            self._asked = self.keeper.asked if self._is_asked() else []
        except EquivalenceError as error:
            raise pytest.UsageError(str(error)) from None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and self._asked:
            from equivalence.pytest_plugin.items import Checks

            name = "equivalence"
            report.result.append(
                Checks.from_parent(
                    collector, name=name, nodeid=name, keeper=self.keeper, targets=self._asked
                )
            )
        return report

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.board.finished:
            self.keeper.take(self.board.finished.values())
        if self._keeper:
            self._keeper.finish(session)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._keeper and self._keeper.summary:
            terminalreporter.section("equivalence")
            for line in self._keeper.summary:
                terminalreporter.line(line)

    def _is_asked(self) -> bool:
        """By an option; or by pyproject.toml, unless the command names tests of its own."""
        config = self.config
        if config.option.equivalence_implementations or config.option.equivalence_commands:
            return True
        whole_project = config.args_source is not pytest.Config.ArgsSource.ARGS
        return whole_project and named_in_project(config.invocation_params.dir)
