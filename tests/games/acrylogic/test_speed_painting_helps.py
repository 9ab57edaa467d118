"""Starter squares and a head start."""

import pytest

from server.games.acrylogic.feats import SPEED_PAINTING_FEATS
from server.games.acrylogic.speed_painting.helps import STARTER_SQUARES
from server.games.kit.results import Accuracy
from tests.support.rules import play_as_bots
from tests.support.speed_painting import FIRST, LARGE, SpeedHarness

STARTERS = {"cy": ["starter-squares"]}
HEAD_START = {"cy": ["head-start"]}
BOTH = {"cy": ["starter-squares", "head-start"]}


def finish_the_rest(game, player):
    view = game.view(player)
    for row, paints in enumerate(game.deal.puzzles[view["round"] - 1].solution):
        for column, paint in enumerate(paints):
            if [row, column] not in view["starters"]:
                game.do(player, "paint", row=row, column=column, **paint._asdict())
    game.do(player, "announce")


def feat(game, name):
    return next(one for one in SPEED_PAINTING_FEATS if one.name == name).measure(game.state)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_about_a_quarter_of_any_grid_comes_painted(size):
    squares = set(STARTER_SQUARES[size])
    assert len(squares) == round(size**2 / 4)
    assert all(0 <= index < size for square in squares for index in square)


def test_starter_squares_are_right_and_locked_and_nobody_else_is_sent_them():
    game = SpeedHarness(puzzles=(FIRST, LARGE), helps=STARTERS, countdown_s=3)
    assert (game.view("cy")["squares"], game.each("progress")) == (None, [0, 0, 0])
    game.wait(3)
    view = game.view("cy")
    assert view["starters"] == [[0, 0], [1, 1]]
    assert view["squares"][1][1] == {"number": 2, "color": "yellow"}
    assert game.each("progress") == [0, 0, 2]
    unhelped = SpeedHarness(puzzles=(FIRST, LARGE))
    for viewer in ("ada", None):
        for field in ("squares", "starters"):
            assert game.view(viewer)[field] == unhelped.view(viewer)[field]
    assert game.refused("cy", "paint", row=0, column=0, number=None) == "square-locked"
    assert game.refused("cy", "pencil", row=1, column=1, numbers=[1]) == "square-locked"
    game.end_round()
    game.do("ada", "next")
    game.wait(3)
    assert game.each("progress") == [0, 0, 4]


def test_the_others_and_watchers_get_the_grid_30_seconds_later_and_lose_no_time_by_it():
    game = SpeedHarness(helps=HEAD_START)
    game.wait(29.999)
    assert game.view()["head_start"] == {"players": ["cy"], "ends_in_ms": 1}
    assert game.view("cy")["grid"]
    assert game.rules.raced_for(game.state, "cy") == 1
    for viewer in ("ada", None):
        assert (game.view(viewer)["grid"], game.view(viewer)["squares"]) == (None, None)
        assert game.rules.raced_for(game.state, viewer) is None
    assert game.refused("ada", "paint", row=0, column=0, number=1) == "head-start"
    assert game.refused("ada", "give_up") == "head-start"
    game.wait(0.001)
    view = game.view("ada")
    assert (view["head_start"], view["ends_in_ms"]) == (None, 600_000)
    assert view["grid"] == game.view()["grid"] == game.view("cy")["grid"]


def test_the_closing_clock_waits_until_everyone_has_the_grid():
    helps = {"ben": ["head-start"], "cy": ["head-start"]}
    game = SpeedHarness(("ada", "ben", "cy", "di"), helps=helps, closing_s=20)
    game.wait(10)
    game.finish("ben", "cy")
    assert game.view()["ends_in_ms"] == 40_000


def test_a_round_that_ends_during_a_head_start_is_reviewed_by_all():
    game = SpeedHarness(("ada", "cy"), helps=HEAD_START)
    game.finish("cy")
    view = game.view("ada")
    assert (view["phase"], view["head_start"], bool(view["grid"])) == ("review", None, True)


def test_there_is_no_head_start_for_someone_who_is_away_or_over_nobody():
    away = SpeedHarness(helps=HEAD_START, countdown_s=3)
    away.drop("cy")
    away.wait(3)
    all_younger = SpeedHarness(("ben", "cy"), helps={"ben": ["head-start"], **HEAD_START})
    for game in (away, all_younger):
        assert (game.view()["head_start"], bool(game.view()["grid"])) == (None, True)


def test_statistics_count_only_the_squares_and_seconds_that_were_a_player_s_own():
    game = SpeedHarness(puzzles=(FIRST,), helps=BOTH)
    game.wait(50)
    finish_the_rest(game, "cy")
    game.wait(0.5)
    game.finish("ada")
    game.do("ada", "next")
    ada, _, cy = game.result.standings
    assert (ada.accuracy, cy.accuracy) == (Accuracy(9, 0, 20_500), Accuracy(7, 0, 50_000))
    assert feat(game, "fastest-grid") == {"ada": 205}
    assert feat(game, "right-squares") == {"ada": 9, "cy": 7}
    assert feat(game, "close-announcement") == {"ada": 6, "cy": 6}
    verdicts = game.recap["rounds"][0]["verdicts"]
    told = [(one["took_ms"], one["waited_ms"], len(one["starters"])) for one in verdicts]
    assert told == [(50_000, 0, 2), (50_500, 30_000, 0)]


def test_a_script_cannot_hide_behind_a_head_start_and_starter_squares_are_no_effort():
    game = SpeedHarness(("ada", "cy"), puzzles=(FIRST,), helps=BOTH)
    game.wait(31)
    game.finish("ada")
    game.do("ada", "next")
    assert (game.too_fast, feat(game, "rounds-seen-through")) == (["ada"], {})


def test_bots_wait_for_the_grid_and_paint_around_starter_squares():
    game = SpeedHarness(helps=BOTH, seed=1)
    play_as_bots(game, {"ada": "hard", "ben": "hard", "cy": "medium"})
    assert [one["ending"] for one in game.recap["rounds"]] == ["one-left"] * 2


def test_a_help_makes_a_game_unrated_only_if_its_player_is_in_it():
    assert SpeedHarness(helps=STARTERS).unrated == "help-on"
    assert SpeedHarness(helps={"cy": [], "gone": ["head-start"]}).unrated is None
