"""The logit model with no rounding at all: in fractions, and in SymPy's expressions.

The modules `symbolic` and `theorem` load on first use, since SymPy is slow to import.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from equivalence.exact.enumeration import sequences
from equivalence.exact.rational import constant, fitted, hessian, likelihood, score

if TYPE_CHECKING:
    from equivalence.exact import symbolic, theorem

__all__ = [
    "constant",
    "fitted",
    "hessian",
    "likelihood",
    "score",
    "sequences",
    "symbolic",
    "theorem",
]


def __getattr__(name: str) -> object:
    if name in ("symbolic", "theorem"):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
