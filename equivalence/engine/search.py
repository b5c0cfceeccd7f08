"""Hypothesis draws the cases of one regime, and is steered toward error."""

import math
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryDirectory

import hypothesis
from hypothesis.configuration import set_hypothesis_home_dir

from equivalence.checks.examination import Examination
from equivalence.engine.workshop import Workshop
from equivalence.model.case import Case
from equivalence.strategies import REGIMES

_ROUNDS = 10
"""Hypothesis repeats itself, and may end early, so it is run until the cases are enough."""

_SETTINGS = hypothesis.settings(
    parent=hypothesis.settings.get_profile("default"),
    phases=[hypothesis.Phase.generate, hypothesis.Phase.target],
    database=None,
    deadline=None,
    suppress_health_check=list(hypothesis.HealthCheck),
    verbosity=hypothesis.Verbosity.quiet,
)


class _Enough(BaseException):
    """Not an Exception, which Hypothesis would take for a failure."""


def search(workshop: Workshop, names: Sequence[str], regime: str, examples: int, seed: str) -> None:
    """The implementations named all take the same links, and all or none take offsets."""
    declaration = workshop.library(names[0]).declaration
    cases = REGIMES[regime](links=declaration.links, offset=declaration.offset)
    scores: dict[str, dict[str, float]] = {}

    def explore(case: Case) -> None:
        if case.id not in scores:
            scores[case.id] = _errors(workshop.examine(case, names, "some relation", listed=False))
            if len(scores) == examples or workshop.stopped():
                raise _Enough
        for label, error in scores[case.id].items():
            hypothesis.target(error, label=label)

    with TemporaryDirectory(prefix="equivalence-") as home, suppress(_Enough):
        set_hypothesis_home_dir(home)  # Or it would leave a folder in the user's project.
        for round in range(_ROUNDS):
            # Steering starts halfway, so this leaves it about a third of the cases.
            settings = hypothesis.settings(_SETTINGS, max_examples=max(20, 3 * examples // 2))
            hypothesis.seed(f"{seed} {round}")(settings(hypothesis.given(cases)(explore)))()


def _errors(examinations: Sequence[Examination]) -> dict[str, float]:
    """The largest errors that have a size, on a log scale: the solver's, and the formulas'."""
    largest = {"solver": 1e-12, "formulas": 1e-12}
    for examination in examinations:
        for judged in examination.fits.values():
            for verdict in judged.verdicts.values():
                label = "solver" if verdict.check == "coef" else "formulas"
                if largest[label] < verdict.size < math.inf:
                    largest[label] = verdict.size
    return {label: math.log10(size) for label, size in largest.items()}
