"""The smoke test: is an adapter wired up? Whether its numbers are right is for the checks."""

from collections.abc import Iterator

import numpy as np

from equivalence.adapters.runner import Runner
from equivalence.model.dataset import Dataset
from equivalence.model.declaration import Declaration
from equivalence.model.fit import Fit, Outcome
from equivalence.model.problem import Problem

_VERBS = {
    "exception": "raises",
    "hang": "hangs",
    "crash": "crashes",
    "rubbish": "gives no proper fit",
    "unsupported": "says unsupported",
}


def smoke(runner: Runner) -> list[str]:
    """What is miswired, in words: whatever goes wrong on every one of a few easy problems."""
    failures: list[Outcome] = []
    misshapen: list[dict[str, str]] = []
    for problem in _easy_problems(runner.declaration):
        [outcome] = runner.fit([problem])
        if outcome.fit is None:
            failures.append(outcome)
        elif wrong := _wrong_shapes(outcome.fit, problem):
            misshapen.append(wrong)
        else:
            return []
    if misshapen:
        first = misshapen[0]
        return [first[name] for name in first if all(name in wrong for wrong in misshapen)]
    reasons = {one.ending: one.message for one in reversed(failures)}
    return [f"it fits no easy problem, and {_VERBS[how]}: {why}" for how, why in reasons.items()]


def _easy_problems(declaration: Declaration) -> Iterator[Problem]:
    line = Dataset([[1, -1], [1, 0], [1, 1], [1, 2]], [2, 3, 3, 5], [7, 8, 6, 7])
    plane = Dataset(
        [[1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1], [1, 2, 1]], [1, 3, 2, 4, 3], [4, 5, 6, 6, 5]
    )
    for form in declaration.forms:
        yield Problem.of(line.in_form(form), form, declaration.links[0], [0.5, -0.25])
    form = declaration.forms[0]
    yield Problem.of(plane.in_form(form), form, declaration.links[-1], [0.5, -0.25, 0.25])


def _wrong_shapes(fit: Fit, problem: Problem) -> dict[str, str]:
    rows, columns = problem.X.shape
    wanted = {
        **dict.fromkeys(
            ("coef", "se", "score"),
            ((columns,), "one entry for each column of X, which includes the intercept's"),
        ),
        **dict.fromkeys(("cov", "hessian"), ((columns, columns), "columns by columns")),
        "fitted": ((rows,), "one probability for each row"),
    }
    return {
        name: f"{name} has shape {np.shape(value)}, but must have shape {shape}: {meaning}"
        for name, (shape, meaning) in wanted.items()
        if (value := getattr(fit, name)) is not None and np.shape(value) != shape
    }
