from datetime import UTC, datetime

import pytest

from server.rankings.drill_progress import DrillTry, Score, Trend, progress_of, score_of


def after(*scores):
    now = datetime(2026, 1, 1, tzinfo=UTC)
    return progress_of([DrillTry(number, score, now) for number, score in enumerate(scores, 1)])


def paced(*paces):
    return after(*(Score(3, 4, 9000, pace) for pace in paces))


def test_a_pace_is_that_of_the_right_answers_and_needs_most_to_be_right():
    assert score_of([(True, 3000), (False, 100), (True, 9000), (True, 4000)]) == (3, 4, 16100, 4000)
    assert score_of([(True, 300), (False, 100), (True, 200), (False, 400)]).pace_ms is None


def test_being_right_beats_being_quick_and_a_tie_is_no_new_best():
    hasty, slow, quick = Score(3, 4, 1000, 250), Score(4, 4, 9000, 2000), Score(4, 4, 8000, 2000)
    assert after(slow, hasty).best.number == 1
    assert after(slow, quick, quick).best.number == 2


@pytest.mark.parametrize(
    ("paces", "trend"),
    [
        ((9, 8, 7, 2, 1), None),
        ((9, 8, 7, None, 2, 1), None),
        ((9, 8, 7, 99, 3, None, 2, 1), Trend("quicker", 8, 2)),
        ((9, 8, 3, 3, 2, 1), Trend("unclear", 8, 2)),
        ((1, 2, 3, 4, 5, 6), Trend("slower", 2, 5)),
    ],
)
def test_a_change_is_claimed_only_if_the_last_three_are_all_on_one_side_of_the_first(paces, trend):
    assert paced(*paces).trend == trend
