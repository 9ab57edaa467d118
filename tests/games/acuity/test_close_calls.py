"""Who only just beat whom, which everyone learns when the tile is won and nobody before."""

import pytest

from tests.support.acuity import RIGHT, WRONG, StandardHarness
from tests.support.rules import attempt

MOVES = "call", "challenge"


def try_to(hunt, player, move):
    attempt(hunt, player, {"type": move, **hunt.implied()})


def close_calls(hunt):
    return [tuple(one.values()) for one in hunt.view()["last"]["close_calls"]]


@pytest.mark.parametrize("first", MOVES)
@pytest.mark.parametrize("second", MOVES)
@pytest.mark.parametrize(("gap_ms", "is_close"), [(0, True), (499, True), (500, False)])
def test_any_two_moves_that_come_close_are_told_with_their_margin(first, second, gap_ms, is_close):
    hunt = StandardHarness(pause_s=60)
    hunt.wait(7)
    hunt.do("ben", first)
    hunt.wait(gap_ms / 1000)
    try_to(hunt, "cy", second)
    if "call" in (first, second):
        hunt.do("ben" if first == "call" else "cy", "show", **RIGHT)
    else:
        hunt.wait(30)
    assert close_calls(hunt) == [("cy", second, "ben", gap_ms)] * is_close


@pytest.mark.parametrize("second", MOVES)
def test_until_the_tile_is_won_nobody_else_learns_of_the_second_move(second):
    hunt = StandardHarness()
    hunt.do("ben", "call")
    before = [hunt.view(viewer) for viewer in ("ada", "ben", None)]
    try_to(hunt, "cy", second)
    assert [hunt.view(viewer) for viewer in ("ada", "ben", None)] == before


def test_a_close_call_is_told_even_if_its_winner_showed_no_match():
    hunt = StandardHarness()
    for player in ("ben", "cy", "ada"):
        hunt.do(player, "call")
        hunt.wait(0.04)
    hunt.do("ben", "show", **WRONG)
    hunt.do("cy", "show", **RIGHT)
    assert close_calls(hunt) == [("cy", "call", "ben", 40), ("ada", "call", "ben", 80)]


def test_a_call_is_measured_against_the_floor_and_a_challenge_against_the_challenge():
    hunt = StandardHarness(players=("ada", "ben", "cy", "di"))
    for player, move in (
        ("ada", "challenge"),
        ("ben", "call"),
        ("cy", "call"),
        ("di", "challenge"),
    ):
        try_to(hunt, player, move)
        hunt.wait(0.01)
    hunt.do("ben", "show", **RIGHT)
    assert [(one[0], one[2]) for one in close_calls(hunt)] == [
        ("ben", "ada"),
        ("cy", "ben"),
        ("di", "ada"),
    ]


def test_a_late_challenge_is_stored_once_and_nobody_races_themselves():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    for player in ("ben", "cy", "cy"):
        assert hunt.refused(player, "challenge") == "floor-taken"
    assert [event.type for _, event in hunt.events[-2:]] == ["called", "challenged-late"]
