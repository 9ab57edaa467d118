"""Working the totals out again after a merge, a void or a ban, which takes many transactions.

The server runs `gamenight ratings rebuild`, which is made to run beside it. A worker would not do:
at its low priority, it could hold the database's write lock for long. What is due is stored with
the correction, and every server keeps looking, so a rebuild that is cut short is always done again.
"""

import asyncio
import logging
import os
import sys
from contextlib import suppress

from anyio import run_process

from server.storage.engine.database import Database
from server.storage.engine.writer import Unavailable
from server.storage.history.rebuild import is_rebuild_due

log = logging.getLogger(__name__)

_COMMAND = sys.executable, "-P", "-m", "server.main", "ratings", "rebuild"
_VISITOR_WAITS_S = 5
_AFTER_FAILURE_S = 30
_LOOKS_EVERY_S = 15


class Rebuilder:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._may_be_due = asyncio.Event()
        self._caught_up = asyncio.Event()

    async def catch_up(self) -> None:
        """Waits a little for whatever rebuild is due. A longer one goes on without its visitor."""
        self._caught_up.clear()
        self._may_be_due.set()
        await _wait_at_most(self._caught_up, _VISITOR_WAITS_S)

    async def keep_up(self) -> None:
        """Runs for as long as the server does."""
        while True:
            self._may_be_due.clear()
            try:
                is_due = await self._database.read(is_rebuild_due)
            except Unavailable:
                await asyncio.sleep(_AFTER_FAILURE_S)
                continue
            if is_due:
                await self._rebuild()
            elif not self._may_be_due.is_set():
                self._caught_up.set()
                await _wait_at_most(self._may_be_due, _LOOKS_EVERY_S)

    async def _rebuild(self) -> None:
        # Not as an option, which would show the password to whoever lists processes.
        url = {"GAMENIGHT_DATABASE_URL": self._database.url.render_as_string(hide_password=False)}
        done = await run_process(_COMMAND, env=os.environ | url, check=False)
        if done.returncode:
            log.error("Could not rebuild the ratings: %s", done.stderr.decode(errors="replace"))
            await asyncio.sleep(_AFTER_FAILURE_S)


async def _wait_at_most(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
