"""Standalone scripts, which show a built-in's fault and need only its library."""

from collections.abc import Sequence
from dataclasses import replace

from equivalence.adapters.catalogue import PythonAdapter, RAdapter, ours
from equivalence.adapters.scripts.python import python_script
from equivalence.adapters.scripts.r import r_script
from equivalence.adapters.scripts.text import Question, comment
from equivalence.model.finding import Script
from equivalence.model.problem import Problem


def standalone(
    name: str,
    problem: Problem,
    quantity: str | None,
    index: Sequence[int],
    right: float | None,
    headline: str,
) -> Script | None:
    """A script that fits `problem` at default settings, or None if `name` is not a built-in.

    It prints the entry `index` of the `Fit` field `quantity` beside `right`. With no quantity it
    shows the library's error, or else the coefficients and diagnoses.
    """
    adapter = next((builtin.load for builtin in ours() if builtin.name == name), None)
    question = Question(quantity, tuple(map(int, index)), right)
    problem = replace(problem, tight=False)
    title = comment(f"{name}: {headline}")
    if isinstance(adapter, PythonAdapter):
        return Script(language="python", text=title + python_script(adapter, problem, question))
    if isinstance(adapter, RAdapter):
        return Script(language="r", text=title + r_script(adapter, problem, question))
    return None
