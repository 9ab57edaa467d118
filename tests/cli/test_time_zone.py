"""`gamenight serve --time-zone`, which the other commands follow without being told."""

from zoneinfo import ZoneInfo

import pytest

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
