"""The databases that releases wrote, with games under way. Never edit or re-record one."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from sqlalchemy import JSON, MetaData, create_engine, insert, inspect, select, text

from server import resources
from server.settings import ServerSettings
from server.storage.engine.backups import restore
from server.storage.engine.migrate import alembic_config, migrate
from tests.support.clients import Guest
from tests.support.clock import ManualClock
from tests.support.keen_player import finish_the_game
from tests.support.server import Server

RESUMED = "phase", "round", "tile", "board", "hand", "grid", "squares", "flipper"
"""The fields of a view that show a game to be where it was."""


def folder_of(revision):
    return Path(__file__).with_name(f"schema-{revision}")


class Released:
    """`about` is what that release said of its database."""

    def __init__(self, revision):
        self.revision, self.folder = revision, folder_of(revision)
        self.about = json.loads((self.folder / "about.json").read_text(encoding="utf-8"))

    def write(self, file):
        with closing(sqlite3.connect(file)) as db:
            db.executescript((self.folder / "database.sql").read_text(encoding="utf-8"))
        return file

    @contextmanager
    def upgraded(self, request):
        """Today's server on it. The fixture's parameter is `sqlite`, `postgresql` or `backup`."""
        scratch = request.getfixturevalue("tmp_path")
        file = self.write(scratch / "released.sqlite3")
        url = f"sqlite:///{file}"
        if request.param == "postgresql":
            url = request.getfixturevalue("postgres").new_database(migrated=False)
            self._copy(file, ServerSettings(database_url=url).database)
        elif request.param == "backup":
            url = f"sqlite:///{scratch / 'restored.sqlite3'}"
            restore(file, ServerSettings(database_url=url).database, resources.MIGRATIONS)
        migrate(ServerSettings(database_url=url).database, resources.MIGRATIONS)
        clock = ManualClock()
        clock.advance(self.about.get("elapsed_s", 0))
        with closing(Server(url, clock)) as server:
            yield server

    def guests(self, server):
        return [Guest(server, **player) for player in self.about["players"]]

    def resume(self, server):
        """A seat at each game under way, which must be where it was."""
        by_id, seats = {guest.id: guest for guest in self.guests(server)}, {}
        for name, was in self.about["under_way"].items():
            seats[name] = by_id[was["you"]].join(was["code"])
            changed = [field for field in RESUMED if seats[name].view.get(field) != was.get(field)]
            assert not changed, (name, changed)
        return seats

    def _copy(self, file, url):
        """Into PostgreSQL at the old schema, so that its own migrations meet the rows."""
        source, target, tables = create_engine(f"sqlite:///{file}"), create_engine(url), MetaData()
        with source.begin() as reading, target.begin() as writing:
            command.upgrade(alembic_config(writing, resources.MIGRATIONS), self.revision)
            tables.reflect(writing, only=lambda name, _: name != "alembic_version")
            for table in tables.sorted_tables:
                for column in table.columns:
                    if column.nullable and isinstance(column.type, JSON):
                        column.type = JSON(none_as_null=True)
                if rows := [dict(row) for row in reading.execute(select(table)).mappings()]:
                    writing.execute(insert(table), rows)
            for sequence in inspect(writing).get_sequence_names():
                table = sequence.removesuffix("_id_seq")
                writing.execute(text(f"SELECT setval('{sequence}', max(id)) FROM {table}"))
        source.dispose()
        target.dispose()


def finish_each(seats):
    """Plays each game to its end, and opens its page and its replay."""
    for name, seat in seats.items():
        view = finish_the_game(seat)
        if not view["is_practice"]:
            page = f"/games/{view['summary']['game_id']}"
            for path in (page, f"{page}/replay?step=9"):
                assert seat.guest.site.http.get(path, headers=seat.guest.headers).is_success, name
