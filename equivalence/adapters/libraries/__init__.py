"""The built-in adapters. Only a child process imports these modules.

Each Python module has `adapter`, which declares, and `outputs`, which drives the library. A
finding's standalone script is `outputs` with its branches decided, so that function uses nothing
but its arguments and the library, and ends by returning a dict of lambdas.
"""

import warnings
from collections.abc import Callable
from functools import wraps
from typing import Any

from equivalence.adapters.answers import optional
from equivalence.adapters.decorator import Fitter
from equivalence.model.fit import Fit
from equivalence.model.problem import Problem

Caught = list[warnings.WarningMessage]
Outputs = dict[str, Callable[[], object]]
"""For fields of `Fit`, how to ask the library. The diagnoses go first: they read the warnings of
the fit, to which a later output's inner refit might add."""


def fitter(outputs: Callable[..., Outputs], **options: str) -> Fitter:
    """The fitting function that asks for each output in turn."""

    @wraps(outputs)  # So that a slip in `outputs` is known for the adapter's own.
    def fit(problem: Problem) -> Fit:
        try:
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                fields: dict[str, Any] = {
                    name: ask() if name == "coef" else optional(name, ask)
                    for name, ask in outputs(problem, caught, **options).items()
                }
                return Fit(**fields)
        finally:
            for warning in caught:
                warnings.warn(warning.message, stacklevel=1)

    return fit
