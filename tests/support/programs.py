"""Real PostgreSQL, Redis and Caddy, each on a free port of loopback and in a folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import psycopg

from server import resources
from server.settings import ServerSettings
from server.storage.engine.migrate import migrate
from server.storage.tables import metadata
from tests.support.needs import program
from tests.support.waiting import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Program:
    """It can be stopped and started again on the same port."""

    user = None

    def __init__(self, ready_when):
        self.folder = Path(tempfile.mkdtemp(prefix="gamenight-"))
        self.port = free_port()
        self.process = None
        self._ready_when = ready_when

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def launch(self, *command, **environment):
        own = {name: value for name, value in os.environ.items() if "GAMENIGHT_" not in name}
        self._command, self._environment = list(map(str, command)), own | environment
        self._launch()

    def start(self):
        self._launch()
        self.until_ready()

    def until_ready(self):
        eventually(lambda: self.process.poll() is not None or self._is_ready(), within_s=60)
        assert self.process.poll() is None, self.log

    def stop(self, how=signal.SIGINT):
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.send_signal(how)
            self.process.wait(30)

    def _is_ready(self):
        return all(words in self.log for words in self._ready_when)

    def _launch(self):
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
    def __init__(self):
        on_debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        how = "These tests need PostgreSQL (on Debian: apt-get install postgresql)."
        programs = Path(program("initdb", *on_debian, how=how)).resolve().parent
        super().__init__(["ready to accept connections"])
        self._reusable = set()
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
        # No test cuts the machine's power, which is all that fsync guards against.
        options = "-c", "fsync=off", "-h", "127.0.0.1", "-k", ""
        self.launch(programs / "postgres", "-D", "data", "-p", self.port, *options)
        self.until_ready()

    def new_database(self, *, migrated=True):
        """Making one is slow, so a migrated one that nothing is connected to is emptied instead."""
        connected = {name for (name,) in self._admin("SELECT datname FROM pg_stat_activity")}
        if migrated and (idle := self._reusable - connected):
            url = self._url(idle.pop())
            emptying = (f"DELETE FROM {table.name};" for table in reversed(metadata.sorted_tables))
            with psycopg.connect(url) as db:
                db.execute("".join(emptying) + "ALTER SEQUENCE games_id_seq RESTART")
            return url
        name = f"night_{uuid.uuid4().hex}"
        self._admin(f"CREATE DATABASE {name}")
        if migrated:
            migrate(ServerSettings(database_url=self._url(name)).database, resources.MIGRATIONS)
            self._reusable.add(name)
        return self._url(name)

    def _url(self, name):
        return f"postgresql://tester@127.0.0.1:{self.port}/{name}"

    def _admin(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as db:
            done = db.execute(statement)
            return done.fetchall() if done.description else None


class Redis(Program):
    def __init__(self):
        how = "These tests need Valkey or Redis (on Debian: apt-get install redis-server)."
        server = program("valkey-server", "redis-server", how=how)
        super().__init__(["Ready to accept connections"])
        self.url = f"redis://127.0.0.1:{self.port}"
        self.launch(server, "--bind", "127.0.0.1", "--port", self.port, "--save", "")
        self.until_ready()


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
