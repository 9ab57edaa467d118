"""Time in which the server could not listen counts against nobody."""

import asyncio
import socket
import time

import pytest
import uvloop

from benchmarks.freeze import freeze_a_challenge
from server.rooms.runtime.clock import LONGEST_COUNTED_GAP, Clock
from tests.support.answers import right_matches
from tests.support.playing import acuity, pong, send

LOOPS = pytest.mark.parametrize("run", [asyncio.run, uvloop.run])


class SteppedClock(Clock):
    """The real clock, on a machine whose time the test moves."""

    reads = 1000

    def steady(self):
        return self.reads


@LOOPS
def test_the_clock_stands_still_while_the_loop_does(run):
    async def stall():
        clock, rung = SteppedClock(), asyncio.Event()
        clock.watch(print)
        clock.alarm(LONGEST_COUNTED_GAP, rung.set)
        clock.reads += 12_000
        readings = [clock.now()]
        await rung.wait()
        clock.reads += 50
        return [*readings, clock.now()]

    assert run(stall()) == [1000 + LONGEST_COUNTED_GAP, 1050 + LONGEST_COUNTED_GAP]


@LOOPS
def test_what_came_while_the_loop_was_busy_is_read_before_an_alarm_rings(run):
    async def be_busy():
        loop, heard, rung = asyncio.get_running_loop(), [], asyncio.Event()
        ours, theirs = socket.socketpair()

        def work_past_the_deadline():
            theirs.send(b"!")
            while not alarm.is_late:
                time.sleep(0.005)  # It is the loop that must be held up.

        def ring():
            heard.append("alarm")
            rung.set()

        def read():
            heard.append((ours.recv(1), alarm.is_late))

        with ours, theirs:
            alarm = Clock().alarm(5, ring)
            loop.add_reader(ours, read)
            loop.call_later(0.001, work_past_the_deadline)
            await rung.wait()
            loop.remove_reader(ours)
        return heard

    assert run(be_busy()) == [(b"!", True), "alarm"]


def test_the_clock_tells_milliseconds_apart_where_the_monotonic_one_does_not(monkeypatch):
    monkeypatch.setattr(time, "monotonic_ns", lambda: 0)
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    before = Clock().now()
    time.sleep(0.002)
    assert Clock().now() - before >= 2


@LOOPS
def test_an_alarm_does_not_ring_early_when_the_loops_timer_does(run):
    async def wait():
        clock, rung = SteppedClock(), asyncio.Event()
        clock.alarm(1, rung.set)
        await asyncio.sleep(0.02)  # Timers go off in order, so the alarm's has, more than once.
        was_early = rung.is_set()
        clock.reads += 1
        await rung.wait()
        return was_early

    assert not run(wait())


def test_a_player_who_pointed_while_the_server_was_busy_gets_no_woops(server, clock):
    ada, _, _ = acuity(server)
    match = right_matches(ada.view)[0]
    ada.do("call", tile_number=1)
    with clock.busy_for(4):
        send(ada, "point", tile_number=1, row=match["row"], column=match["column"])
    assert ada.answer()["type"] == "ok"
    assert ada.view["woopses"] == []


def left_of_challenge(seat):
    return seat.fetch()["challenge"]["ends_in_ms"]


def test_after_a_freeze_the_clocks_wait_until_everyone_has_answered(server, clock):
    ada, ben, cy = acuity(server, fair_calls=False)
    ada.do("challenge", tile_number=1)
    ada.wait(1)
    clock.wake_from_freeze()
    assert ben.until(lambda view: (view["challenge"] or {}).get("ends_in_ms") == 29_000)
    pong(ada)
    pong(ben)
    clock.advance(4)
    assert left_of_challenge(ada) == 29_000
    cy.rejoin()
    clock.advance(4)
    assert left_of_challenge(ada) == 25_000


def test_after_a_freeze_nobody_is_waited_for_long_and_the_timers_are_put_right(server, clock):
    ada, ben, _ = acuity(server)
    ada.do("challenge", tile_number=1)
    ben.catch_up()
    clock.wake_from_freeze()
    ben.until(lambda _: [frame["type"] for frame in ben.frames[-2:]] == ["ping", "view"])
    clock.advance(12)
    assert ben.until(lambda view: view["challenge"]["ends_in_ms"] == 28_000)


def test_a_challenge_outlasts_a_stop_of_the_whole_process():
    woken = asyncio.run(freeze_a_challenge(challenge_s=3, frozen_s=3.5))
    assert (woken.left_after_ms > 0, woken.answer_to_call) == (True, "ok")
