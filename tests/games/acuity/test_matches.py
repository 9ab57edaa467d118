"""The tiles, the board, and what counts as a match."""

import json
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

from server.games.acuity.board import Match, Turn, claims, is_match, lay, matches
from server.games.acuity.game import ACUITY
from server.games.acuity.settings import deal
from server.games.acuity.tiles import DECK, orientations
from tests.support.acuity import BOARD

RECORDED = [
    json.loads(line)
    for line in Path(__file__).with_name("acuity-matches.jsonl").read_text().splitlines()
]


def dealt(**settings):
    return deal(ACUITY.read_settings(settings), Random(1))


def test_the_deck_is_each_of_the_70_possible_tiles_once():
    shown = Counter(face for tile in DECK for face in orientations(tile))
    assert len(DECK) == 70
    assert shown == Counter(map("".join, product("RYGB", repeat=4)))


def test_a_deal_lays_36_tiles_turned_at_random_and_stacks_the_other_34():
    (layout,) = dealt()
    laid = [tile for row in layout.board for tile in row]
    assert [len(row) for row in layout.board] == [6] * 6
    assert Counter(map(orientations, [*laid, *layout.pile])) == Counter(map(orientations, DECK))
    assert set(laid) - set(DECK)


def test_each_round_has_its_own_shuffle_and_pile_shortens_it():
    first, second = dealt(rounds=2, pile=5)
    assert first.board != second.board
    assert len(first.pile) == len(second.pile) == 5


@pytest.mark.parametrize(("board", "count"), [("6x6", 85), ("5x5", 56), ("4x6", 53)])
def test_a_place_is_any_block_of_four_symbols_that_is_not_one_tile(board, count):
    places = [claim for claim in claims(lay(dealt(board=board)[0].board)) if not claim.turn]
    assert len(places) == count
    assert not [place for place in places if place.row % 2 == place.column % 2 == 0]


@pytest.mark.parametrize(
    ("tile", "place"), [("RYBG", Match(0, 1)), ("RGGG", Match(1, 0)), ("GBBG", Match(1, 1))]
)
def test_a_match_lies_across_an_edge_or_a_corner(tile, place):
    assert is_match(lay(BOARD), tile, place)


@pytest.mark.parametrize("tile", ["RYBG", "GRYB", "BGRY", "YBGR"])
def test_a_place_matches_a_tile_in_any_orientation(tile):
    assert matches(lay(BOARD), tile) == (Match(0, 1),)


def test_a_mirror_image_does_not_match():
    assert not is_match(lay(BOARD), "YRGB", Match(0, 1))


def test_a_turning_match_needs_its_turn_in_the_right_direction():
    board = lay(BOARD)
    assert is_match(board, "RYBR", Match(0, 1, Turn(0, 0, "clockwise")))
    assert not is_match(board, "RYBR", Match(0, 1, Turn(0, 0, "counterclockwise")))
    assert not is_match(board, "RYBR", Match(0, 1))


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: case["tile"])
def test_matching_agrees_with_two_brute_force_programs(case):
    board = lay([row.split() for row in case["board"]])
    expected = {
        Match(one["row"], one["column"], Turn(**one["turn"]) if "turn" in one else None)
        for one in case["matches"]
    }
    assert Counter(matches(board, case["tile"])) == Counter(expected)
    assert {claim for claim in claims(board) if is_match(board, case["tile"], claim)} == expected
