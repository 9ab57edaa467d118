"""Noticing that a SQLite database was removed, moved or replaced while the server has it open.

SQLite itself goes on committing to files that no longer have a name. It also pairs a database with
its write-ahead log by name alone, so a log that is left behind would ruin a replacement.

- A file is known by its inode. Copying over a file keeps the inode, so the database's header also
  holds a random stamp, in `user_version`, which changes after each checkpoint.
- From when a loss is noticed until the same files are back, nothing is read, written or opened.
- What is still open is saved to a rescue copy, and no log with anything in it is left behind.

The writer's thread does the looking, so no commit can come between a loss and its rescue copy.
"""

import logging
import os
import secrets
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL

from server.storage.engine.connections import connect_to_file

log = logging.getLogger(__name__)

LOOK_EVERY_S = 0.5

_TRY_RESCUE_EVERY_S = 5


class FileWatch:
    def __init__(self, file: Path) -> None:
        self.is_lost = False
        self._file = file.absolute()
        self._wal, self._shm = (Path(f"{file.resolve()}-{end}") for end in ("wal", "shm"))
        self._writable = connect_to_file(file, "rw")
        self._writable.execute("PRAGMA journal_mode = WAL")
        self._writable.execute("PRAGMA synchronous = NORMAL")  # A stamp need not outlast a crash.
        self._writable.execute("PRAGMA wal_autocheckpoint = 0")
        self._writable.execute("PRAGMA busy_timeout = 0")  # No commit should wait behind a stamp.
        self._read_only = connect_to_file(file, "ro")
        (logged_stamp,) = self._read_only.execute("PRAGMA user_version").fetchone()
        # This stays open, because closing a file drops all of the process's POSIX locks on it.
        self._raw = file.open("rb", buffering=0)
        self._stamps = [self._stamp_on_disk(), logged_stamp]
        """Those that the file may hold, oldest first. The last may be only in the log so far."""
        self._restamp()
        self._writable.execute("PRAGMA wal_checkpoint")
        self._inodes = self._find_inodes()
        self._last_change: tuple[int, ...] | None = None
        self._look_at = self._rescue_at = 0.0
        self._is_rescued = self._is_overwritten = False

    def require_same_file(self) -> None:
        """For any thread that is about to open the database by its name."""
        if self.is_lost or self._find_inodes() != self._inodes:
            raise sqlite3.OperationalError("the database file is no longer in its place")

    def look(self) -> None:
        """Updates `is_lost`. Most calls cost one `stat`, so it can come before every commit."""
        change, now = _last_change(self._file), time.monotonic()
        if change != self._last_change or now >= self._look_at:
            self._last_change, self._look_at = change, now + LOOK_EVERY_S
            self._look_closely()

    def close(self) -> None:
        """This comes after all other connections are closed, since the last one checkpoints."""
        self._rescue_at = 0
        self._look_closely()
        # A connection that only reads cannot checkpoint, and deletes no file as it closes.
        connections = self._read_only, self._writable
        for connection in reversed(connections) if self.is_lost else connections:
            connection.close()
        self._raw.close()

    def _look_closely(self) -> None:
        if self._is_overwritten:
            return
        stamp = self._stamp_on_disk()
        if stamp not in self._stamps:
            self.is_lost = self._is_overwritten = True
            self._set_wal_aside()
        elif self._find_inodes() != self._inodes:
            self._rescue()
        elif self.is_lost:
            self.is_lost = self._is_rescued = False
            log.warning("%s is back, and play goes on. Its rescue copy is out of date.", self._file)
        else:
            del self._stamps[: self._stamps.index(stamp)]
            if stamp == self._stamps[-1]:
                self._restamp()

    def _rescue(self) -> None:
        is_news, self.is_lost = not self.is_lost, True
        if not is_news and (self._is_rescued or time.monotonic() < self._rescue_at):
            return
        # This moves the log's commits into the open file, wherever that is, and empties the log.
        with suppress(sqlite3.Error):
            self._writable.execute("PRAGMA busy_timeout = 2000")  # Reads may be under way.
            self._writable.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._writable.execute("PRAGMA busy_timeout = 0")
        lost = (
            f"The database {self._file}, or its -wal or -shm file, was removed, moved or replaced. "
            "Nothing can be played until the same files are moved back."
        )
        url = URL.create("sqlite", database=self._file.as_posix())
        for folder in (self._file.parent, Path(tempfile.gettempdir())):
            with suppress(OSError, sqlite3.Error):
                copy = self._copy_into(folder)
                self._is_rescued = True
                log.error(
                    "%s Everything up to now is saved in %s. To go on from there, stop this "
                    "server, move away any file that is at %s, run this, and start the server "
                    'again:\n  gamenight restore "%s" --database-url "%s"',
                    *(lost, copy, self._file, copy, url),
                )
                return
        self._rescue_at = time.monotonic() + _TRY_RESCUE_EVERY_S
        if is_news:
            log.error(
                "%s Do not stop this server: it holds the only copy, and could not save it. It "
                "keeps trying, so make room in %s.",
                *(lost, tempfile.gettempdir()),
            )

    def _copy_into(self, folder: Path) -> Path:
        # Only its owner can read a file from `mkstemp`, which suits one with password hashes.
        handle, name = tempfile.mkstemp(".sqlite3", f"rescued-{time.strftime('%F')}-", folder)
        os.close(handle)
        try:
            with closing(connect_to_file(Path(name), "rw")) as copy:
                self._read_only.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error:
            Path(name).unlink()
            raise
        return Path(name)

    def _set_wal_aside(self) -> None:
        """The log belongs to pages that are gone, and must never be applied to the new ones."""
        advice = "Restart the server to use the file as it is now."
        try:
            if _inode(self._wal) == self._inodes[1]:
                self._wal.replace(f"{self._wal}.old")
        except OSError:  # Windows renames no file that is open.
            advice = f"Stop the server, delete {self._wal}, and start it again."
        log.error(
            "The database %s was overwritten, so what it held cannot be saved, and nothing can be "
            "played. %s",
            *(self._file, advice),
        )

    def _restamp(self) -> None:
        stamp = secrets.randbits(31)
        with suppress(sqlite3.OperationalError):  # If it is locked or full, a later look tries.
            self._writable.execute(f"PRAGMA user_version = {stamp}")
            self._stamps.append(stamp)

    def _stamp_on_disk(self) -> int | None:
        """See sqlite.org/fileformat.html. A backup has the stamp too, but is not in WAL mode."""
        self._raw.seek(0)
        header = self._raw.read(64)
        is_in_wal_mode = header[18:20] == b"\2\2"
        return int.from_bytes(header[60:64], signed=True) if is_in_wal_mode else None

    def _find_inodes(self) -> list[tuple[int, int] | None]:
        return [_inode(file) for file in (self._file, self._wal, self._shm)]


def _inode(file: Path) -> tuple[int, int] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def _last_change(file: Path) -> tuple[int, ...] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    # On Windows, `ctime` is when the file was made, and copying over it leaves that as it was.
    return found.st_ino, found.st_size, found.st_ctime_ns, found.st_mtime_ns
