"""Only those who took part have a result, and only in a game that began."""

import pytest

from tests.support.keen_player import finish_the_game
from tests.support.playing import TWO, acuity, vanish, win_tile

MODES = {
    "speed-painting": {"game": "speed-painting", "grids": "3x3:1"},
    **{name: {"game": "acuity", "variation": name} for name in ("standard", "race", "cooperative")},
}


def ranks(view):
    return {player["name"]: player["rank"] for player in view["players"]}


@pytest.mark.parametrize("seconds_before", [0, 60])
def test_someone_who_closed_the_tab_before_the_start_has_no_result(server, seconds_before):
    ada, ben, cy, dee = acuity(server, ["Ada", "Ben", "Cy", "Dee"], pile=2, start=False)
    ben.close()
    ada.wait(seconds_before)
    ada.do("start")
    ada.wait(5)
    win_tile(ada)
    dee.do("leave")
    win_tile(ada)
    assert (ranks(ada.view), ada.view["absent"]) == ({"Ada": 1, "Cy": 2, "Dee": 3}, ["Ben"])
    assert [one["name"] for one in ada.view["waiting"]] == ["Ben"]
    night = [(row["name"], row["points"]) for row in ada.view["night"]["standings"]]
    assert night == [("Ada", 100), ("Cy", 50), ("Dee", 0)]
    assert ben.guest.results() == []
    assert [seat.guest.results()[0]["rank"] for seat in (ada, cy, dee)] == [1, 2, 3]
    ranked = server.http.get("/api/v1/rankings/acuity").json()["rankings"]
    assert [row["name"] for row in ranked] == ["Ada", "Cy", "Dee"]


def test_nor_has_someone_who_closed_it_during_the_countdown(server):
    ada, ben, cy = acuity(server, pile=1, countdown_s=3)
    vanish(cy, ada)
    ada.wait(5)
    win_tile(ben)
    assert (ranks(ben.view), cy.guest.results()) == ({"Ada": 2, "Ben": 1}, [])


def test_someone_who_turns_up_during_the_game_or_drops_out_of_it_is_ranked(server):
    ada, ben, cy = acuity(server, pile=1, start=False)
    vanish(ben, ada)
    ada.do("start")
    vanish(cy, ada)
    ben.rejoin()
    win_tile(ada)
    assert (ranks(ada.view), ada.view["absent"]) == ({"Ada": 1, "Ben": 2, "Cy": 2}, [])


def test_a_win_over_nobody_but_the_absent_counts_for_nothing(server):
    ada, ben = acuity(server, TWO, pile=1, start=False)
    vanish(ben, ada)
    assert ada.view["unrated"]["reason"] == "too-few-people"
    ada.do("start")
    ada.wait(60)
    win_tile(ada)
    assert (ada.view["unrated"]["reason"], ada.view["night"]["standings"]) == ("too-few-people", [])
    assert [one["rating_after"] for one in ada.guest.results()] == [None]


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("names", "third", "holders"),
    [("ABC", "is absent", 2), ("AC", "is absent", None), ("AC", "leaves", None)],
)
def test_a_cooperative_record_needs_two_who_took_part(server, names, third, holders):
    *team, last = server.seat_players("acuity", names, variation="cooperative", start=False)
    if third == "is absent":
        vanish(last, team[0])
    team[0].do("start")
    if third == "leaves":
        last.do("leave")
    finish_the_game(team[0], thinking_s=2)
    records = server.sql("SELECT team FROM records")
    assert [len(row.team.split(",")) for row in records] == ([holders] if holders else [])


@pytest.mark.parametrize("how", ["abandon", "leave"])
@pytest.mark.parametrize("mode", MODES.values(), ids=list(MODES))
def test_a_game_that_ends_in_its_countdown_leaves_no_result(server, mode, how):
    ada, ben = server.seat_players(names=TWO, countdown_s=3, **mode)
    ada.do(how)
    if ben.catch_up()["phase"] != "finished":  # One player can go on with a cooperative game.
        ben.do("leave")
    for view in (ben.catch_up(), server.restart() or ben.fetch()):
        assert (view["phase"], view["unrated"]["reason"]) == ("finished", "called-off")
        assert (view["night"]["games"], view["night"]["standings"]) == (0, [])
    assert ada.guest.results() == ben.guest.results() == []


def test_acuity_has_not_begun_until_its_first_tile_is_flipped(server):
    ada, ben = acuity(server, TWO, pause_s=4)
    assert (ada.view["phase"], ada.view["has_begun"]) == ("between", False)
    ada.do("abandon")
    assert ben.guest.results() == []


def test_the_final_view_says_who_left_who_was_removed_and_who_abandoned(server):
    ada, ben, cy, *_ = acuity(server, "ABCDE")
    ben.do("leave")
    ada.do("remove", player=cy.id)
    ada.do("abandon")
    assert ada.each("departure") == ["abandoned", "left", "removed", None, None]
    assert (ada.each("rank"), ada.view["summary"]["abandoned_by"]) == ([3, 3, 3, 1, 1], ada.id)
