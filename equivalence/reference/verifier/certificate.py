"""A proof as JSON: the claims, and the evidence from which the verifier proves them again."""

from __future__ import annotations

import hashlib
import json
from typing import Annotated, Literal

import numpy as np
from flint import arb, arb_mat
from pydantic import Field

from equivalence.model.dataset import Dataset
from equivalence.model.names import Existence, LinkName
from equivalence.model.record import Record
from equivalence.reference.arithmetic.balls import PRECISIONS
from equivalence.reference.verifier.integers import Direction
from equivalence.reference.verifier.maximum import Maximum, Witness
from equivalence.reference.verifier.structure import Limit

Whole = Annotated[str, Field(pattern=r"^-?0x[0-9a-f]+$")]
"""A whole number of any length, in hexadecimal."""
Binary = Annotated[str, Field(pattern=r"^-?0x[0-9a-f]+p-?[0-9]{1,1000}$")]
"""A whole number times a power of two: "0x3p-1" is 1.5."""


class SavedWitness(Record):
    precision: int = Field(ge=PRECISIONS[0], le=PRECISIONS[-1])
    point: list[Binary]
    basis: list[Binary]
    """Row by row."""

    @classmethod
    def of(cls, maximum: Maximum) -> SavedWitness:
        point, basis = maximum.witness.point.entries(), maximum.witness.basis.entries()
        return cls(precision=maximum.precision, point=_written(point), basis=_written(basis))

    def read(self, rows: int, columns: int) -> Witness:
        return Witness(
            arb_mat(rows, 1, _read(self.point)), arb_mat(rows, columns, _read(self.basis))
        )


class SavedLimit(Record):
    opposite: list[Whole] | None
    weights: dict[int, Whole]

    @classmethod
    def of(cls, limit: Limit) -> SavedLimit:
        weights = {row: hex(weight) for row, weight in limit.weights.items()}
        return cls(opposite=write_direction(limit.opposite), weights=weights)

    def read(self) -> Limit:
        weights = {row: int(weight, 16) for row, weight in self.weights.items()}
        return Limit(read_direction(self.opposite), weights)


class Certificate(Record):
    format: Literal[1] = 1
    data: str
    """The SHA-256 digest of the rows."""
    link: LinkName

    existence: Existence
    rank: int
    aliased: list[int]
    separated: list[int]
    """Row numbers."""
    coef: list[float]
    se: list[float]
    loglik: float

    direction: list[Whole] | None
    limits: dict[int, SavedLimit]
    """For each column that is neither aliased nor finite."""
    witness: SavedWitness | None
    """For the rows that are not separated, on their independent columns."""

    seal: str = ""
    """A digest of the rest. It shows an edit that leaves the claims true; no proof rests on it."""

    def sealed(self) -> Certificate:
        content = json.dumps(self.model_dump(exclude={"seal"}), sort_keys=True)
        return self.model_copy(update={"seal": hashlib.sha256(content.encode()).hexdigest()})


def digest(data: Dataset) -> str:
    offset = np.zeros(len(data)) if data.offset is None else data.offset
    table = np.column_stack([data.X, data.successes, data.trials, offset]) + 0.0
    return hashlib.sha256(repr(table.shape).encode() + table.astype("<f8").tobytes()).hexdigest()


def write_direction(direction: Direction | None) -> list[str] | None:
    return None if direction is None else list(map(hex, direction))


def read_direction(texts: list[str] | None) -> Direction | None:
    return None if texts is None else [int(text, 16) for text in texts]


def _written(numbers: list[arb]) -> list[str]:
    parts = (number.mid().man_exp() for number in numbers)
    return [f"{int(mantissa):#x}p{exponent}" for mantissa, exponent in parts]


def _read(texts: list[str]) -> list[arb]:
    parts = (text.split("p") for text in texts)
    return [arb((int(mantissa, 16), int(exponent))) for mantissa, exponent in parts]
