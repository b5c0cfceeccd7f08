"""A fixed corpus of hard cases, the same bit for bit on every platform and in every release.

Baselines name these cases. Add new ones, but never change or rename one that has been released.
"""

from equivalence.corpus import boundaries, columns, counts, everyday, grouping, large, tails
from equivalence.corpus.published import orings
from equivalence.model.case import Case

__all__ = ["cases", "orings"]


def cases() -> list[Case]:
    """Every case, plain ones first. Each has a unique `name` and a `regime`."""
    return [
        case
        for module in (everyday, boundaries, grouping, counts, tails, columns, large)
        for regime, tables in module.TABLES.items()
        for table in tables
        for case in table.cases(regime)
    ]
