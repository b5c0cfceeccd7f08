"""Tells a slip in an adapter's own code from an error inside its library."""

import inspect
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

from equivalence.adapters.decorator import Fitter

MARK = ", in the adapter itself at "
_SLIPS = (NameError, ImportError, AttributeError, TypeError)


def place(error: object, fit: Fitter) -> str:
    """What to add to an error's text if it is a slip: the mark, the file and the line."""
    if not isinstance(error, _SLIPS):
        return ""
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    code = getattr(inspect.unwrap(fit), "__code__", None)
    if code is None or frame.f_code not in _with_nested(code):
        return ""
    # A function that was sent by value keeps its module's `__file__`, but not its code's.
    file = frame.f_globals.get("__file__") or code.co_filename
    return f"{MARK}{Path(file).name}:{line}"


def _with_nested(code: CodeType) -> Iterator[CodeType]:
    """Lambdas and comprehensions run in frames of their own."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_nested(constant)
