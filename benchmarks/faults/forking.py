"""A server that starts in a moment. Imports and templates would be most of a run."""

import asyncio
import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks.serving import PATIENCE_S, Server
from server.cli import app

_FORKING = multiprocessing.get_context("forkserver")
_FORKING.set_forkserver_preload([__name__, "benchmarks.faults.warmed"])


class ForkedServer(Server):
    """A process of its own, forked from one that has loaded the server but never run it."""

    @property
    def pid(self) -> int:
        assert self._child.pid
        return self._child.pid

    async def _launch(self) -> bytes:
        self._output, stdout = _FORKING.Pipe(duplex=False)
        with stdout:
            self._child = _FORKING.Process(target=_serve, args=(self._options, stdout, self.log))
            self._child.start()
        return await asyncio.to_thread(os.read, self._output.fileno(), 4096)

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        if self._child.pid and self._child.is_alive():
            with suppress(ProcessLookupError):
                os.kill(self._child.pid, how)
        await asyncio.to_thread(self._child.join, PATIENCE_S)
        self._output.close()
        if self._child.is_alive():
            self._child.kill()
            raise TimeoutError(f"The server outlived {how.name}.")


def _serve(options: tuple[str, ...], stdout: Connection, log: Path) -> None:
    with log.open("ab") as stderr:
        os.dup2(stdout.fileno(), 1)
        os.dup2(stderr.fileno(), 2)
    for name in [name for name in os.environ if name.startswith("GAMENIGHT_")]:
        del os.environ[name]
    # Workers and rebuilds begin anew with each server. They are not to compile what they import,
    # to import the run itself, or to wait for an idle core.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    vars(sys.modules["__main__"]).pop("__file__", None)
    os.environ["BACKGROUND_PRIORITY"] = "normal"
    app(["serve", *options])
