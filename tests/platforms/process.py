"""Starting a browser's program, and ending it with all that it has started."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.support.waiting import eventually

SLOW_S = 45
"""How long a browser may take to start, or over one command."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, home, **environment):
    """All that the program prints goes to `home / "log"`."""
    inherited = {name: os.environ[name] for name in ("PATH",)}
    with (home / "log").open("w") as log:
        process = subprocess.Popen(
            [str(word) for word in command],
            env={**inherited, "HOME": home, "TMPDIR": home, "LANG": "C.UTF-8", **environment},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(SLOW_S)


def client(port):
    return httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=SLOW_S)


def first_answer(http, path):
    def ask():
        with suppress(httpx.ConnectError):
            return http.get(path).json()

    return eventually(ask, SLOW_S)
