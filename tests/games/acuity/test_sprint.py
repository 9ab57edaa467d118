"""The sprint's rules, on a clock that moves only when a test says so."""

from random import Random

import pytest

from server.errors import Refusal
from server.games.acuity.board import lay, matches
from server.games.acuity.game import ACUITY
from server.games.acuity.settings import SHAPES
from server.games.acuity.sprint import RULES
from server.games.acuity.tiles import orientations
from server.games.kit.contract import Struggle
from server.games.kit.results import Accuracy, RecordAttempt
from tests.support.acuity import CENTER, CENTER_TILE, RIGHT, TILE, TURNING, TURNING_TILE
from tests.support.rules import GameHarness
from tests.support.sprint import SprintHarness

FOUR = ("ada", "ben", "cy", "di")
NO_TURN = {"turn": None}


@pytest.mark.parametrize("board", SHAPES)
@pytest.mark.parametrize("pile", [None, 34])
def test_every_tile_dealt_has_a_match_and_none_is_dealt_twice(board, pile):
    settings = ACUITY.read_settings({"variation": "sprint", "board": board, "pile": pile})
    for seed in range(10):
        (layout,) = RULES.deal(settings, Random(seed))
        laid = lay(layout.board)
        assert len(layout.pile) == (pile or 10)
        assert all(matches(laid, tile) for tile in layout.pile)
        tiles = [*laid.values(), *layout.pile]
        assert len(set(map(orientations, tiles))) == len(tiles)


@pytest.mark.parametrize("board", SHAPES)
def test_a_pile_that_would_take_too_many_shuffles_is_refused(board):
    with pytest.raises(Refusal, match="34"):
        ACUITY.read_settings({"variation": "sprint", "board": board, "pile": 35})


def test_a_match_earns_a_point_for_each_player_without_one_and_one_more():
    sprint = SprintHarness(FOUR)
    sprint.do("ada", "pass")
    sprint.find("cy", "ben")
    assert (sprint.each("score"), sprint.each("order")) == ([0, 3, 4, 0], [None, 2, 1, None])
    assert (sprint.who("found"), sprint.who("passed")) == (["ben", "cy"], ["ada"])
    assert (sprint.phase, sprint.view()["worth"]) == ("looking", 2)
    sprint.find("di")
    assert (sprint.phase, sprint.each("score")) == ("between", [0, 3, 4, 2])


def test_tiles_follow_each_other_by_the_clock_and_the_last_has_its_pause_too():
    sprint, seen = SprintHarness(tiles=[TILE, CENTER_TILE], countdown_s=3), []
    while sprint.result is None:
        view = sprint.view("ada")
        seen.append([view[name] for name in ("phase", "ends_in_ms", "tile_number", "pile", "tile")])
        sprint.wait(view["ends_in_ms"] / 1000)
    assert seen == [
        ["countdown", 3000, 1, 2, None],
        ["between", 4000, 1, 2, None],
        ["looking", 30_000, 1, 1, TILE],
        ["between", 4000, 2, 1, None],
        ["looking", 30_000, 2, 0, CENTER_TILE],
        ["between", 4000, 3, 0, None],
    ]
    assert sprint.ranks == [1, 1, 1]


def test_a_wrong_match_sits_out_for_three_seconds_and_nobody_else_learns_where():
    sprint = SprintHarness()
    others = sprint.view("ben"), sprint.view()
    sprint.miss("ada")
    for view in others:
        view["players"][0]["sitting_out"] = True
    assert (sprint.view("ben"), sprint.view()) == others
    sprint.wait(2.999)
    assert (sprint.view("ada")["back_in_ms"], sprint.view("ada")["misses"]) == (1, 1)
    assert sprint.refused("ada", "show", **RIGHT) == "sitting-out"
    sprint.find("ada", after_s=0.001)
    assert sprint.each("score") == [3, 0, 0]


def test_sitting_out_holds_the_tile_open_and_does_not_outlast_it():
    sprint = SprintHarness(("ada", "ben"), pause_s=0)
    sprint.miss("ada")
    sprint.find("ben")
    assert sprint.view()["tile_number"] == 1
    sprint.do("ada", "pass")
    sprint.find("ada", after_s=0)
    assert (sprint.view()["tile_number"], sprint.each("score")) == (2, [2, 2])


def test_what_cannot_be_an_answer_is_refused_and_costs_nothing():
    sprint = SprintHarness(FOUR)
    sprint.find("ada")
    sprint.do("ben", "pass")
    sprint.do("ben", "pass")
    assert sprint.refused("ada", "show", **RIGHT) == "already-found"
    assert sprint.refused("ada", "pass") == "already-found"
    assert sprint.refused("ben", "show", **RIGHT) == "already-passed"
    assert sprint.refused("watcher", "show", **RIGHT) == "not-seated"
    assert sprint.refused("cy", "show", row=0, column=0) == "not-a-place"
    assert sprint.refused("cy", "show", row=9, column=0) == "out-of-range"
    assert sprint.refused("cy", "call") == "unknown-command"
    sprint.wait(29)
    assert sprint.refused("cy", "show", tile_number=1, **RIGHT) == "wrong-tile"
    assert sprint.refused("cy", "show", **RIGHT) == "wrong-phase"
    assert sprint.view()["last"]["passed"] == ["ben"]
    assert sprint.recap["tiles"][0]["misses"] == {}


def test_a_turning_match_leaves_the_board_as_it_was():
    sprint = SprintHarness(tiles=[TURNING_TILE, TILE])
    board = sprint.view()["board"]
    sprint.play_tile("ada", "ben", place=TURNING)
    sprint.find("cy")
    assert (sprint.view()["board"], sprint.each("tiles")) == (board, [1, 1, 1])


def test_only_the_finder_knows_where_until_the_tile_is_over():
    sprint = SprintHarness()
    sprint.find("ben", after_s=2.5)
    find = {"player": "ben", "match": RIGHT | NO_TURN, "took_ms": 2500, "points": 3}
    assert [sprint.view(one)["find"] for one in ("ben", "ada", None)] == [find, None, None]
    assert sprint.view()["last"] is None
    sprint.do("cy", "pass")
    sprint.wait(27.5)
    assert sprint.view()["last"] == {
        "tile_number": 1,
        "tile": TILE,
        "ending": "time",
        "finds": [find],
        "passed": ["cy"],
        "missed": [],
    }
    assert sprint.who("found") == ["ben"]
    sprint.wait(4)
    assert (sprint.who("found"), sprint.who("passed"), sprint.view()["last"]) == ([], [], None)


def test_a_match_that_nobody_found_is_shown():
    sprint = SprintHarness()
    sprint.wait(30)
    assert sprint.view()["last"]["missed"] == [RIGHT | NO_TURN]


def test_nobody_waits_for_a_player_who_is_away_though_they_count_for_points():
    sprint = SprintHarness()
    sprint.find("ada", "ben")
    sprint.drop("cy")
    assert (sprint.view()["last"]["ending"], sprint.each("score")) == ("all-answered", [3, 2, 0])
    sprint.wait(4)
    sprint.connect("cy")
    sprint.find("cy")
    assert sprint.each("score") == [3, 2, 3]


def test_someone_who_leaves_counts_no_more_and_ranks_last_and_one_seat_ends_the_game():
    sprint = SprintHarness()
    sprint.find("ada")
    sprint.leave("ada")
    sprint.find("ben")
    sprint.leave("cy")
    assert (sprint.each("score"), sprint.ranks) == ([3, 2, 0], [2, 1, 2])
    assert sprint.recap["tiles"][0]["ending"] == "game-over"


@pytest.mark.parametrize("bots", [(), ("bot",)])
def test_with_no_person_there_a_tile_runs_its_time_and_the_next_waits_a_minute(bots):
    sprint = SprintHarness(("ada", *bots), bots=bots)
    sprint.drop("ada")
    sprint.find(*bots, after_s=0)
    sprint.wait(29.9)
    assert sprint.phase == "looking"
    sprint.wait(30)
    assert (sprint.phase, sprint.view()["ends_in_ms"]) == ("between", 100)
    sprint.connect("ada")
    assert sprint.view()["ends_in_ms"] == 4000
    sprint.drop("ada")
    sprint.wait(60 + 9 * 34)
    assert sprint.phase == "finished"


def test_the_host_ends_one_tile_and_cuts_short_only_those_who_are_looking():
    sprint = SprintHarness()
    sprint.find("ada")
    sprint.do("ben", "pass")
    assert sprint.end_round() == {"cy"}
    assert (sprint.view()["last"]["ending"], sprint.view()["pile"]) == ("host", 9)
    with pytest.raises(Refusal):
        sprint.end_round()


def test_time_can_be_added_to_a_tile_five_times_but_not_by_someone_alone():
    sprint = SprintHarness()
    sprint._happen(RULES.more_time(sprint.state))
    assert sprint.view()["ends_in_ms"] == 45_000
    while added := RULES.more_time(sprint.state):
        sprint._happen(added)
    assert sprint.view()["ends_in_ms"] == 105_000
    sprint.end_round()
    assert RULES.more_time(sprint.state) is None
    assert RULES.more_time(SprintHarness(["ada"]).state) is None


def test_a_struggle_goes_back_to_the_first_tile_after_a_players_last_match():
    sprint = SprintHarness(FOUR, pause_s=0)
    sprint.miss("ada")
    sprint.miss("ben")
    sprint.play_tile("ben", "cy", after_s=5)
    sprint.miss("ada")
    sprint.find("cy")
    sprint.drop("di")
    assert RULES.struggles(sprint.state) == [Struggle("ada", 0, 2), Struggle("ben", 10_000, 0)]


def test_an_early_look_hides_the_tile_from_everyone_else_and_delays_its_clock():
    sprint = SprintHarness(helps={"cy": ["early-look"]})
    viewers = ("cy", "ada", None)
    assert [sprint.view(one)["tile"] for one in viewers] == [TILE, None, None]
    assert [RULES.raced_for(sprint.state, one) for one in viewers] == [1, None, None]
    assert sprint.refused("ada", "show", **RIGHT) == "head-start"
    sprint.find("cy", after_s=4.999)
    assert sprint.view("ada")["tile"] is None
    sprint.wait(0.001)
    assert (sprint.view()["tile"], sprint.view()["ends_in_ms"]) == (TILE, 30_000)
    sprint.drop("cy")
    sprint.play_tile()
    assert sprint.view("ada")["tile"] == TILE


def test_a_place_that_a_help_forbids_is_refused_and_is_no_wrong_match():
    sprint = SprintHarness(tiles=[TILE, CENTER_TILE], helps={"ada": ["no-outside-edge"]})
    assert sprint.refused("ada", "show", **RIGHT) == "against-help"
    assert sprint.view("ada")["back_in_ms"] is None
    sprint.play_tile("ben")
    sprint.find("ada", place=CENTER)
    assert sprint.each("score") == [3, 3, 0]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({}, None),
        ({"tile_s": 60, "pause_s": 0, "pile": 3}, None),
        ({"tile_s": 29}, "short-clock"),
        ({"point_s": 1, "show_s": 1, "challenge_s": 1}, None),
        ({"helps": {"cy": ["early-look"]}}, "help-on"),
        ({"helps": {"cy": ["natural-only"]}}, "help-on"),
        ({"helps": {"cy": ["snatch", "count-to-ten", "more-time"]}}, None),
        ({"variation": "standard", "tile_s": 1}, None),
    ],
)
def test_only_the_clock_and_the_helps_that_a_sprint_has_make_it_unrated(settings, reason):
    assert GameHarness(ACUITY, **{"variation": "sprint", **settings}).unrated == reason


@pytest.mark.parametrize(("tiles", "scripts"), [(4, []), (5, ["ada"])])
def test_a_short_game_counts_in_proportion_and_five_instant_matches_are_a_script(tiles, scripts):
    sprint = SprintHarness(tiles=[TILE] * tiles)
    for _ in range(tiles):
        sprint.miss("cy")
        sprint.play_tile("ada", "ben", after_s=0.25)
    assert (sprint.result.length, sprint.too_fast) == (tiles / 10, scripts)
    assert [one.accuracy for one in sprint.result.standings] == [
        Accuracy(tiles, 0, 250 * tiles),
        Accuracy(tiles, 0, 500 * tiles),
        Accuracy(0, tiles, 0),
    ]


def sprinted(players=("ada",), tiles=10, each_s=2, **settings):
    sprint = SprintHarness(players, [TILE] * tiles, **settings)
    for _ in range(tiles):
        sprint.play_tile("ada", after_s=each_s)
    return sprint


def test_alone_the_result_is_the_total_time_with_the_whole_clock_for_a_tile_not_matched():
    assert sprinted().result.attempt == RecordAttempt("sprint", 20_000, perfect=True)
    sprint = SprintHarness(["ada"])
    sprint.play_tile()
    sprint.wait(34)
    sprint.miss("ada")
    for _ in range(8):
        sprint.play_tile("ada", after_s=3)
    assert sprint.result.attempt == RecordAttempt("sprint", 84_000, perfect=False)
    assert (sprint.each("total_ms"), sprint.unrated) == ([84_000], "no-rivals")


@pytest.mark.parametrize(
    "unusual",
    [
        {"tiles": 9},
        {"tiles": 11},
        {"tile_s": 5},
        {"tile_s": 45},
        {"board": "5x5"},
        {"helps": {"ada": ["natural-only"]}},
        {"players": ("ada", "ben")},
        {"each_s": 0.4},
    ],
    ids=str,
)
def test_a_time_that_cannot_be_compared_is_no_record(unusual):
    assert sprinted(**unusual).result.attempt is None


def test_a_younger_player_alone_has_no_early_look_and_so_can_set_a_record():
    helps = {"ada": ["early-look", "more-time"]}
    assert SprintHarness(["ada"], helps=helps).view()["tile"] == TILE
    assert sprinted(helps=helps).result.attempt.value == 20_000


def test_leaving_during_the_last_tile_sets_no_record():
    sprint = SprintHarness(["ada"])
    for _ in range(9):
        sprint.play_tile("ada")
    sprint.leave("ada")
    assert sprint.result.attempt is None


def test_feats():
    sprint = SprintHarness(tiles=[TILE] * 3)
    sprint.miss("cy")
    sprint.play_tile("ben", after_s=2)
    sprint.play_tile("ada", "cy", after_s=1.26)
    sprint.play_tile("ada", after_s=4)
    measured = {feat.name: dict(feat.measure(sprint.state)) for feat in ACUITY.feats}
    assert {name: figures for name, figures in measured.items() if figures} == {
        "first-finds": {"ben": 1, "ada": 2},
        "quickest-find": {"ada": 13, "ben": 20, "cy": 25},
        "matches": {"ada": 2, "ben": 1, "cy": 1},
        "from-behind": {"ada": 3},
        "no-woops": {"ada": 2, "ben": 1},
    }
