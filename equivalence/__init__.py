"""A referee for binomial regression software.

Public names load on first use: pytest imports this package on every run in an environment that
has it, and must not pay for NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from equivalence.adapters import Unsupported as Unsupported
    from equivalence.adapters import implementation as implementation
    from equivalence.model.dataset import Dataset as Dataset
    from equivalence.model.errors import DataError as DataError
    from equivalence.model.errors import EquivalenceError as EquivalenceError
    from equivalence.model.errors import Inconclusive as Inconclusive
    from equivalence.model.errors import LimitError as LimitError
    from equivalence.model.fit import Fit as Fit
    from equivalence.model.problem import Problem as Problem
    from equivalence.pytest_plugin import suite as suite
    from equivalence.pytest_plugin.assertion import assert_equivalent as assert_equivalent
    from equivalence.reference import certify as certify
    from equivalence.verification import expand as expand
    from equivalence.verification import group as group
    from equivalence.verification import verify as verify

_HOMES = {
    "DataError": "model.errors",
    "Dataset": "model.dataset",
    "EquivalenceError": "model.errors",
    "Fit": "model.fit",
    "Inconclusive": "model.errors",
    "LimitError": "model.errors",
    "Problem": "model.problem",
    "Unsupported": "adapters",
    "assert_equivalent": "pytest_plugin.assertion",
    "certify": "reference",
    "expand": "verification",
    "group": "verification",
    "implementation": "adapters",
    "suite": "pytest_plugin",
    "verify": "verification",
}
_MODULES = ("exact", "strategies")

__all__ = [*_HOMES, *_MODULES]


def __getattr__(name: str) -> object:
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
