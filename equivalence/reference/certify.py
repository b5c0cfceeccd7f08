"""The proved answer for a table."""

from contextlib import suppress
from functools import partial

from equivalence.model.arrays import Bools, Floats
from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import column, working
from equivalence.reference.limits import Effort, refuse_if_too_large
from equivalence.reference.links import link_named
from equivalence.reference.result import Reference
from equivalence.reference.search import Search
from equivalence.reference.solver.newton import PATIENT, newton
from equivalence.reference.solver.separation import maximal_direction
from equivalence.reference.verifier.answer import Answer, answer
from equivalence.reference.verifier.integers import FEW_ENTRIES, null_space
from equivalence.reference.verifier.structure import Structure, Unproved, ordinary, structure

HOPEFUL = 12
"""Newton steps to try before asking whether a maximum exists."""


def certify(data: Dataset, link: LinkName = "logit") -> Reference:
    """Prove whether the likelihood has a maximum, and enclose it or its limit.

    Raises LimitError for a table past the limits of size, and Inconclusive if no proof is found.
    """
    link_named(link)
    refuse_if_too_large(data)
    with working():
        return Reference(data, link, *_decide(data, link, Effort()))


def maximise(data: Dataset, link: LinkName = "logit") -> Floats | None:
    """The maximum by Newton's method in float64, unproved; None if that does not converge."""
    with working():
        climb = newton(data, link)
    return None if climb.basis is None else climb.coef


def _decide(data: Dataset, link: LinkName, effort: Effort) -> tuple[Structure, Answer | None]:
    """Try the cheap guesses, which a proved maximum confirms, before the exact search."""
    live, mixed = data.trials > 0, (data.successes > 0) & (data.successes < data.trials)
    is_small, settled = data.X.size <= FEW_ENTRIES, None

    def guess(found: Structure, steps: int) -> tuple[Structure, Answer | None]:
        nonlocal settled
        if found.model is None:
            return found, None
        climb = newton(found.model, link, steps)
        settled, search = climb.settled, Search(found.model, link, effort)
        return found, search.quickly(column(climb.coef), climb.basis, partial(answer, found.model))

    # A small table that may be separated is quicker to decide exactly than to climb.
    if live.any() and (not is_small or mixed.all() or not null_space(data.X[mixed]).basis):
        with suppress(Unproved):
            return guess(ordinary(data), PATIENT if is_small else HOPEFUL)
    design = null_space(data.X[live])

    def keeping_still(rows: Bools) -> Structure:
        return structure(data, design, maximal_direction(data, design.independent, rows, effort))

    if design.basis and not is_small:
        with suppress(Unproved):
            return guess(structure(data, design, None), HOPEFUL)
    if settled is not None and settled.any() and not is_small:
        still = mixed.copy()
        still[live] |= settled
        with suppress(Unproved):
            return guess(keeping_still(still), PATIENT)
    found = keeping_still(mixed)
    return found, _fit(found, link, effort)


def _fit(found: Structure, link: LinkName, effort: Effort) -> Answer | None:
    """Enclose a maximum that is known to exist."""
    if (model := found.model) is None:
        return None
    climb, search, read = newton(model, link), Search(model, link, effort), partial(answer, model)
    with suppress(Unproved):
        return search.quickly(column(climb.coef), climb.basis, read)
    return search.precisely(column(climb.coef), list(range(len(found.free))), read)
