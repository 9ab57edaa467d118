"""The course of a standard game: flips, rounds, seats, secrets and ratings."""

import pytest

from tests.support.acuity import (
    RIGHT,
    TILE,
    TURNING,
    TURNING_TILE,
    UNMATCHABLE,
    WRONG,
    StandardHarness,
)

TWO = ("ada", "ben")


def test_the_host_flips_the_first_tile_after_the_countdown():
    hunt = StandardHarness(flipped=False, countdown_s=3)
    assert hunt.refused("ada", "flip") == "wrong-phase"
    hunt.wait(3)
    assert hunt.refused("ben", "flip") == "not-flipper"
    assert hunt.refused("ben", "call") == "wrong-phase"
    hunt.do("ada", "flip")
    view = hunt.view()
    assert (view["phase"], view["tile"], view["tile_number"], view["pile"]) == (
        "looking",
        TILE,
        1,
        7,
    )


def test_only_one_tile_is_face_up_at_a_time():
    assert StandardHarness().refused("ada", "flip") == "wrong-phase"


def test_a_tile_flips_itself_after_four_seconds():
    hunt = StandardHarness(flipped=False)
    hunt.wait(3.999)
    assert (hunt.phase, hunt.view()["tile"]) == ("between", None)
    hunt.wait(0.001)
    assert hunt.view()["tile"] == TILE


def test_when_the_pile_is_used_up_the_most_tiles_win():
    hunt = StandardHarness(tiles=[TILE] * 3)
    hunt.win("ben", "cy")
    assert hunt.result is None
    hunt.win("ben")
    assert hunt.phase == "finished"
    assert [(one.score, one.rank) for one in hunt.result.standings] == [(0, 3), (2, 1), (1, 2)]


def test_equal_scores_share_a_rank():
    hunt = StandardHarness(tiles=[TILE] * 2)
    hunt.win("ada", "ben")
    assert hunt.each("rank") == [1, 1, 3]


def test_a_new_round_has_its_own_board_and_the_host_flips_first():
    hunt = StandardHarness(tiles=[TURNING_TILE], rounds=2)
    fresh_board = hunt.view()["board"]
    hunt.claim("ben", TURNING)
    view = hunt.view()
    assert (view["round"], view["tile_number"], view["flipper"]) == (2, 2, "ada")
    assert view["board"] == fresh_board


def test_scores_add_up_over_rounds():
    hunt = StandardHarness(tiles=[TILE] * 2, rounds=2)
    hunt.win("ben", "ben", "ben", "cy")
    assert (hunt.phase, hunt.each("score")) == ("finished", [0, 3, 1])


@pytest.mark.parametrize("kind", ["call", "challenge"])
def test_a_late_arrival_only_watches(kind):
    assert StandardHarness().refused("late", kind) == "not-seated"


def test_play_goes_on_when_a_caller_drops_out_holding_the_floor():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.drop("ben")
    hunt.claim("cy", RIGHT)
    hunt.wait(2.5)
    assert hunt.who("tiles") == ["cy"]


def test_reconnecting_does_not_end_sitting_out():
    hunt = StandardHarness()
    hunt.miss("ben")
    hunt.drop("ben")
    hunt.connect("ben")
    assert hunt.refused("ben", "call") == "sitting-out"


def test_the_game_does_not_hang_when_one_is_wrong_and_goes_and_the_other_is_wrong_too():
    hunt = StandardHarness(TWO)
    hunt.miss("ben")
    hunt.drop("ben")
    hunt.miss("ada")
    hunt.claim("ada", RIGHT)
    assert hunt.who("tiles") == ["ada"]


def test_with_one_player_connected_the_next_tile_waits_a_minute():
    hunt = StandardHarness(TWO, flipped=False)
    hunt.drop("ben")
    hunt.wait(59.999)
    assert hunt.refused("ada", "flip") == "waiting-for-player"
    hunt.wait(0.001)
    assert hunt.phase == "looking"


def test_a_player_who_is_alone_cannot_challenge_during_that_minute():
    hunt = StandardHarness(TWO)
    hunt.drop("ben")
    assert hunt.refused("ada", "challenge") == "waiting-for-player"
    hunt.wait(60)
    hunt.do("ada", "challenge")


def test_the_wait_ends_when_a_second_player_is_back():
    hunt = StandardHarness(TWO, flipped=False)
    hunt.drop("ben")
    hunt.wait(20)
    hunt.connect("ben")
    assert hunt.phase == "between"
    hunt.wait(4)
    assert hunt.phase == "looking"


def test_one_who_leaves_gives_up_the_floor_and_ranks_last():
    hunt = StandardHarness()
    hunt.win("ben", "ben")
    hunt.do("ben", "call")
    hunt.claim("cy", RIGHT)
    hunt.leave("ben")
    assert (hunt.each("score"), hunt.each("rank")) == ([0, 2, 1], [2, 3, 1])


def test_with_one_seat_left_the_game_ends():
    hunt = StandardHarness(TWO)
    hunt.win("ben")
    hunt.leave("ben")
    assert [one.rank for one in hunt.result.standings] == [1, 2]


@pytest.mark.parametrize("viewer", ["ada", None])
def test_no_view_depends_on_tiles_that_are_face_down(viewer):
    one, other = (
        StandardHarness(tiles=[TILE, TILE, TILE]),
        StandardHarness(tiles=[TILE, UNMATCHABLE, TURNING_TILE]),
    )
    assert one.view(viewer) == other.view(viewer)
    one.claim("ada", RIGHT)
    other.claim("ada", RIGHT)
    assert one.view(viewer) == other.view(viewer)


def test_no_view_tells_whether_or_where_the_tile_matches():
    one, other = StandardHarness(tiles=[TILE]), StandardHarness(tiles=[UNMATCHABLE])
    assert one.view("ada") | {"tile": None} == other.view("ada") | {"tile": None}


@pytest.mark.parametrize("viewer", ["ada", None])
def test_pointing_and_later_callers_are_unseen(viewer):
    hunt = StandardHarness()
    hunt.do("ben", "call")
    before = hunt.view(viewer)
    hunt.do("ben", "point", **WRONG)
    hunt.claim("cy", RIGHT)
    assert hunt.view(viewer) == before


def test_a_caller_sees_their_own_pointing_and_time_left():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.wait(1)
    hunt.do("ben", "point", **RIGHT)
    assert hunt.view("ben")["call"] == {
        "pointed": {"row": 0, "column": 1},
        "shown": None,
        "behind_ms": 0,
        "ends_in_ms": 5000,
    }


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({}, None),
        ({"challenge_s": 29}, "short-clock"),
        ({"point_s": 2.4}, "short-clock"),
        ({"show_s": 5}, "short-clock"),
        ({"challenge_s": 60, "point_s": 5, "show_s": 10}, None),
        ({"pause_s": 0, "countdown_s": 0, "pile": 3}, None),
    ],
)
def test_a_short_clock_for_calling_or_challenging_makes_a_game_unrated(settings, reason):
    assert StandardHarness(flipped=False, **settings).unrated == reason


@pytest.mark.parametrize(
    ("calls_s", "too_fast"),
    [
        ([0.499] * 5, ["ben"]),
        ([0.5] * 5, []),
        ([0.1] * 4, []),
        ([0.1, 0.1, 0.1, 60, 60], ["ben"]),
        ([0, 0, 0.6, 0.6, 0.6], []),
    ],
)
def test_a_median_call_under_half_a_second_over_five_tiles_is_too_fast(calls_s, too_fast):
    hunt = StandardHarness(tiles=[TILE] * len(calls_s))
    for seconds in calls_s:
        hunt.win("ben", after_s=seconds)
    assert hunt.too_fast == too_fast


@pytest.mark.parametrize(("pile", "rounds", "length"), [(1, 1, 0.1), (3, 2, 0.6), (6, 2, 1)])
def test_a_game_of_fewer_than_ten_tiles_counts_in_proportion(pile, rounds, length):
    hunt = StandardHarness(tiles=[TILE] * pile, rounds=rounds)
    hunt.win(*["ada"] * pile * rounds)
    assert hunt.result.length == length


def test_a_game_that_ends_early_counts_by_the_tiles_that_were_shown():
    hunt = StandardHarness()
    hunt.win("ada", "ben")
    hunt.end_round()
    assert hunt.result.length == 0.3


def test_one_who_sits_out_is_told_how_long_that_can_last():
    hunt = StandardHarness()
    hunt.wait(20)
    hunt.miss("ada")
    assert hunt.view()["back_in_ms"] == 100_000
