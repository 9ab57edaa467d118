"""Who is on a day's table, and where."""

from datetime import date

import pytest

from server.storage.daily.day_tables import server_table
from server.storage.history.corrections import ban_player, void_game
from server.storage.people.accounts import delete_player, latest_revision
from server.storage.people.merges import merge_players
from tests.support.clubs import Club
from tests.support.daily import (
    GRID,
    after_countdown,
    daily_code,
    daily_table,
    finish_daily,
    outcome_of,
    play_daily,
    start_daily,
)
from tests.support.short_games import guests_of
from tests.support.waiting import eventually
from tests.web.browsers import Browser


def change(server, function, *args, **kwargs):
    with server.transaction() as db:
        return function(db, *args, **kwargs)


def test_ties_share_a_rank_and_scripts_come_last_in_order_of_time(server):
    times = {"Script": 2, "Quicker script": 1, "Ada": 30, "Ben": 20, "Cy": 30}
    seats = [play_daily(server.guest(name), seconds=time) for name, time in times.items()]
    assert daily_table(server) == [
        *(("Ben", 1, 20), ("Ada", 2, 30), ("Cy", 2, 30)),
        *(("Quicker script", 4, 1), ("Script", 5, 2)),
    ]
    assert [outcome_of(seat)["rank"] for seat in seats] == [5, 4, 2, 1, 2]
    second_page = change(server, server_table, date(2030, 1, 1), GRID, 2, size=2)
    assert [row.rank for row in second_page.items] == [2, 4]
    assert server.http.get(f"/daily/{GRID}").text.count("Too fast for a person") == 2


def test_of_merged_players_the_first_to_start_stands(server):
    ada, laptop, tablet = guests_of(server, "Ada", "Laptop", "Tablet")
    unopened, first = daily_code(tablet), start_daily(laptop)
    play_daily(ada, seconds=10)
    for guest in (laptop, tablet):
        change(server, merge_players, guest.id, ada.id)
    # The rooms then close the sockets of these players, which must not catch the new ones.
    revision = change(server, latest_revision)
    eventually(lambda: server.app.state.site.rooms.players_revision == revision)
    assert (daily_table(server), daily_code(ada)) == ([], first.code)
    finish_daily(ada.join(first.code), 50)
    finish_daily(after_countdown(ada.join(unopened)), 5)
    assert daily_table(server) == [("Ada", 1, 63)]
    assert server.http.get(f"/api/v1/daily/{GRID}").json()["results"][0]["id"] == ada.id


def test_a_ban_a_void_and_a_deletion_take_a_time_off_the_table(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    hers, his = play_daily(ada, seconds=20), play_daily(ben, seconds=30)
    both = daily_table(server)
    change(server, ban_player, ada.id, banned=True)
    change(server, void_game, his.view["summary"]["game_id"], voided=True)
    assert (daily_table(server), outcome_of(his)["streak"]) == ([], 0)
    change(server, ban_player, ada.id, banned=False)
    change(server, void_game, his.view["summary"]["game_id"], voided=False)
    assert (daily_table(server), outcome_of(hers)["rank"]) == (both, 1)
    (kept,) = server.http.get("/account/data.json", headers=ada.headers).json()["daily"]
    assert (kept["day"], kept["took_ms"], kept["counts"]) == ("2030-01-01", 20_000, True)
    change(server, delete_player, ada.id, server.clock.date())
    assert daily_table(server) == [("Ben", 1, 30)]
    assert server.sql("SELECT player_id FROM daily_attempts") == [(ben.id,)]


def test_a_clubs_table_has_each_member_once_and_only_members_see_it(server):
    ada, ben, tablet, stranger = guests_of(server, "Ada", "Ben", "Tablet", "Stranger")
    club = Club(ada, ben, tablet)
    club.merge(tablet, ben)
    for guest, seconds in ((stranger, 10), (tablet, 40), (ben, 20), (ada, 30)):
        play_daily(guest, seconds=seconds)
    pages = club.page, f"/daily?club={club.id}", f"/daily/{GRID}?club={club.id}"
    with Browser(server, ben) as member, Browser(server, stranger) as outsider:
        for page in pages:
            assert "1 Ada 0:30.0 2 Ben 0:40.0" in member.read(page)
            assert "Stranger" not in member.read(page)
            assert outsider.get(page).status_code == 404
        assert "Everyone Thursdays" in member.read("/daily")


@pytest.mark.sqlite_only
def test_names_are_shown_as_on_the_ladders(server):
    for name, seconds in (("Sam", 10), ("Sam", 20), ("Shit", 30)):
        play_daily(server.guest(name), seconds=seconds)
    with Browser(server) as visitor:
        page = visitor.read("/daily")
    assert "1 Sam 0:10.0 2 Sam #2 0:20.0 3" in page
    assert "Shit" not in page + str(daily_table(server))
