"""The real app on a real port and database, in a thread of the test's process."""

import asyncio
import socket
import threading
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

import httpx
from sqlalchemy import URL, NullPool, create_engine, select, text

from server import resources
from server.app import create_app
from server.lan import EVERY_ADAPTER, Lan
from server.limits import DEFAULT_LIMITS
from server.settings import ServerSettings
from server.storage.engine.connections import is_sqlite, lock_for_writing
from server.storage.engine.migrate import migrate
from server.storage.tables import club_snapshots, metadata
from server.web.http_server import create_server
from tests.support.clients import Site
from tests.support.waiting import PATIENCE_S, eventually

_HURRIED = SimpleNamespace(**vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 20)})
"""As it stops, uvicorn sleeps for longer than most tests take, which would leave cores idle."""


@cache
def empty_database():
    """Built by the migrations once, since that takes longer than most tests do."""
    with TemporaryDirectory() as folder:
        file = Path(folder) / "empty"
        migrate(URL.create("sqlite", database=str(file)), resources.MIGRATIONS)
        return file.read_bytes()


class Server(Site):
    def __init__(self, database_url, clock, limits=DEFAULT_LIMITS, **settings):
        self.lan = None
        self.limits = limits
        # Or a minute's wait would make a backup, and days would depend on where the tests run.
        usual = {"backups_kept": 0, "time_zone": "UTC"}
        self.settings = ServerSettings(database_url=database_url, **usual | settings)
        self.clock = clock
        self.port = 0
        self._rng = Random(1)
        file = Path(self.settings.database.database)
        if is_sqlite(self.settings.database) and not file.exists():
            file.write_bytes(empty_database())
        self.start()
        super().__init__(f"http://127.0.0.1:{self.port}")

    def start(self):
        self.listener = socket.create_server(("127.0.0.1", self.port))
        self.port = self.listener.getsockname()[1]
        self.app = create_app(self.settings, self.clock, self._rng, self.lan, self.limits)
        self._server = create_server(self.app, self.settings)
        self._thread = threading.Thread(target=self._server.run, args=([self.listener],))
        self._thread.start()
        # The port is listening already, so this is answered as soon as the app is up.
        health = f"http://127.0.0.1:{self.port}/healthz"
        httpx.get(health, trust_env=False, timeout=PATIENCE_S, verify=False)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(3 * PATIENCE_S)
        assert not self._thread.is_alive(), "The server does not stop"

    def restart(self):
        self.stop()
        self.start()

    def limit(self, **tighter):
        """Restarts with these limits."""
        self.limits = replace(self.limits, **tighter)
        self.restart()

    def open_to_lan(self):
        """Restarts as with --lan, though it still listens on loopback alone."""
        self.lan = Lan(EVERY_ADAPTER, self.port)
        self.restart()

    def set_up(self, **settings):
        """Restarts with these settings."""
        self.settings = self.settings.model_copy(update=settings)
        self.restart()

    def operator(self, name):
        guest = self.guest(name)
        self.sql("UPDATE players SET is_operator = true WHERE id = :id", id=guest.id)
        return guest

    def allow_once(self, rate):
        self.limit(rates={rate: "1 per hour"})

    def until_rooms(self, count):
        eventually(lambda: len(self.app.state.site.rooms) == count)

    def sql(self, statement, **values):
        with self._other_program() as db:
            result = db.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    def every_row(self):
        """But for clubs' snapshots, which only save time, and are stored some time after a read."""
        with self._other_program() as db:
            return {
                name: sorted(map(repr, db.execute(select(table))))
                for name, table in metadata.tables.items()
                if table is not club_snapshots
            }

    @contextmanager
    def transaction(self):
        """For a test to call a change itself, as the command line does."""
        with self._other_program() as db:
            lock_for_writing(db)
            yield db

    @contextmanager
    def locked_database(self):
        with self._other_program() as db:
            lock_for_writing(db)
            if not is_sqlite(self.settings.database):
                db.exec_driver_sql("LOCK TABLE journal IN EXCLUSIVE MODE")
            yield

    @contextmanager
    def _other_program(self):
        engine = create_engine(self.settings.database, poolclass=NullPool)
        with engine.begin() as db:
            yield db

    def close(self):
        super().close()
        with patch("uvicorn.server.asyncio", _HURRIED):
            self.stop()
