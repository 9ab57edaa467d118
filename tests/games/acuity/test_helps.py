"""Help for younger players. Cy is the younger one throughout."""

from collections import Counter

import pytest

from server.errors import Refusal
from server.games.acuity.board import claims, lay, match_view
from server.games.acuity.game import ACUITY
from server.games.acuity.helps import allowed_matches
from server.games.acuity.settings import SHAPES, Layout
from server.i18n.catalog import language
from tests.support.acuity import (
    CENTER,
    CENTER_TILE,
    RIGHT,
    TILE,
    TURNING,
    TURNING_TILE,
    WRONG,
    OpenBoardHarness,
    StandardHarness,
)
from tests.support.rules import PLAYERS, GameHarness

EARLY_LOOK = {"cy": ["early-look"]}
COUNT_TO_TEN = {"ada": ["count-to-ten"], "ben": ["count-to-ten"]}
SNATCH = {"cy": ["snatch"]}
NEEDLESS_TURN = CENTER | {"turn": {"row": 1, "column": 0, "direction": "clockwise"}}


def tiles_seen(hunt):
    return [hunt.view(viewer)["tile"] for viewer in (*PLAYERS, None)]


def all_red(board):
    """A board on which every place matches a red tile."""
    rows, columns = SHAPES[board]
    return (("RRRR",) * columns,) * rows


def test_an_early_look_comes_five_seconds_before_anyone_elses_even_a_watchers():
    hunt = StandardHarness(helps=EARLY_LOOK)
    hunt.wait(4.999)
    assert tiles_seen(hunt) == [None, None, TILE, None]
    hunt.wait(0.001)
    assert tiles_seen(hunt) == [TILE] * 4


def test_only_younger_players_can_call_during_an_early_look_and_each_tile_has_one():
    hunt = StandardHarness(helps=EARLY_LOOK)
    assert hunt.refused("ada", "call") == "head-start"
    hunt.win("cy")
    assert (hunt.who("tiles"), tiles_seen(hunt)) == (["cy"], [None, None, TILE, None])


@pytest.mark.parametrize("player", ["ada", "cy"])
def test_nobody_can_challenge_during_an_early_look(player):
    hunt = StandardHarness(helps=EARLY_LOOK)
    assert hunt.refused(player, "challenge") == "head-start"
    hunt.wait(5)
    hunt.do(player, "challenge")
    assert hunt.view()["challenge"]["by"] == player


def test_nobody_waits_for_the_early_look_of_a_player_who_is_away():
    hunt = StandardHarness(helps=EARLY_LOOK, flipped=False)
    hunt.drop("cy")
    hunt.flip()
    assert hunt.view("ada")["tile"] == TILE


@pytest.mark.parametrize("kind", ["call", "challenge"])
def test_older_players_see_the_tile_but_count_to_ten_before_they_call_or_challenge(kind):
    hunt = StandardHarness(helps=COUNT_TO_TEN)
    assert (hunt.view("ada")["tile"], hunt.view("ada")["head_start_ends_in_ms"]) == (TILE, 10_000)
    hunt.wait(9.999)
    assert hunt.refused("ada", kind) == "head-start"
    hunt.wait(0.001)
    hunt.do("ada", kind)


def test_a_younger_player_does_not_count_to_ten():
    hunt = StandardHarness(helps=COUNT_TO_TEN)
    hunt.claim("cy", RIGHT)
    assert hunt.who("tiles") == ["cy"]


def test_being_away_for_the_flip_is_no_way_around_counting_to_ten():
    hunt = StandardHarness(helps={"ben": ["count-to-ten"]}, flipped=False)
    hunt.drop("ben")
    hunt.flip()
    hunt.connect("ben")
    assert hunt.refused("ben", "call") == "head-start"


def test_an_early_look_and_the_count_both_run_from_the_flip_for_as_long_as_is_set():
    hunt = StandardHarness(
        helps=EARLY_LOOK | {"ada": ["count-to-ten"]}, early_look_s=2, count_to_ten_s=7
    )
    assert [hunt.view(player)["head_start_ends_in_ms"] for player in PLAYERS] == [7000, 2000, None]
    hunt.wait(2)
    assert (hunt.view("ada")["tile"], hunt.refused("ada", "call")) == (TILE, "head-start")


def test_a_younger_player_can_snatch_an_older_ones_match_without_calling():
    hunt = StandardHarness(helps=SNATCH)
    hunt.claim("ada", RIGHT)
    assert hunt.refused("ben", "show", **RIGHT) == "snatch-under-way"
    hunt.do("cy", "show", **RIGHT)
    assert (hunt.who("tiles"), hunt.view()["flipper"]) == (["cy"], "cy")


def test_a_player_with_an_early_look_is_younger_too_and_is_not_snatched_from():
    hunt = StandardHarness(helps=SNATCH | {"ada": ["early-look"]})
    hunt.claim("ada", RIGHT)
    assert hunt.who("tiles") == ["ada"]


def test_if_nobody_snatches_in_eight_seconds_the_finder_keeps_the_tile_and_its_turn_is_made():
    hunt = StandardHarness(tiles=[TURNING_TILE, TILE], helps=SNATCH)
    board = hunt.view()["board"]
    hunt.claim("ada", TURNING)
    hunt.wait(7.999)
    assert (hunt.who("tiles"), hunt.view()["board"]) == ([], board)
    hunt.wait(0.001)
    assert hunt.who("tiles") == ["ada"]
    assert hunt.view()["board"] != board


def test_a_failed_snatch_costs_nothing_and_may_be_retried():
    hunt = StandardHarness(tiles=[TILE], helps=SNATCH)
    hunt.claim("ada", RIGHT)
    hunt.do("cy", "show", **WRONG)
    assert (hunt.who("sitting_out"), hunt.view()["snatch"]["misses"]) == ([], ["cy"])
    hunt.do("cy", "show", **RIGHT)
    assert (hunt.ranks, hunt.result.standings[2].accuracy.wrong) == ([2, 2, 1], 0)


def test_a_wrong_match_by_an_older_player_is_a_woops_and_opens_no_snatch():
    hunt = StandardHarness(helps=SNATCH)
    hunt.miss("ada")
    assert (hunt.who("sitting_out"), hunt.view()["snatch"]) == (["ada"], None)


def test_younger_players_do_not_snatch_from_each_other():
    hunt = StandardHarness(helps=SNATCH | {"ben": ["snatch"]})
    hunt.claim("ben", RIGHT)
    assert hunt.who("tiles") == ["ben"]


@pytest.mark.parametrize(
    "put_out",
    [StandardHarness.miss, StandardHarness.drop, lambda hunt, player: hunt.do(player, "challenge")],
)
def test_there_is_no_snatch_for_one_who_sits_out_is_away_or_has_challenged(put_out):
    hunt = StandardHarness(helps=SNATCH)
    put_out(hunt, "cy")
    hunt.claim("ada", RIGHT)
    assert hunt.who("tiles") == ["ada"]


def test_what_a_younger_player_showed_while_in_line_is_their_first_try_at_the_snatch():
    hunt = StandardHarness(helps=SNATCH)
    hunt.do("ada", "call")
    hunt.claim("cy", RIGHT)
    hunt.do("ada", "show", **RIGHT)
    assert hunt.who("tiles") == ["cy"]


def test_a_snatch_outlasts_a_challenge_and_the_challenger_pays_the_snatcher():
    hunt = StandardHarness(helps=SNATCH)
    hunt.do("ben", "challenge")
    hunt.wait(30)
    hunt.flip()
    hunt.do("ben", "challenge")
    hunt.wait(29)
    hunt.claim("ada", RIGHT)
    hunt.wait(7)
    hunt.do("cy", "show", **RIGHT)
    assert hunt.each("tiles") == [0, 0, 2]


def test_the_hunt_goes_on_when_the_finder_leaves_during_a_snatch():
    hunt = StandardHarness(helps=SNATCH)
    hunt.claim("ada", RIGHT)
    hunt.leave("ada")
    hunt.wait(8)
    assert (hunt.phase, hunt.view()["snatch"], hunt.who("tiles")) == ("looking", None, [])


@pytest.mark.parametrize("board", SHAPES)
def test_the_area_that_lights_up_holds_the_place_and_never_singles_it_out(board):
    places_by_view = Counter()
    for claim in (claim for claim in claims(lay(all_red(board))) if not claim.turn):
        harness = GameHarness(ACUITY, deal=(Layout(all_red(board), ("RRRR",)),), helps=SNATCH)
        harness.do("ada", "flip", tile_number=1)
        harness.do("ada", "call", tile_number=1)
        harness.do("ada", "show", tile_number=1, **match_view(claim))
        area = harness.view()["snatch"]["area"]
        assert area["row"] <= claim.row <= area["row"] + area["size"] - 2
        assert area["column"] <= claim.column <= area["column"] + area["size"] - 2
        places_by_view[str(harness.view("cy"))] += 1
    assert min(places_by_view.values()) >= 3


@pytest.mark.parametrize("board", SHAPES)
def test_no_outside_edge_leaves_exactly_the_places_clear_of_the_outermost_ring(board):
    rows, columns = SHAPES[board]
    allowed = allowed_matches(lay(all_red(board)), "RRRR", ["no-outside-edge"])
    assert {(match.row, match.column) for match in allowed} == {
        (row, column)
        for row in range(1, 2 * rows - 2)
        for column in range(1, 2 * columns - 2)
        if row % 2 or column % 2
    }


FORBIDDEN = [
    (["no-outside-edge"], TILE, RIGHT),
    (["no-outside-edge"], TILE, WRONG),
    (["natural-only"], TURNING_TILE, TURNING),
    (["turning-only"], TILE, RIGHT),
    (["turning-only"], CENTER_TILE, NEEDLESS_TURN),
    (["no-outside-edge", "turning-only"], TURNING_TILE, TURNING),
    (["no-outside-edge", "natural-only"], CENTER_TILE, NEEDLESS_TURN),
]


@pytest.mark.parametrize(("helps", "tile", "place"), FORBIDDEN)
def test_an_attempt_that_a_help_forbids_is_refused_and_its_call_withdrawn(helps, tile, place):
    hunt = StandardHarness(tiles=[tile], helps={"ada": helps})
    hunt.do("ada", "call")
    assert hunt.refused("ada", "show", **place) == "against-help"
    assert (hunt.view()["floor"], hunt.view()["withdrawn"]) == (None, ["ada"])
    hunt.wait(60)
    assert (hunt.view()["woopses"], hunt.who("sitting_out")) == ([], [])


def try_a_forbidden_turn(hunt):
    """What Ada is told."""
    hunt.do("ada", "call")
    with pytest.raises(Refusal) as caught:
        hunt.do("ada", "show", **TURNING)
    assert caught.value.reason == "against-help"
    return language().text(caught.value.message)


def test_a_call_is_withdrawn_once_for_each_tile_and_a_second_one_stands():
    hunt = StandardHarness(helps={"ada": ["natural-only"]})
    assert try_a_forbidden_turn(hunt) == "You may not turn a tile. No harm done: look again."
    assert try_a_forbidden_turn(hunt) == "You may not turn a tile. This time your call stands."
    assert hunt.view()["floor"] == "ada"
    hunt.do("ada", "show", **RIGHT)
    hunt.flip()
    assert try_a_forbidden_turn(hunt).endswith("No harm done: look again.")


def test_the_next_in_line_is_heard_as_soon_as_a_call_is_withdrawn():
    hunt = StandardHarness(helps={"ada": ["turning-only"]})
    hunt.do("ada", "call")
    hunt.claim("ben", RIGHT)
    assert hunt.refused("ada", "show", **RIGHT) == "against-help"
    assert hunt.who("tiles") == ["ben"]


def test_a_withdrawn_call_leaves_a_challenge_running_and_its_caller_free_to_answer():
    hunt = StandardHarness(("ada", "ben"), helps={"ada": ["natural-only"]})
    hunt.do("ben", "challenge")
    try_a_forbidden_turn(hunt)
    hunt.claim("ada", RIGHT)
    assert hunt.who("tiles") == ["ada"]


def test_a_forbidden_snatch_is_refused_and_the_snatch_goes_on():
    hunt = StandardHarness(helps={"cy": ["snatch", "turning-only"]})
    hunt.claim("ada", RIGHT)
    assert hunt.refused("cy", "show", **RIGHT) == "against-help"
    assert (hunt.view()["snatch"]["misses"], hunt.view()["withdrawn"]) == ([], [])


@pytest.mark.parametrize("variation", ["race", "cooperative"])
@pytest.mark.parametrize(("helps", "tile", "place"), FORBIDDEN)
def test_the_same_is_forbidden_where_there_are_no_calls(variation, helps, tile, place):
    game = OpenBoardHarness(variation, PLAYERS, [tile] * 6, helps={"ada": helps})
    assert game.refused("ada", "show", tile_number=1, **place) == "against-help"


@pytest.mark.parametrize(
    ("helps", "tile", "place"),
    [
        ({"ada": ["no-outside-edge", "natural-only"]}, CENTER_TILE, CENTER),
        ({"ada": ["turning-only"]}, TURNING_TILE, TURNING),
        ({"ben": ["no-outside-edge", "turning-only"]}, TILE, RIGHT),
    ],
)
def test_any_other_match_wins_as_usual(helps, tile, place):
    hunt = StandardHarness(tiles=[tile], helps=helps)
    hunt.claim("ada", place)
    assert hunt.who("tiles") == ["ada"]


def test_all_five_helps_work_together():
    older = ["count-to-ten", "no-outside-edge", "natural-only"]
    hunt = StandardHarness(
        tiles=[CENTER_TILE], helps={"ada": older, "cy": ["early-look", "snatch"]}
    )
    assert hunt.view("ada")["tile"] is None
    hunt.wait(5)
    assert hunt.refused("ada", "call") == "head-start"
    hunt.wait(5)
    hunt.do("ada", "call")
    assert hunt.refused("ada", "show", **WRONG) == "against-help"
    hunt.do("ada", "call")
    assert hunt.refused("ada", "show", **NEEDLESS_TURN) == "against-help"
    hunt.do("ada", "show", **CENTER)
    hunt.do("cy", "show", **NEEDLESS_TURN)
    assert hunt.who("tiles") == ["cy"]


def test_helps_with_a_clock_do_nothing_in_a_race_and_leave_it_rated():
    helps = {"ada": ["count-to-ten"], "cy": ["early-look", "snatch"]}
    race = OpenBoardHarness("race", PLAYERS, [TILE] * 9, helps=helps)
    race.show("ada", 1)
    assert (race.each("score"), race.unrated) == ([1, 0, 0], None)


def test_no_help_applies_to_a_player_who_is_alone():
    game = OpenBoardHarness("solitaire", ["ada"], [TILE], helps={"ada": ["no-outside-edge"]})
    game.show("ada", 1)
    assert game.view()["ending"] == "all-matched"


def test_more_time_triples_one_player_s_clocks_for_pointing_and_showing():
    game = StandardHarness(helps={"cy": ["more-time"]})
    for player in ("cy", "ben"):
        game.do(player, "call")
    assert [game.view(one)["call"]["ends_in_ms"] for one in ("cy", "ben")] == [7500, 2500]
    game.wait(7.4)
    game.do("cy", "point", **RIGHT)
    game.wait(10.5)
    game.do("cy", "show", **RIGHT)
    assert (game.each("score"), game.unrated) == ([0, 0, 1], "help-on")
