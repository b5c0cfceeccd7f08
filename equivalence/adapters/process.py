"""A host process, which leaves nothing behind however it or its parent ends."""

import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import weakref
from collections import deque
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread
from typing import IO, cast

from equivalence.adapters.wire import GREETING

_HOST = "import sys; sys.path[:] = sys.argv[1:]; import equivalence.adapters.host as h; h.main()"

_GUARD = 'read line; rm -rf -- "$0"; kill -s KILL 0'
"""Leads the host's process group. Its input ends only if we die, and then it kills the group."""

_ONE_THREAD = {
    f"{library}_THREADS": "1"
    for library in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "NUMEXPR_NUM", "VECLIB_MAXIMUM")
}


class Gone(Exception):
    """The process has ended."""


class Process:
    def __init__(self) -> None:
        scratch = tempfile.mkdtemp(prefix="equivalence-")
        members: list[Popen[bytes]] = []
        self.stop = weakref.finalize(self, _stop, members, scratch, os.getpid())
        if sys.platform != "win32":
            guard = ["/bin/sh", "-c", _GUARD, scratch]
            members.append(
                Popen(guard, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
            )
        self._host = Popen(
            [sys.executable, "-u", "-c", _HOST, *map(str, sys.path)],
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=os.environ | _ONE_THREAD | {"TMPDIR": scratch},
            process_group=members[0].pid if members else None,
        )
        members.append(self._host)
        self._requests = cast(IO[bytes], self._host.stdin)
        self._replies: SimpleQueue[object] = SimpleQueue()
        self._printed: deque[bytes] = deque(maxlen=8)
        Thread(target=_read_replies, args=(self._host.stdout, self._replies), daemon=True).start()
        self._log = Thread(target=_read_log, args=(self._host.stderr, self._printed), daemon=True)
        self._log.start()

    def send(self, message: object) -> None:
        with suppress(OSError):  # If the host has died, `receive` says so.
            self._requests.write(pickle.dumps(message))
            self._requests.flush()

    def receive(self, seconds: float) -> object:
        """The next reply. Raises `TimeoutError` or `Gone`."""
        try:
            reply = self._replies.get(timeout=seconds)
        except Empty:
            if self._host.poll() is None:
                raise TimeoutError(f"no answer in {seconds:g} s") from None
            reply = None
        if reply is None:
            with suppress(subprocess.TimeoutExpired):
                self._host.wait(5)
            raise Gone(f"the process {how_it_ended(self._host.returncode)}")
        return reply

    def last_words(self) -> str:
        """Stop the process, and give the end of what it printed as the end of a message."""
        self.stop()
        self._log.join(1)
        printed = b"".join(self._printed.copy()).decode(errors="replace").strip()
        return f"\nIts last output:\n{printed}" if printed else ""


def how_it_ended(status: int | None) -> str:
    if status is None:
        return "closed its output"
    if status < 0:
        return f"was killed by signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"


def _read_replies(stream: IO[bytes], replies: SimpleQueue[object]) -> None:
    with stream, suppress(Exception):  # A process that dies can leave any part of a pickle.
        if any(line.endswith(GREETING) for line in stream):
            while True:
                replies.put(pickle.load(stream))
    replies.put(None)


def _read_log(stream: IO[bytes], lines: deque[bytes]) -> None:
    with stream:
        lines.extend(iter(partial(stream.readline, 300), b""))


def _stop(members: list[Popen[bytes]], scratch: str, owner: int) -> None:
    if os.getpid() != owner:  # A fork inherits this finaliser, but not the processes.
        return
    for leader in members[:1]:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(leader.pid)], capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(leader.pid, signal.SIGKILL)
    for member in members:
        member.kill()
        member.wait()
        with suppress(OSError):
            cast(IO[bytes], member.stdin).close()
    shutil.rmtree(scratch, ignore_errors=True)
