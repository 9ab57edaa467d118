"""The SQLite file is removed, moved or replaced under a running server."""

import asyncio
import shlex
import shutil
import sqlite3
import tempfile
from contextlib import closing

import pytest
from sqlalchemy import make_url

from server.storage.engine import file_watch
from server.storage.engine.database import Database
from server.storage.engine.writer import Unavailable
from tests.support.playing import TWO, acuity, win_tile
from tests.support.server import empty_database
from tests.support.waiting import eventually


@pytest.fixture
def file(tmp_path, monkeypatch):
    for folder in ("game night", "temporary"):
        (tmp_path / folder).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    return tmp_path / "game night" / "night.sqlite3"


@pytest.fixture
def database_url(file):
    return f"sqlite:///{file}"


def beside(file, ending):
    return file.with_name(file.name + ending)


def replace(file):
    beside(file, ".new").write_bytes(empty_database())
    beside(file, ".new").replace(file)


def until_health_is(server, status):
    eventually(lambda: server.http.get("/healthz").status_code == status)


def told(caplog):
    def messages():
        return [one.getMessage() for one in caplog.records if one.name == file_watch.__name__]

    return eventually(messages)


def names_in(file):
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return sorted(name for (name,) in db.execute("SELECT name FROM players"))


LOSSES = {
    "removed": lambda file: file.unlink(),
    "replaced": replace,
    "its log removed": lambda file: beside(file, "-wal").unlink(),
    "its index removed": lambda file: beside(file, "-shm").unlink(),
    "its folder removed": lambda file: shutil.rmtree(file.parent),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
def test_play_is_refused_and_the_logs_advice_brings_back_every_move(
    server, file, lose, caplog, gamenight
):
    ada, ben = acuity(server, TWO)
    win_tile(ben)
    view = ben.fetch()
    lose(file)
    was_there = file.exists()

    until_health_is(server, 503)
    assert ada.refused("pause") == "storage-unavailable"
    refused = server.http.post("/api/v1/players", json={"name": "Cy"})
    assert (refused.status_code, "storage-unavailable" in refused.text) == (503, True)
    server.stop()
    assert file.exists() == was_there

    (advice,) = told(caplog)
    file.unlink(missing_ok=True)
    program, *arguments = shlex.split(advice.splitlines()[-1])
    assert (program, gamenight(*arguments).exit_code) == ("gamenight", 0)
    server.start()
    ben = ben.rejoin()
    assert (ben.view["board"], ben.each("score")) == (view["board"], [0, 1])
    win_tile(ben)


@pytest.mark.parametrize("what", ["file", "folder"])
def test_play_goes_on_when_the_same_file_is_moved_back(server, file, tmp_path, what):
    ada, ben = acuity(server, TWO)
    moved = file if what == "file" else file.parent
    moved.rename(tmp_path / "away")
    assert ada.refused("pause") == "storage-unavailable"
    until_health_is(server, 503)

    (tmp_path / "away").rename(moved)
    until_health_is(server, 200)
    win_tile(ben)
    server.restart()
    assert ben.rejoin().each("score") == [0, 1]


def test_a_file_that_is_moved_away_without_its_log_is_made_whole(server, file, tmp_path):
    server.guest("Ada")
    file.rename(tmp_path / "away")
    until_health_is(server, 503)
    server.stop()
    assert names_in(tmp_path / "away") == ["Ada"]


@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile])
@pytest.mark.parametrize("source", ["another database", "a backup", "an earlier copy"])
def test_a_replacement_is_never_written_to(server, file, tmp_path, gamenight, caplog, put, source):
    other = tmp_path / "other"
    server.guest("Ada")
    server.sql("PRAGMA wal_checkpoint")
    if source == "a backup":
        gamenight("backup", other)
    else:
        other.write_bytes(empty_database() if source == "another database" else file.read_bytes())
    server.guest("Ben")
    server.sql("PRAGMA wal_checkpoint")
    server.guest("Cy")
    contents = other.read_bytes()

    put(other, file)
    assert server.http.post("/api/v1/players", json={"name": "Di"}).status_code == 503
    until_health_is(server, 503)
    server.stop()
    assert len(told(caplog)) == 1
    assert file.read_bytes() == contents
    assert names_in(file) == ([] if source == "another database" else ["Ada"])


def test_other_programs_may_write_checkpoint_and_vacuum(server, file):
    for statement in ("UPDATE players SET name = 'Al'", "PRAGMA wal_checkpoint", "VACUUM") * 2:
        with closing(sqlite3.connect(file, isolation_level=None)) as other:
            other.execute(statement)
        file.touch(exist_ok=True)
        server.guest("Ada")
    assert server.http.get("/healthz").status_code == 200


def test_a_read_before_the_loss_is_noticed_makes_no_new_file(file, database_url):
    async def read():
        database = Database(make_url(database_url))
        file.unlink()
        with pytest.raises(Unavailable):
            await database.read(lambda db: None)
        await database.close()

    file.write_bytes(empty_database())
    asyncio.run(read())
    assert not file.exists()


def test_a_rescue_with_nowhere_to_go_is_tried_again(server, file, tmp_path, caplog):
    server.guest("Ada")
    (tmp_path / "temporary").rmdir()
    file.parent.rename(tmp_path / "away")
    assert "Do not stop this server" in told(caplog)[0]
    (tmp_path / "temporary").mkdir()
    server.stop()
    (copy,) = (tmp_path / "temporary").iterdir()
    assert str(copy) in told(caplog)[1]
    assert names_in(copy) == ["Ada"]
