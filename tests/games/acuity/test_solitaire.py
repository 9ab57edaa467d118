"""Solitaire, and the Cooperative Game that is made from it."""

import pytest

from server.games.kit.results import RecordAttempt
from tests.support.acuity import (
    LATE,
    LATE_TILE,
    RIGHT,
    TILE,
    TURNING,
    TURNING_TILE,
    UNMATCHABLE,
    WRONG,
    OpenBoardHarness,
)
from tests.support.rules import PLAYERS

WHOLE_PILE = (TILE,) * 34


def alone(tiles=WHOLE_PILE, **settings):
    return OpenBoardHarness("solitaire", ["ada"], tiles, **settings)


def together(tiles=WHOLE_PILE, **settings):
    return OpenBoardHarness("cooperative", PLAYERS, tiles, **settings)


def test_the_first_tile_and_the_clock_wait_for_the_countdown():
    game = alone(countdown_s=3)
    assert (game.view()["tile"], game.view()["pile"]) == (None, 34)
    assert game.refused("ada", "show", tile_number=1, **RIGHT) == "wrong-phase"
    game.wait(5)
    assert (game.view()["tile"], game.view()["running_ms"]) == (TILE, 2000)


def test_only_the_face_up_tile_can_be_matched_and_then_the_next_is_up():
    game = alone()
    assert game.refused("ada", "show", tile_number=2, **RIGHT) == "wrong-tile"
    game.show("ada", 1)
    assert (game.view()["tile_number"], game.view()["pile"]) == (2, 32)


def test_a_tile_set_aside_can_be_matched_after_a_turn_has_changed_the_board():
    game = alone([LATE_TILE, TURNING_TILE])
    game.do("ada", "set_aside", tile_number=1)
    assert game.view()["aside"] == [{"tile_number": 1, "tile": LATE_TILE}]
    game.show("ada", 2, TURNING)
    game.show("ada", 1, LATE)
    assert game.view()["ending"] == "all-matched"


def test_a_wrong_match_adds_ten_seconds_and_the_player_goes_straight_on():
    game = alone([TILE])
    game.wait(3)
    game.show("ada", 1, WRONG)
    assert game.view()["running_ms"] == 13_000
    game.show("ada", 1)
    assert game.view()["took_ms"] == 13_000


def test_endless_wrong_matches_are_all_counted_and_do_not_grow_the_state():
    game, sizes = alone([TILE, TILE]), set()
    game.do("ada", "set_aside", tile_number=1)
    for _ in range(20):
        game.show("ada", 1, WRONG)
        game.show("ada", 2, WRONG)
        sizes.add(len(game.state.open_board.missed))
    assert (sizes, game.each("misses")) == ({2}, [40])
    game.show("ada", 1)
    assert len(game.state.open_board.outcomes[0].misses) == 20


def test_solitaire_has_no_time_limit():
    game = alone()
    game.wait(86_400)
    assert game.phase == "looking"


@pytest.mark.parametrize(("board", "pile"), [("6x6", 34), ("5x5", 45), ("4x6", 46)])
def test_a_full_clear_is_a_marked_record_for_its_board_size(board, pile):
    game = alone([TILE] * pile, board=board)
    game.show("ada", 1, WRONG)
    game.match("ada", range(1, pile + 1))
    assert game.result.attempt == RecordAttempt(
        f"solitaire-{board}", (pile + 10) * 1000, perfect=True
    )


def test_when_no_remaining_tile_can_be_matched_the_game_says_so_and_counts_as_cleared():
    game = alone([UNMATCHABLE, *[TILE] * 32, UNMATCHABLE])
    game.do("ada", "set_aside", tile_number=1)
    game.match("ada", range(2, 34))
    assert game.view()["ending"] == "stuck"
    assert game.result.attempt == RecordAttempt("solitaire-6x6", 32_000, perfect=False)


def test_setting_every_tile_aside_clears_nothing():
    game = alone([TILE, TILE])
    game.do("ada", "set_aside", tile_number=1)
    game.do("ada", "set_aside", tile_number=2)
    assert (game.phase, game.view()["tile"]) == ("looking", None)
    assert game.refused("ada", "set_aside", tile_number=2) == "wrong-tile"


def test_giving_up_ends_the_game_with_no_record():
    game = alone()
    game.match("ada", range(1, 34))
    game.do("ada", "give_up")
    assert (game.view()["ending"], game.each("score"), game.result.attempt) == (
        "gave-up",
        [33],
        None,
    )


def test_a_shortened_pile_sets_no_record():
    game = alone([TILE] * 33, pile=33)
    game.match("ada", range(1, 34))
    assert (game.view()["ending"], game.result.attempt) == ("all-matched", None)


@pytest.mark.parametrize("begin", [alone, together])
@pytest.mark.parametrize(("each_s", "counts"), [(0.499, False), (0.5, True)])
def test_play_faster_than_a_persons_sets_no_record(begin, each_s, counts):
    game = begin()
    game.match("ada", range(1, 35), each_s)
    assert bool(game.result.attempt) == counts


def test_in_a_group_anyone_may_match_or_set_aside():
    game = together()
    game.do("ben", "set_aside", tile_number=1)
    game.show("ada", 2)
    game.show("cy", 1)
    assert (game.each("tiles"), game.view()["aside"]) == ([1, 0, 1], [])


def test_of_two_who_answer_the_same_tile_the_later_is_refused_without_penalty():
    game = together()
    game.show("ada", 1)
    assert game.refused("ben", "show", tile_number=1, **RIGHT) == "wrong-tile"
    assert game.refused("cy", "set_aside", tile_number=1) == "wrong-tile"


def test_in_a_group_a_wrong_match_sits_that_player_out_and_adds_no_time():
    game = together()
    game.show("ben", 1, WRONG)
    game.wait(9.999)
    assert game.refused("ben", "show", tile_number=1, **RIGHT) == "sitting-out"
    assert game.refused("ben", "set_aside", tile_number=1) == "sitting-out"
    game.wait(0.001)
    assert (game.who("sitting_out"), game.view()["running_ms"]) == ([], 10_000)


def test_a_group_has_five_minutes_from_the_end_of_the_countdown():
    game = together(countdown_s=3)
    game.wait(302.999)
    assert game.view()["ends_in_ms"] == 1
    game.wait(0.001)
    assert (game.view()["ending"], game.result.attempt) == ("time", None)


def test_a_group_that_clears_the_pile_shares_first_place_and_a_record():
    game = together()
    game.match("ada", range(1, 30))
    game.match("ben", range(30, 35))
    assert (game.ranks, game.result.attempt) == (
        [1, 1, 1],
        RecordAttempt("cooperative-6x6", 34_000, True),
    )


def test_a_group_with_a_help_on_sets_no_record():
    game = together(helps={"cy": ["natural-only"]})
    game.match("ada", range(1, 35))
    assert game.result.attempt is None


def test_a_group_is_stuck_once_the_only_player_who_was_allowed_a_match_has_left():
    game = together(helps={"ada": ["turning-only"], "ben": ["no-outside-edge"]})
    assert game.result is None
    game.leave("cy")
    assert game.view()["ending"] == "stuck"


def test_only_the_host_gives_up_for_a_group():
    game = together()
    assert game.refused("ben", "give_up") == "not-host"
    game.do("ada", "give_up")
    assert game.view()["ending"] == "gave-up"


def test_the_last_of_a_group_plays_on_alone():
    game = together()
    game.leave("ada")
    game.leave("ben")
    game.show("cy", 1)
    assert game.phase == "looking"
