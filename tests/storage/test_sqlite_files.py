"""SQLite's files are safe on any system, and may be in a folder of any name."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import URL

from server import resources
from server.storage.engine.backups import back_up, restore
from server.storage.engine.connections import open_engine
from server.storage.engine.database import Database
from server.storage.engine.migrate import migrate


def live_a_whole_life(folder):
    """A database is made, served, backed up and restored. Gives the restored one's URL."""
    first, second = (URL.create("sqlite", database=str(folder / name)) for name in "ab")
    migrate(first, resources.MIGRATIONS)
    asyncio.run(Database(first).close())
    back_up(first, folder / "backup", resources.MIGRATIONS)
    restore(folder / "backup", second, resources.MIGRATIONS)
    return second


def test_every_connection_has_a_mac_flush_its_drive(tmp_path, monkeypatch):
    flushes, connect = [], sqlite3.connect

    class Watched(sqlite3.Connection):
        def close(self):
            flushes.extend(self.execute("PRAGMA fullfsync").fetchone())
            super().close()

    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))
    live_a_whole_life(tmp_path)
    assert set(flushes) == {1}


@pytest.mark.parametrize("name", ["Soirée de Zoë", "100%41 #1", "what?mode=ro", "back\\slash"])
def test_a_folder_may_have_any_name(tmp_path, name):
    restored = live_a_whole_life(tmp_path / name)
    reader = open_engine(restored, writing=False, read_only=True)
    with closing(reader.raw_connection()) as db:
        assert db.execute("SELECT count(*) FROM players").fetchone() == (0,)
    reader.dispose()
    assert [one.name for one in tmp_path.iterdir()] == [name]
