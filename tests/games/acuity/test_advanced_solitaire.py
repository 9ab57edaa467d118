"""Advanced Solitaire, whose board grows by each tile that is not matched."""

import pytest

from server.games.kit.results import RecordAttempt
from tests.support.acuity import RIGHT, TILE, WRONG, OpenBoardHarness

ABOVE = {"row": -1, "column": 0}


def growing(tiles=(TILE,) * 66, **settings):
    return OpenBoardHarness("advanced-solitaire", ["ada"], tiles, **settings)


def board(game):
    return {(laid["row"], laid["column"]): laid["tile"] for laid in game.view()["board"]}


def test_a_matched_tile_leaves_the_board_as_small_as_it_was():
    game = growing()
    game.show("ada", 1)
    assert (len(board(game)), game.view()["tile_number"]) == (4, 2)


@pytest.mark.parametrize(("quarter_turns", "laid"), [(0, "RYBG"), (1, "GRYB"), (3, "YBGR")])
def test_the_player_chooses_where_an_unmatched_tile_goes_and_which_way_up(quarter_turns, laid):
    game = growing()
    game.do("ada", "lay", tile_number=1, quarter_turns=quarter_turns, **ABOVE)
    assert (board(game)[-1, 0], game.view()["tile_number"]) == (laid, 2)


@pytest.mark.parametrize(("row", "column"), [(0, 0), (-1, -1), (2, 2), (0, 3)])
def test_a_tile_goes_on_a_free_spot_that_shares_a_side_with_another(row, column):
    assert growing().refused("ada", "lay", tile_number=1, row=row, column=column) == "bad-spot"


def test_a_wrong_match_sends_the_tile_to_the_board():
    game = growing()
    game.show("ada", 1, WRONG)
    assert game.refused("ada", "show", tile_number=1, **RIGHT) == "wrong-phase"
    game.do("ada", "lay", tile_number=1, **ABOVE)
    assert (game.phase, game.each("score")) == ("looking", [5])


def test_a_tile_that_was_laid_makes_new_places():
    game = growing([TILE, "GBRR"])
    game.do("ada", "lay", tile_number=1, **ABOVE)
    game.show("ada", 2, ABOVE)
    assert (game.phase, game.each("tiles")) == ("finished", [1])


def test_a_match_on_a_tile_that_was_laid_a_moment_ago_can_be_wrong():
    game = growing()
    game.do("ada", "lay", tile_number=1, **ABOVE)
    game.show("ada", 2, ABOVE)
    assert game.phase == "laying"


def test_a_place_counts_only_where_all_four_of_its_symbols_exist():
    game = growing()
    game.do("ada", "lay", tile_number=1, **ABOVE)
    assert game.refused("ada", "show", tile_number=2, row=-1, column=1) == "out-of-range"


def test_the_score_and_the_record_are_the_size_of_the_board_at_the_end():
    game = growing()
    game.match("ada", range(1, 66))
    game.do("ada", "lay", tile_number=66, **ABOVE)
    assert (game.result.standings[0].score, game.result.attempt) == (
        5,
        RecordAttempt("advanced-solitaire", 5),
    )


def test_giving_up_sets_no_record_and_counts_the_rest_as_laid():
    game = growing()
    game.match("ada", range(1, 66))
    game.do("ada", "give_up")
    assert game.result.attempt is None
    assert game.result.standings[0].score == 4 + 1


@pytest.mark.parametrize(("pile", "each_s"), [(65, 1), (66, 0.499)])
def test_a_shortened_pile_or_play_faster_than_a_persons_sets_no_record(pile, each_s):
    game = growing([TILE] * pile, pile=pile)
    game.match("ada", range(1, pile + 1), each_s)
    assert game.result.attempt is None
