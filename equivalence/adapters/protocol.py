"""The JSON-lines protocol, by which a program in any language is an implementation.

The host is the client. It waits without a limit, since the runner holds the clock.
"""

import json
import math
import re
import reprlib
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from typing import IO, Any, cast

import numpy as np

from equivalence.adapters.answers import Ended, OutputFailed
from equivalence.adapters.decorator import Implementation, declare, suggestion
from equivalence.adapters.process import how_it_ended
from equivalence.model.errors import EquivalenceError
from equivalence.model.fit import Fit
from equivalence.model.problem import Problem

VERSION = 1

_ANSWERS = {"fit", "error", "unsupported"}
_NOT_FINITE = {"NaN": math.nan, "NA": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}
_NOT_FINITE |= {"Inf": math.inf, "-Inf": -math.inf}

Message = dict[str, Any]


class LibraryWarning(Warning):
    """A warning that a program reported with its answer."""


def connect(words: Sequence[str], folder: Path | None = None) -> Implementation:
    """Start a program, and read its declaration."""
    program = _Program(words, folder)
    try:
        hello = program.read({"protocol", "forms", "error"})
    except Ended as error:
        raise EquivalenceError(f"{error} before it declared itself") from None
    if "error" in hello:
        raise EquivalenceError(str(hello["error"]))
    if (version := hello.pop("protocol", None)) != VERSION:
        found = f"{version:g}" if isinstance(version, float) else json.dumps(version)
        raise EquivalenceError(
            f'it declares protocol {found}, and this release needs "protocol": {VERSION}'
        )
    return Implementation(program.fit, declare(hello))


class _Program:
    def __init__(self, words: Sequence[str], folder: Path | None) -> None:
        self._process = Popen(words, stdin=PIPE, stdout=PIPE, cwd=folder)
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(IO[bytes], self._process.stdout)
        self._asked = 0

    def fit(self, problem: Problem) -> Fit:
        self._asked += 1
        request = json.dumps({"id": self._asked, **vars(problem)}, default=np.ndarray.tolist)
        with suppress(OSError):  # If the program has died, `read` says so.
            self._input.write(request.encode() + b"\n")
            self._input.flush()
        while True:
            answer = self.read(_ANSWERS | {"id", "coef"})
            if answer.get("id") == self._asked:
                return _fit_of(answer)
            if "id" not in answer and answer.keys() & {"fit", "coef"}:
                raise Ended("rubbish", "the answer does not repeat the problem's id")

    def read(self, keys: set[str]) -> Message:
        """The next JSON object that has one of these keys. All else is passed on as output."""
        indented = False
        for raw in self._output:
            line = raw.decode(errors="replace")
            if (message := _object_ending(line)).keys() & keys:
                return message
            if indented and line.strip().partition(":")[0].strip('"') in keys:
                raise Ended("rubbish", "the program broke a message into several lines")
            indented = line.strip() == "{"
            sys.stderr.write(line)
        with suppress(TimeoutExpired):
            self._process.wait(1)
        raise Ended("crash", f"the program {how_it_ended(self._process.returncode)}")


def _object_ending(line: str) -> Message:
    """The JSON object at the end of a line, which may start with noise that lacked a newline."""
    for brace in re.finditer(r'\{\s*"', line):
        with suppress(ValueError, RecursionError):
            return cast(Message, json.loads(line[brace.start() :], parse_int=float))  # Keeps -0.
    return {}


def _fit_of(answer: Message) -> Fit:
    said = answer.get("warnings") or []
    for text in said if isinstance(said, list) else [said]:
        warnings.warn(str(text), LibraryWarning, stacklevel=1)
    if answer.get("unsupported") is not None:
        raise Ended("unsupported", str(answer["unsupported"]))
    if answer.get("error") is not None:
        raise Ended("exception", f"Error: {answer['error']}")
    fields, failed = answer.get("fit"), answer.get("failed") or {}
    if not (isinstance(fields, dict) and "coef" in fields and isinstance(failed, dict)):
        raise Ended("rubbish", f'{reprlib.repr(answer)} is not {{"id": N, "fit": {{"coef": ...}}}}')
    for name in (*fields, *failed):
        if name not in (known := Fit.__dataclass_fields__):
            raise Ended("rubbish", f"a fit has no field {name!r}{suggestion(name, known)}")
    for name, text in failed.items():
        warnings.warn(OutputFailed(name, f"Error: {text}"), stacklevel=1)
    return Fit(**{name: _numbers(value) for name, value in fields.items()})


def _numbers(value: Any) -> Any:
    if isinstance(value, list):
        return [math.nan if entry is None else _numbers(entry) for entry in value]
    return _NOT_FINITE.get(value, value) if isinstance(value, str) else value
