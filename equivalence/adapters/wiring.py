"""The smoke test: is an adapter wired up? Whether its numbers are right is for the checks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from equivalence.adapters import slips
from equivalence.adapters.runner import Runner
from equivalence.model.dataset import Dataset
from equivalence.model.declaration import Declaration
from equivalence.model.fit import Fit, Outcome
from equivalence.model.names import Form, LinkName
from equivalence.model.problem import Problem

_VERBS = {
    "exception": "raises",
    "hang": "hangs",
    "crash": "crashes",
    "rubbish": "gives no proper fit",
    "unsupported": "says unsupported",
}
_LINE = Dataset([[1, -1], [1, 0], [1, 1], [1, 2]], [2, 3, 3, 5], [7, 8, 6, 7])
_SHIFTED = Dataset(_LINE.X, _LINE.successes, _LINE.trials, [0.25, -0.25, 0, 0.125])
_PLANE = Dataset(
    [[1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1], [1, 2, 1]], [1, 3, 2, 4, 3], [4, 5, 6, 6, 5]
)


def smoke(runner: Runner) -> list[str]:
    """What is miswired, in words.

    That is a slip in the adapter's own code on any easy problem, or whatever goes wrong on all.
    """
    declaration = runner.declaration
    failures: list[Outcome] = []
    misshapen: list[dict[str, str]] = []
    for problem in _easy_problems(declaration):
        [outcome] = runner.fit([problem])
        if slipped := _slips(outcome, problem):
            return slipped
        if outcome.fit is None:
            failures.append(outcome)
        elif wrong := _wrong_shapes(outcome.fit, problem):
            misshapen.append(wrong)
        else:
            return [] if declaration.slow else _first_slips(runner)
    if misshapen:
        first = misshapen[0]
        always = [first[name] for name in first if all(name in wrong for wrong in misshapen)]
        return always or _first_slips(runner)
    reasons = {one.ending: one.message for one in reversed(failures)}
    return [f"it fits no easy problem, and {_VERBS[how]}: {why}" for how, why in reasons.items()]


def _first_slips(runner: Runner) -> list[str]:
    for problem in _every_branch(runner.declaration):
        [outcome] = runner.fit([problem])
        if (slipped := _slips(outcome, problem)) or outcome.ending == "hang":
            return slipped  # A hang is for the checks, and one timeout is enough to spend here.
    return []


def _slips(outcome: Outcome, problem: Problem) -> list[str]:
    extras = " and an offset" * (problem.offset is not None) + " and tight settings" * problem.tight
    return [
        f"in the {problem.form} form with the {problem.link} link{extras}, it raises {text}"
        for text in dict.fromkeys([outcome.message, *outcome.failed.values()])
        if slips.MARK in text
    ]


def _easy_problems(declaration: Declaration) -> Iterator[Problem]:
    for form in declaration.forms:
        yield _problem(_LINE, form, declaration.links[0])
    yield _problem(_PLANE, declaration.forms[0], declaration.links[-1])


def _every_branch(declaration: Declaration) -> Iterator[Problem]:
    tables = [_LINE, _SHIFTED] if declaration.offset else [_LINE]
    for data, form, link in product(tables, declaration.forms, declaration.links):
        yield _problem(data, form, link)
    if declaration.tight:
        yield replace(_problem(_LINE, declaration.forms[0], declaration.links[0]), tight=True)


def _problem(data: Dataset, form: Form, link: LinkName) -> Problem:
    return Problem.of(data.in_form(form), form, link, [0.5, -0.25, 0.25][: data.X.shape[1]])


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
