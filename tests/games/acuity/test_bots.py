"""Bots in the variations that have opponents."""

import pytest

from server.games.acuity.game import ACUITY
from tests.support.acuity import TILE, UNMATCHABLE, OpenBoardHarness
from tests.support.rules import PLAYERS, GameHarness, play_as_bots

STRENGTHS = {"easy": "easy", "medium": "medium", "hard": "hard"}
HELPS = {
    "easy": ["early-look", "snatch"],
    "medium": ["count-to-ten", "turning-only"],
    "hard": ["count-to-ten", "no-outside-edge", "natural-only"],
}


def played(variation, seed, **settings):
    harness = GameHarness(ACUITY, STRENGTHS, seed=seed, variation=variation, **settings)
    return play_as_bots(harness, STRENGTHS, seed=seed)


@pytest.mark.parametrize("helps", [{}, HELPS])
def test_bots_play_the_point_game_through_the_whole_pile(helps):
    game = played("points", 0, helps=helps)
    assert (game.phase, sum(game.each("tiles"))) == ("finished", 34)
    assert 34 < sum(game.each("score")) < 68


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("helps", [{}, HELPS, dict.fromkeys(STRENGTHS, HELPS["hard"])])
def test_bots_race_to_the_end(helps, seed):
    assert played("race", seed, helps=helps).phase == "finished"


def test_a_bot_holds_what_it_cannot_match_and_declares():
    race = OpenBoardHarness("race", PLAYERS, [UNMATCHABLE] + [TILE] * 8)
    play_as_bots(race, {"ada": "hard"})
    assert (race.view()["ending"], race.ranks) == ("declared", [1, 2, 2])


def test_a_bot_answers_a_declaration():
    race = OpenBoardHarness("race", ["ada", "bot"], [TILE, UNMATCHABLE], challenge_s=60)
    race.do("ada", "hold", tile_number=1)
    race.do("ada", "declare")
    play_as_bots(race, {"bot": "hard"})
    assert race.who("beaten") == ["ada"]


@pytest.mark.parametrize("variation", ["standard", "points", "race"])
def test_bots_do_not_play_on_when_every_person_has_left(variation):
    harness = GameHarness(ACUITY, bots=["ben", "cy"], variation=variation)
    harness.leave("ada")
    assert harness.phase == "finished"
