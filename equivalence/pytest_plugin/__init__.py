"""The pytest plugin. Every run loads it, so it imports nothing heavy until it is asked for."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import pytest

from equivalence.model.project import named_in_project

if TYPE_CHECKING:
    from xdist.workermanage import WorkerController

    from equivalence.adapters import Implementation
    from equivalence.pytest_plugin.board import Board
    from equivalence.pytest_plugin.session import Gatekeeper

_GATEKEEPER: pytest.StashKey[Gatekeeper] = pytest.StashKey()
_BOARD: pytest.StashKey[Board] = pytest.StashKey()
_PREFIX = "equivalence_"


@dataclass(frozen=True)
class Suite:
    implementation: Implementation | str


def suite(implementation: Implementation | str) -> Suite:
    """In a test module, `test_fit = suite(fit)` makes one test of each check."""
    return Suite(implementation)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("equivalence", "checking binomial regression against a proved answer")

    def add(flag: str, setting: str, help: str, **how: object) -> None:
        group.addoption(
            f"--equivalence{flag}", dest=_PREFIX + setting, default=None, help=help, **how
        )

    add(
        "",
        "implementations",
        "a name, module:function or file.py:function",
        action="append",
        metavar="IMPL",
    )
    add(
        "-command",
        "commands",
        "a program that speaks the protocol",
        action="append",
        metavar="TEXT",
    )
    add("-out", "out", "write the report in this folder", metavar="DIR")
    add("-baseline", "baseline", "the file of known findings, which pass", metavar="FILE")
    add("-update-baseline", "update_baseline", "record the findings as known", action="store_true")
    add("-seed", "seed", "the seed of the search (0)", type=int, metavar="N")
    add("-examples", "examples", "cases to search (1500; 0 with a baseline)", type=int, metavar="N")
    add("-no-corpus", "corpus", "leave out the fixed hard cases", action="store_false")
    add("-jobs", "jobs", "processes (one a core)", type=int, metavar="N")
    add("-timeout", "timeout", "seconds for one fit (10)", type=float, metavar="S")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "equivalence: a check of a binomial regression library")
    if _asked(config):
        _gatekeeper(config)  # A mistake in the settings is then a usage error, before any test.


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    if isinstance(collector, pytest.Session) and _asked(collector.config):
        from equivalence.pytest_plugin.items import Checks

        keeper = _gatekeeper(collector.config)
        checks = Checks.from_parent(
            collector, name="equivalence", nodeid="equivalence", keeper=keeper, targets=keeper.asked
        )
        report.result.append(checks)
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(
    collector: pytest.Collector, name: str, obj: object
) -> pytest.Collector | None:
    if type(obj) is not Suite:
        return None
    from equivalence.adapters import resolve
    from equivalence.pytest_plugin.items import Checks

    keeper, targets = _gatekeeper(collector.config), [resolve(obj.implementation)]
    return Checks.from_parent(collector, name=name, keeper=keeper, targets=targets)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: WorkerController) -> None:
    """The xdist controller collects nothing, so it cannot know whether a worker will need this."""
    from equivalence.pytest_plugin.board import Board

    node.config.stash.setdefault(_BOARD, Board()).connect(node)


def pytest_sessionfinish(session: pytest.Session) -> None:
    board = session.config.stash.get(_BOARD, None)
    if board and board.finished:
        _gatekeeper(session.config).take(board.finished.values())
    if keeper := session.config.stash.get(_GATEKEEPER, None):
        keeper.finish(session)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    keeper = terminalreporter.config.stash.get(_GATEKEEPER, None)
    if keeper and keeper.summary:
        terminalreporter.section("equivalence")
        for line in keeper.summary:
            terminalreporter.line(line)


def _asked(config: pytest.Config) -> bool:
    """By an option; or by pyproject.toml, unless the command names tests of its own."""
    if config.option.equivalence_implementations or config.option.equivalence_commands:
        return True
    whole_project = config.args_source is not pytest.Config.ArgsSource.ARGS
    return whole_project and named_in_project(config.invocation_params.dir)


def _gatekeeper(config: pytest.Config) -> Gatekeeper:
    if _GATEKEEPER not in config.stash:
        from equivalence.pytest_plugin.session import Gatekeeper

        options = {
            name.removeprefix(_PREFIX): value
            for name, value in vars(config.option).items()
            if name.startswith(_PREFIX)
        }
        config.stash[_GATEKEEPER] = Gatekeeper(config, options)
    return config.stash[_GATEKEEPER]
