"""Relax Painting: shared grids, their clocks, and help on request."""

from dataclasses import replace

import pytest

from tests.games.acrylogic.specimens import generated
from tests.support.relax_painting import Studio
from tests.support.speed_painting import FIRST, SECOND

CORNER = {"row": 0, "column": 0}
"""It is 3 blue in both grids."""


def test_everyone_paints_and_pencils_on_the_same_grid():
    studio = Studio()
    studio.do("ada", "paint", **CORNER, number=2)
    studio.do("ben", "paint", **CORNER, color="red")
    studio.do("ben", "pencil", **CORNER, numbers=[3])
    assert studio.view("ada")["squares"][0][0] == {"number": 2, "color": "red"}
    assert studio.view("ada")["pencil"][0][0] == {"numbers": [3], "colors": []}


def test_each_player_opens_any_grid_and_everyone_sees_their_cursor():
    studio = Studio()
    studio.do("ben", "look", round=2, row=1, column=2)
    studio.do("ada", "paint", row=2, column=0, number=1)
    assert [studio.view(viewer)["round"] for viewer in ("ada", "ben", None)] == [1, 2, 1]
    assert studio.each("cursor") == [
        {"round": 1, "row": 2, "column": 0},
        {"round": 2, "row": 1, "column": 2},
    ]


@pytest.mark.parametrize("fields", [{"round": 0}, {"round": 3}, {"row": 3}, {"column": -1}])
def test_nobody_can_look_outside_the_magazine(fields):
    assert Studio().refused("ada", "look", **fields) == "out-of-range"


def test_grids_are_solved_in_any_order_and_are_then_locked():
    studio = Studio()
    studio.solve("ben", 2)
    assert studio.grids("solved") == [False, True]
    assert studio.refused("ada", "paint", round=2, **CORNER, number=1) == "grid-locked"
    assert studio.refused("ada", "hint", round=2) == "grid-locked"


def test_no_view_tells_right_from_wrong_until_asked():
    studio = Studio(puzzles=[FIRST])
    other = Studio(puzzles=[replace(FIRST, solution=FIRST.solution[::-1])])
    for one in (studio, other):
        one.do("ada", "paint", **CORNER, number=3, color="blue")
    assert studio.view("ada") == other.view("ada")


def test_a_grids_clock_runs_only_while_someone_who_is_connected_has_it_open():
    studio = Studio()
    studio.wait(5)
    studio.do("ada", "look", round=2)
    studio.wait(7)
    studio.drop("ben")
    studio.wait(100)
    studio.connect("ben")
    assert [studio.view(one)["running_ms"] for one in ("ben", "ada")] == [12_000, 107_000]


def test_the_clock_stops_when_the_grid_is_solved():
    studio = Studio()
    studio.solve("ada", after_s=30)
    studio.wait(100)
    assert (studio.view("ada")["took_ms"], studio.view("ada")["running_ms"]) == (30_000, None)


def test_a_check_marks_what_is_wrong_but_not_what_is_missing_until_the_next_stroke():
    studio = Studio()
    studio.do("ada", "paint", **CORNER, number=3)
    studio.do("ada", "paint", row=1, column=1, color="red")
    studio.do("ada", "check")
    assert studio.view("ben")["errors"] == [[1, 1]]
    studio.do("ben", "paint", row=1, column=1, color="blue")
    assert studio.view("ben")["errors"] is None


def test_a_hint_first_points_at_a_place_and_then_explains():
    studio = Studio()
    studio.do("ada", "hint")
    first = studio.view("ben")["hint"]
    studio.do("ben", "hint")
    second = studio.view("ada")["hint"]
    assert (first["message"], first["borders"]) == (None, [])
    assert first["where"] == second["where"] != []
    assert second["message"].endswith(".")
    assert second["borders"]


def test_a_hint_leads_with_its_conclusion_and_its_message_has_every_step():
    studio = Studio()
    for _ in range(3):
        studio.do("ada", "hint")
    hint = studio.view("ada")["hint"]
    assert hint["conclusion"] == "Row 1, column 1 and row 2, column 1 must each be a 3."
    (step,) = hint["steps"]
    assert hint["message"] == f"{hint['conclusion']} {step['sentence']}"
    assert step["options"] == [[[0, 0], [3], []], [[1, 0], [3], []]]


def test_a_hint_stays_for_each_painter_until_their_own_next_stroke():
    studio = Studio()
    studio.do("ada", "hint")
    studio.do("ada", "hint")
    hint = studio.view("ada")["hint"]
    studio.do("ben", "paint", row=2, column=2, number=3)
    assert (studio.view("ada")["hint"], studio.view("ben")["hint"]) == (hint, None)
    studio.do("ada", "paint", **CORNER, number=3)
    assert studio.view("ada")["hint"] is None


def test_the_reason_is_for_the_place_that_was_pointed_at_though_a_friend_errs_meanwhile():
    studio = Studio()
    studio.do("ada", "hint")
    where = studio.view("ada")["hint"]["where"]
    studio.do("ben", "paint", row=2, column=2, number=1)
    studio.do("ada", "hint")
    hint = studio.view("ada")["hint"]
    assert (hint["where"], len(hint["steps"])) == (where, 1)


def test_a_hint_whose_square_a_friend_has_painted_stays_until_another_is_asked_for():
    studio = Studio()
    studio.do("ada", "hint")
    studio.do("ada", "hint")
    hint = studio.view("ada")["hint"]
    studio.do("ben", "paint", **CORNER, number=3)
    assert studio.view("ada")["hint"] == hint | {"outdated": True}
    studio.do("ada", "hint")
    following = studio.view("ada")["hint"]
    assert (following["message"], following["outdated"]) == (None, False)


def test_a_solved_grid_has_no_hint_for_anyone():
    studio = Studio()
    studio.do("ada", "hint")
    studio.solve("ben")
    assert studio.view("ada")["hint"] is None


def test_a_hint_points_at_a_mistake_before_anything_else():
    studio = Studio()
    studio.do("ada", "paint", row=2, column=1, number=1)
    studio.do("ada", "hint")
    assert studio.view("ada")["hint"]["where"] == [[2, 1]]


@pytest.mark.parametrize(("size", "level"), [(3, "beginner"), (3, "expert"), (4, "medium")])
def test_hints_can_be_followed_to_the_solution(size, level):
    puzzle = generated(size, level)[0]
    studio = Studio(puzzles=[puzzle])
    for _ in range(size**2):
        studio.do("ada", "hint")
        assert studio.view("ada")["hint"]["message"] is None
        studio.do("ada", "hint")
        hint = studio.view("ada")["hint"]
        assert hint["message"]
        for row, column in hint["where"]:
            paint = puzzle.solution[row][column]._asdict()
            studio.do("ada", "paint", row=row, column=column, **paint)
        if studio.grids("solved") == [True]:
            break
    assert studio.grids("solved") == [True]


@pytest.mark.parametrize("kind", ["check", "hint"])
def test_a_grid_solved_with_help_sets_no_best_time(kind):
    studio = Studio()
    studio.do("ben", kind)
    studio.solve("ada", 1, after_s=30)
    studio.solve("ada", 2, after_s=40)
    assert (studio.grids("solved"), studio.grids("best_ms")) == ([True, True], [None, 40_000])


@pytest.mark.parametrize(("seconds", "best"), [(4.499, None), (4.5, 4500)])
def test_under_half_a_second_a_square_is_no_best_time(seconds, best):
    studio = Studio()
    studio.solve("ada", after_s=seconds)
    assert studio.grids("best_ms")[0] == best


def test_starting_over_clears_the_grid_its_clock_and_its_advice_and_no_other():
    studio = Studio()
    fresh = studio.view("ada")
    studio.do("ada", "paint", **CORNER, number=1)
    studio.do("ada", "pencil", **CORNER, colors=["red"])
    studio.do("ada", "check")
    studio.wait(20)
    studio.do("ben", "wipe", round=2)
    assert studio.view("ada")["errors"] == [[0, 0]]
    studio.do("ben", "wipe")
    assert studio.view("ada") == fresh


def test_the_best_time_outlasts_starting_over_and_only_a_better_one_replaces_it():
    studio, bests = Studio(), []
    for seconds in (30, 40, 20):
        studio.solve("ada", after_s=seconds)
        studio.do("ada", "wipe")
        bests.append(studio.grids("best_ms")[0])
    assert bests == [30_000, 30_000, 20_000]


def test_a_late_arrival_joins_in():
    studio = Studio()
    assert studio.refused("cy", "paint", **CORNER, number=3) == "not-seated"
    studio.connect("cy")
    studio.solve("cy")
    assert (studio.each("id"), studio.each("score")) == (["ada", "ben", "cy"], [1, 1, 1])


def test_only_the_host_finishes_and_everyone_shares_first_place():
    studio = Studio()
    studio.solve("ada", 1)
    studio.solve("ben", 2)
    studio.make_host("ben")
    assert studio.result is None
    assert studio.refused("ada", "finish") == "not-host"
    studio.do("ben", "finish")
    assert (studio.ranks, studio.each("score"), studio.unrated) == ([1, 1], [2, 2], "no-rivals")


def half_done():
    """The first grid is solved, and the second is begun, with help."""
    studio = Studio(["ada"])
    studio.solve("ada", after_s=30)
    studio.do("ada", "paint", round=2, **CORNER, number=3, color="blue")
    studio.do("ada", "check", round=2)
    studio.wait(8)
    return studio


def test_the_next_sitting_opens_at_the_first_unsolved_grid_just_as_it_was_left():
    studio = Studio(["ada"], earlier=half_done())
    view = studio.view("ada")
    assert (view["round"], view["running_ms"], view["helped"]) == (2, 8000, True)
    assert (studio.grids("progress"), studio.grids("best_ms")) == ([9, 1], [30_000, None])
    assert studio.each("score") == [0]


def test_progress_follows_its_grid_through_an_edited_magazine():
    changed = replace(FIRST, grid=FIRST.grid.without(FIRST.grid.marks[0]))
    studio = Studio(["ada"], [SECOND, changed, FIRST], earlier=half_done())
    assert studio.grids("progress") == [1, 0, 9]


def test_progress_survives_an_edit_that_only_lists_the_marks_in_another_order():
    same = replace(FIRST, grid=replace(FIRST.grid, marks=FIRST.grid.marks[::-1]))
    assert Studio(["ada"], [same], earlier=half_done()).grids("solved") == [True]


def test_two_copies_of_a_grid_each_keep_their_own_progress():
    earlier = Studio(puzzles=[FIRST, FIRST])
    earlier.solve("ada")
    assert Studio(puzzles=[FIRST] * 3, earlier=earlier).grids("progress") == [9, 0, 0]
