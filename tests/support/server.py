"""The real app on a real port and database, in a thread of the test's process."""

import socket
import sqlite3
import threading
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx
from sqlalchemy import URL

from server import resources
from server.app import create_app, create_server
from server.settings import ServerSettings
from server.storage.migrate import migrate
from tests.support.clients import PATIENCE_S, Site


@cache
def empty_database():
    """Built by the migrations once, since that takes longer than most tests do."""
    with TemporaryDirectory() as folder:
        file = Path(folder) / "empty"
        migrate(URL.create("sqlite", database=str(file)), resources.MIGRATIONS)
        return file.read_bytes()


class Server(Site):
    def __init__(self, database_url, clock, **settings):
        self.settings = ServerSettings(database_url=database_url, **settings)
        self.clock = clock
        self.port = 0
        self._rng = Random(1)
        if not (file := Path(self.settings.database.database)).exists():
            file.write_bytes(empty_database())
        self.start()
        super().__init__(f"http://127.0.0.1:{self.port}")

    def start(self):
        migrate(self.settings.database, resources.MIGRATIONS)
        self.listener = socket.create_server(("127.0.0.1", self.port))
        self.port = self.listener.getsockname()[1]
        self.app = create_app(self.settings, self.clock, self._rng)
        self._server = create_server(self.app, self.settings)
        self._thread = threading.Thread(target=self._server.run, args=([self.listener],))
        self._thread.start()
        # The port is listening already, so this is answered as soon as the app is up.
        health = f"http://127.0.0.1:{self.port}/healthz"
        httpx.get(health, trust_env=False, timeout=20, verify=False)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def restart(self):
        self.stop()
        self.start()

    def until_rooms(self, count):
        """Waits until so many are in memory, which no frame tells."""
        give_up_at = time.monotonic() + PATIENCE_S
        while (in_memory := len(self.app.state.site.house)) != count:
            assert time.monotonic() < give_up_at, f"{in_memory} rooms are in memory"
            time.sleep(0.005)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.settings.database.database)) as db, db:
            return db.execute(statement, values).fetchall()

    @contextmanager
    def locked_database(self):
        with closing(sqlite3.connect(self.settings.database.database)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            yield

    def close(self):
        super().close()
        self.stop()
