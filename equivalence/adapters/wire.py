"""Problems and outcomes as plain values, which pickle several times faster than arrays do."""

from collections.abc import Mapping
from typing import Any

import numpy as np

Packed = dict[str, Any]
"""The fields of a `Problem` or a `Fit`, with (shape, bytes) for each array."""

GREETING = b"equivalence host\n"
"""The host's first line. Whatever comes before it is the interpreter's own noise."""


def pack(fields: Mapping[str, object]) -> Packed:
    return {
        name: (value.shape, value.astype(np.float64, copy=False).tobytes())
        if isinstance(value, np.ndarray)
        else value
        for name, value in fields.items()
    }


def unpack(fields: Packed) -> dict[str, Any]:
    """The fields again, with fresh and writable arrays."""
    return {
        name: np.ndarray(value[0], np.float64, value[1]).copy() if type(value) is tuple else value
        for name, value in fields.items()
    }
