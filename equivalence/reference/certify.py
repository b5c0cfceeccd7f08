"""The proved answer for a table."""

from contextlib import suppress
from functools import partial

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.errors import LimitError
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import column, working
from equivalence.reference.links import link_named
from equivalence.reference.result import Reference
from equivalence.reference.search import Search
from equivalence.reference.solver.effort import Effort
from equivalence.reference.solver.newton import newton
from equivalence.reference.solver.separation import maximal_direction
from equivalence.reference.verifier.answer import Answer, answer
from equivalence.reference.verifier.integers import FEW_ENTRIES, null_space
from equivalence.reference.verifier.structure import Structure, Unproved, ordinary, structure

MAX_COLUMNS = 500
MAX_ENTRIES = 50_000_000
"""Rows times columns."""

HOPEFUL = 12
"""Newton steps to try before asking whether a maximum exists."""


def certify(data: Dataset, link: LinkName = "logit") -> Reference:
    """Prove whether the likelihood has a maximum, and enclose it or its limit.

    Raises LimitError for a table past the limits of size, and Inconclusive if no proof is found.
    """
    link_named(link)
    _refuse_if_too_large(data)
    with working():
        effort = Effort()
        if _looks_ordinary(data) and (model := (found := ordinary(data)).model) is not None:
            search, climb = Search(model, link, effort), newton(model, link, HOPEFUL)
            with suppress(Unproved):
                proved = search.quickly(column(climb.coef), climb.basis, partial(answer, model))
                return Reference(data, link, found, proved)
        design = null_space(data.X[data.trials > 0])
        found = structure(data, design, maximal_direction(data, design.independent, effort))
        return Reference(data, link, found, _fit(found, link, effort))


def maximise(data: Dataset, link: LinkName = "logit") -> Floats | None:
    """The maximum by Newton's method in float64, unproved; None if that does not converge."""
    with working():
        climb = newton(data, link)
    return None if climb.basis is None else climb.coef


def _fit(found: Structure, link: LinkName, effort: Effort) -> Answer | None:
    if (model := found.model) is None:
        return None
    climb, free = newton(model, link), list(range(len(found.free)))
    search = Search(model, link, effort)
    with suppress(Unproved):
        return search.quickly(column(climb.coef), climb.basis, partial(answer, model))
    return search.precisely(column(climb.coef), free, partial(answer, model))


def _looks_ordinary(data: Dataset) -> bool:
    """A small table that may be separated is quicker to decide exactly than to climb."""
    if data.X.size > FEW_ENTRIES:
        return True
    mixed = (data.successes > 0) & (data.successes < data.trials)
    return bool(mixed.all()) or not null_space(data.X[mixed]).basis


def _refuse_if_too_large(data: Dataset) -> None:
    rows, columns = data.X.shape
    if columns > MAX_COLUMNS:
        raise LimitError(f"X has {columns:,} columns, and the limit for a proof is {MAX_COLUMNS}")
    if rows * columns > MAX_ENTRIES:
        raise LimitError(
            f"X has {rows:,} rows of {columns} columns, and the limit for a proof is "
            f"{MAX_ENTRIES:,} entries; group the rows first"
        )
