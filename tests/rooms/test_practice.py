"""A practice round is played as any game is, counts for nothing, and disturbs no plan."""

import pytest

from server.games.catalog import GAMES
from tests.support.answers import right_matches
from tests.support.playing import TWO, acuity, fill_grid, vanish, win_tile

LINEUP = [{"game": "relax-painting"}]
HISTORY = ("results", "ratings", "careers", "rivalries", "records", "night_tallies", "magazines")


def plan_of(view):
    return view["game"], view["settings"], view["lineup"]


def planned(seats):
    """The plan of a lobby that has a lineup."""
    seats[0].do("line_up", games=LINEUP)
    return plan_of(seats[0].view)


def history(server):
    rows = server.every_row()
    return {table: rows[table] for table in HISTORY}


def practice_acuity(server):
    ada, ben = seats = acuity(server, TWO, start=False, rounds=2)
    plan = planned(seats)
    ada.do("practice")
    assert (ada.catch_up()["pile"], ada.view["settings"]["point_s"]) == (2, 10)
    for winner in (ada, ben, ben):
        win_tile(winner)
    ada.catch_up()
    assert ada.each("tiles") == [1, 2]
    return ada, plan


def practice_painting(server):
    ada, ben = seats = server.seat_players("speed-painting", TWO, start=False, grids="4x4:2")
    plan = planned(seats)
    ada.do("practice")
    assert (ben.catch_up()["rounds"], ben.view["grid"]["size"]) == (1, 3)
    fill_grid(ben)
    ben.do("announce", round=1)
    ada.do("next")
    assert ada.entry(ben)["score"] > 0
    return ada, plan


@pytest.mark.parametrize("practice", [practice_acuity, practice_painting])
def test_it_shows_how_it_went_leaves_nothing_and_the_real_game_follows(server, practice):
    before = history(server)
    ada, plan = practice(server)
    view = ada.catch_up()
    assert (view["phase"], view["is_practice"]) == ("finished", True)
    assert (view["unrated"]["reason"], ada.each("rank")) == ("practice", [2, 1])
    assert (view["night"]["games"], view["night"]["standings"]) == (0, [])
    assert history(server) == before
    assert server.http.get(f"/games/{view['summary']['game_id']}").status_code == 404
    ada.do("start")
    assert plan_of(ada.view) == plan
    assert (ada.view["is_practice"], ada.view["unrated"]) == (False, None)


def test_the_lobby_after_it_is_as_the_host_left_it_with_everyone_ready(server):
    ada, plan = practice_acuity(server)
    ada.do("open_lobby")
    assert plan_of(ada.view) == plan
    assert (ada.each("is_new"), ada.each("readiness")) == ([True] * 2, ["ready"] * 2)


def test_it_outlasts_a_pause_a_restart_a_new_host_and_being_abandoned(server):
    ada, ben, cy = seats = acuity(server, start=False)
    plan = planned(seats)
    vanish(cy, ada)
    ada.do("practice")
    win_tile(ben)
    ada.do("pause")
    assert ada.view["is_practice"]
    server.restart()
    ada, ben = ada.rejoin(), ben.rejoin()
    ada.do("hand_over", player=ben.id)
    ben.do("resume")
    assert (ben.view["is_practice"], ben.view["settings"]["pile"]) == (True, 3)
    ben.do("abandon")
    server.restart()
    ben = ben.rejoin()
    assert (ben.view["phase"], ben.view["unrated"]["reason"]) == ("finished", "practice")
    assert ben.guest.results() == []
    ben.do("open_lobby")
    assert plan_of(ben.view) == plan
    assert ben.each("readiness") == ["new"] * 3


def test_a_double_tap_starts_one_round(server):
    ada, _ = acuity(server, TWO, start=False)
    ada.do("practice", id="first")
    ada.do("practice", id="first")
    assert ada.refused("practice") == "wrong-phase"
    assert server.sql("SELECT count(*) FROM games") == [(1,)]


def test_a_cooperative_clear_is_no_record(server):
    ada, ben = acuity(server, TWO, start=False, variation="cooperative")
    ada.do("practice")
    while (view := ben.catch_up())["phase"] != "finished":
        if found := right_matches(view):
            ben.do("show", tile_number=view["tile_number"], **found[0])
        else:
            ada.do("give_up")
    assert view["summary"]["record"] is None
    assert history(server)["records"] == []


def test_it_is_refused_wherever_a_start_would_be_and_in_a_game_that_has_none(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    assert ada.refused("practice") == "too-few-players"
    assert server.guest("Ben").join(ada.code).refused("practice") == "not-host"
    assert ada.view["has_practice"]
    ada.do("configure", game="relax-painting")
    assert not ada.view["has_practice"]
    assert ada.refused("practice") == "no-practice"


@pytest.mark.parametrize("name", ["acuity", "speed-painting"])
def test_its_settings_are_valid_and_keep_the_variation(name):
    game = GAMES[name]
    for settings in game.settings_type.of_each_variation():
        practice = game.read_settings(settings.for_practice().model_dump())
        assert game.rules(practice) is game.rules(settings)
