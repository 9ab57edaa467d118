import pytest

from server.games.acrylogic.magazine import LEVELS
from server.games.acrylogic.solving.plan import MAX_PLANNED_GRIDS, PlanError, plan_magazine
from server.i18n.catalog import language


def test_the_default_climbs_in_size_and_level():
    assert plan_magazine(None, None) == (
        (3, "beginner"),
        (3, "easy"),
        (4, "easy"),
        (4, "medium"),
        (4, "hard"),
    )


def test_a_level_holds_for_every_grid():
    assert {level for _, level in plan_magazine(None, "expert")} == {"expert"}


def test_forgives_case_spaces_and_the_multiplication_sign():
    assert plan_magazine(" 5X5 : 2, 3 × 3", "easy") == ((5, "easy"), (5, "easy"), (3, "easy"))


@pytest.mark.parametrize("count", range(1, MAX_PLANNED_GRIDS + 1))
def test_a_climb_starts_at_beginner_and_skips_no_level(count):
    rungs = [LEVELS.index(level) for _, level in plan_magazine(f"4x4:{count}", None)]
    assert rungs == sorted(rungs)
    assert set(rungs) == set(range(min(count, 5 if count > 6 else 4)))


@pytest.mark.parametrize(
    ("grids", "reason"),
    [
        ("", "such as 3x3:4"),
        ("many", "such as 3x3:4"),
        ("3x3:-1", "such as 3x3:4"),
        ("3x3:0", "at least one"),
        ("6x6:1", "no 6×6 grid"),
        ("3x4:1", "no 3×4 grid"),
        ("3x3:16,4x4:15", "at most 30"),
        ("3x3:999999999", "at most 30"),
    ],
)
def test_says_why_a_magazine_cannot_be_made(grids, reason):
    with pytest.raises(PlanError) as caught:
        plan_magazine(grids, None)
    assert reason in language().text(caught.value.message)
