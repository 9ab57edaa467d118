"""Asking for a race, the room that it is run in, and what it leaves behind."""

import re
from unittest.mock import Mock

import pytest

from server.ghosts import sources
from server.names import DELETED_NAME, public_name
from tests.support.answers import right_matches
from tests.support.clubs import Club
from tests.support.daily import after_countdown, finish_daily, play_daily
from tests.support.playing import fill_grid, turned_away
from tests.support.short_games import (
    GRID,
    game_page,
    guests_of,
    hunt,
    race_round,
    seated,
    store_magazine,
)
from tests.web.browsers import Browser, words

SPRINT = {"variation": "sprint", "pile": 1, "pause_s": 0, "countdown_s": 0}


def ask(guest, page):
    return guest.site.http.post(f"/api/v1{page}/ghosts", headers=guest.headers)


def race(guest, page):
    response = ask(guest, page)
    assert response.status_code == 200, response.text
    seat = guest.join(response.json()["code"])
    seat.until(lambda view: view["phase"] != "lobby")
    return seat


def find(seat, after_s=2):
    view = seat.wait(after_s)
    seat.do("show", tile_number=view["tile_number"], **right_matches(view)[0])


def sprint(*seats):
    """They find the one tile in this order, two seconds apart. It gives the game's page."""
    seats[0].do("start")
    for seat in seats:
        find(seat)
    return game_page(seats[0])


def read(guest, path):
    return guest.site.http.get(path, headers=guest.headers)


def totals(seat):
    return [run["total_ms"] for run in seat.catch_up()["runs"]["runs"]]


def test_a_race_leaves_pauses_out_survives_a_restart_and_can_be_run_again(server):
    guests = guests_of(server, "Ada", "Ben", "Cy")
    ada, ben = seated(guests[:2], "speed-painting", magazine=store_magazine(guests[0], GRID))
    ada.do("start")
    ada.do("pause")
    ada.wait(100)
    ada.do("resume")
    race_round(ben, errors=1)
    ada.do("next")
    cy = race(guests[2], game_page(ada))
    assert (cy.view["host"], cy.view["unrated"]["reason"]) == (None, "ghosts")
    shown = [
        (one["name"], one["ghost"], one["bot"], one["connected"]) for one in cy.view["players"]
    ]
    assert shown == [
        ("Cy", False, None, True),
        ("Ada", True, None, True),
        ("Ben", True, None, True),
    ]
    cy.wait(5)
    server.restart()
    cy = cy.rejoin()
    assert not cy.wait(4)["players"][2]["announced"]
    assert cy.wait(2)["players"][2]["announced"]
    fill_grid(cy)
    cy.do("announce", round=1)
    cy.do("ready")
    assert (totals(cy), cy.each("score")) == ([11_000, None, 10_000], [1, 0, 1])
    first = cy.each("id"), cy.each("name")
    cy.do("start")
    cy.until(lambda view: view["phase"] == "painting")
    assert (cy.each("id"), cy.each("name")) == first


@pytest.mark.sqlite_only
@pytest.mark.parametrize(("long_journal", "slow_reads"), [(1000, 0), (1, 1)])
def test_only_a_long_game_waits_its_turn_to_be_read(server, monkeypatch, long_journal, slow_reads):
    ada = server.guest("Ada")
    page, database = sprint(*seated([ada], **SPRINT)), server.app.state.site.database
    monkeypatch.setattr("server.ghosts.rooms.LONG_JOURNAL", long_journal)
    monkeypatch.setattr(database, "read_slowly", Mock(wraps=database.read_slowly))
    assert race(ada, page).each("ghost") == [False, True]
    assert database.read_slowly.call_count == slow_reads


def test_asking_again_gives_the_same_room_until_its_race_is_over(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    page = sprint(*seated([ada], **SPRINT))
    code = ask(ada, page).json()["code"]
    seat = race(ada, page)
    assert seat.code == code == ask(ada, page).json()["code"]
    assert turned_away(ben, code, watch=True) == "unknown-room"
    assert ask(ben, page).json()["code"] != code
    find(seat, after_s=1)
    assert (totals(seat), seat.each("name")) == ([1000, 2000], ["Ada", "Ada"])
    assert race(ada, page).code != code
    assert totals_after_passing(race(ben, game_page(seat))) == [30_000, 1000, 2000]


def totals_after_passing(seat):
    seat.do("pass", tile_number=1)
    return totals(seat)


@pytest.mark.sqlite_only
def test_what_cannot_be_seen_is_not_found_and_what_has_no_recording_is_refused(server):
    ada, ben, stranger = guests_of(server, "Ada", "Ben", "Cy")
    (private,) = seated([ada], **SPRINT)
    private.do("set_audience", audience="players")
    hidden, unknown = ask(stranger, sprint(private)), ask(stranger, "/games/99")
    assert (hidden.status_code, hidden.json()) == (404, unknown.json())
    host, guest = seated([ada, ben])
    standard = hunt(host, guest)
    (called_off,) = seated([ada], **SPRINT | {"countdown_s": 3})
    called_off.do("start")
    called_off.do("abandon")
    for page in (standard, game_page(called_off)):
        assert ask(ada, page).json()["reason"] == "no-recording"
        assert "/ghosts" not in read(ada, page).text
    assert server.http.post(f"{standard}/ghosts").status_code == 422
    assert server.sql("SELECT count(*) FROM players") == [(3,)]


def test_a_race_shows_no_more_than_its_source(server):
    ada, ben, stranger = guests_of(server, "Ada", "Ben", "Cy")
    seat = race(ben, sprint(*Club(ada, ben).night(ada, **SPRINT)))
    find(seat)
    statuses = [read(one, game_page(seat)).status_code for one in (ben, ada, stranger)]
    assert (seat.view["audience"], statuses) == ("players", [200, 404, 404])

    (daily,) = seated([ada], **SPRINT)
    page = sprint(daily)
    server.sql(
        "UPDATE rooms SET audience = 'daily', daily_day = '2030-01-01' WHERE code = :code",
        code=daily.code,
    )
    seat = race(ada, page)
    find(seat)
    assert ask(ben, page).status_code == read(ben, game_page(seat)).status_code == 404
    assert server.sql("SELECT count(*) FROM rooms WHERE daily_day = '2030-01-01'") == [(2,)]


def test_bots_are_left_out_and_a_large_game_gives_the_racer_and_the_best(server, monkeypatch):
    monkeypatch.setattr(sources, "MOST_GHOSTS", 2)
    ada, ben, cy = seated(guests_of(server, "Ada", "Ben", "Cy"), **SPRINT | {"tile_s": 7})
    ada.do("add_bot")
    ada.do("start")
    for seat in (ben, ada, cy):
        find(seat, after_s=0.1)
    ada.wait(7)
    assert race(cy.guest, game_page(ada)).each("name") == ["Cy", "Ben", "Cy"]
    monkeypatch.setattr(sources, "MOST_MOVES", 1)
    assert race(ada.guest, game_page(ada)).each("name") == ["Ada", "Ada"]
    monkeypatch.setattr(sources, "MOST_MOVES", 1000)
    monkeypatch.setattr(sources, "MOST_GHOSTS", 4)
    assert race(ben.guest, game_page(ada)).each("name") == ["Ben", "Ada", "Ben", "Cy"]


def test_racing_changes_nothing_for_the_person_recorded(server):
    ada, ben, cy = guests_of(server, "Ada", "Ben", "Cy")
    page = sprint(*seated([ada, ben], **SPRINT))
    paths = (
        page,
        f"/players/{ada.id}",
        "/rankings/acuity",
        "/records",
        "/nights",
        "/account/data.json",
    )
    tables = "ratings", "careers", "rivalries", "records"

    def all_about_ada():
        rows = [server.sql(f"SELECT * FROM {table}") for table in tables]
        rows.append(server.sql("SELECT * FROM players WHERE id = :id", id=ada.id))
        return rows, ada.results(), {path: words(read(ada, path).text) for path in paths}

    before, seat = all_about_ada(), race(cy, page)
    find(seat, after_s=1)
    assert seat.catch_up()["phase"] == "finished"
    assert all_about_ada() == before


def test_ghosts_keep_given_names_hide_rude_ones_and_follow_their_people(server):
    ada, ben, rude, racer = guests_of(server, "Ada", "Ben", "Whore", "Cy")
    host, *others = seated([ada, ben, rude], **SPRINT)
    host.do("rename", player=ben.id, name="Table 2")
    page = sprint(host, *others)
    seat, stand_in = race(racer, page), public_name(rude.id, rude.name)
    assert seat.each("name") == ["Cy", "Ada", "Table 2", stand_in]
    assert seat.each("emblem")[1:] == host.each("emblem")
    find(seat)

    def all_are_called(*names):
        seat.until(lambda _: seat.each("name")[1:] == [*names, stand_in])
        result = words(read(racer, game_page(seat)).text)
        assert all(f"{name}’s ghost" in result for name in (*names, stand_in))

    with Browser(server, ada) as first, Browser(server, ben) as second:
        second.submit("/account/name", name="Benjamin")
        first.submit("/account/name", name="Adele")
        all_are_called("Adele", "Table 2")
        second.submit("/account/delete", sure="on")
        all_are_called("Adele", "Deleted player")
    assert server.sql("SELECT name FROM players WHERE ghost_of = :id", id=ben.id) == [
        (DELETED_NAME,)
    ]


@pytest.mark.sqlite_only
def test_a_visitor_races_from_the_page_and_history_marks_the_ghost(server):
    page = sprint(*seated([server.guest("Ada")], **SPRINT))
    with Browser(server) as visitor:
        assert f'action="{page}/ghosts"' in visitor.page(page)
        room = visitor.post(f"{page}/ghosts", follow_redirects=False).headers["location"]
        seat = visitor.guest.join(room.removeprefix("/rooms/"))
        seat.until(lambda view: view["phase"] == "looking")
        find(seat, after_s=3)
        raced, (_, ghost) = game_page(seat), seat.each("id")
        assert "Ada’s ghost Tile 1 3.0 s ★ 2.0 s Rank" in visitor.read(raced)
        assert "Ada’s ghost finds" in visitor.read(f"{raced}/replay?step=2")
        for path in (raced, f"/players/{seat.id}"):
            assert "Ada’s ghost" in visitor.read(path)
            assert f"/players/{ghost}" not in visitor.page(path)
        assert "Ada (ghost)" in visitor.get(f"/api/v1/players/{seat.id}/results.csv").text
        assert visitor.get(f"/players/{ghost}").status_code == 404


@pytest.mark.sqlite_only
def test_no_page_speaks_of_points_after_a_race_against_a_time_trial(server):
    ada = server.guest("Ada")
    trial = game_page(play_daily(ada))
    with Browser(server, ada) as browser:
        code = browser.post(f"{trial}/ghosts").url.path.removeprefix("/rooms/")
        raced = game_page(finish_daily(after_countdown(ada.join(code)), 90))
        steps = (f"{raced}/replay?step={step}" for step in range(24))
        pages = " ".join(map(browser.read, (raced, f"/players/{ada.id}", *steps)))
    assert "Ada’s ghost announces" in pages
    assert not re.search(r"\bpoints?\b|Score", pages)
