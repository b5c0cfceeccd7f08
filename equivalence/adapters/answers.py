"""One call of an implementation, and all that can be seen of it from inside its process."""

import reprlib
import warnings
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

import numpy as np

from equivalence.adapters import slips
from equivalence.adapters.decorator import Fitter, Unsupported
from equivalence.model.arrays import Floats
from equivalence.model.fit import Ending, Fit
from equivalence.model.problem import Problem

ARRAYS = ("coef", "se", "cov", "fitted", "score", "hessian")
FLAGS = ("converged", "separated")
MAX_WARNINGS = 20
MAX_TEXT = 1000

T = TypeVar("T")


class Ended(Exception):
    """Ends a call in the given way, with a message that is already worded."""

    def __init__(self, ending: Ending, message: str) -> None:
        super().__init__(message)
        self.ending = ending


class OutputFailed(Warning):
    """The library raised when asked for one field of a fit. The arguments are field and error."""


def optional(field: str, compute: Callable[[], T]) -> T | None:
    """One field of a `Fit`, or None if the library raises. The error is kept, as is the fit."""
    try:
        return compute()
    except Exception as error:
        warnings.warn(OutputFailed(field, error), stacklevel=2)
        return None


def call(fit: Fitter, problem: Problem) -> dict[str, object]:
    """The fields of the call's `Outcome`, but for `changed`. It never raises."""
    start = perf_counter()
    outcome: dict[str, object]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            outcome = {"ending": "answer", "fit": _normalised(fit(problem))}
        except Ended as error:
            outcome = {"ending": error.ending, "message": _text(error)}
        except Unsupported as error:
            outcome = {"ending": "unsupported", "message": _text(error)}
        except SystemExit as error:
            outcome = {"ending": "crash", "message": f"it called sys.exit({error.code!r})"}
        except BaseException as error:
            outcome = {"ending": "exception", "message": _failure(error, fit)}
    said = [warning.message for warning in caught]
    texts = dict.fromkeys(_describe(one) for one in said if not isinstance(one, OutputFailed))
    return outcome | {
        "warnings": tuple(texts)[:MAX_WARNINGS],
        "failed": {
            one.args[0]: _failure(one.args[1], fit) for one in said if isinstance(one, OutputFailed)
        },
        "seconds": perf_counter() - start,
    }


def _failure(error: object, fit: Fitter) -> str:
    """A program's error comes as text, and a function's as the exception."""
    return _text(error) if isinstance(error, str) else _describe(error) + slips.place(error, fit)


def _describe(error: object) -> str:
    return _text(f"{type(error).__name__}: {error}")


def _text(message: object) -> str:
    """Short, and free of the lone surrogates that no file or terminal takes."""
    return str(message)[:MAX_TEXT].encode(errors="replace").decode()


def _normalised(fit: object) -> dict[str, object]:
    """The fields that were given, as float64 arrays, floats and bools."""
    if not isinstance(fit, Fit):
        raise Ended("rubbish", f"it returned {reprlib.repr(fit)}, which is not a Fit")
    fields: dict[str, object] = {}
    for name in Fit.__dataclass_fields__:
        value = getattr(fit, name)
        if value is None and name != "coef":
            continue
        try:
            fields[name] = (_array if name in ARRAYS else _flag if name in FLAGS else _float)(value)
        except Exception:
            kind = "numbers" if name in ARRAYS else "a boolean" if name in FLAGS else "one number"
            raise Ended("rubbish", f"{name} is {reprlib.repr(value)}, but must be {kind}") from None
    return fields


def _array(value: object) -> Floats:
    array = np.asarray(value)
    if array.dtype.kind not in "biuf" and not (
        array.dtype.kind == "O" and all(hasattr(entry, "__float__") for entry in array.flat)
    ):
        raise TypeError
    floats = array.astype(np.float64, copy=False)
    return np.where(value.mask, np.nan, floats) if isinstance(value, np.ma.MaskedArray) else floats


def _float(value: object) -> float:
    return float(value if isinstance(value, float) else _array(value).item())


def _flag(value: object) -> bool:
    return value if isinstance(value, bool) else {0.0: False, 1.0: True}[_float(value)]
