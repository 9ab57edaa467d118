"""The Challenge: a bet that the others will not show a match in time."""

import pytest

from tests.support.acuity import RIGHT, TILE, UNMATCHABLE, WRONG, StandardHarness


@pytest.mark.parametrize(("settings", "seconds"), [({}, 30), ({"challenge_s": 7.5}, 7.5)])
def test_an_unanswered_challenge_wins_the_tile_even_where_a_match_existed(settings, seconds):
    hunt = StandardHarness(**settings)
    hunt.do("ben", "challenge")
    hunt.wait(seconds - 0.001)
    assert hunt.view()["challenge"] == {"by": "ben", "ends_in_ms": 1}
    hunt.wait(0.001)
    assert (hunt.each("tiles"), hunt.view()["flipper"]) == ([0, 1, 0], "ben")


def test_whoever_answers_a_challenge_wins_the_tile_and_takes_one_from_the_challenger():
    hunt = StandardHarness()
    hunt.win("ben", "ben")
    hunt.do("ben", "challenge")
    hunt.claim("cy", RIGHT)
    assert hunt.each("tiles") == hunt.each("score") == [0, 1, 2]


def test_a_challenger_with_no_tiles_pays_nothing():
    hunt = StandardHarness()
    hunt.do("ben", "challenge")
    hunt.claim("cy", RIGHT)
    assert hunt.each("score") == [0, 0, 1]


def test_only_tiles_of_the_current_round_pay_penalties():
    hunt = StandardHarness(tiles=[TILE], rounds=2)
    hunt.win("ben")
    hunt.do("ben", "challenge")
    hunt.claim("cy", RIGHT)
    assert hunt.each("score") == [0, 1, 1]


def test_the_challenger_may_not_call():
    hunt = StandardHarness()
    hunt.do("ben", "challenge")
    assert hunt.refused("ben", "call") == "challenger"


def test_there_is_one_challenge_at_a_time():
    hunt = StandardHarness()
    hunt.do("ben", "challenge")
    assert hunt.refused("cy", "challenge") == "challenge-under-way"


def test_there_is_no_challenge_while_someone_has_the_floor():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    assert hunt.refused("cy", "challenge") == "floor-taken"


def test_a_wrong_caller_sits_out_the_challenge_while_its_clock_runs_on():
    hunt = StandardHarness()
    hunt.do("ada", "challenge")
    hunt.do("ben", "call")
    hunt.wait(2)
    hunt.do("ben", "show", **WRONG)
    assert hunt.refused("ben", "call") == "sitting-out"
    assert hunt.view()["challenge"]["ends_in_ms"] == 28_000


@pytest.mark.parametrize(("place", "winner"), [(RIGHT, "ben"), (WRONG, "ada")])
def test_a_call_made_before_the_challenge_runs_out_is_still_heard(place, winner):
    hunt = StandardHarness()
    hunt.do("ada", "challenge")
    hunt.wait(29.999)
    hunt.do("ben", "call")
    hunt.wait(2)
    assert hunt.refused("cy", "call") == "too-late"
    hunt.do("ben", "show", **place)
    assert hunt.who("tiles") == [winner]


def test_the_challenger_wins_at_once_if_all_the_others_go_wrong():
    hunt = StandardHarness()
    hunt.do("ada", "challenge")
    hunt.miss("ben")
    assert hunt.who("tiles") == []
    hunt.miss("cy")
    assert hunt.who("tiles") == ["ada"]


def test_a_challenge_that_nobody_could_answer_brings_the_others_back_in():
    hunt = StandardHarness()
    hunt.miss("ben", "cy")
    hunt.do("ada", "challenge")
    assert (hunt.who("sitting_out"), hunt.view()["challenge"]["ends_in_ms"]) == ([], 30_000)


def test_a_challenge_that_someone_can_answer_brings_nobody_back_in():
    hunt = StandardHarness()
    hunt.miss("ben")
    hunt.do("ada", "challenge")
    assert hunt.who("sitting_out") == ["ben"]


def test_a_challenger_who_leaves_wins_nothing():
    hunt = StandardHarness()
    hunt.do("cy", "challenge")
    hunt.leave("cy")
    hunt.wait(30)
    assert (hunt.phase, hunt.who("tiles")) == ("looking", [])


@pytest.mark.parametrize(("tile", "missed"), [(TILE, [RIGHT | {"turn": None}]), (UNMATCHABLE, [])])
def test_after_a_challenge_is_won_everyone_sees_what_was_missed(tile, missed):
    hunt = StandardHarness(tiles=[tile])
    hunt.do("ada", "challenge")
    assert hunt.view()["last"] is None
    hunt.wait(30)
    assert hunt.view()["last"]["missed"] == hunt.view("ben")["last"]["missed"] == missed
