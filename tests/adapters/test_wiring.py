import json

import numpy as np
import pytest

from equivalence import Fit, implementation
from equivalence.adapters import Runner, optional, resolve, smoke


def miswired(function, **declared):
    adapter = implementation(forms=["individual", "grouped"], **declared)(function)
    with Runner(resolve(adapter)) as runner:
        return smoke(runner)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda problem: 1 / 0, ["raises: ZeroDivisionError"]),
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
        lambda problem: Fit(problem.probe) if problem.form == "grouped" else json.loads(None),
    ],
    ids=["wrong numbers", "one form raises", "one form is misshapen", "the library's TypeError"],
)
def test_faults_are_left_to_the_checks(function):
    assert miswired(function) == []


SLIPS = {
    "AttributeError": ("grouped form", lambda p: Fit(p.probe) if p.form != "grouped" else p.x),
    "NameError": ("probit link", lambda p: Fit(p.probe) if p.link == "logit" else probit),  # noqa: F821
    "TypeError": ("an offset", lambda p: Fit(p.probe) if p.offset is None else Fit(p.probe, sd=1)),
    "ModuleNotFoundError": ("tight", lambda p: __import__("absent") if p.tight else Fit(p.probe)),
    "AttributeError in one field": ("", lambda p: Fit(p.probe, se=optional("se", lambda: p.se))),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_in_any_branch_is_named_with_its_line(slip):
    branch, function = SLIPS[slip]
    [text] = miswired(function, links=["logit", "probit"], offset=True, tight=True)
    assert branch in text
    assert f"raises {slip.split()[0]}: " in text
    assert text.endswith(f"test_wiring.py:{function.__code__.co_firstlineno}")


def test_a_slow_adapter_is_spared_the_other_branches():
    assert miswired(SLIPS["AttributeError"][1], slow=True) == []
