"""Whole moves and whole games, played over sockets."""

import json

from tests.support.answers import right_matches, solve, spoiled, wrong_match
from tests.support.clients import PATIENCE_S
from tests.support.waiting import eventually

TWO = ("Ada", "Ben")
RELOAD_S = 1.5


def acuity(site, names=("Ada", "Ben", "Cy"), **settings):
    """Seats at a game whose tiles turn face up at once."""
    return site.seat_players("acuity", names, **{"pause_s": 0, **settings})


def win_tile(seat):
    """With a match or, for the rare tile that has none, by a Challenge."""
    view = seat.catch_up()
    if found := right_matches(view):
        _claim(seat, found[0])
    else:
        seat.do("challenge", tile_number=view["tile_number"])
        seat.wait(view["settings"]["challenge_s"])


def miss_tile(seat):
    _claim(seat, wrong_match(seat.catch_up()))


def fill_grid(seat, errors=0):
    view = seat.catch_up()
    for square in spoiled(solve(view), errors):
        seat.do("paint", round=view["round"], **square)


def vanish(seat, witness):
    """Closes the socket, for longer than a reload takes."""
    seat.close()
    witness.wait(RELOAD_S)
    assert not witness.entry(seat)["connected"]


def go_home(*seats):
    """Closes the last open sockets, and waits until every room is stored as empty."""
    site = seats[0].guest.site
    for seat in seats:
        seat.close()

    def is_empty():
        site.clock.advance(RELOAD_S)  # A room may hear of a closed socket only after a try.
        return site.sql("SELECT sum(present) FROM rooms") == [(0,)]

    eventually(is_empty)


def turned_away(guest, code, *, watch=False):
    """The reason for which a room does not let this guest in."""
    frame = json.loads(guest.site.socket(code, guest.headers, watch=watch).recv(PATIENCE_S))
    assert frame["type"] == "refused", frame
    return frame["reason"]


def delay_pong(seat, seconds):
    seat.wait(seconds)
    ping = next(frame for frame in seat.frames if frame["type"] == "ping")
    seat.socket.send(json.dumps({"type": "pong", "n": ping["n"]}))
    seat.catch_up()


def send(seat, kind, **fields):
    """Without waiting for an answer that the room may be holding."""
    seat.post(kind, **fields)
    _until_read(seat)


def pong(seat, **fields):
    """Answers the latest ping, and sends no command, which would count as a move."""
    _until_read(seat)
    *_, ping = (frame for frame in seat.frames if frame["type"] == "ping")
    seat.socket.send(json.dumps({"type": "pong", "n": ping["n"], **fields}))
    _until_read(seat)


def _until_read(seat):
    seat.socket.send("")  # Refused by the socket itself, and so proof that all before it is in.
    while seat.answer()["id"] is not None:
        pass


def race(near, far, later_by_s, kind, **fields):
    """The view after both have sent the same command, and Far's has arrived later."""
    clock = near.guest.site.clock
    send(near, kind, **fields)
    clock.advance(later_by_s)
    send(far, kind, **fields)
    clock.advance(0.3)
    return near.rejoin().catch_up()


def _claim(seat, place):
    tile_number = seat.view["tile_number"]
    seat.do("call", tile_number=tile_number)
    seat.do("show", tile_number=tile_number, **place)
