"""Hypothesis draws the cases of one regime, and is steered toward error."""

import math
from collections.abc import Sequence
from tempfile import TemporaryDirectory

import hypothesis
from hypothesis.configuration import set_hypothesis_home_dir

from equivalence.checks.examination import Examination
from equivalence.engine.workshop import Workshop
from equivalence.model.case import Case
from equivalence.strategies import REGIMES


def search(workshop: Workshop, names: Sequence[str], regime: str, examples: int, seed: str) -> None:
    """The implementations named all take the same links, and all or none take offsets."""
    declaration = workshop.library(names[0]).declaration
    scores: dict[str, dict[str, float]] = {}

    @hypothesis.seed(seed)
    @hypothesis.settings(
        parent=hypothesis.settings.get_profile("default"),
        max_examples=examples,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.target],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(REGIMES[regime](links=declaration.links, offset=declaration.offset))
    def explore(case: Case) -> None:
        if case.id not in scores and not workshop.stopped():
            scores[case.id] = _errors(workshop.examine(case, names, "one relation", listed=False))
        for label, error in scores.get(case.id, {}).items():
            hypothesis.target(error, label=label)

    with TemporaryDirectory(prefix="equivalence-") as home:
        set_hypothesis_home_dir(home)  # Or it would leave a folder in the user's project.
        explore()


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
