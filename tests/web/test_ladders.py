"""Being ranked, in games that are really played."""

import re

import pytest

from tests.support.clubs import Club, win
from tests.support.playing import win_tile
from tests.support.short_games import game_page, guests_of, hunt, seated

pytestmark = pytest.mark.sqlite_only

A_PERSONS_PACE_S = 0.6


def sweep(winner):
    """A full game, of which the host wins every tile."""
    winner.do("start")
    for _ in range(10):
        winner.wait(A_PERSONS_PACE_S)
        win_tile(winner)
    return game_page(winner)


def test_a_patient_script_that_beats_throwaway_guests_stays_below_four_friends(server, browse):
    ada, ben, *_ = seated(guests_of(server, "Ada", "Ben", "Cy", "Dee"), pile=10)
    games = [sweep(ada) for _ in range(5)]
    script = server.guest("Script")
    for number in range(6):
        sweep(seated([script, server.guest(f"Guest {number}")], pile=10)[0])

    listed = server.http.get("/api/v1/rankings/acuity").json()["rankings"]
    assert [(one["rank"], one["provisional"]) for one in listed[:5]] == [
        *((rank, False) for rank in (1, 2, 2, 2)),
        (5, True),
    ]
    assert (listed[4]["name"], len(listed)) == ("Script", 11)
    assert listed[4]["rating"] > listed[0]["rating"]
    browser = browse(server, ben.guest)
    lack = "3 more full games and 3 more established opponents"
    for period in ("all", "2030", "2030-01"):
        page = browser.read(f"/rankings/acuity?period={period}")
        assert re.search(rf"1 Ada \d+ 5 of 5 2 .* Provisional .* Script {lack}", page)
    assert lack in browser.read(f"/players/{script.id}")
    assert "Ranked 2nd" in browser.read(f"/players/{ben.id}")
    assert re.search(r"Your rating: \S+ · Now ranked: 2nd", browser.read(games[-1]))
    told = browser.get(f"{games[-1]}/rank-changes/{ada.id}").json()
    assert told["words"].endswith("Now ranked: 1st")
    assert browser.get(f"{games[-1]}/rank-changes/{script.id}").status_code == 404


def test_a_game_that_rated_nobody_tells_of_no_rank(server):
    ada, _ = seated(guests_of(server, "Ada", "Ben"))
    ada.do("set_audience", audience="players")
    assert server.http.get(f"{hunt(ada, ada)}/rank-changes/{ada.id}").status_code == 404


def test_a_club_of_two_has_a_ladder_on_which_five_games_earn_a_rank(server, browse):
    guests = guests_of(server, "Ada", "Ben")
    club = Club(*guests)
    ada, ben = club.night(*guests)

    def told(seat):
        answer = server.http.get(f"/rooms/{seat.code}/ratings", headers=seat.guest.headers)
        return answer.json()["changes"][seat.id]["words"]

    win(ada, ada)
    assert told(ada) == "+11 · 4 more games to be ranked."
    for winner in (ben, ada, ben, ada):
        win(ada, winner)
    assert told(ben).endswith("Now ranked: 2nd")

    club.add(cy := server.guest("Cy"))
    elsewhere = club.night(cy, *guests)
    win(elsewhere[0], elsewhere[0])
    rematch = club.night(*reversed(guests))
    for _ in range(2):
        win(rematch[0], rematch[0])
    listed = club.get("/rankings/acuity")["rankings"]
    assert [(one["name"], one["rank"], one["provisional"]) for one in listed] == [
        ("Ben", 1, False),
        ("Ada", 2, False),
        ("Cy", 3, True),
    ]
    assert told(ben).endswith("Now ranked: 2nd")
    assert "4 more games to be ranked." in browse(server, cy).read(f"{club.page}/rankings/acuity")
