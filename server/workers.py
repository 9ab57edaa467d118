"""Heavy thinking happens in other processes, which always give way to the rooms.

Each process belongs to one task, which kills it however that task ends, so none holds up a
shutdown. If the server is killed, each quits by itself after the job at hand.
"""

import asyncio
import os
import pickle
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from server.errors import Refusal

MAX_WAITING_JOBS = 2000

_LENGTH_BYTES = 8

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Workers:
    """They take jobs in the order asked. With several, one long job holds up no other."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._jobs: asyncio.Queue[tuple[bytes, asyncio.Future[Any]]] = asyncio.Queue()
        self._workers: set[asyncio.Task[None]] = set()
        self._busy = 0

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._jobs.qsize() >= MAX_WAITING_JOBS:
            raise Refusal("busy", "The server is busy making grids. Try again in a minute.")
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put_nowait((pickle.dumps((job, arguments)), done))
        if len(self._workers) < min(self._count, self._busy + self._jobs.qsize()):
            self._workers.add(asyncio.create_task(self._work()))
        return await done

    async def _work(self) -> None:
        process = None
        try:
            while True:
                request, done = await self._jobs.get()
                if done.cancelled():
                    continue
                self._busy += 1
                try:
                    if process is None or process.returncode is not None:
                        process = await _start()
                    outcome = await _ask(process, request)
                except Exception as error:
                    await _kill(process)
                    outcome = error
                self._busy -= 1
                settle = done.set_exception if isinstance(outcome, Exception) else done.set_result
                if not done.cancelled():
                    settle(outcome)
        finally:
            await _kill(process)


async def _start() -> Process:
    same_imports = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=PIPE, stdout=PIPE, env=same_imports
    )


async def _ask(process: Process, request: bytes) -> Any:
    assert process.stdin
    assert process.stdout
    process.stdin.write(request)
    length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
    return pickle.loads(await process.stdout.readexactly(length))


async def _kill(process: Process | None) -> None:
    if process:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()  # It is not over until its pipe has been read to the end.


def _do_jobs() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    with suppress(EOFError, BrokenPipeError), os.fdopen(sys.stdout.fileno(), "wb") as replies:
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            if hasattr(os, "nice"):  # Only now, or on a busy machine the imports would take ages.
                os.nice(19)
            try:
                outcome = job(*arguments)
            except Exception as error:
                outcome = error
            reply = pickle.dumps(outcome)
            replies.write(len(reply).to_bytes(_LENGTH_BYTES) + reply)
            replies.flush()


if __name__ == "__main__":
    _do_jobs()
