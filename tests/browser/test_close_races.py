"""The reaction times that a page sends, and what it shows of a race while and after it is ruled."""

import json
import re
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from server.rooms.runtime.inbox import Inbox
from tests.support.answers import right_matches
from tests.support.clock import ManualClock
from tests.support.fetched_ahead import wait_for_later_code
from tests.support.playing import TWO, acuity, fill_grid, send
from tests.support.stopped_clock import pause_clock
from tests.support.waiting import eventually

BUTTONS = {"call": "I see it!", "challenge": "Challenge"}


class SentFrames:
    def __init__(self, one):
        self._page, self._frames = one.page, []
        one.page.on("websocket", lambda socket: socket.on("framesent", self._note))

    def _note(self, text):
        self._frames.append(json.loads(text))

    def of(self, kind, count=1):
        """All of that type, once there are so many."""

        def found():
            self._page.evaluate("0")  # Playwright hands over events only during a call.
            frames = [frame for frame in self._frames if frame["type"] == kind]
            return frames if len(frames) >= count else None

        return eventually(found)


def at_stopped_clock(person, seat):
    """A page whose time, and whose frames, come only from `clock.run_for`."""
    ada = person("Ada")
    sent = SentFrames(ada)
    pause_clock(ada.page, now_s=0)
    ada.sits_at(seat)
    return ada, sent


def hold_up_rulings(seat):
    """The room now waits its longest for this rival, who says nothing more."""
    seat.catch_up()
    ping = next(frame for frame in seat.frames if frame["type"] == "ping")
    seat.socket.send(json.dumps({"type": "pong", "n": ping["n"], "reaction_ms": None}))
    seat.wait(1)


def close_race(person, seats):
    """Two pages, and a third player whose silence keeps each ruling back."""
    people = person("Ada", "phone"), person("Ben", "tv")
    for one, seat in zip(people, seats, strict=False):
        one.sits_at(seat)
    hold_up_rulings(seats[-1])
    return people


def press_apart(server, presses, gap_s):
    """Each button is pressed before any ruling, and the second reaches the room so much later."""
    arrived = []
    with pytest.MonkeyPatch.context() as patch:
        put = Inbox.put
        patch.setattr(Inbox, "put", lambda inbox, one: (put(inbox, one), arrived.append(one)))
        for (one, label), wait_s in zip(presses, (gap_s, 0.3), strict=True):
            one.press(label)
            eventually(lambda: arrived and arrived.pop())
            server.clock.advance(wait_s)


@pytest.mark.parametrize(
    ("move", "meanwhile"),
    [("call", "nothing"), ("call", "a reload"), ("call", "a new socket"), ("challenge", "a pause")],
)
def test_a_reaction_counts_from_when_the_tile_was_last_shown(person, server, move, meanwhile):
    host, _ = acuity(server, TWO)
    ada, sent = at_stopped_clock(person, host)
    ada.page.clock.run_for(3000)
    if meanwhile == "a reload":
        ada.page.reload()
    elif meanwhile == "a new socket":
        wait_for_later_code(ada)
        server.restart()
        ada.sees("Connection lost")
        ada.page.clock.fast_forward(500)
        expect(ada.page.locator("#notice")).to_be_empty()
    elif meanwhile == "a pause":
        host.do("pause")
        ada.sees("Paused")
        host.do("resume")
    expect(ada.button("Challenge")).to_be_enabled()
    ada.page.clock.run_for(1000)
    ada.page.keyboard.press({"call": "Space", "challenge": "c"}[move])
    on_show_ms = 4000 if meanwhile == "nothing" else 1000
    assert on_show_ms - 17 <= sent.of(move)[0]["reaction_ms"] <= on_show_ms


def test_each_tab_counts_for_itself_and_one_that_gets_no_frames_counts_too(person, server):
    host, _ = acuity(server, TWO)
    (hidden, from_hidden), (shown, from_shown) = (at_stopped_clock(person, host) for _ in "12")
    hidden.page.evaluate("void (requestAnimationFrame = () => 0)")
    host.do("pause")
    host.do("resume")
    for tab, on_show_ms in ((hidden, 5000), (shown, 1000)):
        expect(tab.button("Challenge")).to_be_enabled()
        tab.page.clock.run_for(on_show_ms)
    shown.page.keyboard.press("Space")
    assert 983 <= from_shown.of("call")[0]["reaction_ms"] <= 1000
    hidden.sees("Touch the place on the board")
    assert eventually(lambda: from_hidden.of("pong")[-1]["reaction_ms"] == 4920)


def test_a_pong_in_the_lobby_says_that_nothing_is_on_show(person, server):
    host, _ = acuity(server, TWO, start=False)
    _, sent = at_stopped_clock(person, host)
    assert sent.of("pong")[0]["reaction_ms"] is None


def test_an_announcement_is_timed_from_its_grid_to_the_press_itself(person, server, monkeypatch):
    # No ping may come in real time, or its pong would vouch for a moment later than the press.
    monkeypatch.setattr(type(server.clock), "alarm", ManualClock.alarm)
    host, _ = server.seat_players("speed-painting", TWO, grids="3x3:1")
    fill_grid(host)
    ada, sent = at_stopped_clock(person, host)
    ada.page.clock.run_for(2000)
    ada.button("Announce!").evaluate(
        """(button) => {
          const click = new MouseEvent("click");
          Object.defineProperty(click, "timeStamp", { value: performance.now() - 30 });
          button.dispatchEvent(click);
        }"""
    )
    assert 1953 <= sent.of("announce")[0]["reaction_ms"] <= 1970


def test_a_caller_points_and_shows_at_once_but_has_no_floor_until_the_ruling(person, server):
    host, rival = acuity(server, TWO, pile=1)
    ada = person("Ada", "phone")
    sent = SentFrames(ada)
    ada.page.clock.install()
    ada.sits_at(host)
    hold_up_rulings(rival)
    ada.double_tap(ada.button("I see it!"), 100)
    ada.sees("Sending your call…")
    ada.looks_at("call-unruled")
    ada.pick(right_matches(host.view)[0])
    ada.press("Show")
    ada.sees("Sending your match…")
    assert [len(sent.of(kind)) for kind in ("call", "point", "show")] == [1, 1, 1]
    expect(
        ada.page.get_by_text(re.compile("sees? it!")).filter(has_not_text="I see")
    ).to_have_count(0)
    assert rival.catch_up()["floor"] is None
    server.clock.advance(0.3)
    ada.sees("You win the tile")


@pytest.mark.parametrize(
    ("first", "second", "gap_s", "at_once"),
    [
        ("call", "call", 0.04, "was first by 0.04"),
        ("call", "call", 0, "was first by 0.01"),
        ("call", "challenge", 0.04, "A call came first by 0.04"),
        ("challenge", "challenge", 0.04, "Another Challenge came first by 0.04"),
        ("challenge", "call", 0.04, ""),
    ],
)
def test_both_players_see_the_margin_of_a_close_call(person, server, first, second, gap_s, at_once):
    seats = server.seat_players("acuity", pause_s=60)
    ada, ben = close_race(person, seats)
    seats[0].do("flip", tile_number=1)
    seats[0].wait(1)
    with ben.glimpses("#notice", at_once) if at_once else nullcontext():
        press_apart(server, [(ada, BUTTONS[first]), (ben, BUTTONS[second])], gap_s)
    ben.settle()
    expect(ada.page.get_by_text(re.compile(r"by 0\.\d"))).to_have_count(0)
    if "call" in (first, second):
        (ada if first == "call" else ben).show(right_matches(seats[0].view)[0])
    else:
        ada.wait(31)
    move = rf"{second.replace('chall', 'Chall')} by {max(gap_s, 0.01)}\ss"
    ada.sees(re.compile(f"You beat Ben’s {move}"))
    ben.sees(re.compile(f"Ada beat your {move}"))
    for one in (ada, ben):
        one.looks_at("close-call")


@pytest.mark.parametrize(
    ("is_last", "told"),
    [
        (False, ("You beat Ben by 0.04", "Ada beat you by 0.04")),
        (True, ("Ben announced too late by 0.04", "You announced too late by 0.04")),
    ],
)
def test_both_painters_see_the_margin_of_their_announcements(person, server, is_last, told):
    seats = server.seat_players("speed-painting", grids="3x3:2")
    for seat in seats:
        fill_grid(seat)
    ada, ben = close_race(person, seats)
    if is_last:
        send(seats[-1], "announce", round=1)
    server.clock.advance(5)
    press_apart(server, [(ada, "Announce!"), (ben, "Announce!")], 0.04)
    for one, words in zip((ada, ben), told, strict=True):
        one.sees(words)
        one.looks_at(f"close-announcements-{'last' if is_last else 'both'}")
