"""What is exact about a table: its rank, its separated rows, and where coefficients go."""

import math
from dataclasses import dataclass, field

import numpy as np
from flint import fmpz_mat

from equivalence.model.arrays import Bools, Ints
from equivalence.model.dataset import Dataset
from equivalence.model.errors import Inconclusive
from equivalence.model.names import Existence
from equivalence.reference.verifier.integers import Direction, NullSpace, null_space, signs, whole


class Unproved(Inconclusive):
    """A proposal does not prove what it was meant to."""


def outcomes(data: Dataset) -> Ints:
    """1 for a row of successes alone, −1 for one of failures alone, and otherwise 0."""
    return np.sign(data.successes) - np.sign(data.failures)


@dataclass(frozen=True)
class Structure:
    """Holds once `model` is proved to have a finite maximum: then no other row is separable."""

    kept: list[int]
    """The columns that are not aliased."""
    estimable: Bools
    direction: Direction | None
    separated: Bools
    model: Dataset | None
    """The rows with trials that are not separated, on the columns `free`; None if no such row."""
    free: list[int]
    finite: list[int]
    """The kept columns whose coefficients `model` determines."""
    overlap: NullSpace | None = None
    """Under separation: of the rows of `model`, on the kept columns."""

    @property
    def existence(self) -> Existence:
        if self.direction is None:
            return "finite"
        return "complete" if self.model is None else "quasi-complete"

    @property
    def aliased(self) -> list[int]:
        return [j for j in range(len(self.estimable)) if j not in self.kept]

    @property
    def places(self) -> list[int]:
        """Where each finite coefficient stands among the columns of `model`."""
        return [self.free.index(j) for j in self.finite]

    @property
    def unbounded(self) -> list[int]:
        """The kept columns whose coefficients are infinite or undetermined."""
        return [j for j in self.kept if j not in self.finite]


def ordinary(data: Dataset) -> Structure:
    """Full rank and no separation, both of which a proved maximum of the whole table implies."""
    rows, size = data.X.shape
    every = list(range(size))
    model = _part(data, data.trials > 0, every)
    return Structure(every, np.ones(size, bool), None, np.zeros(rows, bool), model, every, every)


def structure(data: Dataset, design: NullSpace, direction: Direction | None) -> Structure:
    """Check a direction. `design` is the null space of the rows with trials."""
    kept, live = design.independent, data.trials > 0
    if direction is None:
        model = _part(data, live, kept)
        return Structure(kept, design.determined, None, np.zeros_like(live), model, kept, kept)
    separated = separates(data, kept, direction)
    if not separated.any():
        raise Unproved("the direction separates no row")
    rest = live & ~separated
    overlap = null_space(data.X[rest][:, kept])
    free = [kept[j] for j in overlap.independent]
    finite = [kept[j] for j in np.flatnonzero(overlap.determined)]
    model = _part(data, rest, free)
    return Structure(kept, design.determined, direction, separated, model, free, finite, overlap)


def separates(data: Dataset, kept: list[int], direction: Direction) -> Bools:
    """The rows whose likelihood rises along a direction, which must lower that of none."""
    if len(direction) != data.X.shape[1] or any(
        entry for j, entry in enumerate(direction) if j not in kept
    ):
        raise Unproved("a direction does not lie in the columns that are kept")
    sign = signs(data.X, [direction])[:, 0]
    moved: Bools = (sign != 0) & (data.trials > 0)
    if (sign != outcomes(data))[moved].any():
        raise Unproved("a direction lowers the likelihood of a row")
    return moved


@dataclass(frozen=True)
class Limit:
    """Evidence on the sign of one coefficient that is not finite."""

    opposite: Direction | None = None
    """A direction that lowers no row's likelihood, and gives the coefficient the other sign."""
    weights: dict[int, int] = field(default_factory=dict)
    """Or else, separated rows whose margins, in these proportions, force the sign."""


def limit(data: Dataset, found: Structure, j: int, evidence: Limit) -> float:
    """±inf if every maximal direction gives coefficient j that sign, and NaN if not."""
    assert found.direction is not None
    assert found.overlap is not None
    sign = (found.direction[j] > 0) - (found.direction[j] < 0)
    if sign == 0:
        return math.nan
    if evidence.opposite is not None:
        # The maximal direction plus any positive multiple of this one is maximal too.
        separates(data, found.kept, evidence.opposite)
        if evidence.opposite[j] * sign >= 0:
            raise Unproved(f"coefficient {j} is not shown to take either sign")
        return math.nan
    rows, weights = list(evidence.weights), list(evidence.weights.values())
    if (
        not rows
        or min(weights) <= 0
        or not all(0 <= i < len(data) and found.separated[i] for i in rows)
    ):
        raise Unproved(f"coefficient {j} is not given positive weights of separated rows")
    # Maximal directions leave the other rows still, and make this sum of margins positive. If, for
    # all d that leave those rows still, the sum is a fixed multiple of d_j, then d_j has one sign.
    margins = fmpz_mat([weights]) * whole(data.X[rows][:, found.kept] * outcomes(data)[rows, None])
    both = fmpz_mat([margins.entries(), [int(k == j) for k in found.kept]])
    if (both * fmpz_mat(found.overlap.basis).transpose()).rank() != 1:
        raise Unproved(f"the rows given do not force the sign of coefficient {j}")
    return sign * math.inf


def _part(data: Dataset, rows: Bools, columns: list[int]) -> Dataset | None:
    """With no columns, the model gets one of zeros: a Dataset needs one."""
    if not rows.any():
        return None
    part = data if rows.all() else data.take(np.flatnonzero(rows))
    if len(columns) == data.X.shape[1]:
        return part
    X = part.X[:, columns] if columns else np.zeros((len(part), 1))
    return Dataset(X, part.successes, part.trials, part.offset)
