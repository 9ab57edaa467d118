"""Real PostgreSQL and Redis, each on a free port of loopback and in a folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Self

_PATIENCE_S = 60


class NotInstalled(Exception):
    """Says how to get the program."""


def find_program(*names: str | Path, how: str) -> Path:
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise NotInstalled(how)
    return Path(found)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Program:
    """It can be stopped and started again on the same port."""

    process: subprocess.Popen[bytes]
    user: str | None = None

    def __init__(self, ready_when: list[str]) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="gamenight-"))
        self.port = free_port()
        self._ready_when = ready_when
        self._command: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    @property
    def pid(self) -> int:
        return self.process.pid

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text()

    def launch(self, *command: object, **environment: str) -> None:
        own = {name: value for name, value in os.environ.items() if "GAMENIGHT_" not in name}
        self._command, self._environment = list(map(str, command)), own | environment
        self._launch()

    def start(self) -> None:
        self._launch()
        self.until_ready()

    def until_ready(self) -> None:
        give_up_at = time.monotonic() + _PATIENCE_S
        while not all(words in self.log for words in self._ready_when):
            if self.process.poll() is not None or time.monotonic() > give_up_at:
                raise RuntimeError(f"{self._command[0]} did not start:\n{self.log}")
            time.sleep(0.01)

    def stop(self, how: signal.Signals = signal.SIGINT) -> None:
        if self._command and self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.send_signal(how)
            self.process.wait(_PATIENCE_S)

    def _launch(self) -> None:
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env=self._environment,
                user=self.user,
                stdout=log,
                stderr=log,
            )


class Postgres(Program):
    """Without `fsync` it loses nothing unless the machine's power is cut."""

    def __init__(self, *, fsync: bool = True) -> None:
        on_debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        how = "This needs PostgreSQL (on Debian: apt-get install postgresql)."
        programs = find_program("initdb", *on_debian, how=how).resolve().parent
        super().__init__(["ready to accept connections"])
        if os.geteuid() == 0:  # It refuses to run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        subprocess.run(
            [programs / "initdb", "data", "-U", "tester", "-E", "UTF8", "--no-locale", "--no-sync"],
            cwd=self.folder,
            user=self.user,
            check=True,
            capture_output=True,
        )
        options = "-c", f"fsync={fsync}", "-h", "127.0.0.1", "-k", ""
        self.launch(programs / "postgres", "-D", "data", "-p", self.port, *options)
        self.until_ready()

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://tester@127.0.0.1:{self.port}/{database}"


class Redis(Program):
    def __init__(self) -> None:
        how = "This needs Valkey or Redis (on Debian: apt-get install redis-server)."
        server = find_program("valkey-server", "redis-server", how=how)
        super().__init__(["Ready to accept connections"])
        self.url = f"redis://127.0.0.1:{self.port}"
        self.launch(server, "--bind", "127.0.0.1", "--port", self.port, "--save", "")
        self.until_ready()
