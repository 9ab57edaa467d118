"""Game Night, installed from its wheel on Windows' Python, in a folder with an awkward name."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import psutil

from tests.support.clients import Site
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
WINE = ROOT / ".ci/windows/wine"
FOLDER = "Soirée de Zoë, 100% jeux "
PATIENCE_S = 600


def environment(**added):
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("GAMENIGHT_", "PYTHON", "BACKGROUND_PRIORITY"))
    } | added


class Laptop:
    def __init__(self, folder):
        self.folder = folder

    def run(self, *command, encoding="cp1252"):
        """What it printed. Into a pipe, Windows writes in its Western European code page."""
        done = subprocess.run(
            [WINE, *command],
            cwd=self.folder,
            env=environment(),
            input="",
            capture_output=True,
            encoding=encoding,
            errors="replace",
            timeout=PATIENCE_S,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def python(self, *arguments):
        return self.run(self.program("python"), *arguments)

    def gamenight(self, *arguments):
        return self.run(self.program("gamenight"), *arguments)

    def program(self, name):
        return rf"C:\{self.folder.name}\venv\Scripts\{name}.exe"

    def database(self, name):
        """The option that names it, with the whole path as someone would paste it."""
        return "--database-url", rf"sqlite:///C:\{self.folder.name}\{name}"

    @contextmanager
    def serving(self, database):
        with closing(Server(self, database)) as server:
            yield server


class Server(Site):
    def __init__(self, laptop, database):
        self._mark = uuid4().hex
        self._launched = subprocess.Popen(
            [WINE, laptop.program("gamenight"), "serve", "--port", "0", *laptop.database(database)],
            cwd=laptop.folder,
            env=environment(STARTED_AS=self._mark),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
        )
        printed = ""
        while not (found := re.search(r"Game Night is at (\S+)", printed)):
            printed += (line := self._launched.stdout.readline())
            assert line, printed
        super().__init__(found[1])

    def processes(self):
        """Wine's processes are not their parents' children, so they are known by a variable."""
        return [
            one
            for one in psutil.process_iter(["name", "environ"])
            if (one.info["environ"] or {}).get("STARTED_AS") == self._mark
            and one.info["name"] in ("gamenight.exe", "python.exe")
        ]

    def press_ctrl_c(self):
        """A console tells every process. Gives the exit code, and any complaints in the log."""
        self._signal(signal.SIGINT)
        eventually(lambda: not self.processes())
        complaints = [line for line in self._launched.stdout if " INFO " not in line]
        return self._launched.wait(PATIENCE_S), complaints

    def kill(self):
        self._signal(signal.SIGKILL)
        eventually(lambda: not self.processes())

    def close(self):
        self.kill()
        self._launched.wait(PATIENCE_S)
        self._launched.stdout.close()
        super().close()

    def _signal(self, number):
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)


@contextmanager
def laptop_with_the_wheel():
    drive = Laptop(ROOT).run("winepath", "--unix", "C:\\", encoding="utf-8").strip()
    with TemporaryDirectory(prefix=FOLDER, dir=drive) as folder:
        laptop = Laptop(Path(folder))
        building = "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT
        subprocess.run([sys.executable, *building], check=True)
        (wheel,) = laptop.folder.glob("*.whl")
        shutil.copy(ROOT / "requirements.lock", folder)
        laptop.run("python", "-m", "venv", "venv")
        pinned = "--constraint", "requirements.lock"
        laptop.python("-m", "pip", "install", "--no-compile", *pinned, wheel.name)
        yield laptop
