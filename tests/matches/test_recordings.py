"""Whose recorded play someone who is alone gets for a rival."""

import pytest

from server.games.catalog import GAMES
from server.matches.recordings import find_recording
from tests.support.matches import ask, find, playing, rate, start_after
from tests.support.playing import fill_grid
from tests.support.short_games import guests_of, seated

ACUITY = GAMES["acuity"]


def sprint_alone(guest, seconds_a_tile, *, audience="public"):
    (seat,) = seated([guest], variation="sprint", pile=None)
    seat.do("set_audience", audience=audience)
    seat.do("start")
    for _ in range(10):
        seat.wait(seconds_a_tile)
        find(seat)
    return seat.view["summary"]["game_id"]


def offered(server, guest):
    settings = ACUITY.read_settings(ACUITY.matching.settings).model_dump()
    with server.transaction() as db:
        found = find_recording(db, guest.id, ACUITY, settings)
    return found and found.game_id


def test_it_is_a_public_run_near_ones_own_pace_on_a_deal_that_is_new(server):
    ada, ben, cy, di = guests_of(server, "Ada", "Ben", "Cy", "Di")
    bens, cys = sprint_alone(ben, 6), sprint_alone(cy, 20)
    sprint_alone(ada, 5, audience="players")
    assert [offered(server, one) for one in (ada, ben, cy, di)] == [bens, None, None, None]
    rate(server, cy, 1300)
    rate(server, di, 1400)
    assert offered(server, di) == cys
    entry = "INTO journal (room_code, game_number, seq, at_ms) SELECT room_code, 1, 9999, 0"
    server.sql(f"INSERT {entry} FROM games WHERE id = :id", id=cys)
    assert offered(server, di) is None
    server.sql("DELETE FROM journal WHERE seq = 9999")
    server.sql("UPDATE players SET banned = true WHERE id = :id", id=cy.id)
    assert offered(server, di) is None

    seat = ada.join(ask(ada))
    view = start_after(seat, 10)
    assert (seat.each("name"), seat.each("ghost")) == (["Ada", "Ben"], [False, True])
    assert (view["unrated"]["reason"], view["settings"]["pause_s"]) == ("ghosts", 3)
    assert offered(server, ada) is None


@pytest.mark.sqlite_only
def test_a_painter_who_is_alone_gets_the_grids_and_times_of_an_earlier_match(server):
    ada, ben = playing(server, "Ada", "Ben", game="speed-painting")
    first_grid = ada.catch_up()["grid"]
    for number in (1, 2, 3):
        ada.wait(30)
        fill_grid(ada)
        ada.do("announce", round=number)
        for seat in (ada, ben):
            seat.do("ready", round=number)
        ada.wait(3)

    cy = server.guest("Cy")
    rate(server, cy, ada.entry()["rating"]["after"], "speed-painting")
    seat = cy.join(ask(cy, "speed-painting"))
    start_after(seat, 10)
    assert seat.wait(3)["grid"] == first_grid
    assert (seat.each("name"), seat.each("ghost")) == (["Cy", "Ada"], [False, True])
    seat.wait(29)
    assert seat.each("announced") == [False, False]
    seat.wait(1)
    assert seat.each("announced") == [False, True]
