"""Which of two runs is the better."""

import pytest

from server.ghosts.dares.duel import Duel, Side
from server.storage.people.players import Player

WRONG, UNFINISHED = "wrong", None


def side(name, *seconds, total=None, has_left=False, is_too_fast=False):
    """A wrong grid is announced after a second. Only a sprint has a total without every leg."""
    times = [1000 if one == WRONG else one and round(one * 1000) for one in seconds]
    legs = [
        {"took_ms": took, "errors": 0, "is_right": one not in (WRONG, UNFINISHED)}
        for one, took in zip(seconds, times, strict=True)
    ]
    total_ms = total * 1000 if total else None if None in times else sum(times)
    run = {"player": name, "legs": legs, "total_ms": total_ms}
    return Side(Player(name, name), "grid", run, has_left, is_too_fast)


@pytest.mark.parametrize(
    ("friend", "verdict"),
    [
        (side("Ben", 5, 14), "friend"),
        (side("Ben", 5, 16), "sender"),
        (side("Ben", 5, 15.02), "tie"),
        (side("Ben", 1, WRONG), "sender"),
        (side("Ben", 1, UNFINISHED), "sender"),
        (side("Ben", 1, UNFINISHED, total=19), "friend"),
        (side("Ben", 1, has_left=True), "walked-off"),
        (side("Ben", 1, 1, has_left=True), "friend"),
        (side("Ben", 1, 1, is_too_fast=True), "sender"),
    ],
)
def test_a_whole_right_run_beats_a_quick_one(friend, verdict):
    assert Duel("abc", side("Ada", 10, 10), friend).verdict == verdict


def test_between_flawed_runs_more_right_legs_win_and_then_their_time():
    sender = side("Ada", 10, WRONG)
    friends = side("Ben", 9, UNFINISHED), side("Ben", UNFINISHED, 11), side("Ben", WRONG, WRONG)
    assert [Duel("abc", sender, one).verdict for one in friends] == ["friend", "sender", "sender"]


def test_a_run_that_was_cut_short_is_shown_with_every_leg_and_no_total():
    _, short = Duel("abc", side("Ada", 10, 10), side("Ben", 1)).runs["runs"]
    assert ([leg["took_ms"] for leg in short["legs"]], short["total_ms"]) == ([1000, None], None)
