"""Worker processes, each with a workshop of its own."""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Generic, NamedTuple, Self, TypeVar, cast

from equivalence.adapters import Target
from equivalence.engine.ledger import Ledger
from equivalence.engine.workshop import Workshop
from equivalence.model.errors import EquivalenceError

T = TypeVar("T")


class Job(NamedTuple, Generic[T]):
    work: Callable[[Workshop], T]
    worker: int | None = None
    """The one that must do it, if it matters."""


class Crew:
    def __init__(self, size: int, targets: Sequence[Target], timeout: float | None) -> None:
        context = multiprocessing.get_context("spawn")
        self.size = size
        self._lines: list[Connection] = []
        self._processes = []
        self._busy: dict[Connection, int] = {}
        for _ in range(size):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, targets, timeout), daemon=True)
            process.start()
            theirs.close()
            self._lines.append(ours)
            self._processes.append(process)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for line, process in zip(self._lines, self._processes, strict=True):
            if line in self._busy:
                process.terminate()
            line.close()
        for process in self._processes:
            process.join(5)
            process.kill()

    def run(
        self,
        jobs: Sequence[Job[T]],
        report: Callable[[Ledger], bool] = lambda _: False,
        done: Callable[[int], None] = lambda _: None,
    ) -> list[T]:
        """The jobs' results, in order. Once `report` returns True, those left are dropped."""
        waiting, results = dict(enumerate(jobs)), dict[int, T]()
        stopping = False
        while self._dispatch(waiting):
            for line in wait(self._busy):
                assert isinstance(line, Connection)
                message = _receive(line)
                if isinstance(message, _Done):
                    results[self._busy.pop(line)] = cast(T, message.value)
                    done(len(results))
                elif report(message) and not stopping:
                    stopping = True
                    waiting.clear()
                    for busy in self._busy:
                        busy.send(None)
        return [results[index] for index in sorted(results)]

    def _dispatch(self, waiting: dict[int, Job[T]]) -> bool:
        for worker, line in enumerate(self._lines):
            suited = (index for index, job in waiting.items() if job.worker in (None, worker))
            if line not in self._busy and (index := next(suited, None)) is not None:
                self._busy[line] = index
                line.send(waiting.pop(index).work)
        return bool(self._busy)


class _Done(NamedTuple):
    value: object


def _receive(line: Connection) -> Ledger | _Done:
    try:
        message: Ledger | _Done | Exception = line.recv()
    except (EOFError, ConnectionError):
        raise EquivalenceError("a worker process died; is the machine out of memory?") from None
    if isinstance(message, Exception):
        raise message
    return message


def _serve(line: Connection, targets: Sequence[Target], timeout: float | None) -> None:
    from threadpoolctl import threadpool_limits

    threadpool_limits(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C does.
    signal.signal(signal.SIGTERM, lambda *_: leave())
    workshop = Workshop(targets, timeout, line.send, line.poll)

    def leave() -> None:
        workshop.close()
        os._exit(0)

    def outlive_nobody() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            leave()

    Thread(target=outlive_nobody, daemon=True).start()
    try:
        while True:
            if work := line.recv():
                line.send(_attempt(work, workshop))
    finally:
        leave()


def _attempt(work: Callable[[Workshop], object], workshop: Workshop) -> _Done | Exception:
    try:
        with workshop.job():
            return _Done(work(workshop))
    except EquivalenceError as error:
        return error
    except Exception:
        return RuntimeError(f"a worker failed:\n{traceback.format_exc()}")
