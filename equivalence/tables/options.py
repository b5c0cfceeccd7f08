"""What the user says about a table: how to read its file, and what its counts mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from equivalence.model.errors import DataError

MISSING = ("NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", ".")


@dataclass(frozen=True)
class Reading:
    decimal: Literal[".", ","] | None = None
    """None means a point, unless a file with semicolons leaves it in doubt."""
    missing: Sequence[str] = MISSING
    """The words that mean a missing value in a text file or a sheet, beside an empty field."""
    encoding: str = "utf-8"
    sheet: str | None = None

    def __post_init__(self) -> None:
        if self.decimal not in (".", ",", None):
            raise DataError(f"decimal must be '.' or ',', not {self.decimal!r}")

    def in_quotes(self) -> "Reading":
        """How to read labels that a file marks by quoting them: R's level "N/A" is not missing."""
        words = [word for word in MISSING if word.upper() != "N/A"]
        return replace(self, missing=words) if self.missing is MISSING else self


@dataclass(frozen=True)
class Roles:
    """The names of the columns that the formula does not mention, and the label of a success."""

    trials: str | None = None
    failures: str | None = None
    weights: str | None = None
    offset: str | None = None
    success: str | None = None

    def __post_init__(self) -> None:
        for role in ("trials", "failures", "weights", "offset"):
            if not isinstance(getattr(self, role), str | None):
                raise DataError(f"{role} must be the name of a column")
        if self.trials is not None and self.failures is not None:
            raise DataError("give --trials or --failures, not both")
        if self.total is not None and self.success is not None:
            raise DataError("with --trials or --failures the response is a count: drop --success")

    @property
    def total(self) -> str | None:
        """The column that, with the response, gives each row's trials."""
        return self.failures if self.trials is None else self.trials

    @property
    def counts(self) -> list[str]:
        return [name for name in (self.total, self.weights) if name is not None]

    @property
    def columns(self) -> list[str]:
        return self.counts if self.offset is None else [*self.counts, self.offset]


class Options(TypedDict, total=False):
    """The keywords that `verify`, `group` and `expand` share."""

    trials: str | None
    failures: str | None
    weights: str | None
    offset: str | None
    success: object
    decimal: Literal[".", ","] | None
    missing: Sequence[str] | None
    encoding: str
    sheet: str | None


def unpacked(options: Options) -> tuple[Roles, Reading]:
    if unknown := options.keys() - Options.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    success, missing = options.get("success"), options.get("missing")
    label = None if success is None else str(success)
    words = MISSING if missing is None else [missing] if isinstance(missing, str) else missing
    return (
        Roles(
            options.get("trials"),
            options.get("failures"),
            options.get("weights"),
            options.get("offset"),
            label,
        ),
        Reading(
            options.get("decimal"),
            words,
            options.get("encoding", "utf-8"),
            options.get("sheet"),
        ),
    )
