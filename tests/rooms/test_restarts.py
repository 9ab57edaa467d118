"""Every room comes back by itself, as it was. One that nobody uses leaves memory."""

import pytest

from tests.support.answers import right_matches, wrong_match
from tests.support.playing import TWO, acuity, fill_grid, miss_tile, vanish, win_tile

GRACE_S = 10


def in_the_lobby(server):
    ada, ben = acuity(server, TWO, start=False, rounds=2)
    ada.do("add_bot")
    ada.do("line_up", games=[{"game": "relax-painting"}])
    ada.do("set_door", locked=True, listed=True)
    ada.do("hand_over", player=ben.id)
    return ada, ben


def in_a_countdown(server):
    seats = acuity(server, TWO, countdown_s=9)
    seats[0].wait(5)
    return seats


def on_the_seventh_grid(server):
    ada, ben = server.seat_players("speed-painting", TWO, grids="3x3:7", level="beginner")
    fill_grid(ben)
    ben.do("announce", round=1)
    for _ in range(5):
        ada.do("next")
        ada.do("end_round")
    ada.do("next")
    ada.wait(42)
    ada.do("paint", round=7, row=2, column=2, number=3)
    return ada, ben, server.guest("Late").join(ada.code)


def in_relax_painting(server):
    ada, ben = server.seat_players("relax-painting", TWO)
    ada.wait(7)
    ben.do("paint", round=2, row=0, column=0, number=1)
    ada.do("hint", round=1)
    return ada, ben


def during_a_call(server):
    ada, ben, cy = acuity(server, variation="points")
    win_tile(ada)
    miss_tile(ada)
    ben.do("call", tile_number=2)
    ben.wait(1)
    cy.do("call", tile_number=2)
    return ada, ben, cy


def in_a_race(server):
    ada, ben = acuity(server, TWO, variation="race")
    tile = next(one for one in ada.view["hand"] if right_matches(ada.view, one["tile"]))
    ada.do("show", tile_number=tile["tile_number"], **right_matches(ada.view, tile["tile"])[0])
    tile = ben.catch_up()["hand"][0]
    ben.do("show", tile_number=tile["tile_number"], **wrong_match(ben.view, tile["tile"]))
    ada.wait(3)
    ada.do("hold", tile_number=ada.view["hand"][0]["tile_number"])
    return ada, ben


def in_solitaire(server, variation="solitaire", names=("Ada",)):
    seats = acuity(server, names, variation=variation)
    seats[0].do("set_aside", tile_number=1)
    seats[0].wait(7)
    seats[0].do("show", tile_number=2, **wrong_match(seats[0].view))
    return seats


def in_a_cooperative_game(server):
    return in_solitaire(server, "cooperative", TWO)


def in_a_sprint(server):
    ada, ben, cy = seats = acuity(server, variation="sprint")
    ada.do("show", tile_number=1, **right_matches(ada.wait(2))[0])
    ben.do("show", tile_number=1, **wrong_match(ben.view))
    cy.do("pass", tile_number=1)
    return seats


def in_advanced_solitaire(server):
    (ada,) = acuity(server, ["Ada"], variation="advanced-solitaire")
    ada.do("lay", tile_number=1, row=-1, column=0, quarter_turns=1)
    ada.do("show", tile_number=2, **wrong_match(ada.view))
    return [ada]


@pytest.mark.parametrize(
    "moment",
    [
        in_the_lobby,
        in_a_countdown,
        on_the_seventh_grid,
        in_relax_painting,
        during_a_call,
        in_a_race,
        in_a_sprint,
        in_solitaire,
        in_a_cooperative_game,
        in_advanced_solitaire,
    ],
)
def test_a_room_comes_back_by_itself_with_every_view_and_clock_as_it_was(server, clock, moment):
    seats = moment(server)
    before = [seat.fetch() for seat in seats]
    server.stop()
    clock.advance(3600)
    server.start()
    server.until_rooms(1)
    assert [seat.rejoin().view for seat in seats] == before


def restarted_in_a_challenge(server):
    ada, ben = acuity(server, TWO)
    ada.do("challenge", tile_number=1)
    server.restart()
    return ada.rejoin(), ben


def time_left(seat):
    return seat.fetch()["challenge"]["ends_in_ms"]


def test_after_a_restart_the_clocks_wait_a_short_while_for_the_missing(server, clock):
    ada, _ = restarted_in_a_challenge(server)
    clock.advance(GRACE_S)
    assert time_left(ada) == 30_000
    clock.advance(1)
    assert time_left(ada) == 29_000


def test_the_clocks_go_on_as_soon_as_everyone_is_back(server, clock):
    ada, ben = restarted_in_a_challenge(server)
    clock.advance(3)
    ben.rejoin()
    clock.advance(1)
    assert time_left(ada) == 29_000


def test_a_watcher_cannot_cut_the_wait_short(server):
    ada, _ = restarted_in_a_challenge(server)
    server.guest("Wes").join(ada.code, watch=True).wait(GRACE_S)
    assert time_left(ada) == 30_000


def test_time_that_passed_with_no_move_is_not_given_back(server):
    ada, _ = acuity(server, TWO)
    ada.do("challenge", tile_number=1)
    ada.wait(20)
    server.restart()
    assert time_left(ada) == 10_000


def test_a_restart_gives_no_thinking_time_back_in_solitaire(server):
    (ada,) = server.seat_players("acuity", ["Ada"], variation="solitaire")
    ada.wait(60)
    server.restart()
    assert ada.rejoin().view["running_ms"] == 60_000


def leave_empty(server, seats):
    screen = server.guest("Screen").join(seats[0].code, watch=True)
    for seat in seats:
        vanish(seat, screen)
    screen.close()
    server.http.get("/healthz")  # By its answer, the room has heard that the socket closed.


def test_an_idle_room_leaves_memory_and_comes_back_when_someone_returns(server, clock):
    ada, ben = acuity(server, TWO, pile=1)
    win_tile(ben)
    leave_empty(server, [ada, ben])
    clock.advance(600)
    server.until_rooms(0)
    ada = ada.rejoin()
    assert (ada.view["phase"], ada.each("score")) == ("finished", [0, 1])


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_game_that_nobody_returns_to_closes_unrated(server, clock, is_paused):
    ada, ben = acuity(server, TWO)
    win_tile(ben)
    if is_paused:
        ada.do("pause")
    leave_empty(server, [ada, ben])
    clock.advance(3600)
    server.until_rooms(0)
    assert [one["rating_after"] for one in ben.guest.results()] == [None]
    assert ben.fetch()["unrated"]["reason"] == "everyone-left"


@pytest.mark.parametrize(
    ("game", "settings", "unrated"),
    [
        ("speed-painting", {"grids": "3x3", "round_limit_s": 0}, "everyone-left"),
        ("acuity", {"variation": "race"}, "everyone-left"),
        ("acuity", {"variation": "cooperative"}, "no-rivals"),
        ("relax-painting", {}, "no-rivals"),
    ],
)
def test_any_game_that_is_left_idle_ends_and_its_replay_says_so(
    server, clock, game, settings, unrated
):
    ada, ben = server.seat_players(game, TWO, **settings)
    ada.do("pause")
    leave_empty(server, [ada, ben])
    clock.advance(3600)
    server.until_rooms(0)

    view = ben.fetch()  # The room is read back from its journal.
    assert (view["phase"], view["unrated"]["reason"]) == ("finished", unrated)
    assert [(one["departure"], one["rating"]) for one in view["players"]] == [("left", None)] * 2
    replay = f"/games/{view['summary']['game_id']}/replay?bare=1&step="
    steps = "".join(server.http.get(f"{replay}{step}").text for step in range(5))
    assert "Everyone has gone, and nobody comes back." in steps
    assert "Play goes on." not in steps

    ada, ben = ada.rejoin(), ben.rejoin()
    ada.do("start")
    assert ada.each("id") == [ada.id, ben.id]


def test_a_game_that_nobody_returns_to_after_a_restart_closes_too(server, clock):
    ada, _ = acuity(server, TWO)
    server.restart()
    server.until_rooms(1)
    server.http.get("/healthz")  # By its answer, the room has set its alarm.
    clock.advance(GRACE_S + 3600)
    server.until_rooms(0)
    assert [one["rating_after"] for one in ada.guest.results()] == [None]
