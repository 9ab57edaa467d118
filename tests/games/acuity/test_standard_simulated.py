"""Whole games, played by bots and by chance."""

from collections import Counter
from random import Random

import pytest

from server.games.acuity.game import ACUITY
from server.games.acuity.tiles import orientations
from tests.support.acuity import UNMATCHABLE, WRONG, StandardHarness
from tests.support.answers import right_matches
from tests.support.rules import GameHarness, attempt, come_and_go, play_as_bots

STRENGTHS = {"easy": "easy", "medium": "medium", "hard": "hard"}


@pytest.fixture(scope="module")
def bot_games():
    return [
        play_as_bots(GameHarness(ACUITY, STRENGTHS, seed=n), STRENGTHS, seed=n) for n in range(4)
    ]


def test_bots_play_through_the_whole_pile(bot_games):
    assert {(game.phase, sum(game.each("score"))) for game in bot_games} == {("finished", 34)}


def test_stronger_bots_beat_weaker_ones(bot_games):
    easy, medium, hard = map(sum, zip(*(game.each("score") for game in bot_games), strict=True))
    assert easy < medium < hard


def test_bots_need_seconds_to_see_a_match(bot_games):
    assert min(tile.took for game in bot_games for tile in game.state.outcomes) >= 2000


def test_bots_sometimes_err_and_sometimes_challenge(bot_games):
    seen = Counter(event.type for game in bot_games for _, event in game.events)
    assert 0 < seen["woops"] < seen["called"] / 4
    assert 0 < seen["challenged"] < seen["flipped"] / 4


def test_a_bot_that_is_wrong_in_line_and_back_in_at_once_goes_on_playing():
    hunt = StandardHarness(("ada", "bot"), [UNMATCHABLE])
    hunt.do("ada", "call")
    hunt.miss("bot")
    # Ada runs out of time, then the bot's match is judged, and with both out both are back in.
    play_as_bots(hunt, {"bot": "hard"}, limit_s=300)
    assert hunt.who("tiles") == ["bot"]


def random_command(view, rng):
    kind = rng.choices(["flip", "call", "point", "show", "challenge"], [2, 4, 1, 6, 1])[0]
    command = {"type": kind, "tile_number": view["tile_number"] + rng.choice([0] * 9 + [-1])}
    anywhere = {"row": rng.randint(-1, 12), "column": rng.randint(-1, 12)}
    if kind == "point":
        return command | anywhere
    if kind == "show":
        right = right_matches(view)[:2] if view["tile"] else []
        return command | rng.choice([anywhere, WRONG, *right])
    return command


def laid(view):
    return [orientations(spot["tile"]) for spot in view["board"]]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_sent_no_tile_is_lost_and_the_game_can_end(seed):
    rng = Random(seed)
    harness = GameHarness(ACUITY, ("ada", "ben", "cy", "di"), seed=seed, pile=12)
    board = laid(harness.view())
    for _ in range(200):
        if rng.random() < 0.08:
            come_and_go(harness, rng)
        else:
            player = rng.choice([*harness.players, "watcher"])
            attempt(harness, player, random_command(harness.view(), rng))
        harness.wait(rng.choice([0, 0, 0, 0.1, 0.1, 0.5, 3]))
        if harness.result:
            return
        view = harness.view()
        assert sum(harness.each("tiles")) + view["pile"] + bool(view["tile"]) == 12
        assert harness.each("tiles") == harness.each("score")
        assert laid(view) == board

    # One player who can do nothing but challenge is enough to end any game.
    stayer = min(harness.state.seats.remaining)
    harness.connect(stayer)
    for _ in range(13):
        harness.wait(120)
        attempt(
            harness, stayer, {"type": "challenge", "tile_number": harness.view()["tile_number"]}
        )
    assert harness.phase == "finished"
