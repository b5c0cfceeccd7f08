"""What the reference proves about a case, and how hard that makes it for a float64 program."""

from functools import cached_property

import numpy as np

from equivalence.checks import contract
from equivalence.checks.point import Point
from equivalence.model.arrays import Floats
from equivalence.model.case import Case
from equivalence.model.dataset import Dataset
from equivalence.model.errors import Inconclusive
from equivalence.model.names import Form
from equivalence.reference import certify, null_deviance


class Truth:
    """Certified once, and shared by every form and implementation."""

    def __init__(self, case: Case) -> None:
        self.case, self.data, self.link = case, case.data, case.link
        self.reference = certify(case.data, case.link)
        self.finite = self.reference.existence == "finite"
        self.columns = case.data.X.shape[1]
        self.full_rank = self.reference.rank == self.columns
        self._rows: dict[Form, Dataset] = {}
        self._null_deviances: dict[tuple[Form, bool], float] = {}
        self._probes: dict[Form, Point] = {}

    def rows(self, form: Form) -> Dataset:
        form = _source(form)
        if form not in self._rows:
            self._rows[form] = self.case.rows(form)
        return self._rows[form]

    def probe(self, form: Form) -> Point:
        form = _source(form)
        if form not in self._probes:
            self._probes[form] = Point(self.rows(form), np.array(self.case.probe), self.link)
        return self._probes[form]

    def null_deviance(self, form: Form, intercept: bool) -> float:
        # Weighted rows have the deviance of the records that they stand for.
        form = "weighted" if form == "individual" else _source(form)
        if (form, intercept) not in self._null_deviances:
            value = null_deviance(self.rows(form), self.link, intercept)
            self._null_deviances[form, intercept] = value
        return self._null_deviances[form, intercept]

    @cached_property
    def maximum(self) -> Point:
        return Point(self.data, self.reference.maximiser, self.link)

    @cached_property
    def coef(self) -> list[float]:
        """For display. Under separation, which ones diverge takes a proof of its own."""
        try:
            return [float(value) for value in self.reference.coef]
        except Inconclusive:
            return [np.nan] * self.columns

    @cached_property
    def kept(self) -> list[int]:
        """The columns that are not aliased."""
        return [j for j in range(self.columns) if j not in self.reference.aliased]

    @cached_property
    def condition(self) -> float:
        """Of the information scaled to a unit diagonal; under separation, of the design's."""
        weights = self.maximum.guess.weights if self.finite else self.data.trials > 0
        return _condition(self.data.X[:, self.kept] * np.sqrt(weights, dtype=float)[:, None])

    @cached_property
    def extreme(self) -> bool:
        """Whether the maximum puts some row's probability very near 0 or 1."""
        return self.finite and in_the_tails(self.maximum)

    @cached_property
    def difficulty(self) -> str | None:
        """Why the problem is not ordinary, or None if it is."""
        if not self.finite:
            return "separation"
        if not self.full_rank:
            return "aliased columns"
        if self.extreme:
            return "extreme probabilities"
        if self.data.offset is not None and abs(self.data.offset).max() >= contract.ORDINARY_LOGIT:
            return "a large offset"
        return "ill conditioning" if self.condition >= contract.ORDINARY_CONDITION else None

    @cached_property
    def undecidable(self) -> str | None:
        """Why float64 cannot be asked to settle the problem, or None if it can."""
        if self.condition >= contract.UNDECIDABLE_CONDITION:
            return "the design is too near singular for float64"
        return "the separation or overlap is a hairline" if self._hairline() else None

    def _hairline(self) -> bool:
        data = self.data
        _, exponents = np.frexp(np.abs(data.X[data.trials > 0]).max(axis=0))
        grid = np.ldexp(contract.HAIRLINE, exponents)
        rounded = np.round(data.X / grid) * grid
        if (rounded == data.X).all():
            return False
        try:
            coarse = certify(Dataset(rounded, data.successes, data.trials, data.offset), self.link)
        except Inconclusive:
            return True
        return (coarse.existence == "finite") != self.finite


def in_the_tails(point: Point, *, empty_rows: bool = False) -> bool:
    logits = (point.guess.log_p - point.guess.log_q)[(point.rows.trials > 0) | empty_rows]
    return bool(np.abs(logits).max() >= contract.ORDINARY_LOGIT)


def _source(form: Form) -> Form:
    """Proportions are the grouped rows, handed over in another way."""
    return "grouped" if form == "proportion" else form


def _condition(root: Floats) -> float:
    """The condition number of rootᵀ·root, scaled to a unit diagonal."""
    if root.shape[1] == 0:
        return 1.0
    root = root / np.abs(root).max(axis=0)
    root /= np.sqrt((root * root).sum(axis=0))
    if not np.isfinite(root).all():
        return np.inf
    singular = np.linalg.svd(root, compute_uv=False)
    return float((singular[0] / singular[-1]) ** 2)
