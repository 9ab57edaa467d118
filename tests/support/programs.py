"""Real PostgreSQL, Redis, Caddy and Game Night, as tests need them."""

import sys
import uuid
from contextlib import contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest

from benchmarks import services
from benchmarks.services import Program
from server import resources
from server.settings import ServerSettings
from server.storage.engine.migrate import migrate
from server.storage.tables import metadata
from tests.support.needs import program
from tests.support.waiting import PATIENCE_S


@contextmanager
def _skipping_unless_installed():
    try:
        yield
    except services.NotInstalled as missing:
        pytest.skip(str(missing))


class Postgres(services.Postgres):
    def __init__(self):
        with _skipping_unless_installed():
            super().__init__(fsync=False)
        self._reusable = set()

    def new_database(self, *, migrated=True):
        """Making one is slow, so a migrated one that nothing is connected to is emptied instead."""
        connected = {name for (name,) in self._admin("SELECT datname FROM pg_stat_activity")}
        if migrated and (idle := self._reusable - connected):
            url = self.url(idle.pop())
            emptying = (f"DELETE FROM {table.name};" for table in reversed(metadata.sorted_tables))
            with psycopg.connect(url) as db:
                db.execute("".join(emptying) + "ALTER SEQUENCE games_id_seq RESTART")
            return url
        name = f"night_{uuid.uuid4().hex}"
        self._admin(f"CREATE DATABASE {name}")
        if migrated:
            migrate(ServerSettings(database_url=self.url(name)).database, resources.MIGRATIONS)
            self._reusable.add(name)
        return self.url(name)

    def _admin(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as db:
            done = db.execute(statement)
            return done.fetchall() if done.description else None


class Redis(services.Redis):
    def __init__(self):
        with _skipping_unless_installed():
            super().__init__()


class Caddy(Program):
    def __init__(self):
        how = "The proxy tests need Caddy (on Debian: apt-get install caddy)."
        self._caddy = program("caddy", how=how)
        super().__init__(["serving initial configuration"])

    def serve(self, caddyfile, *also_ready_when, **environment):
        self._ready_when += also_ready_when
        (self.folder / "Caddyfile").write_text(caddyfile)
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        self.launch(self._caddy, "run", **folders, **environment)
        self.until_ready()


class GameNight(Program):
    """`gamenight serve`, launched but not waited for."""

    def __init__(self, database_url, *options, main=("-c", "from server.cli import app; app()")):
        super().__init__(["Game Night is at"])
        self.url = f"http://127.0.0.1:{self.port}"
        command = sys.executable, "-u", *main, "serve"
        here = str(Path(resources.__file__).parent.parent)
        given = "--port", self.port, "--database-url", database_url, *options
        self.launch(*command, *given, PYTHONPATH=here)

    def until_ready(self):
        """It prints its address before it has warmed up, and until then can miss a Ctrl-C."""
        super().until_ready()
        httpx.get(f"{self.url}/healthz", trust_env=False, timeout=PATIENCE_S, verify=False)
