"""Relax Painting in a room: joining at once, and picking up where a team left off."""

from tests.support.playing import TWO, fill_grid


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
    (ada,) = server.table("relax-painting", ["Ada"])
    ben = server.guest("Ben").join(ada.code)
    assert (ben.each("name"), ben.view["waiting"]) == (["Ada", "Ben"], [])
    paint_corner(ben, "red")
    assert corner(ada) == "red"


def test_someone_who_left_can_sit_down_again(server):
    ada, ben = server.table("relax-painting", TWO)
    ben.do("leave")
    paint_corner(ben.rejoin(), "red")
    assert (corner(ada), ada.each("left")) == ("red", [False, False])


def test_after_a_restart_no_grid_is_charged_for_the_time_before_a_late_arrival(server):
    (ada,) = server.table("relax-painting", ["Ada"])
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
