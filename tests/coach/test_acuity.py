"""What the coach counts as a miss or a wrong claim in Acuity."""

from random import Random

import pytest

from server.games.acuity.board import Match, Turn, claims, is_match, lay
from server.games.acuity.coaching.claims import wrong_claim
from server.games.acuity.coaching.looks import Look
from server.games.acuity.game import ACUITY
from tests.support.acuity import (
    BOARD,
    RIGHT,
    TILE,
    TURNING_TILE,
    UNMATCHABLE,
    WRONG,
    OpenBoardHarness,
    StandardHarness,
)
from tests.support.coaching import advice_for, dealt_tiles, said
from tests.support.rules import GameHarness, play_as_bots
from tests.support.sprint import SprintHarness


def advice(table, player="ada", part=0):
    return advice_for(ACUITY, table, player, part)


def misses(table, player="ada"):
    looks = advice(table, player).looks
    return {look.tile_number: look.surrender for look in looks if look.is_missed}


def test_a_sprints_tile_is_missed_by_passing_or_by_time_but_not_when_away_or_cut_short():
    table = SprintHarness(("ada", "ben"))
    table.play_tile("ben")
    table.wait(34)
    table.drop("ada")
    table.wait(5)
    table.connect("ada")
    table.wait(29)
    table.end_round()
    table.wait(4)
    assert misses(table) == {1: "passed", 2: "time"}
    assert misses(table, "ben") == {2: "time", 3: "time"}
    assert [advice(table, part=part).shown.tile_number for part in (0, 2, 3)] == [1, 2, 1]


def test_a_find_is_timed_from_when_the_player_saw_the_tile_and_not_across_an_absence():
    table = SprintHarness(("ada", "ben"), helps={"ben": ["early-look"]})
    table.play_tile("ada", "ben", after_s=7)
    table.drop("ada")
    table.wait(6)
    table.connect("ada")
    table.find("ada")
    assert [look.took for look in advice(table).looks] == [2000, None]
    assert advice(table, "ben").looks[0].took == 14_000


def test_a_match_that_a_help_forbids_is_not_missed():
    table = SprintHarness(("ada", "ben"), (TURNING_TILE,) * 2, helps={"ada": ["natural-only"]})
    table.play_tile()
    assert (misses(table), misses(table, "ben")) == ({}, {1: "passed"})


def test_losing_a_tile_to_a_quicker_caller_is_no_miss_and_a_later_right_match_is_found():
    table = StandardHarness()
    table.wait(2)
    table.do("ben", "call")
    table.wait(1)
    table.claim("ada", RIGHT)
    table.claim("cy", WRONG)
    table.do("ben", "show", **RIGHT)
    assert (advice(table).found, advice(table).looks[0].took) == (1, 3000)
    assert "I have no miss to show you." in said(ACUITY, table, "cy")


@pytest.mark.parametrize("variation", ["standard", "points"])
def test_a_challenge_is_a_miss_only_where_there_was_a_match(variation):
    table = StandardHarness(tiles=(TILE, UNMATCHABLE, TILE, TILE), variation=variation)
    for _ in range(2):
        table.do("ada", "challenge")
        table.wait(34)
    table.do("ada", "challenge")
    table.claim("ben", RIGHT)
    assert misses(table) == {1: "challenged", 3: "challenged"}
    assert misses(table, "cy") == {1: "unanswered"}


def test_a_woops_is_noted_with_its_place_if_it_had_one():
    table = StandardHarness()
    table.miss("ada")
    table.do("ben", "call")
    table.wait(3)
    assert [one.claim for one in advice(table).claims] == [Match(**WRONG)]
    assert advice(table, "ben").shown.unplaced == ("too-slow",)
    assert "ran out of time to show it" in said(ACUITY, table, "ben")
    assert misses(table) == {}


def test_in_solitaire_a_tile_set_aside_is_missed_if_it_had_a_match():
    table = OpenBoardHarness("solitaire", ("ada",), (UNMATCHABLE, TILE, TILE, TILE))
    for number in (1, 2):
        table.wait(5)
        table.do("ada", "set_aside", tile_number=number)
    table.show("ada", 3, WRONG)
    table.match("ada", (3, 2), each_s=2)
    table.show("ada", 4, WRONG)
    assert misses(table) == {2: "set-aside"}
    assert [look.took for look in advice(table).looks if look.found] == [2000, None]
    assert "one got away. You had 2 Woopses." in said(ACUITY, table)


@pytest.mark.parametrize(
    ("tile", "claim", "flaw"),
    [
        ("RGBY", Match(0, 1), "mirror"),
        (TILE, Match(0, 1, Turn(0, 0, "clockwise")), "turn"),
        ("RYGB", Match(0, 1), "order"),
        ("RYBB", Match(0, 1), "one-symbol"),
        (UNMATCHABLE, Match(0, 1), "symbols"),
    ],
)
def test_a_wrong_claim_is_told_by_its_flaw(tile, claim, flaw):
    assert wrong_claim(Look(tile_number=1, tile=tile, board=lay(BOARD)), claim).flaw == flaw


def test_what_a_wrong_claim_showed_is_a_tile_that_it_would_match():
    rng = Random(1)
    for look in dealt_tiles():
        claim = rng.choice([one for one in claims(look.board) if one not in look.matches])
        told = wrong_claim(look, claim)
        assert is_match(look.board, told.shown, claim)
        assert (told.flaw == "mirror") == is_match(look.board, look.tile[::-1], claim)


@pytest.mark.parametrize("variation", ["standard", "sprint"])
@pytest.mark.parametrize("seed", range(2))
def test_every_claim_holds_against_the_record_of_bots(variation, seed):
    table = GameHarness(ACUITY, ("ada", "ben"), seed=seed, variation=variation, pile=14)
    play_as_bots(table, dict.fromkeys(table.players, "easy"), seed)
    for player in table.players:
        told = advice(table, player)
        assert told.woopses == table.state.misses.get(player, 0)
        won = [one for one in table.state.outcomes if one.winner == player and one.match]
        found = {(look.tile, look.found, look.took) for look in told.looks if look.found}
        assert {(one.tile, one.match, one.took) for one in won} <= found
        for look in told.looks:
            assert not any(is_match(look.board, look.tile, one) for one in look.wrong_claims)
            assert not look.is_missed or is_match(look.board, look.tile, look.matches[0])
            assert not (look.is_missed and look.found)
