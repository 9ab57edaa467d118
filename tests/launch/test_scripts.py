"""The real scripts, venv and pip, on a tiny project that needs no network."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest

from scripts.launch import BASE_LOCK, CLUSTER_LOCK, DEV_LOCK, LOCKS, ROOT
from tests.launch import reporter, tiny_backend

IS_WINDOWS = sys.platform == "win32"
PYPROJECT = """
[build-system]
requires = []
build-backend = "tiny_backend"
backend-path = ["."]
"""


class Clone:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "scripts", folder / "scripts")
        shutil.copy(tiny_backend.__file__, folder)
        shutil.copy(reporter.__file__, folder)
        shutil.copy(reporter.__file__, folder / "pytest.py")
        (folder / "pyproject.toml").write_text(PYPROJECT)
        for lock in LOCKS:
            (folder / lock).write_text("pip\n")

    def run(self, script, *arguments, **variables):
        """From the folder above, with none of the developer's own settings."""
        inherited = {
            name: text
            for name, text in os.environ.items()
            if not name.startswith(("GAMENIGHT_", "PIP_", "PYTHON"))
        }
        offline = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}
        return subprocess.run(
            [self.folder / "scripts" / (f"{script}.cmd" if IS_WINDOWS else script), *arguments],
            cwd=self.folder.parent,
            env=inherited | offline | {"PATH": with_this_python()} | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )

    def start(self, script, *arguments, **variables):
        """Gives what the program saw, and the lock file that was installed first, if any."""
        done = self.run(script, *arguments, **variables)
        assert done.returncode == reporter.EXIT_CODE, done.stderr
        installed = next((lock for lock in LOCKS if f"from {lock}" in done.stderr), None)
        return json.loads(done.stdout) | {"installed": installed}

    def edit(self, name, added):
        with (self.folder / name).open("a") as file:
            file.write(added)


def with_this_python():
    return os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """It is shared, since making a virtual environment takes seconds."""
    made = Clone(tmp_path_factory.mktemp("home") / "Soirée chez Ítalo")
    assert made.start("serve")["installed"] == BASE_LOCK
    return made


def test_serve_hands_its_options_over_and_sets_up_only_once(clone):
    options = ["--lan", "--database-url", "sqlite:///à nous.sqlite3"]
    started = clone.start("serve", *options)
    assert started["arguments"] == ["serve", *options]
    assert Path(started["in"]).samefile(clone.folder.parent)
    assert started["installed"] is None
    if not IS_WINDOWS:  # No process is left in between, so a signal reaches the server itself.
        assert started["parent"] == os.getpid()


def test_the_source_is_found_in_any_code_page(clone):
    (path_file,) = {path.resolve() for path in clone.folder.glob(".venv/**/*gamenight.pth")}
    assert (path_file.parent / path_file.read_text("ascii")).samefile(clone.folder)


def test_a_larger_lock_file_is_installed_when_needed_and_then_serves_for_the_smaller(clone):
    clone.edit(BASE_LOCK, "# A newer release\n")
    postgres = "postgresql+psycopg://night@localhost/night"
    assert clone.start("serve")["installed"] == BASE_LOCK
    assert clone.start("serve", GAMENIGHT_DATABASE_URL=postgres)["installed"] == CLUSTER_LOCK

    testing = clone.start("test", "-k", "one or two")
    assert (testing["installed"], testing["arguments"]) == (DEV_LOCK, ["-k", "one or two"])
    assert Path(testing["in"]).samefile(clone.folder)
    assert clone.start("serve", "--database-url", postgres)["installed"] is None


def test_a_moved_folder_is_set_up_again(clone):
    clone.folder = clone.folder.rename(clone.folder.with_name("Déjà vu"))
    started = clone.start("serve", "--database-url", "postgres://localhost/night")
    assert started["installed"] == CLUSTER_LOCK
    assert Path(started["from"]).parent.samefile(clone.folder)


def test_a_failed_setup_says_what_to_do_and_is_not_taken_for_done(tmp_path):
    broken = Clone(tmp_path / "night")
    broken.edit(BASE_LOCK, "./missing.whl\n")
    for _ in range(2):
        done = broken.run("serve")
        assert (done.returncode, done.stdout) == (1, "")
        assert done.stderr.endswith("Check the internet connection, and try again.\n")


def test_an_old_python_gets_one_plain_sentence(tmp_path):
    old = Clone(tmp_path / "night")
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 10, 9)")
    done = old.run("serve", PYTHONPATH=str(tmp_path))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    oldest = project["requires-python"].removeprefix(">=")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith(f"Game Night needs Python {oldest} or newer")
    assert not (old.folder / ".venv").exists()


def test_each_lock_file_holds_the_one_before_it():
    pins = [
        {line.partition(" ")[0] for line in (ROOT / lock).read_text().splitlines() if "==" in line}
        for lock in LOCKS
    ]
    assert all(smaller < larger for smaller, larger in pairwise(pins))
