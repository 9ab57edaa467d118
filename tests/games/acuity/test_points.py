"""The Point Game: the standard game, with tiles of different worth."""

import pytest

from tests.support.acuity import (
    CENTER,
    CENTER_TILE,
    RIGHT,
    TILE,
    TURNING,
    TURNING_TILE,
    StandardHarness,
)


@pytest.mark.parametrize(("tile", "place", "worth"), [(TILE, RIGHT, 2), (TURNING_TILE, TURNING, 1)])
def test_a_natural_match_is_worth_two_and_a_turning_match_one(tile, place, worth):
    hunt = StandardHarness(tiles=[tile, TILE], variation="points")
    hunt.claim("ben", place)
    assert (hunt.each("score"), hunt.each("tiles")) == ([0, worth, 0], [0, 1, 0])


def test_a_needless_turn_makes_a_turning_match():
    hunt = StandardHarness(tiles=[CENTER_TILE], variation="points")
    hunt.claim("ben", CENTER | {"turn": {"row": 1, "column": 0, "direction": "clockwise"}})
    assert hunt.each("score") == [0, 1, 0]


def test_a_tile_won_by_challenge_is_worth_one():
    hunt = StandardHarness(variation="points")
    hunt.do("ben", "challenge")
    hunt.wait(30)
    assert hunt.each("score") == [0, 1, 0]


def test_a_beaten_challenger_pays_the_cheapest_tile_with_its_worth():
    hunt = StandardHarness(variation="points")
    hunt.win("ada")
    hunt.do("ada", "challenge")
    hunt.wait(30)
    hunt.flip()
    assert hunt.each("score") == [3, 0, 0]

    hunt.do("ada", "challenge")
    hunt.win("ben")
    assert hunt.each("score") == [2, 3, 0]

    hunt.do("ada", "challenge")
    hunt.win("cy")
    assert (hunt.each("score"), hunt.each("tiles")) == ([0, 3, 4], [0, 2, 2])


def test_points_decide_the_ranks_where_tiles_are_equal():
    hunt = StandardHarness(tiles=[TILE, TURNING_TILE], variation="points")
    hunt.win("cy")
    hunt.claim("ben", TURNING)
    assert hunt.ranks == [3, 2, 1]


def test_a_snatched_tile_is_worth_what_the_snatcher_showed():
    hunt = StandardHarness(tiles=[CENTER_TILE], variation="points", helps={"cy": ["snatch"]})
    hunt.claim("ada", CENTER)
    hunt.do("cy", "show", **CENTER, turn={"row": 1, "column": 0, "direction": "clockwise"})
    assert hunt.each("score") == [0, 0, 1]
