"""Painting and penciling, and who may see what."""

import pytest

from tests.support.speed_painting import FIRST, LARGE, SECOND, SpeedHarness

SQUARE = {"row": 1, "column": 2}


def after(race, kind, **fields):
    """Ada's square once she has painted or penciled it."""
    race.do("ada", kind, **SQUARE, **fields)
    return race.view("ada")["squares" if kind == "paint" else "pencil"][1][2]


def test_an_absent_part_stays_and_null_clears_it():
    race = SpeedHarness()
    assert after(race, "paint", number=2) == {"number": 2, "color": None}
    assert after(race, "paint", color="red") == {"number": 2, "color": "red"}
    assert after(race, "paint", number=None) == {"number": None, "color": "red"}


def test_painting_what_is_there_already_is_accepted_and_records_nothing():
    race = SpeedHarness()
    after(race, "paint", number=2)
    events = list(race.events)
    after(race, "paint", number=2)
    assert race.events == events


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("paint", {"row": 3}),
        ("paint", {"column": -1}),
        ("paint", {"number": 0}),
        ("paint", {"number": 4}),
        ("paint", {"color": "white"}),
        ("pencil", {"row": -1}),
        ("pencil", {"numbers": [1, 4]}),
        ("pencil", {"colors": ["black"]}),
    ],
)
def test_a_small_grid_takes_only_its_own_squares_numbers_and_colors(kind, fields):
    assert SpeedHarness().refused("ada", kind, **SQUARE | fields) == "out-of-range"


def test_a_larger_grid_adds_four_and_white():
    race = SpeedHarness(puzzles=(LARGE,))
    assert after(race, "paint", number=4, color="white") == {"number": 4, "color": "white"}


def test_pencil_marks_are_replaced_a_list_at_a_time_and_kept_in_order():
    race = SpeedHarness()
    assert after(race, "pencil", numbers=[3, 1, 3]) == {"numbers": [1, 3], "colors": []}
    assert after(race, "pencil", colors=["red"]) == {"numbers": [1, 3], "colors": ["red"]}
    assert after(race, "pencil", numbers=[]) == {"numbers": [], "colors": ["red"]}


def test_pencil_marks_outlast_paint_that_is_wiped_off():
    race = SpeedHarness()
    after(race, "pencil", numbers=[1, 2])
    after(race, "paint", number=1)
    after(race, "paint", number=None)
    assert race.view("ada")["pencil"][1][2]["numbers"] == [1, 2]


def test_pencil_marks_are_never_errors():
    race = SpeedHarness()
    after(race, "pencil", numbers=[2], colors=["blue"])
    race.finish("ada", "ben")
    assert race.each("score") == [2, 1, 0]


def test_nobody_else_can_tell_that_a_player_pencils():
    race = SpeedHarness()
    before = race.view("ben"), race.view()
    after(race, "pencil", numbers=[1], colors=["red"])
    assert (race.view("ben"), race.view()) == before


def test_progress_counts_the_squares_that_have_both_parts():
    race = SpeedHarness()
    after(race, "paint", number=1)
    assert race.each("progress") == [0, 0, 0]
    after(race, "paint", color="blue")
    assert race.each("progress") == [1, 0, 0]


@pytest.mark.parametrize("viewer", ["ben", None])
def test_a_rivals_squares_are_secret_until_verification(viewer):
    right, wrong = SpeedHarness(), SpeedHarness()
    right.finish("ada")
    wrong.finish("ada", errors=9)
    assert right.view(viewer) == wrong.view(viewer)


def test_nothing_tells_a_racer_whether_a_square_is_right():
    right, wrong = SpeedHarness(), SpeedHarness()
    right.finish("ada")
    wrong.finish("ada", errors=1)
    assert right.view("ada") | {"squares": None} == wrong.view("ada") | {"squares": None}


def test_no_view_depends_on_the_solution_before_verification():
    forged = type(FIRST)(FIRST.grid, SECOND.solution, FIRST.level)
    assert SpeedHarness(puzzles=(FIRST,)).view("ada") == SpeedHarness(puzzles=(forged,)).view("ada")


def test_a_grid_is_secret_until_its_countdown_ends():
    races = [SpeedHarness(puzzles=(FIRST, later), countdown_s=3) for later in (FIRST, SECOND)]
    for race in races:
        race.wait(3)
        race.finish("ada", "ben")
    assert races[0].view("ada") == races[1].view("ada")
    for race in races:
        race.do("ada", "next")
    assert races[0].view("ada") == races[1].view("ada")


def test_announced_grids_are_verified_in_front_of_everyone():
    race = SpeedHarness()
    race.fill("cy")
    race.finish("ben", errors=2)
    race.finish("ada")
    review = race.view()["review"]
    assert review == race.view("cy")["review"]
    assert review["solution"] == race.view("ada")["squares"]
    assert review["verdicts"][0]["squares"] == race.view("ben")["squares"]
    verdicts = [
        (one["player"], one["points"], one["errors"], one["penalty"]) for one in review["verdicts"]
    ]
    assert verdicts == [("ben", 2, [[0, 0], [0, 1]], 2), ("ada", 1, [], 0)]
