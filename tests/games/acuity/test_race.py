"""The Race Game. With nine tiles, Ada has 1 to 3, Ben 4 to 6 and Cy 7 to 9."""

import pytest

from tests.support.acuity import (
    RIGHT,
    TILE,
    TURNING,
    TURNING_TILE,
    UNMATCHABLE,
    WRONG,
    OpenBoardHarness,
)
from tests.support.rules import PLAYERS


def racing(tiles=(TILE,) * 9, players=PLAYERS, **settings):
    return OpenBoardHarness("race", players, tiles, **settings)


def hand(race, viewer):
    return [tile["tile_number"] for tile in race.view(viewer)["hand"]]


def down_to_a_held_tile(race, player):
    *others, last = hand(race, player)
    race.match(player, others)
    race.do(player, "hold", tile_number=last)


def declared(**settings):
    """Ada has just declared, holding tile 3."""
    race = racing(**settings)
    down_to_a_held_tile(race, "ada")
    race.do("ada", "declare")
    return race


def test_the_pile_is_dealt_out_equally_and_what_is_left_over_is_out_of_play():
    race = racing([TILE] * 11)
    assert [hand(race, player) for player in PLAYERS] == [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
    assert race.refused("cy", "show", tile_number=10, **RIGHT) == "wrong-tile"


def test_nobody_sees_or_plays_a_tile_during_the_countdown():
    race = racing(countdown_s=3)
    assert hand(race, "ada") == []
    assert race.refused("ada", "show", tile_number=1, **RIGHT) == "wrong-phase"
    race.wait(3)
    assert hand(race, "ada") == [1, 2, 3]


def test_everyone_matches_their_own_tiles_in_any_order_with_no_call():
    race = racing()
    race.show("ben", 6)
    race.show("ada", 2)
    assert race.each("tiles_left") == [2, 2, 3]
    assert race.refused("ada", "show", tile_number=4, **RIGHT) == "wrong-tile"
    assert race.refused("ada", "show", tile_number=2, **RIGHT) == "wrong-tile"
    assert race.refused("ada", "call", tile_number=1) == "unknown-command"


def test_the_first_to_match_them_all_wins_and_the_rest_rank_by_tiles_left():
    race = racing()
    race.match("cy", [7])
    race.match("ben", [4, 5, 6])
    assert (race.view()["ending"], race.ranks) == ("all-matched", [3, 1, 2])


def test_a_wrong_match_sits_out_for_ten_seconds_while_the_others_play():
    race = racing()
    race.show("ada", 1, WRONG)
    race.show("ben", 4)
    race.wait(9.999)
    assert race.refused("ada", "show", tile_number=2, **RIGHT) == "sitting-out"
    race.wait(0.001)
    race.show("ada", 1)
    assert race.each("score") == [1, 1, 0]


def test_a_match_that_a_rival_spoiled_in_the_last_second_costs_nothing():
    race = racing([TURNING_TILE] + [TILE] * 8)
    race.show("ada", 1, TURNING)
    race.wait(1)
    assert race.refused("ben", "show", tile_number=4, **RIGHT) == "spoiled"
    race.wait(0.001)
    race.show("ben", 4, RIGHT)
    assert race.who("sitting_out") == ["ben"]


def test_a_rivals_turn_does_not_excuse_a_match_that_was_wrong_anyway():
    race = racing([TURNING_TILE] + [TILE] * 8)
    race.show("ada", 1, TURNING)
    race.show("ben", 4, WRONG)
    assert race.who("sitting_out") == ["ben"]


def test_spoiling_ones_own_match_is_no_excuse_even_just_after_a_rivals_match():
    race = racing([TURNING_TILE] + [TILE] * 8)
    race.show("ben", 4)
    race.show("ada", 1, TURNING)
    race.show("ada", 2, RIGHT)
    assert race.who("sitting_out") == ["ada"]


@pytest.mark.parametrize(("dealt", "most"), [(1, 1), (3, 1), (4, 2), (6, 2), (17, 6)])
def test_at_most_a_third_of_a_hand_rounded_up_may_be_held(dealt, most):
    race = racing([TILE] * 2 * dealt, ("ada", "ben"))
    race.do("ben", "hold", tile_number=dealt + 1)
    for number in range(1, most + 1):
        race.do("ada", "hold", tile_number=number)
    reason = race.refused("ada", "hold", tile_number=most + 1)
    assert reason == ("too-many-held" if dealt > most else "wrong-tile")


def test_letting_go_of_a_held_tile_or_matching_it_makes_room_for_another():
    race = racing()
    race.do("ada", "hold", tile_number=1)
    race.do("ada", "hold", tile_number=1, held=False)
    race.do("ada", "hold", tile_number=2)
    race.show("ada", 2)
    race.do("ada", "hold", tile_number=3)
    assert [tile["held"] for tile in race.view("ada")["hand"]] == [False, True]


def test_only_a_player_who_is_out_of_all_but_held_tiles_may_declare():
    race = racing()
    race.do("ada", "hold", tile_number=3)
    race.match("ada", [1])
    assert race.refused("ada", "declare") == "tiles-left"


def test_a_player_who_sits_out_may_not_declare():
    race = racing()
    down_to_a_held_tile(race, "ada")
    race.show("ada", 3, WRONG)
    assert race.refused("ada", "declare") == "sitting-out"


def test_a_player_who_is_alone_waits_a_minute_to_declare():
    race = racing()
    down_to_a_held_tile(race, "ada")
    race.drop("ben")
    race.drop("cy")
    assert race.refused("ada", "declare") == "waiting-for-player"
    race.wait(60)
    race.do("ada", "declare")
    assert race.view()["declaration"]["by"] == "ada"


@pytest.mark.parametrize("viewer", ["ben", None])
def test_a_hand_and_what_it_holds_are_private_until_declared(viewer):
    race, other = racing(), racing([TILE, TILE, UNMATCHABLE] + [TILE] * 6)
    down_to_a_held_tile(race, "ada")
    other.match("ada", [1, 2])
    assert race.view(viewer) == other.view(viewer)
    race.do("ada", "declare")
    assert race.view(viewer)["declaration"]["tiles"] == [{"tile_number": 3, "tile": TILE}]


def test_a_declarer_wins_after_thirty_seconds_even_over_one_with_as_few_tiles():
    race = racing()
    race.match("ben", [4, 5])
    down_to_a_held_tile(race, "ada")
    race.do("ada", "declare")
    race.wait(29.999)
    assert race.result is None
    race.wait(0.001)
    assert (race.view()["ending"], race.ranks) == ("declared", [1, 2, 3])


def test_during_a_declaration_only_its_tiles_can_be_matched_and_only_by_the_others():
    race = declared()
    assert race.refused("ben", "show", tile_number=4, **RIGHT) == "wrong-tile"
    assert race.refused("ada", "show", tile_number=3, **RIGHT) == "declarer"


def test_there_is_one_declaration_at_a_time():
    race = racing()
    down_to_a_held_tile(race, "ada")
    down_to_a_held_tile(race, "ben")
    race.do("ada", "declare")
    assert race.refused("ben", "declare") == "declaration-under-way"


def test_a_wrong_answer_to_a_declaration_sits_out_and_leaves_it_standing():
    race = declared()
    race.show("ben", 3, WRONG)
    assert (race.who("sitting_out"), race.view()["declaration"]["by"]) == (["ben"], "ada")


def test_a_beaten_declarer_is_out_and_ranks_last_while_the_others_play_on():
    race = declared()
    race.show("ben", 3)
    race.wait(60)
    assert race.each("tiles_left")[1:] == [3, 3]
    assert race.refused("ada", "declare") == "beaten"
    race.match("cy", [7, 8, 9])
    assert race.ranks == [3, 2, 1]


def test_the_last_player_standing_wins():
    race = declared(tiles=[TILE] * 6, players=("ada", "ben"))
    race.show("ben", 3)
    assert (race.view()["ending"], race.ranks) == ("last-standing", [2, 1])


def test_a_declarer_who_leaves_wins_nothing():
    race = declared()
    race.leave("ada")
    race.wait(30)
    race.match("ben", [4, 5, 6])
    assert race.ranks == [3, 1, 2]


def test_a_race_in_which_nobody_can_match_or_declare_ends_at_once_ranked_by_tiles_left():
    race = racing([UNMATCHABLE] * 5 + [TILE] + [UNMATCHABLE] * 3)
    assert race.result is None
    race.show("ben", 6)
    assert (race.view()["ending"], race.ranks) == ("stuck", [2, 1, 2])


def test_a_race_goes_on_while_someone_could_still_declare():
    race = racing([TILE, TILE] + [UNMATCHABLE] * 7)
    race.match("ada", [1, 2])
    assert race.result is None


def test_matches_that_a_help_forbids_do_not_keep_a_race_going():
    race = racing([TILE] + [UNMATCHABLE] * 8, helps={"ada": ["no-outside-edge"]})
    assert race.view()["ending"] == "stuck"


@pytest.mark.parametrize(("each_s", "too_fast"), [(0.499, ["ada"]), (0.5, [])])
def test_a_racer_who_matches_in_under_half_a_second_a_tile_is_too_fast(each_s, too_fast):
    race = racing([TILE] * 15)
    race.match("ada", range(1, 6), each_s)
    assert race.too_fast == too_fast


def test_a_race_in_which_nobody_matches_for_three_minutes_ends_ranked_by_tiles_left():
    race = racing([TILE, UNMATCHABLE, UNMATCHABLE] + [TILE] * 6)
    race.wait(100)
    race.show("ada", 1)
    race.do("ada", "hold", tile_number=2)
    race.wait(100)
    race.show("ada", 3, WRONG)
    race.drop("ben")
    race.wait(79.999)
    assert race.view()["idle_ends_in_ms"] == 1
    race.wait(0.001)
    assert (race.view()["ending"], race.ranks) == ("time", [1, 2, 2])


def test_a_beaten_declarer_does_not_wait_for_ever_on_idle_racers():
    race = declared()
    race.show("ben", 3)
    race.wait(180)
    assert (race.view()["ending"], race.ranks) == ("time", [3, 1, 1])
    assert race.each("beaten_by") == ["ben", None, None]


def test_a_declaration_outlasts_the_three_minutes_which_begin_again_if_its_declarer_leaves():
    race = declared(challenge_s=600)
    race.wait(599)
    race.leave("ada")
    assert race.view()["idle_ends_in_ms"] == 180_000


def test_a_race_waits_while_nobody_is_connected():
    race = racing()
    for player in PLAYERS:
        race.drop(player)
    race.wait(3600)
    race.connect("cy")
    assert race.view()["idle_ends_in_ms"] == 180_000


@pytest.mark.parametrize(("pile", "length"), [(5, 0.3), (11, 0.9), (12, 1)])
def test_a_race_of_fewer_than_ten_dealt_tiles_counts_in_proportion(pile, length):
    race = racing([TILE] * pile)
    race.match("ada", hand(race, "ada"))
    assert race.result.length == length
