"""Relax Painting: shared grids, their clocks, and help on request."""

from dataclasses import replace

import pytest

from tests.games.acrylogic.sample_grids import generated
from tests.support.relax_painting import RelaxHarness
from tests.support.speed_painting import FIRST, SECOND

CORNER = {"row": 0, "column": 0}
"""It is 3 blue in both grids."""


def test_everyone_paints_and_pencils_on_the_same_grid():
    relax = RelaxHarness()
    relax.do("ada", "paint", **CORNER, number=2)
    relax.do("ben", "paint", **CORNER, color="red")
    relax.do("ben", "pencil", **CORNER, numbers=[3])
    assert relax.view("ada")["squares"][0][0] == {"number": 2, "color": "red"}
    assert relax.view("ada")["pencil"][0][0] == {"numbers": [3], "colors": []}


def test_each_player_opens_any_grid_and_everyone_sees_their_cursor():
    relax = RelaxHarness()
    relax.do("ben", "look", round=2, row=1, column=2)
    relax.do("ada", "paint", row=2, column=0, number=1)
    assert [relax.view(viewer)["round"] for viewer in ("ada", "ben", None)] == [1, 2, 1]
    assert relax.each("cursor") == [
        {"round": 1, "row": 2, "column": 0},
        {"round": 2, "row": 1, "column": 2},
    ]


@pytest.mark.parametrize("fields", [{"round": 0}, {"round": 3}, {"row": 3}, {"column": -1}])
def test_nobody_can_look_outside_the_magazine(fields):
    assert RelaxHarness().refused("ada", "look", **fields) == "out-of-range"


def test_grids_are_solved_in_any_order_and_are_then_locked():
    relax = RelaxHarness()
    relax.solve("ben", 2)
    assert relax.grids("solved") == [False, True]
    assert relax.refused("ada", "paint", round=2, **CORNER, number=1) == "grid-locked"
    assert relax.refused("ada", "hint", round=2) == "grid-locked"


def test_no_view_tells_right_from_wrong_until_asked():
    relax = RelaxHarness(puzzles=[FIRST])
    other = RelaxHarness(puzzles=[replace(FIRST, solution=FIRST.solution[::-1])])
    for one in (relax, other):
        one.do("ada", "paint", **CORNER, number=3, color="blue")
    assert relax.view("ada") == other.view("ada")


def test_a_grids_clock_runs_only_while_someone_who_is_connected_has_it_open():
    relax = RelaxHarness()
    relax.wait(5)
    relax.do("ada", "look", round=2)
    relax.wait(7)
    relax.drop("ben")
    relax.wait(100)
    relax.connect("ben")
    assert [relax.view(one)["running_ms"] for one in ("ben", "ada")] == [12_000, 107_000]


def test_the_clock_stops_when_the_grid_is_solved():
    relax = RelaxHarness()
    relax.solve("ada", after_s=30)
    relax.wait(100)
    assert (relax.view("ada")["took_ms"], relax.view("ada")["running_ms"]) == (30_000, None)


def test_a_check_marks_what_is_wrong_but_not_what_is_missing_until_the_next_stroke():
    relax = RelaxHarness()
    relax.do("ada", "paint", **CORNER, number=3)
    relax.do("ada", "paint", row=1, column=1, color="red")
    relax.do("ada", "check")
    assert relax.view("ben")["errors"] == [[1, 1]]
    relax.do("ben", "paint", row=1, column=1, color="blue")
    assert relax.view("ben")["errors"] is None


def test_a_hint_first_points_at_a_place_and_then_explains():
    relax = RelaxHarness()
    relax.do("ada", "hint")
    first = relax.view("ben")["hint"]
    relax.do("ben", "hint")
    second = relax.view("ada")["hint"]
    assert (first["message"], first["borders"]) == (None, [])
    assert first["where"] == second["where"] != []
    assert second["message"].endswith(".")
    assert second["borders"]


def test_a_hint_leads_with_its_conclusion_and_its_message_has_every_step():
    relax = RelaxHarness()
    for _ in range(3):
        relax.do("ada", "hint")
    hint = relax.view("ada")["hint"]
    assert hint["conclusion"] == "Row 1, column 1 and row 2, column 1 must each be a 3."
    (step,) = hint["steps"]
    assert hint["message"] == f"{hint['conclusion']} {step['sentence']}"
    assert step["options"] == [[[0, 0], [3], []], [[1, 0], [3], []]]


def test_a_hint_stays_for_each_painter_until_their_own_next_stroke():
    relax = RelaxHarness()
    relax.do("ada", "hint")
    relax.do("ada", "hint")
    hint = relax.view("ada")["hint"]
    relax.do("ben", "paint", row=2, column=2, number=3)
    assert (relax.view("ada")["hint"], relax.view("ben")["hint"]) == (hint, None)
    relax.do("ada", "paint", **CORNER, number=3)
    assert relax.view("ada")["hint"] is None


def test_the_reason_is_for_the_place_that_was_pointed_at_though_a_friend_errs_meanwhile():
    relax = RelaxHarness()
    relax.do("ada", "hint")
    where = relax.view("ada")["hint"]["where"]
    relax.do("ben", "paint", row=2, column=2, number=1)
    relax.do("ada", "hint")
    hint = relax.view("ada")["hint"]
    assert (hint["where"], len(hint["steps"])) == (where, 1)


def test_a_hint_whose_square_a_friend_has_painted_stays_until_another_is_asked_for():
    relax = RelaxHarness()
    relax.do("ada", "hint")
    relax.do("ada", "hint")
    hint = relax.view("ada")["hint"]
    relax.do("ben", "paint", **CORNER, number=3)
    assert relax.view("ada")["hint"] == hint | {"outdated": True}
    relax.do("ada", "hint")
    following = relax.view("ada")["hint"]
    assert (following["message"], following["outdated"]) == (None, False)


def test_a_solved_grid_has_no_hint_for_anyone():
    relax = RelaxHarness()
    relax.do("ada", "hint")
    relax.solve("ben")
    assert relax.view("ada")["hint"] is None


def test_a_hint_points_at_a_mistake_before_anything_else():
    relax = RelaxHarness()
    relax.do("ada", "paint", row=2, column=1, number=1)
    relax.do("ada", "hint")
    assert relax.view("ada")["hint"]["where"] == [[2, 1]]


@pytest.mark.parametrize(("size", "level"), [(3, "beginner"), (3, "expert"), (4, "medium")])
def test_hints_can_be_followed_to_the_solution(size, level):
    puzzle = generated(size, level)[0]
    relax = RelaxHarness(puzzles=[puzzle])
    for _ in range(size**2):
        relax.do("ada", "hint")
        assert relax.view("ada")["hint"]["message"] is None
        relax.do("ada", "hint")
        hint = relax.view("ada")["hint"]
        assert hint["message"]
        for row, column in hint["where"]:
            paint = puzzle.solution[row][column]._asdict()
            relax.do("ada", "paint", row=row, column=column, **paint)
        if relax.grids("solved") == [True]:
            break
    assert relax.grids("solved") == [True]


@pytest.mark.parametrize("kind", ["check", "hint"])
def test_a_grid_solved_with_help_sets_no_best_time(kind):
    relax = RelaxHarness()
    relax.do("ben", kind)
    relax.solve("ada", 1, after_s=30)
    relax.solve("ada", 2, after_s=40)
    assert (relax.grids("solved"), relax.grids("best_ms")) == ([True, True], [None, 40_000])


@pytest.mark.parametrize(("seconds", "best"), [(4.499, None), (4.5, 4500)])
def test_under_half_a_second_a_square_is_no_best_time(seconds, best):
    relax = RelaxHarness()
    relax.solve("ada", after_s=seconds)
    assert relax.grids("best_ms")[0] == best


def test_starting_over_clears_the_grid_its_clock_and_its_advice_and_no_other():
    relax = RelaxHarness()
    fresh = relax.view("ada")
    relax.do("ada", "paint", **CORNER, number=1)
    relax.do("ada", "pencil", **CORNER, colors=["red"])
    relax.do("ada", "check")
    relax.wait(20)
    relax.do("ben", "wipe", round=2)
    assert relax.view("ada")["errors"] == [[0, 0]]
    relax.do("ben", "wipe")
    assert relax.view("ada") == fresh


def test_the_best_time_outlasts_starting_over_and_only_a_better_one_replaces_it():
    relax, bests = RelaxHarness(), []
    for seconds in (30, 40, 20):
        relax.solve("ada", after_s=seconds)
        relax.do("ada", "wipe")
        bests.append(relax.grids("best_ms")[0])
    assert bests == [30_000, 30_000, 20_000]


def test_a_late_arrival_joins_in():
    relax = RelaxHarness()
    assert relax.refused("cy", "paint", **CORNER, number=3) == "not-seated"
    relax.connect("cy")
    relax.solve("cy")
    assert (relax.each("id"), relax.each("score")) == (["ada", "ben", "cy"], [1, 1, 1])


def solved_with(relax):
    return [one for one in ("ada", "ben", "cy", None) if relax.view(one)["solved_with_you"]]


def test_a_best_time_is_a_latecomers_own_only_once_they_have_helped_to_set_it():
    relax = RelaxHarness()
    assert solved_with(relax) == []
    relax.solve("ada", after_s=30)
    relax.connect("cy")
    assert solved_with(relax) == ["ada", "ben"]
    for seconds, solvers in ((40, ["ada", "ben"]), (20, ["ada", "ben", "cy"])):
        relax.do("cy", "wipe")
        assert solved_with(relax) == []
        relax.solve("cy", after_s=seconds)
        assert solved_with(relax) == solvers


def test_a_grid_solved_in_an_earlier_sitting_is_not_a_latecomers():
    relax = RelaxHarness(["ada"], earlier=half_done())
    relax.connect("cy")
    for player in ("ada", "cy"):
        relax.do(player, "look", round=1)
    assert [relax.view(one)["solved_with_you"] for one in ("ada", "cy")] == [True, False]


def test_only_the_host_finishes_and_everyone_shares_first_place():
    relax = RelaxHarness()
    relax.solve("ada", 1)
    relax.solve("ben", 2)
    relax.make_host("ben")
    assert relax.result is None
    assert relax.refused("ada", "finish") == "not-host"
    relax.do("ben", "finish")
    assert (relax.ranks, relax.each("score"), relax.unrated) == ([1, 1], [2, 2], "no-rivals")


def half_done():
    """The first grid is solved, and the second is begun, with help."""
    relax = RelaxHarness(["ada"])
    relax.solve("ada", after_s=30)
    relax.do("ada", "paint", round=2, **CORNER, number=3, color="blue")
    relax.do("ada", "check", round=2)
    relax.wait(8)
    return relax


def test_the_next_sitting_opens_at_the_first_unsolved_grid_just_as_it_was_left():
    relax = RelaxHarness(["ada"], earlier=half_done())
    view = relax.view("ada")
    assert (view["round"], view["running_ms"], view["helped"]) == (2, 8000, True)
    assert (relax.grids("progress"), relax.grids("best_ms")) == ([9, 1], [30_000, None])
    assert relax.each("score") == [0]


def test_progress_follows_its_grid_through_an_edited_magazine():
    changed = replace(FIRST, grid=FIRST.grid.without(FIRST.grid.marks[0]))
    relax = RelaxHarness(["ada"], [SECOND, changed, FIRST], earlier=half_done())
    assert relax.grids("progress") == [1, 0, 9]


def test_progress_survives_an_edit_that_only_lists_the_marks_in_another_order():
    same = replace(FIRST, grid=replace(FIRST.grid, marks=FIRST.grid.marks[::-1]))
    assert RelaxHarness(["ada"], [same], earlier=half_done()).grids("solved") == [True]


def test_two_copies_of_a_grid_each_keep_their_own_progress():
    earlier = RelaxHarness(puzzles=[FIRST, FIRST])
    earlier.solve("ada")
    assert RelaxHarness(puzzles=[FIRST] * 3, earlier=earlier).grids("progress") == [9, 0, 0]
