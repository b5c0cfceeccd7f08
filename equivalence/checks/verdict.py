"""The grade of one fit in one check, and the comparison of numbers that gives most grades."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from equivalence.checks.contract import FORMULA_TOLERANCE, IMPRECISE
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


def misshapen(quantity: str, shape: tuple[int, ...], right: tuple[int, ...]) -> Verdict:
    text = f"{quantity} has shape {shape}, and should have shape {right}"
    return Verdict(quantity, "wrong", quantity, "shape", text)


def plainly_right(quantity: str, got: float, right: float) -> Verdict | None:
    """A pass that needs no allowance for rounding. Most numbers get one."""
    error = abs(got - right) / (1 + abs(right))
    if not (size := error / FORMULA_TOLERANCE) <= IMPRECISE:
        return None
    return Verdict(quantity, "pass", quantity, "", "", size, (), got, right, error)


def compare(
    quantity: str, got: ArrayLike, right: ArrayLike, allowed: ArrayLike, tolerance: float
) -> Verdict:
    """Grade the worst entry. One whose right value or allowance is not finite is not judged."""
    got, right = np.asarray(got), np.asarray(right)
    if got.shape != right.shape:
        return misshapen(quantity, got.shape, right.shape)
    sizes = np.abs(got - right) / allowed
    worst = sizes.argmax()  # A NaN is the largest.
    if not 0 < (size := sizes.item(worst)) <= IMPRECISE:
        if not (judged := np.isfinite(right + allowed)).any():
            return Verdict(
                quantity, "inconclusive", text=f"float64 cannot hold the right {quantity}"
            )
        sizes = np.where(judged & (got != right), sizes, 0.0)
        worst = sizes.argmax()
        size = math.inf if math.isnan(sizes.item(worst)) else sizes.item(worst)
    value = got.item(worst)
    return Verdict(
        quantity,
        graded(size),
        quantity,
        "off" if math.isfinite(value) else "not finite",
        size=size,
        entry=divmod(int(worst), len(right)) if right.ndim == 2 else (int(worst),) * right.ndim,
        value=value,
        right=right.item(worst),
        relative_error=size * tolerance,
    )
