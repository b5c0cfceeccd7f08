"""Hypothesis strategies that build each regime directly and shrink inside it.

Each `..._datasets(**options)` draws a `Dataset`, and takes the keywords of `Options`.
`cases` adds a link, a probe and an order for the rows.
"""

from collections.abc import Callable, Collection
from typing import Unpack

from hypothesis import strategies as st

from equivalence.model.case import Case
from equivalence.model.errors import DataError
from equivalence.model.names import LINKS, LinkName
from equivalence.strategies.benign import (
    deep_probes,
    many_row_datasets,
    many_term_datasets,
    offset_datasets,
    ordinary_datasets,
    repeated_row_datasets,
    saturated_datasets,
    zero_weight_datasets,
)
from equivalence.strategies.boundaries import (
    completely_separated_datasets,
    nearly_separated_datasets,
    one_outcome_datasets,
    quasi_separated_datasets,
    rank_deficient_datasets,
)
from equivalence.strategies.columns import (
    badly_scaled_datasets,
    far_point_datasets,
    nearly_equal_datasets,
    uncentred_datasets,
)
from equivalence.strategies.counts import (
    badly_fitting_datasets,
    huge_count_datasets,
    rare_event_datasets,
    unbalanced_datasets,
)
from equivalence.strategies.regime import Options

__all__ = [
    "REGIMES",
    "Options",
    "badly_fitting_datasets",
    "badly_scaled_datasets",
    "cases",
    "completely_separated_datasets",
    "far_point_datasets",
    "huge_count_datasets",
    "many_row_datasets",
    "many_term_datasets",
    "nearly_equal_datasets",
    "nearly_separated_datasets",
    "offset_datasets",
    "one_outcome_datasets",
    "ordinary_datasets",
    "quasi_separated_datasets",
    "rank_deficient_datasets",
    "rare_event_datasets",
    "repeated_row_datasets",
    "saturated_datasets",
    "unbalanced_datasets",
    "uncentred_datasets",
    "zero_weight_datasets",
]

REGIMES: dict[str, Callable[..., st.SearchStrategy[Case]]] = {
    regime.name: regime.cases
    for regime in (
        ordinary_datasets,
        saturated_datasets,
        unbalanced_datasets,
        completely_separated_datasets,
        quasi_separated_datasets,
        one_outcome_datasets,
        rank_deficient_datasets,
        rare_event_datasets,
        huge_count_datasets,
        badly_fitting_datasets,
        far_point_datasets,
        uncentred_datasets,
        badly_scaled_datasets,
        nearly_equal_datasets,
        nearly_separated_datasets,
        offset_datasets,
        zero_weight_datasets,
        repeated_row_datasets,
        deep_probes,
        many_row_datasets,
        many_term_datasets,
    )
}
"""For each regime, a function from the keywords `links` and `Options` to its cases."""


def cases(
    *regimes: str, links: Collection[LinkName] = LINKS, **options: Unpack[Options]
) -> st.SearchStrategy[Case]:
    """Cases from the named regimes, or from all of them if none is named."""
    for name in regimes:
        if name not in REGIMES:
            raise DataError(f"{name!r} is not a regime; the regimes are {', '.join(REGIMES)}")
    return st.one_of([REGIMES[name](links=links, **options) for name in regimes or REGIMES])
