"""Each relation has the effect that the contract states, and catches a fault of its own."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from equivalence import certify, implementation, strategies
from equivalence.checks.relations import RELATIONS
from equivalence.model.names import LINKS
from tests.checks.harness import examined, table
from tests.fitters import newton


def eta_and_variance(case, rows):
    reference = certify(case.data, case.link)
    X, offset = case.data.X[rows], 0 if case.offset is None else case.data.offset[rows]
    return X @ reference.coef + offset, (X @ reference.cov * X).sum(axis=1)


@pytest.mark.parametrize("name", sorted(RELATIONS.keys() - {"refit", "merge"}))
@given(case=strategies.REGIMES["ordinary"]())
def test_the_change_has_its_stated_effect(name, case):
    if (changed := RELATIONS[name].change(case)) is None:
        return
    rows = np.arange(len(case.X))
    eta, variance = eta_and_variance(case, rows)
    new_eta, new_variance = eta_and_variance(changed, rows + (name == "zero_weights"))
    assert new_eta == pytest.approx(-eta if name == "swap" else eta, abs=1e-8)
    assert new_variance * (7 if name == "multiply" else 1) == pytest.approx(variance, rel=1e-6)


def repeats(problem):
    return len(np.unique(problem.X, axis=0)) < len(problem.X)


SEEN = []
TRIGGERS = {
    "shuffle": lambda p: (np.diff(p.X[:, 1]) < 0).any(),
    "split": lambda p: len(p.X) > 6,
    "merge": lambda p: not repeats(p),
    "zero_weights": lambda p: not p.trials.all(),
    "swap": lambda p: 2 * p.successes.sum() > p.trials.sum(),
    "rescale": lambda p: not 1 < np.ptp(p.X[:, 1]) < 100,
    "shift": lambda p: p.X[:, 1].min() < 0,
    "offset": lambda p: p.offset is not None,
    "multiply": lambda p: p.trials.max() > 20,
    "refit": lambda p: SEEN.append(p) or len(SEEN) > 2,
}


@pytest.mark.parametrize("name", RELATIONS)
def test_each_relation_catches_what_the_table_alone_does_not(name):
    @implementation(["grouped"], LINKS, offset=True)
    def fit(problem):
        sound = newton.fit(problem)
        return replace(sound, se=2 * sound.se) if TRIGGERS[name](problem) else sound

    subject = table([0, 1, 1, 2, 3, 4], [1, 2, 1, 3, 4, 5], [9, 8, 7, 9, 8, 9])
    [sighting] = examined(fit, subject, [name]).sightings
    assert (sighting.check, sighting.verdict.quantity) == (name, "se")
    assert sighting.origin == subject.case


def test_a_stale_answer_is_put_down_to_the_refit():
    answers = {}

    @implementation(["grouped"])
    def fit(problem):
        return answers.setdefault(problem.X.tobytes(), newton.fit(problem))

    assert {s.check for s in examined(fit, "dose-response", ["refit"]).sightings} == {"refit"}
