"""`gamenight serve --time-zone`, which the other commands follow without being told."""

from datetime import date
from zoneinfo import ZoneInfo

import pytest

from tests.support.clubs import Club
from tests.support.repairs import Repairs
from tests.support.short_games import guests_of, hunt, seated

AUCKLAND = ZoneInfo("Pacific/Auckland")
TO_THE_END_OF_JANUARY_S = 30 * 24 * 3600
"""It is then 20:00 in UTC, and February in Auckland."""


def months(server):
    return {period for (period,) in server.sql("SELECT period FROM ratings")} - {"all", "2030"}


@pytest.mark.parametrize("zone", ["Mars/Olympus", "Europe", "../etc/passwd", "europe/paris"])
def test_a_wrong_zone_gets_one_line(complaint, zone):
    assert f"There is no time zone '{zone}'" in complaint("serve", "--time-zone", zone)


def test_months_begin_in_the_servers_zone_and_a_rebuild_agrees(server, gamenight, caplog):
    server.clock.advance(TO_THE_END_OF_JANUARY_S)
    server.set_up(time_zone=AUCKLAND)
    ada, _ = seated(guests_of(server, "Ada", "Ben"))
    hunt(ada, ada)
    assert months(server) == {"2030-02"}
    assert "?period=2030-02" in server.http.get("/rankings/acuity").text
    assert server.app.state.backups.todays_name == "gamenight-2030-02-01.sqlite3"
    assert gamenight("ratings", "rebuild").stdout == "Every rating was right already.\n"
    assert "ratings rebuild" not in caplog.text

    server.set_up(time_zone=None)
    assert "Run `gamenight ratings rebuild`" in caplog.text
    assert months(server) == {"2030-02"}
    gamenight("ratings", "rebuild")
    assert months(server) == {"2030-01"}


def test_a_game_on_paper_is_dated_in_the_servers_zone(server):
    server.set_up(time_zone=AUCKLAND)
    guests = guests_of(server, "Ada", "Ben")
    game = Repairs(Club(*guests)).paper(*guests, when=date(2029, 12, 25))
    ((finished_at,),) = server.sql("SELECT finished_at FROM games WHERE id = :id", id=game)
    assert str(finished_at).startswith("2029-12-24 23:00")


def test_a_database_that_has_only_a_zone_is_empty_enough_to_restore_into(
    server, gamenight, tmp_path
):
    backup = tmp_path / "backup.sqlite3"
    assert gamenight("backup", backup).exit_code == 0
    server.set_up(time_zone=AUCKLAND)
    server.stop()
    assert gamenight("restore", backup).exit_code == 0
    server.start()
