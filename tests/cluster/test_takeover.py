"""Real processes, of which the one that owns a room dies or freezes."""

import signal
from datetime import timedelta

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.answers import solve
from tests.support.playing import acuity

SQUARE = {"round": 1, "row": 0, "column": 0}


def race(owner, other):
    """Ada's socket ends at the room's owner, and Ben's is relayed."""
    host, guest = owner.site.guest("Ada"), other.site.guest("Ben")
    ada = host.join(host.open_room("speed-painting", grids="3x3:1", countdown_s=0))
    ben = guest.join(ada.code)
    ada.do("start")
    return ada, ben


def test_another_server_carries_on_a_killed_owners_game_with_nothing_lost(processes, database_url):
    owner, other = processes(database_url)
    ada, ben = race(owner, other)
    *first, last = solve(ada.view)
    for square in first:
        ben.do("paint", round=1, **square)
    ada.post("paint", id="once", **SQUARE, number=1)
    assert ada.answer()["type"] == "ok"
    ada.do("paint", **SQUARE, number=2)
    before = ada.view["squares"], ben.view["squares"]

    owner.stop(signal.SIGKILL)
    with pytest.raises(ConnectionClosed, match="1012"):
        ben.answer()
    # The server waits at most 12 seconds for an owner, so a view at all is a view in time.
    ada, ben = ada.guest.at(other.site).join(ada.code), ben.rejoin()

    ada.post("paint", id="once", **SQUARE, number=1)
    assert ada.answer() == {"type": "ok", "id": "once"}
    assert (ada.view["squares"], ben.view["squares"]) == before
    ben.do("paint", round=1, **last)
    ben.do("announce", round=1)
    ada.do("next")
    assert [one["rank"] for one in ben.guest.results()] == [1]
    assert "Traceback" not in other.log


def test_a_frozen_owner_that_wakes_up_neither_writes_nor_answers(processes, database_url):
    owner, other = processes(database_url)
    ada, ben = race(owner, other)
    owner.process.send_signal(signal.SIGSTOP)
    ada.post("paint", id="stale", **SQUARE, number=1)
    ada.post("announce", round=1)  # Even a refusal would rest on a state that may be stale.
    ben = ben.rejoin()
    ben.do("paint", **SQUARE, number=3)

    owner.process.send_signal(signal.SIGCONT)
    ada.frames.clear()
    with pytest.raises(ConnectionClosed, match="1012"):
        ada.answer()
    assert {frame["type"] for frame in ada.frames} <= {"ping"}

    ada = ada.rejoin()  # Through the woken server, which now relays.
    assert ada.view["squares"][0][0]["number"] is None
    assert ben.guest.at(owner.site).join(ben.code).view["squares"][0][0]["number"] == 3
    ada.post("paint", id="stale", **SQUARE, number=2)
    assert ada.answer()["type"] == "ok"
    assert ada.view["squares"][0][0]["number"] == 2
    assert "Traceback" not in owner.log + other.log


def test_a_room_whose_server_has_stopped_is_adopted_though_nobody_knocks(pair):
    owner, other = pair
    acuity(owner)
    owner.stop()
    other.until_rooms(1)
    assert owner.sql("SELECT epoch FROM leases") == [(2,)]


def test_a_server_whose_lease_has_lapsed_reads_its_rooms_back_by_itself(pair):
    owner, other = pair
    other.stop()
    owner.limit(lease_lasts=timedelta(seconds=2), lock_wait=timedelta(milliseconds=20))
    ada, *_ = acuity(owner)
    with psycopg.connect(owner.settings.database_url) as db:
        db.execute("LOCK TABLE servers")
        with pytest.raises(ConnectionClosed, match="1012"):
            ada.answer()
    owner.until_rooms(1)
    assert owner.sql("SELECT epoch > 1 FROM leases") == [(True,)]
