"""The backups that a running server makes: one a day, and one whenever an operator asks.

A host's laptop may run only on game nights. So the day's backup is made soon after the start and
not at a set hour, and old ones go by their number and not by their age.
"""

import asyncio
import logging
import shutil
import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from server import resources
from server.games.kit.timing import Ms
from server.rooms.runtime.clock import Clock
from server.settings import ServerSettings
from server.storage.engine.backups import UNFINISHED, back_up
from server.storage.engine.migrate import OperatorError
from server.workers import Workers

log = logging.getLogger(__name__)

FAILURES = OSError, OperatorError, DBAPIError, sqlite3.Error
"""Those that an operator can put right, such as a full disk."""

FIRST_AFTER: Ms = 60_000
"""Rooms come back first, and a server that keeps failing at its start makes none."""
LOOK_EVERY: Ms = 3_600_000

_DAILY = "gamenight-????-??-??.sqlite3"
_ABANDONED_AFTER_S = 24 * 3600


class Backups:
    def __init__(self, settings: ServerSettings, clock: Clock) -> None:
        self.folder = settings.daily_backups_in
        self.kept = settings.backups_kept
        self.has_failed = False
        """Whether the last try at a daily backup did."""
        self._url = settings.database
        self._zone = settings.history_zone
        self._clock = clock
        self._workers = Workers(1)

    @property
    def todays_name(self) -> str:
        return f"gamenight-{self._clock.date().astimezone(self._zone):%Y-%m-%d}.sqlite3"

    async def make(self, file: Path) -> None:
        await self._workers.run(back_up, self._url, file, resources.MIGRATIONS)

    async def dailies(self) -> list[Path]:
        """Newest first."""
        return await asyncio.to_thread(_dailies_in, self.folder) if self.folder else []

    async def keep_up(self) -> None:
        """Runs for as long as the server does."""
        wait = FIRST_AFTER
        while self.folder:
            await self._sleep(wait)
            wait, file = LOOK_EVERY, self.folder / self.todays_name
            try:
                if file not in await self.dailies():
                    await self._workers.run(_add_daily, self._url, file, self.kept)
                    log.info("Backed up to %s", file)
                self.has_failed = False
            except FAILURES as error:
                self.has_failed = True
                log.error("Could not back up to %s, and will try again in an hour: %s", file, error)

    async def aclose(self) -> None:
        await self._workers.aclose()

    async def _sleep(self, duration: Ms) -> None:
        rung = asyncio.Event()
        alarm = self._clock.alarm(duration, rung.set)
        try:
            await rung.wait()
        finally:
            alarm.cancel()


def _dailies_in(folder: Path) -> list[Path]:
    return sorted(folder.glob(_DAILY), reverse=True)


def _add_daily(url: URL, file: Path, kept: int) -> None:
    """An old backup goes only once the new one is whole."""
    folder = file.parent
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for leftover in folder.glob(f"{UNFINISHED}*"):
        if time.time() - leftover.stat().st_mtime > _ABANDONED_AFTER_S:  # Its maker was killed.
            shutil.rmtree(leftover)
    back_up(url, file, resources.MIGRATIONS)
    # The new one stays even if a clock that was set back has made it look the oldest.
    for old in [one for one in _dailies_in(folder) if one != file][kept - 1 :]:
        old.unlink(missing_ok=True)
