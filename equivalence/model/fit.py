"""What an implementation answers, and what the harness saw while it did."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from numpy.typing import ArrayLike


@dataclass(frozen=True, eq=False)
class Fit:
    """A library's answer. Only `coef` is required; every other field is judged when given."""

    coef: ArrayLike
    _: KW_ONLY
    se: ArrayLike | None = None
    cov: ArrayLike | None = None
    fitted: ArrayLike | None = None
    """The probability of success, one for each row."""
    loglik: float | None = None
    deviance: float | None = None
    null_deviance: float | None = None
    pearson: float | None = None
    aic: float | None = None
    df_resid: float | None = None
    converged: bool | None = None
    separated: bool | None = None
    """The library's own diagnosis that no finite maximum exists."""
    probe_loglik: float | None = None
    score: ArrayLike | None = None
    """At the probe."""
    hessian: ArrayLike | None = None
    """At the probe."""


Ending = Literal["answer", "exception", "hang", "crash", "rubbish", "unsupported"]


@dataclass(frozen=True, eq=False)
class Outcome:
    """How one call of an implementation ended."""

    ending: Ending
    fit: Fit | None = None
    """Given with "answer": float64 arrays (shapes as returned), floats and bools."""
    message: str = ""
    """Why there is no fit. For an exception, "TypeName: text"."""
    failed: Mapping[str, str] = field(default_factory=dict)
    """The fields that the library raised an error for, though it did fit, each with the error."""
    warnings: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    """The names of the problem's arrays that the call changed."""
    seconds: float = 0.0
