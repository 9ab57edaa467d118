"""What scripts/serve, scripts/test and scripts/setup do, on every system.

It runs before anything is installed, so it uses only the standard library.
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
GAMENIGHT = PYTHON.with_stem("gamenight")
STAMP = VENV / "installed"

BASE_LOCK = "requirements.lock"
CLUSTER_LOCK = "requirements-cluster.lock"
DEV_LOCK = "requirements-dev.lock"
LOCKS = BASE_LOCK, CLUSTER_LOCK, DEV_LOCK
"""Each holds all that those before it do."""

_IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))"


def serve(options: list[str]) -> NoReturn:
    given = " ".join([*options, os.environ.get("GAMENIGHT_DATABASE_URL", "")])
    set_up(CLUSTER_LOCK if re.search(r"postgres(ql)?(\+psycopg)?://", given) else BASE_LOCK)
    _hand_over(GAMENIGHT, "serve", *options)


def run_tests(arguments: list[str]) -> NoReturn:
    set_up(DEV_LOCK)
    os.chdir(ROOT)
    # With this set, each process that a test starts would compile every library.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    _hand_over(PYTHON, "-m", "pytest", *arguments)


def set_up(lock: str) -> None:
    """Makes .venv hold a lock file. When it already does, this needs no network."""
    is_usable = _venv_runs("-c", _IS_NEW_ENOUGH)
    if is_usable and _is_installed(lock):
        return
    print(
        f"Setting up .venv from {lock}. This happens once, and needs the internet.", file=sys.stderr
    )
    # A usable one is repaired, since this program may be running from it.
    if not is_usable:
        creation = "-m", "venv", "--clear", "--without-pip", VENV
        _run(sys.executable, *creation, advice=f"Check that you may write to {ROOT}.")
    if not _venv_runs("-m", "pip", "--version"):
        _run(PYTHON, "-m", "ensurepip", advice="On Debian or Ubuntu, install python3-venv first.")
    _pip_install("--no-compile", "--requirement", lock)
    _pip_install("--no-deps", "--editable", ".")
    _make_source_path_relative()
    STAMP.write_text(_stamp(lock), encoding="ascii")


def _is_installed(lock: str) -> bool:
    enough = [_stamp(larger) for larger in LOCKS[LOCKS.index(lock) :]]
    return STAMP.exists() and STAMP.read_text(encoding="ascii") in enough


def _stamp(lock: str) -> str:
    """The folder is part of it, because the programs in .venv have their own path built in."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in "pyproject.toml", *LOCKS:
        digest.update((ROOT / name).read_bytes())
    return f"{lock} {digest.hexdigest()}"


def _make_source_path_relative() -> None:
    """An editable install names this folder in a .pth file, in UTF-8.

    Python 3.11 reads that file in the system's code page, so on Windows it would lose a folder
    whose name has an accent. A relative path has nothing but dots and slashes.
    """
    for path_file in VENV.glob("**/site-packages/*gamenight.pth"):
        path_file.write_text(os.path.relpath(ROOT, path_file.parent), encoding="ascii")


def _venv_runs(*arguments: str) -> bool:
    with suppress(OSError):
        return subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0
    return False


def _pip_install(*arguments: str) -> None:
    install = "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
    _run(PYTHON, *install, *arguments, advice="Check the internet connection, and try again.")


def _run(*command: str | Path, advice: str) -> None:
    if subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL).returncode != 0:
        sys.exit(f"Setting up failed, for the reason above. {advice}")


def _hand_over(program: Path, *arguments: str) -> NoReturn:
    """Leaves the terminal, Ctrl+C and the exit code to the program."""
    if sys.platform == "win32":
        # There, exec would give the prompt back at once. Ctrl+C reaches every process on the
        # console, so this one only has to wait while the program stops in its own time.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(subprocess.call([program, *arguments]))
    else:
        os.execv(program, [str(program), *arguments])


def main(arguments: list[str]) -> None:
    match arguments:
        case ["serve", *options]:
            serve(options)
        case ["test", *for_pytest]:
            run_tests(for_pytest)
        case ["setup"]:
            set_up(BASE_LOCK)
        case ["setup", lock] if Path(lock).name in LOCKS:
            set_up(Path(lock).name)
        case _:
            sys.exit(f"Expected serve, test, or setup with one of {', '.join(LOCKS)}.")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
