"""Calls from players who share a device: their order, and their turns at its one board."""

import pytest

from tests.support.acuity import RIGHT, WRONG, StandardHarness
from tests.support.rules import PLAYERS

ADA, BEN, CY = PLAYERS[:3]


def press(game, player, at_ms, command="call", device="tablet"):
    game.do(player, command, press={"device": device, "at_ms": at_ms}, credit_left=300)


def woopses(game):
    return [(woops["player"], woops["why"]) for woops in game.view()["woopses"]]


@pytest.mark.parametrize(("pressed_after_ms", "second"), [(1, BEN), (99, BEN), (101, CY)])
def test_a_call_that_was_held_back_stands_where_it_was_pressed(pressed_after_ms, second):
    game = StandardHarness()
    press(game, ADA, 5000)
    game.wait(0.1)
    game.do(CY, "call")
    game.wait(0.2)
    press(game, BEN, 5000 + pressed_after_ms)
    assert game.view(BEN)["call"]["behind_ms"] == pressed_after_ms
    game.do(ADA, "show", **WRONG)
    assert game.view()["floor"] == second


@pytest.mark.parametrize(
    ("device", "at_ms", "behind_ms"),
    [("tablet", 0, 1700), ("tablet", 2**50, 2000), ("another", 5001, 2000)],
)
def test_a_press_gains_its_credit_at_most_and_only_behind_its_own_device(device, at_ms, behind_ms):
    game = StandardHarness()
    press(game, ADA, 5000)
    game.wait(2)
    press(game, BEN, at_ms, device=device)
    assert game.view(BEN)["call"]["behind_ms"] == behind_ms


def test_a_call_behind_a_challenge_takes_nobodys_floor():
    game = StandardHarness()
    press(game, ADA, 5000, "challenge")
    game.wait(0.1)
    game.do(CY, "call")
    game.wait(0.1)
    press(game, BEN, 5010)
    assert game.view()["floor"] == CY
    assert game.view(BEN)["call"]["behind_ms"] == 0


def test_each_later_caller_gets_whole_clocks_once_the_board_is_theirs():
    game = StandardHarness(("ada", "ben", "cy", "di"))
    for at_ms, player in enumerate(("ada", "ben", "cy")):
        press(game, player, at_ms)
    game.do("ada", "point", row=0, column=1)
    game.wait(6 + 1.5 + 2.499)
    assert woopses(game) == [("ada", "too-slow")]
    game.wait(0.001 + 1.5 + 2.499)
    assert woopses(game) == [("ada", "too-slow"), ("ben", "too-slow")]
    game.do("cy", "show", **RIGHT)
    assert game.view()["last"]["winner"] == "cy"


def test_a_caller_on_another_device_gets_no_more_time():
    game = StandardHarness()
    press(game, ADA, 0)
    press(game, BEN, 1, device="another")
    game.wait(2.5)
    assert woopses(game) == [(ADA, "too-slow"), (BEN, "too-slow")]


def test_the_board_passes_on_when_its_holder_leaves():
    game = StandardHarness()
    press(game, ADA, 0)
    press(game, BEN, 1)
    game.wait(2)
    game.leave(ADA)
    game.wait(3.999)
    assert game.view()["floor"] == BEN


def test_no_view_gives_a_device_away():
    game = StandardHarness()
    press(game, ADA, 0, "challenge")
    press(game, BEN, 1)
    assert "tablet" not in repr([game.view(viewer) for viewer in (None, *PLAYERS)])
