"""The child process in which an implementation runs.

It reads a loader and answers with a declaration, or with the reason why there is none. Then it
reads batches of problems, and answers each problem as soon as it is fitted.
"""

import os
import pickle
import sys
from contextlib import suppress
from typing import BinaryIO

from equivalence.adapters.answers import call
from equivalence.adapters.decorator import Implementation
from equivalence.adapters.loading import explain
from equivalence.adapters.wire import GREETING, Packed, pack, unpack
from equivalence.model.problem import Problem


def main() -> None:
    requests, replies = _take_standard_streams()
    replies.write(GREETING)

    def reply(message: object) -> None:
        pickle.dump(message, replies)
        replies.flush()

    try:
        fit = pickle.load(requests)()
    except BaseException as error:
        reply(explain(error))
        return
    reply(fit.declaration)
    with suppress(EOFError):
        while True:
            for problem in pickle.load(requests):
                reply(_answer(fit, problem))


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep the pipes for ourselves: the library reads nothing, and prints to standard error."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    del sys.argv[1:]
    return streams


def _answer(fit: Implementation, sent: Packed) -> Packed:
    given = unpack(sent)
    outcome = call(fit, Problem(**given))
    if isinstance(fields := outcome.get("fit"), dict):
        outcome["fit"] = pack(fields)
    outcome["changed"] = tuple(name for name, now in pack(given).items() if now != sent[name])
    return outcome
