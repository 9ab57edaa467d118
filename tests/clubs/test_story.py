"""What a club's page chooses to tell, and where its chart's labels go."""

from itertools import pairwise

import pytest

from server.clubs.pages.race import race_chart
from server.clubs.pages.shortlist import shortlist
from server.clubs.pages.story import lead_story
from server.clubs.tables.season import SeasonStanding, moved


def table(points):
    best_first = sorted(zip("ABC", points, strict=False), key=lambda one: -one[1])
    return [
        SeasonStanding(member, 1 + sum(other > own for other in points), own, 1)
        for member, own in best_first
    ]


def members(rows):
    return "".join(row.member for row in rows)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([], [60, 40], ("early-lead", "A", "")),
        ([], [50, 50], ("level", "AB", "")),
        ([50, 50], [100, 100], ("level", "AB", "")),
        ([60, 40], [100, 100], ("catches", "B", "A")),
        ([60, 40], [70, 130], ("takes-lead", "B", "A")),
        ([50, 50], [50, 50, 100], ("takes-lead", "C", "AB")),
        ([50, 50], [150, 50], ("breaks-tie", "A", "")),
        ([60, 40], [160, 40], ("pulls-away", "A", "")),
        ([90, 10], [120, 80], ("closes-in", "B", "A")),
        ([90, 50, 0], [140, 50, 100], ("stays", "A", "")),
        ([60, 40], [111, 90], ("stays", "A", "")),
        ([67, 44, 56], [133, 111, 78], ("stays", "A", "")),
        ([60], [160], ("stays", "A", "")),
    ],
)
def test_the_headline_says_what_happened_at_the_top(before, after, expected):
    kind, heroes, rivals = lead_story(moved(table(before), table(after)), is_over=False).headline
    assert (kind, members(heroes), members(rivals)) == expected


@pytest.mark.parametrize("points", [0, 100])
def test_labels_stay_apart_and_on_the_chart_when_everyone_ties(points):
    race = race_chart({member: [0, points] for member in "ABCDE"})
    heights = [line.label_y for line in race.lines]
    assert all(below - above >= 14 for above, below in pairwise(heights))
    assert 0 <= heights[0] < heights[-1] <= 100


def test_a_long_race_shows_its_latest_nights():
    race = race_chart({"A": [50.0 * night for night in range(1, 48)], "B": [0.5] * 47})
    assert [night for _, night in race.ticks] == [39, 41, 43, 45, 47]
    assert [line.at_ticks[-1] for line in race.lines] == [2350, 1]


@pytest.mark.parametrize(
    ("size", "viewer", "expected"),
    [
        (4, 0, ([0, 1, 2, 3], [])),
        (9, 1, ([0, 1, 2], [])),
        (9, 3, ([0, 1, 2, 3], [])),
        (9, 7, ([0, 1, 2], [7])),
    ],
)
def test_a_shortlist_shows_a_gap_only_where_rows_are_left_out(size, viewer, expected):
    assert shortlist(list(range(size)), 3, lambda row: row == viewer)[:2] == expected
