"""Which races count towards ratings, and who is too fast to be a person."""

import pytest

from tests.support.speed_painting import FIRST, LARGE, SpeedHarness


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({}, None),
        ({"penalty": "forfeit"}, None),
        ({"penalty": "per-grid"}, "per-grid-penalty"),
        ({"round_limit_s": 599}, "short-clock"),
        ({"round_limit_s": 601}, None),
        ({"round_limit_s": 0}, None),
        ({"countdown_s": 0}, None),
        ({"magazine": "first-strokes"}, "known-magazine"),
    ],
)
def test_a_known_magazine_the_narrow_penalty_or_a_short_round_makes_a_race_unrated(
    settings, reason
):
    assert SpeedHarness(**settings).unrated == reason


@pytest.mark.parametrize(
    ("puzzle", "seconds", "errors", "too_fast"),
    [
        (FIRST, 4.499, 0, ["ada"]),
        (FIRST, 4.5, 0, []),
        (FIRST, 1, 1, []),
        (LARGE, 7.999, 0, ["ada"]),
        (LARGE, 8, 0, []),
    ],
)
def test_a_correct_grid_in_under_half_a_second_a_square_is_too_fast(
    puzzle, seconds, errors, too_fast
):
    race = SpeedHarness(("ada", "ben"), (puzzle,), countdown_s=3)
    race.wait(3 + seconds)
    race.finish("ada", errors=errors)
    race.do("ada", "next")
    assert race.too_fast == too_fast


def test_one_grid_that_is_too_fast_marks_the_whole_game():
    race = SpeedHarness(("ada", "ben"))
    for seconds in (1, 60):
        race.wait(seconds)
        race.finish("ada")
        race.do("ada", "next")
    assert race.too_fast == ["ada"]
