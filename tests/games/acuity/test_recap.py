"""What is told of each tile afterwards, and the margins of close calls."""

import pytest

from server.errors import Refusal
from server.games.kit.results import Accuracy
from server.i18n.catalog import language
from tests.support.acuity import (
    CENTER,
    CENTER_TILE,
    RIGHT,
    TILE,
    TURNING,
    TURNING_TILE,
    WRONG,
    OpenBoardHarness,
    StandardHarness,
)
from tests.support.rules import PLAYERS


def told(game, *fields):
    return [tuple(tile[field] for field in fields) for tile in game.recap["tiles"]]


def test_the_recap_tells_who_won_each_tile_how_fast_and_where():
    hunt = StandardHarness(tiles=[TILE, TURNING_TILE])
    hunt.win("cy", after_s=2)
    hunt.wait(3)
    hunt.do("ben", "call")
    hunt.wait(1)
    hunt.do("ben", "show", **TURNING)
    assert told(hunt, "tile", "winner", "took_ms", "match") == [
        (TILE, "cy", 2000, RIGHT | {"turn": None}),
        (TURNING_TILE, "ben", 3000, TURNING),
    ]


def test_the_recap_shows_each_board_as_it_lay_before_its_turn():
    hunt = StandardHarness(tiles=[TURNING_TILE])
    board = hunt.view()["board"]
    hunt.claim("ben", TURNING)
    assert told(hunt, "board") == [(board,)] != [(hunt.view()["board"],)]


def test_the_matches_that_nobody_saw_are_kept_for_the_recap():
    hunt = StandardHarness(tiles=[CENTER_TILE])
    hunt.claim("ben", CENTER)
    assert hunt.view()["last"]["missed"] == []
    assert hunt.recap["tiles"][0]["missed"] == [
        CENTER | {"turn": {"row": 1, "column": 0, "direction": "clockwise"}},
        CENTER | {"turn": {"row": 1, "column": 1, "direction": "counterclockwise"}},
    ]


def test_the_recap_has_the_scores_of_each_round_after_penalties():
    hunt = StandardHarness(tiles=[TILE, TILE], rounds=2, variation="points")
    hunt.win("ada")
    hunt.do("ada", "challenge")
    hunt.win("ben", "cy", "ada")
    assert hunt.recap["scores"] == [{"ada": 0, "ben": 4}, {"ada": 2, "cy": 2}]
    assert told(hunt, "round", "penalty_from") == [(1, None), (1, "ada"), (2, None), (2, None)]


def test_without_calls_a_tile_is_timed_from_that_players_last_match():
    race = OpenBoardHarness("race", PLAYERS, [TILE] * 6, countdown_s=3)
    race.wait(3)
    for player, tile_number in [("ada", 1), ("ben", 3), ("ada", 2)]:
        race.match(player, [tile_number], each_s=2)
    assert told(race, "winner", "took_ms") == [("ada", 2000), ("ben", 4000), ("ada", 4000)]


def test_the_recap_of_advanced_solitaire_shows_the_match_that_a_laid_tile_had():
    game = OpenBoardHarness("advanced-solitaire", ["ada"], [TILE])
    game.do("ada", "lay", tile_number=1, row=2, column=0)
    assert told(game, "winner", "missed") == [(None, [RIGHT | {"turn": None}])]


def test_a_players_form_counts_right_and_wrong_matches_and_their_time():
    hunt = StandardHarness(tiles=[TILE, TILE])
    hunt.claim("ben", WRONG)
    hunt.win("ada", "ben", after_s=2)
    accuracies = [standing.accuracy for standing in hunt.result.standings]
    assert accuracies == [Accuracy(1, 0, 2000), Accuracy(1, 1, 2000), Accuracy()]


@pytest.mark.parametrize(("gap_ms", "is_close"), [(0, True), (499, True), (500, False)])
def test_a_close_call_shows_the_runner_up_and_the_margin(gap_ms, is_close):
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.wait(gap_ms / 1000)
    hunt.do("cy", "call")
    assert hunt.view("cy")["call"]["behind_ms"] == gap_ms
    hunt.do("ben", "show", **RIGHT)
    runner_up = {"player": "cy", "behind_ms": gap_ms} if is_close else None
    assert hunt.view()["last"]["runner_up"] == runner_up


@pytest.mark.parametrize("first", ["call", "challenge"])
@pytest.mark.parametrize(
    ("gap_s", "ending"), [(0, "first by 0.01 s."), (0.04, "first by 0.04 s."), (0.5, "first.")]
)
def test_a_challenge_that_comes_just_too_late_is_told_by_how_much(first, gap_s, ending):
    hunt = StandardHarness()
    hunt.wait(7)
    hunt.do("ben", first)
    hunt.wait(gap_s)
    with pytest.raises(Refusal) as caught:
        hunt.do("cy", "challenge")
    assert language().text(caught.value.message).endswith(ending)
