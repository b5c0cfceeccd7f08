"""What the formulas ask of an arithmetic. A vector holds one number for each row."""

from typing import Protocol, Self, TypeVar

from flint import arb, arb_mat

from equivalence.model.arrays import Bools, Floats


class Vector(Protocol):
    def __neg__(self) -> Self: ...
    def __add__(self, other: Self | float, /) -> Self: ...
    def __sub__(self, other: Self, /) -> Self: ...
    def __mul__(self, other: Self | float, /) -> Self: ...
    def __truediv__(self, other: Self, /) -> Self: ...
    def __rtruediv__(self, other: float, /) -> Self: ...


V = TypeVar("V", bound=Vector)


class Arithmetic(Protocol[V]):
    def exact(self, values: Floats) -> V: ...
    def exp(self, x: V) -> V: ...
    def log1p(self, x: V) -> V: ...
    def where(self, condition: Bools, x: V, y: V) -> V: ...

    def negative(self, x: V) -> Bools:
        """A hint, which only chooses between formulas that are both true everywhere."""

    def times(self, x: V, y: V) -> V:
        """x·y, which is 0 where x is 0 even if y has overflowed."""

    def normal_density(self, x: V) -> V:
        """φ(x)."""

    def log_normal_density(self, x: V) -> V:
        """log φ(x)."""

    def normal_excess(self, x: V) -> V:
        """φ(x)/Φ(−x) − x, for x that is not far below 0."""

    def exponential_excess(self, x: V) -> V:
        """x/(1 − exp(−x)) − 1, for positive x."""


class Frame(Protocol[V]):
    """Z = X·T, the design in a basis where the information is near the identity."""

    def around(self, eta: V, radius: arb) -> V:
        """Encloses η + Z·γ for every γ with no entry beyond ±radius."""

    def gram(self, weights: V) -> arb_mat:
        """Zᵀ·diag(weights)·Z."""


class Design(Protocol[V]):
    """X, exactly."""

    def times(self, coef: arb_mat) -> V:
        """X·coef."""

    def transposed_times(self, x: V) -> arb_mat:
        """Xᵀ·x."""

    def in_basis(self, basis: arb_mat) -> Frame[V]: ...


class Enclosing(Arithmetic[V], Protocol[V]):
    """An arithmetic of balls: each result holds the true one, for all values in the arguments."""

    def total(self, x: V) -> arb: ...
    def design(self, X: Floats) -> Design[V]: ...

    def floats(self, x: V) -> tuple[Floats, Floats]:
        """The nearest floats, and bounds of their errors that are themselves rounded."""
