"""Games that the host cuts short or abandons, or that everyone leaves."""

import pytest

from server.errors import Refusal
from server.games.acuity.game import ACUITY, VARIATIONS
from server.games.acuity.settings import SOLITAIRES
from tests.support.acuity import RIGHT, TILE, OpenBoardHarness, StandardHarness
from tests.support.relax_painting import RelaxHarness
from tests.support.rules import PLAYERS, GameHarness
from tests.support.speed_painting import SpeedHarness


@pytest.fixture(params=["speed-painting", "relax-painting", *VARIATIONS])
def any_game(request):
    """Three seconds before play begins."""
    if request.param in VARIATIONS:
        players = PLAYERS[:1] if request.param in SOLITAIRES else PLAYERS
        return GameHarness(ACUITY, players, variation=request.param, countdown_s=3)
    return {"speed-painting": SpeedHarness, "relax-painting": RelaxHarness}[request.param](
        countdown_s=3
    )


@pytest.mark.parametrize("after_s", [0, 10])
def test_an_abandoned_game_ends_at_once_with_no_record(any_game, after_s):
    any_game.wait(after_s)
    any_game.abandon()
    assert (any_game.phase, any_game.result.attempt) == ("finished", None)
    assert any_game.view().get("ends_in_ms") is None
    assert any_game.rules.deadline(any_game.state) is None
    assert not any(
        tile.get("winner") or tile.get("finds") for tile in any_game.recap.get("tiles", ())
    )


def test_a_game_that_everyone_leaves_ends_with_no_record(any_game):
    any_game.wait(10)
    for player in any_game.players:
        if any_game.result is None:
            any_game.leave(player)
    assert (any_game.phase, any_game.result.attempt) == ("finished", None)


def test_a_game_that_everyone_drops_out_of_waits_for_them(any_game):
    for player in any_game.players:
        any_game.drop(player)
    any_game.wait(60)
    assert any_game.result is None


@pytest.mark.parametrize("variation", ["standard", "points", "race", "sprint"])
def test_a_host_who_abandons_has_left_and_ranks_last(variation):
    harness = GameHarness(ACUITY, variation=variation)
    harness.leave("ada")
    harness.abandon()
    assert harness.ranks == [3, 1, 1]


def test_an_abandoned_painting_race_still_verifies_what_was_announced():
    race = SpeedHarness()
    race.finish("ben", errors=1)
    race.abandon()
    assert race.each("score") == [0, 1, 0]


def test_ending_a_painting_round_cuts_short_only_those_still_painting():
    race = SpeedHarness(("ada", "ben", "cy", "di"))
    race.finish("ada", errors=1)
    race.do("ben", "give_up")
    assert race.end_round() == {"cy", "di"}
    assert (race.view()["review"]["ending"], race.each("score")) == ("host", [2, 0, 0, 0])


def test_a_painting_round_cannot_be_ended_before_it_begins_or_twice():
    race = SpeedHarness(countdown_s=3)
    with pytest.raises(Refusal):
        race.end_round()
    race.wait(3)
    race.end_round()
    with pytest.raises(Refusal):
        race.end_round()


@pytest.mark.parametrize(("variation", "worth"), [("standard", 1), ("points", 2)])
def test_ending_an_acuity_round_keeps_the_scores_and_deals_the_next(variation, worth):
    hunt = StandardHarness(rounds=2, variation=variation)
    hunt.win("ben")
    hunt.do("cy", "challenge")
    assert hunt.end_round() == set(PLAYERS)
    view = hunt.view()
    assert (view["round"], view["pile"], view["challenge"]) == (2, 8, None)
    hunt.end_round()
    assert (hunt.each("score"), hunt.ranks) == ([0, worth, 0], [2, 1, 2])


def test_a_call_for_the_tile_of_an_ended_round_cannot_hit_the_next():
    hunt = StandardHarness(rounds=2)
    hunt.end_round()
    hunt.flip()
    assert hunt.refused("ben", "call", tile_number=1) == "wrong-tile"
    hunt.claim("ben", RIGHT)
    assert hunt.who("tiles") == ["ben"]


def test_ending_an_acuity_race_ranks_by_tiles_left_and_a_declaration_wins_nothing():
    race = OpenBoardHarness("race", PLAYERS, [TILE] * 9)
    race.match("ada", [1, 2])
    race.match("ben", [4, 5])
    race.do("ada", "hold", tile_number=3)
    race.do("ada", "declare")
    assert race.end_round() == set(PLAYERS)
    assert (race.view()["ending"], race.ranks) == ("host", [1, 1, 3])


@pytest.mark.parametrize("variation", ["race", "cooperative"])
def test_the_ending_tells_a_host_who_abandons_from_players_who_left(variation):
    abandoned, deserted = (
        GameHarness(ACUITY, variation=variation),
        GameHarness(ACUITY, variation=variation),
    )
    abandoned.abandon()
    for player in deserted.players:
        if deserted.result is None:
            deserted.leave(player)
    assert abandoned.view()["ending"] == "host"
    assert deserted.view()["ending"] == (
        "last-standing" if variation == "race" else "everyone-left"
    )
