"""The pytest plugin. Every run loads this module, so it holds only what must be there unasked."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from xdist.workermanage import WorkerController

    from equivalence.adapters import Implementation
    from equivalence.pytest_plugin.hooks import Hooks

PREFIX = "equivalence_"
_OPTIONS = (
    ("", "implementations", "append", "IMPL", "a name, module:function or file.py:function"),
    ("-command", "commands", "append", "TEXT", "a program that speaks the protocol"),
    ("-out", "out", "store", "DIR", "write the report in this folder"),
    ("-baseline", "baseline", "store", "FILE", "the file of known findings, which pass"),
    ("-update-baseline", "update_baseline", "store_true", "", "record the findings as known"),
    ("-seed", "seed", "store", "N", "the seed of the search (0)"),
    ("-examples", "examples", "store", "N", "cases to search (1500; 0 with a baseline)"),
    ("-no-corpus", "corpus", "store_false", "", "leave out the fixed hard cases"),
    ("-jobs", "jobs", "store", "N", "processes (one a core)"),
    ("-timeout", "timeout", "store", "S", "seconds for one fit (10)"),
)


class Suite:
    def __init__(self, implementation: Implementation | str) -> None:
        self.implementation = implementation


def suite(implementation: Implementation | str) -> Suite:
    """In a test module, `test_fit = suite(fit)` makes one test of each check."""
    return Suite(implementation)


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("equivalence", "checking binomial regression").addoption
    for flag, setting, action, value, help in _OPTIONS:
        how = {"action": action, "metavar": value} if value else {"action": action}
        add(f"--equivalence{flag}", dest=PREFIX + setting, default=None, help=help, **how)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "equivalence: a check of a binomial regression library")
    project = config.rootpath / "pyproject.toml"
    if (
        config.option.equivalence_implementations
        or config.option.equivalence_commands
        or (project.is_file() and b"tool.equivalence" in project.read_bytes())
    ):
        _hooks(config)


def pytest_pycollect_makeitem(
    collector: pytest.Collector, name: str, obj: object
) -> pytest.Collector | None:
    return _hooks(collector.config).collect(collector, name, obj) if type(obj) is Suite else None


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: WorkerController) -> None:
    """The xdist controller collects nothing, so it cannot know whether a worker will need this."""
    _hooks(node.config).board.connect(node)


def _hooks(config: pytest.Config) -> Hooks:
    from equivalence.pytest_plugin.hooks import Hooks

    hooks: Hooks | None = config.pluginmanager.get_plugin("equivalence-hooks")
    if hooks is None:
        config.pluginmanager.register(hooks := Hooks(config), "equivalence-hooks")
    return hooks
