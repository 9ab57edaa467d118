"""Relax Painting in a room: joining at once, and picking up where a team left off."""

import asyncio

import pytest

from server.storage.people.merges import merge_players
from tests.support.playing import TWO, fill_grid, vanish


def sit_down(*guests):
    code = guests[0].open_room("relax-painting")
    seats = [guest.join(code) for guest in guests]
    seats[0].do("start")
    return seats[0]


def paint_corner(seat, color):
    seat.do("paint", round=1, row=0, column=0, color=color)


def corner(seat):
    return seat.catch_up()["squares"][0][0]["color"]


def test_a_late_arrival_paints_the_shared_grid_at_once(server):
    (ada,) = server.seat_players("relax-painting", ["Ada"])
    ben = server.guest("Ben").join(ada.code)
    assert (ben.each("name"), ben.view["waiting"]) == (["Ada", "Ben"], [])
    paint_corner(ben, "red")
    assert corner(ada) == "red"


def test_someone_who_left_can_sit_down_again(server):
    ada, ben = server.seat_players("relax-painting", TWO)
    ben.do("leave")
    paint_corner(ben.rejoin(), "red")
    assert (corner(ada), ada.each("left")) == ("red", [False, False])


def test_after_a_restart_no_grid_is_charged_for_the_time_before_a_late_arrival(server):
    (ada,) = server.seat_players("relax-painting", ["Ada"])
    ada.do("look", round=2)
    ada.wait(60)
    ben = server.guest("Ben").join(ada.code)
    before = ben.fetch()
    server.restart()
    assert ben.rejoin().view == before


def test_a_player_finds_their_squares_and_solved_grids_in_a_new_room(server):
    ada = server.guest("Ada")
    first = sit_down(ada)
    first.wait(20)
    fill_grid(first)
    first.do("paint", round=2, row=0, column=0, color="blue")
    second = sit_down(ada)
    assert (second.view["round"], corner(second)) == (2, "blue")
    assert second.view["grids"][0].items() >= {"solved": True, "best_ms": 20_000}.items()


def test_progress_belongs_to_exactly_the_team_that_made_it(server):
    ada, ben, cy = map(server.guest, ("Ada", "Ben", "Cy"))
    paint_corner(sit_down(ada), "red")
    paint_corner(sit_down(ada, ben), "blue")
    teams = [(ada,), (ben, ada), (ben,), (ada, cy), (ada, ben, cy)]
    assert [corner(sit_down(*team)) for team in teams] == ["red", "blue", None, None, None]


def test_a_sitting_that_cannot_be_read_back_does_not_bar_its_magazine(server, caplog):
    ada = server.guest("Ada")
    paint_corner(sit_down(ada), "red")
    server.sql("UPDATE journal SET event = '{}' WHERE event IS NOT NULL")
    assert corner(sit_down(ada)) is None
    assert "cannot be read back" in caplog.text
    caplog.clear()


def solved(seat):
    return [grid["solved"] for grid in seat.catch_up()["grids"][:3]]


def painted(seat, number=1):
    seat.do("look", round=number)
    return [square["color"] for square in seat.view["squares"][0]]


def test_a_friend_who_drops_in_takes_nothing_from_what_was_done_alone(server):
    ada, ben = server.guest("Ada"), server.guest("Ben")
    alone = sit_down(ada)
    alone.wait(20)
    fill_grid(alone)
    alone.do("paint", round=2, row=0, column=0, color="blue")
    friend = ben.join(alone.code)
    friend.do("wipe", round=1)
    friend.do("paint", round=2, row=0, column=0, color="red")
    alone.do("paint", round=3, row=0, column=0, color="yellow")
    alone.do("finish")
    for _ in range(2):  # The second time, the work is read from where the first has kept it.
        again = sit_down(ada)
        assert (solved(again), again.view["grids"][0]["best_ms"]) == ([True, False, False], 20_000)
        assert (painted(again, 2)[0], painted(again, 3)[0]) == ("blue", "yellow")
        together = sit_down(ben, ada)
        assert (solved(together), painted(together, 2)[0]) == ([False] * 3, "red")
    assert len(server.sql("SELECT * FROM sittings")) == 1


def test_a_friend_who_only_looks_in_leaves_a_player_their_later_work_too(server):
    ada = server.guest("Ada")
    alone = sit_down(ada)
    vanish(server.guest("Ben").join(alone.code), alone)
    fill_grid(alone)
    assert solved(sit_down(ada)) == [True, False, False]


@pytest.mark.parametrize("from_the_start", [False, True])
def test_a_grid_finished_alone_after_a_friend_has_gone_is_ones_own_too(server, from_the_start):
    ada, ben = server.guest("Ada"), server.guest("Ben")
    alone = ada.join(ada.open_room("relax-painting"))
    if not from_the_start:
        alone.do("start")
    friend = ben.join(alone.code)
    alone.ask("start")
    paint_corner(friend, "red")
    vanish(friend, alone)
    fill_grid(alone)
    teams = [(ada,), (ada, ben), (ben,)]
    assert [solved(sit_down(*team))[0] for team in teams] == [True, True, False]


def test_two_tabs_on_one_magazine_add_up(server):
    ada = server.guest("Ada")
    first, second = sit_down(ada), sit_down(ada)
    fill_grid(first)
    paint_corner(second, "red")
    second.do("wipe", round=1)
    first.do("paint", round=2, row=0, column=0, color="red", number=1)
    second.do("paint", round=2, row=0, column=1, color="blue")
    second.do("finish")
    third = sit_down(ada)
    assert (solved(third), painted(third, 2)) == ([True, False, False], ["red", "blue", None])


@pytest.mark.parametrize("solver", [0, 1], ids=["the older tab", "the newer tab"])
def test_a_grid_solved_again_stays_solved_whatever_a_stale_tab_did_before(server, solver):
    ada = server.guest("Ada")
    fill_grid(sit_down(ada))
    tabs = sit_down(ada), sit_down(ada)
    tabs[1 - solver].do("wipe", round=1)
    tabs[solver].wait(1)
    tabs[solver].do("look", round=1)
    tabs[solver].do("wipe", round=1)
    fill_grid(tabs[solver])
    assert solved(sit_down(ada))[0]


def test_a_pair_keeps_a_grid_that_it_solves_again_after_one_of_them_has(server):
    ada, ben = server.guest("Ada"), server.guest("Ben")
    paint_corner(sit_down(ada, ben), "red")
    fill_grid(alone := sit_down(ada))
    ben.join(alone.code).do("wipe", round=1)
    alone.do("look", round=1)
    fill_grid(alone)
    assert solved(sit_down(ada, ben))[0]


def test_a_late_join_adds_to_a_pairs_earlier_progress(server):
    ada, ben = server.guest("Ada"), server.guest("Ben")
    together = sit_down(ada, ben)
    fill_grid(together)
    together.do("paint", round=2, row=0, column=0, color="red")
    together.do("finish")
    alone = sit_down(ada)
    late = ben.join(alone.code)
    late.do("wipe", round=1)
    late.do("wipe", round=2)
    late.do("paint", round=2, row=0, column=2, color="blue")
    alone.do("finish")
    again = sit_down(ada, ben)
    assert (solved(again), painted(again, 2)) == ([True, False, False], ["red", None, "blue"])


def test_starting_a_grid_over_lasts_and_keeps_the_best_time(server):
    ada = server.guest("Ada")
    first = sit_down(ada)
    first.wait(20)
    fill_grid(first)
    first.do("finish")
    sit_down(ada).do("wipe", round=1)
    again = sit_down(ada)
    assert (solved(again)[0], painted(again)) == (False, [None] * 3)
    assert again.view["grids"][0]["best_ms"] == 20_000


def test_a_guest_who_signs_in_brings_their_progress_and_their_groups_along(server):
    guest, account, ben = map(server.guest, ("Guest", "Ada", "Ben"))
    fill_grid(sit_down(guest))
    paint_corner(sit_down(guest, ben), "red")
    asyncio.run(server.app.state.site.database.write(merge_players, guest.id, account.id))
    server.restart()  # Or it would close the account's next socket whenever it came to notice.
    assert (solved(sit_down(account))[0], corner(sit_down(ben, account))) == (True, "red")
