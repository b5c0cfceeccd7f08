import numpy as np
import pytest

from equivalence import Fit, implementation
from equivalence.adapters import Runner, resolve, smoke


def miswired(function):
    with Runner(resolve(implementation(forms=["individual", "grouped"])(function))) as runner:
        return smoke(runner)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda problem: problem.x, ["raises: AttributeError"]),
        (lambda problem: problem.probe, ["which is not a Fit"]),
        (
            lambda problem: Fit(problem.probe[1:], fitted=np.c_[problem.y, problem.y]),
            ["coef has shape (1,), but must have shape (2,)", "one probability for each row"],
        ),
    ],
)
def test_what_fails_everywhere_is_named(function, words):
    found = miswired(function)
    assert len(found) == len(words)
    assert all(word in text for word, text in zip(words, found, strict=True))


@pytest.mark.parametrize(
    "function",
    [
        lambda problem: Fit(problem.probe * np.nan, converged=False),
        lambda problem: Fit(problem.probe) if problem.form == "grouped" else 1 / 0,
        lambda problem: Fit(problem.probe, fitted=np.ones(len(np.unique(problem.X, axis=0)))),
    ],
    ids=["wrong numbers", "one form raises", "one form is misshapen"],
)
def test_faults_are_left_to_the_checks(function):
    assert miswired(function) == []
