"""The grade of one fit in one check, and the comparison of numbers that gives most grades."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from equivalence.checks.contract import IMPRECISE
from equivalence.model.names import FAILING, Grade


class Verdict(NamedTuple):
    check: str
    grade: Grade
    quantity: str | None = None
    symptom: str = ""
    """How it fails, in words that are the same on every case with the same fault."""
    text: str = ""
    """The particulars: an error's message, or why nobody is blamed."""
    size: float = math.inf
    """The error as a multiple of its allowance; infinite for a fault that has no size."""
    entry: tuple[int, ...] = ()
    value: float | None = None
    right: float | None = None
    relative_error: float | None = None

    @property
    def fails(self) -> bool:
        return self.grade in FAILING

    @property
    def holds(self) -> bool:
        return self.grade in ("pass", "imprecise")


def graded(size: float) -> Grade:
    return "pass" if size <= IMPRECISE else "imprecise" if size <= 1 else "wrong"


def misshapen(quantity: str, got: ArrayLike, shape: tuple[int, ...]) -> Verdict | None:
    if np.shape(got) == shape:
        return None
    text = f"{quantity} has shape {np.shape(got)}, and should have shape {shape}"
    return Verdict(quantity, "wrong", quantity, "shape", text)


def compare(
    quantity: str, got: ArrayLike, right: ArrayLike, allowed: ArrayLike, tolerance: float
) -> Verdict:
    """Grade the worst entry. One whose right value or allowance is not finite is not judged."""
    if isinstance(got, float) and isinstance(right, float) and isinstance(allowed, float):
        size = abs(got - right) / allowed
        if size <= IMPRECISE and allowed < math.inf:
            return Verdict(
                quantity, "pass", quantity, "", "", size, (), got, right, size * tolerance
            )
    got, right = np.asarray(got), np.asarray(right)
    if verdict := misshapen(quantity, got, right.shape):
        return verdict
    judged = np.isfinite(right + allowed)
    if not judged.any():
        return Verdict(quantity, "inconclusive", text=f"float64 cannot hold the right {quantity}")
    sizes = np.where(judged & (got != right), np.abs(got - right) / allowed, 0.0)
    worst = int(sizes.argmax())  # A NaN is the largest.
    size = float(sizes.flat[worst])
    if size <= IMPRECISE:
        return Verdict(quantity, "pass", quantity, size=size, relative_error=size * tolerance)
    value = float(got.flat[worst])
    size = math.inf if math.isnan(size) else size
    return Verdict(
        quantity,
        graded(size),
        quantity,
        "off" if math.isfinite(value) else "not finite",
        size=size,
        entry=tuple(map(int, np.unravel_index(worst, sizes.shape))),
        value=value,
        right=float(right.flat[worst]),
        relative_error=size * tolerance,
    )
