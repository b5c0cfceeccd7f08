"""What the reference proves about a case, and how hard that makes it for a float64 program."""

import math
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
        self.case, self.data, self.link = case, case.rows("grouped"), case.link
        self.reference = certify(self.data, case.link)
        self.finite = self.reference.existence == "finite"
        self.columns = case.data.X.shape[1]
        self.full_rank = self.reference.rank == self.columns
        self.intercept, self.records = case.data.intercept, case.data.records
        self.one_outcome = int(case.data.successes.sum()) in (0, self.records)
        self.maximum = Point(self.data, self.reference.maximiser, self.link)
        self.probe = Point(self.data, np.array(case.probe), self.link)
        self._maxima: dict[Form, Point] = {"grouped": self.maximum, "proportion": self.maximum}
        self._null_deviances: dict[bool, float] = {}

    def maximum_in(self, form: Form) -> Point:
        if form not in self._maxima:
            self._maxima[form] = Point(self.case.rows(form), self.maximum.coef, self.link)
        return self._maxima[form]

    def rows(self, form: Form) -> Dataset:
        return self.maximum_in(form).rows

    def null_deviance(self, intercept: bool) -> float:
        """Of the groups."""
        if intercept not in self._null_deviances:
            self._null_deviances[intercept] = null_deviance(self.data, self.link, intercept)
        return self._null_deviances[intercept]

    @cached_property
    def coef_rounding(self) -> float:
        """In standard errors. Within it, float64 cannot tell one likelihood from another."""
        return math.sqrt(2 * contract.ROUNDING * (self.data.trials @ self.maximum.reach))

    @cached_property
    def information_root(self) -> Floats:
        """√W·X. The length of its product with an error is that error in standard errors."""
        return np.sqrt(self.maximum.guess.weights)[:, None] * self.data.X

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
        root = self.information_root if self.finite else self.data.X[self.data.trials > 0]
        return _condition(root[:, self.kept])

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
