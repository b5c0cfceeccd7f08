"""Under xdist, the controller sees to it that each implementation is run by one worker only.

A worker asks for one implementation's results. It gets them, or is told to run an implementation
that nobody has taken, or waits. All of this goes over execnet, so it works across machines.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from execnet import Channel
    from xdist.workermanage import WorkerController

CHANNEL = "equivalence"


class Board:
    def __init__(self) -> None:
        self.finished: dict[str, str] = {}
        self._taken: dict[str, Channel] = {}
        self._waiting: dict[Channel, list[str]] = {}
        self._lock = Lock()

    def connect(self, node: WorkerController) -> None:
        channel = node.workerinput[CHANNEL] = node.gateway.newchannel()
        channel.setcallback(partial(self._hear, channel), endmarker=None)

    def _hear(self, channel: Channel, message: list[str] | dict[str, str] | None) -> None:
        with self._lock:
            if isinstance(message, list):
                self._waiting[channel] = message
            elif message:
                self.finished |= message
            else:  # The worker has gone, and what it had taken is free again.
                self._waiting.pop(channel, None)
                self._taken = {name: by for name, by in self._taken.items() if by is not channel}
            for worker, names in list(self._waiting.items()):
                self._answer(worker, names)

    def _answer(self, worker: Channel, names: list[str]) -> None:
        free = [name for name in names if name not in self._taken and name not in self.finished]
        if names[0] in self.finished:
            worker.send((names[0], self.finished[names[0]]))
        elif free:
            self._taken[free[0]] = worker
            worker.send((free[0], None))
        else:
            return
        del self._waiting[worker]


def obtain(channel: Channel, names: Sequence[str], run: Callable[[str], str]) -> str:
    """A worker's side: the results of the first name, running any of the names meanwhile."""
    while True:
        channel.send(list(names))
        name, results = channel.receive()
        if results is not None:
            return str(results)
        channel.send({name: run(name)})
