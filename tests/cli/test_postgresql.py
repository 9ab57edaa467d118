"""The commands on PostgreSQL, and moving a group up to it and back."""

import socket
import sys
from contextlib import closing

import pytest

from server.settings import ServerSettings
from server.storage.engine.server_lock import server_lock
from tests.support.playing import TWO, acuity, win_tile
from tests.support.server import Server


@pytest.fixture
def nobody_there():
    """A port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


def test_a_backup_from_sqlite_plays_on_in_postgresql_and_comes_back_whole(
    server, postgres, clock, gamenight, tmp_path
):
    ada, ben = acuity(server, TWO, pile=1)
    win_tile(ada)
    ada.do("set_options", hide_code=True)
    ada.do("rename", player=ben.id, name="Benjamin")
    ada.do("mute", player=ben.id)
    ada.do("start")
    ada.do("set_younger", player=ben.id, younger=True)
    view, up, down = ben.fetch(), postgres.new_database(migrated=False), f"sqlite:///{tmp_path}/db"
    assert gamenight("backup", tmp_path / "up").exit_code == 0
    assert gamenight("restore", tmp_path / "up", "--database-url", up).exit_code == 0

    with closing(Server(up, clock)) as larger:
        assert larger.every_row() == server.every_row()
        ada, ben = (seat.guest.at(larger).join(ada.code) for seat in (ada, ben))
        assert ben.view == view
        win_tile(ben)
        ada.do("start")  # A new game needs an id that no restored one has.
        assert [one["rank"] for one in ben.guest.results()] == [1, 2]

        assert gamenight("backup", tmp_path / "down", "--database-url", up).exit_code == 0
        assert gamenight("restore", tmp_path / "down", "--database-url", down).exit_code == 0
        with closing(Server(down, clock)) as smaller:
            assert smaller.every_row() == larger.every_row()


def test_an_operators_change_reaches_a_live_room(postgres, clock, gamenight):
    url = postgres.new_database()
    with closing(Server(url, clock)) as server:
        ada, ben = acuity(server, TWO)
        assert gamenight("players", "rename", "Ben", "Bo", "--database-url", url).exit_code == 0
        assert ada.until(lambda _: ada.entry(ben)["name"] == "Bo")


@pytest.mark.parametrize("first_has_redis", [False, True])
def test_a_second_server_without_redis_is_refused(postgres, complaint, first_has_redis):
    url = postgres.new_database()
    with server_lock(ServerSettings(database_url=url).database, with_peers=first_has_redis):
        assert "--redis-url" in complaint("serve", "--port", 0, "--database-url", url)


def test_an_empty_database_is_not_backed_up(postgres, complaint, tmp_path):
    url = postgres.new_database(migrated=False)
    assert "empty" in complaint("backup", tmp_path / "backup", "--database-url", url)
    assert list(tmp_path.iterdir()) == []


def test_postgresql_out_of_reach_gets_one_line_without_the_password(complaint, nobody_there):
    url = f"postgresql://ada:hunter2@{nobody_there}/night"
    line = complaint("serve", "--port", 0, "--database-url", url)
    assert "Cannot open the database night" in line
    assert "hunter2" not in line


def test_redis_out_of_reach_or_beside_sqlite_gets_one_line(postgres, complaint, nobody_there):
    serve = "serve", "--port", 0, "--redis-url", f"redis://{nobody_there}"
    assert "needs PostgreSQL" in complaint(*serve)
    assert "Cannot reach Redis" in complaint(*serve, "--database-url", postgres.new_database())


def test_a_missing_driver_gets_one_line(complaint, nobody_there, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    url = f"postgresql://{nobody_there}/night"
    assert "`cluster` extra" in complaint("serve", "--port", 0, "--database-url", url)
