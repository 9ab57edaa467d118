"""The backups that a running server makes."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from server import resources
from server.settings import ServerSettings
from server.storage.engine.backups import UNFINISHED, restore
from tests.support.clock import ManualClock
from tests.support.clubs import Club, win
from tests.support.server import Server
from tests.support.short_games import guests_of
from tests.support.waiting import eventually

HOUR_S = 3600


def names_in(backup):
    with closing(sqlite3.connect(backup)) as db:
        return sorted(name for (name,) in db.execute("SELECT name FROM players"))


def pass_hours(server, hours):
    """Gives the server's one look at its backups the time to finish, and to set its next alarm."""
    eventually(server.clock.has_alarm)
    server.clock.advance(hours * HOUR_S)
    eventually(server.clock.has_alarm)


@pytest.mark.parametrize(
    ("settings", "folder"),
    [
        ({"database_url": "sqlite:///data/night.db"}, Path("data/night.db.backups")),
        ({"database_url": "sqlite:///data/night.db", "backups_kept": 0}, None),
        ({"database_url": "postgresql://host/night"}, None),
        ({"database_url": "postgresql://host/night", "backup_folder": "safe"}, Path("safe")),
    ],
)
def test_daily_backups_are_on_for_sqlite_and_wherever_a_folder_is_named(settings, folder):
    assert ServerSettings(**settings).daily_backups_in == folder


def test_one_is_made_a_day_and_only_the_oldest_of_ours_go(server, tmp_path):
    (own := tmp_path / "gamenight-before-upgrade.sqlite3").touch()
    (cut_short := tmp_path / f"{UNFINISHED}x").mkdir()
    os.utime(cut_short, (0, 0))
    server.set_up(backup_folder=tmp_path, backups_kept=2)
    for name, hours in (("Ada", 1), ("Ben", 24), ("Cy", 1), ("Di", 72)):
        server.guest(name)
        pass_hours(server, hours)
    second, fifth = (tmp_path / f"gamenight-2030-01-0{day}.sqlite3" for day in (2, 5))
    assert sorted(tmp_path.iterdir()) == [second, fifth, own]
    assert (names_in(second), names_in(fifth)) == (["Ada", "Ben"], ["Ada", "Ben", "Cy", "Di"])


@pytest.mark.sqlite_only
def test_a_failure_is_told_to_the_operator_and_tried_again(server, operator, tmp_path, caplog):
    (in_the_way := tmp_path / "backups").touch()
    server.set_up(backup_folder=in_the_way, backups_kept=7)
    pass_hours(server, 1)
    assert "Could not back up" in caplog.text
    assert "could not be made" in operator.read("/operator/backups")
    in_the_way.unlink()
    pass_hours(server, 1)
    page = operator.read("/operator/backups")
    assert "could not be made" not in page
    assert "The latest is gamenight-2030-01-01.sqlite3" in page


def test_a_downloaded_backup_restores_a_club(server, operator, tmp_path):
    guests = guests_of(server, "Ada", "Ben")
    club = Club(*guests)
    win(*club.night(*guests))
    download = operator.submit("/operator/backups")
    assert "gamenight-2030-01-01.sqlite3" in download.headers["content-disposition"]

    (file := tmp_path / "download").write_bytes(download.content)
    url = f"sqlite:///{tmp_path / 'restored'}"
    restore(file, ServerSettings(database_url=url).database, resources.MIGRATIONS)
    with closing(Server(url, ManualClock())) as restored:
        club.site = restored
        assert club.table() == [("Ben", 1, 100, 1), ("Ada", 2, 0, 1)]
