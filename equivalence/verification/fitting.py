"""The certified fit of a user's groups, term by term."""

from __future__ import annotations

from dataclasses import asdict, dataclass

import numpy as np
import pandas as pd

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.errors import DataError, Inconclusive, LimitError
from equivalence.model.names import LinkName
from equivalence.model.verification import (
    ByForm,
    Divergence,
    GroupTable,
    Interval,
    Separation,
    Verification,
)
from equivalence.reference import Reference, certify
from equivalence.tables.groups import Groups
from equivalence.verification.aliasing import aliasing

MAX_GROUPS = 500_000

CHEAP_PROFILE = 200_000
"""Profile intervals come unasked up to this number of groups times terms squared."""

NAMED_CELLS = 100
"""The most distinct rows that are looked up again, to name the rows that are separated."""
NAMING_EFFORT = 10_000_000
"""The most comparisons of a row with one of those."""


@dataclass(frozen=True)
class Fitted:
    groups: Groups
    terms: list[str]
    """Those that are not aliased: the columns of the reference."""
    entangled: list[str]
    reference: Reference

    def finite(self, values: Floats) -> dict[str, float]:
        pairs = zip(self.terms, values.tolist(), np.isfinite(self.reference.coef), strict=True)
        return {term: value for term, value, finite in pairs if finite}

    def intervals(self, limits: Floats) -> dict[str, Interval]:
        lower, upper = self.finite(limits[:, 0]), self.finite(limits[:, 1])
        return {term: (lower[term], upper[term]) for term in lower}

    @property
    def aliased(self) -> list[str]:
        kept = {term for j, term in enumerate(self.terms) if j not in self.reference.aliased}
        return [term for term in self.groups.terms if term not in kept]

    @property
    def infinite(self) -> dict[str, Divergence]:
        return {
            term: "+inf" if value > 0 else "-inf" if value < 0 else "undetermined"
            for term, value in zip(self.terms, self.reference.coef, strict=True)
            if not np.isfinite(value) and term not in self.aliased
        }


def fit(groups: Groups, link: LinkName) -> Fitted:
    data = groups.data
    if len(data) > MAX_GROUPS:
        raise LimitError(
            f"the data hardly compress: they make {len(data):,} groups, and the limit for a proof "
            f"is {MAX_GROUPS:,}; {groups.worst_covariate()}"
        )
    found = aliasing(data.X)
    if not found.kept:
        raise DataError("every term of the formula is zero in every row")
    reduced = Dataset(data.X[:, found.kept], data.successes, data.trials, data.offset)
    terms, entangled = ([groups.terms[j] for j in js] for js in (found.kept, found.entangled))
    return Fitted(groups, terms, entangled, certify(reduced, link))


def describe(fitted: Fitted, profile: bool | None) -> Verification:
    groups, reference = fitted.groups, fitted.reference
    source, model, data = groups.cells.query.source, groups.model, groups.data
    notes = groups.notes()
    profile_ci = None
    if profile or (profile is None and len(data) * len(fitted.terms) ** 2 <= CHEAP_PROFILE):
        try:
            profile_ci = fitted.intervals(reference.profile_intervals())
        except Inconclusive as error:
            notes.append(f"The profile intervals could not be proved: {error}.")
    with np.errstate(over="ignore"):
        odds = fitted.finite(np.exp(reference.coef)) if reference.link == "logit" else {}
    loglik = ByForm(individual=reference.kernel, grouped=reference.loglik)
    return Verification(
        data=source.name,
        formula=model.formula,
        link=reference.link,
        options={role: name for role, name in asdict(model.roles).items() if name is not None},
        rows=groups.rows,
        dropped_rows=groups.dropped_rows,
        missing=groups.missing,
        records=data.records,
        groups=len(data),
        terms=groups.terms,
        rank=reference.rank,
        aliased=fitted.aliased,
        existence=reference.existence,
        infinite=fitted.infinite,
        coef=fitted.finite(reference.coef),
        se=fitted.finite(reference.se),
        odds_ratio=odds,
        wald_ci=fitted.intervals(reference.wald_intervals()),
        profile_ci=profile_ci,
        p_value=fitted.finite(reference.p_values),
        loglik=loglik,
        log_c=reference.log_c,
        deviance=ByForm(individual=0.0 - 2 * loglik.individual, grouped=reference.deviance),
        aic=ByForm(individual=2 * (reference.rank - loglik.individual), grouped=reference.aic),
        separation=_separation(fitted),
        notes=notes,
        group_table=GroupTable.model_construct(
            values={str(name): _listed(column) for name, column in groups.values.items()},
            successes=data.successes.tolist(),
            trials=data.trials.tolist(),
            fitted=reference.fitted.tolist(),
            fitted_successes=(reference.fitted * data.trials).tolist(),
        ),
    )


def _listed(column: pd.Series) -> list[bool | int | float | str | None]:
    return [
        None if missing else value if isinstance(value, int | float | str) else str(value)
        for value, missing in zip(column.tolist(), column.isna().tolist(), strict=True)
    ]


def _separation(fitted: Fitted) -> Separation | None:
    groups, reference = fitted.groups, fitted.reference
    if reference.direction is None:
        return None
    separated = np.flatnonzero(reference.separated)
    cells = np.unique(groups.units.cell[np.isin(groups.group, separated)])
    if groups.model.whole_column:
        rows = (cells[:NAMED_CELLS] + 1).tolist()
    else:
        some = cells[:NAMED_CELLS].tolist()
        condition = groups.cells.condition(some, groups.model.columns)
        rows = groups.cells.query.source.find(condition, NAMING_EFFORT // len(some))
    return Separation(
        direction=dict(zip(fitted.terms, map(float, reference.direction), strict=True)),
        groups=separated.tolist(),
        records=int(groups.data.trials[separated].sum()),
        rows=rows,
        all_rows=len(rows) == groups.cells.rows[cells].sum(),
    )
