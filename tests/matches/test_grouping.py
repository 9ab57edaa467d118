"""Who goes into which room, and which bots a lone player gets."""

import pytest

from server.matches.grouping import FULL, OVERFULL, Asker, Group, grouped
from server.matches.strength import BotGame, lineup


def rooms(asking, **gathering):
    """From ratings to ratings, with None for the code of a new room."""

    def people(ratings, prefix):
        return [Asker(rating, f"{prefix}{n}") for n, rating in enumerate(ratings)]

    waiting = [Group(code, people(ratings, code)) for code, ratings in gathering.items()]
    groups = grouped(people(asking, "new"), waiting)
    return [(group.code, sorted(one.rating for one in group.people)) for group in groups]


def test_ratings_part_nobody_while_all_fit_in_one_room():
    assert rooms([900, 2400]) == [(None, [900, 2400])]
    assert rooms([2400], A=[900, 900]) == [("A", [900, 900, 2400])]


def test_a_crowd_is_split_where_its_ratings_part():
    weak, strong = [1200] * 6, [1900] * 3
    assert rooms([*strong, *weak]) == [(None, weak), (None, strong)]


@pytest.mark.parametrize("ratings", [[1500] * 9, [1500] * 8 + [2500], [n * n for n in range(2000)]])
def test_no_room_of_a_crowd_is_too_full_or_for_one(ratings):
    groups = [people for _, people in rooms(ratings)]
    assert all(2 <= len(people) <= FULL for people in groups)
    assert sum(map(len, groups)) == len(ratings)


def test_with_a_choice_of_rooms_each_joins_the_nearest():
    assert rooms([1850, 1250], A=[1200, 1300], B=[1800, 1900]) == [
        ("A", [1200, 1250, 1300]),
        ("B", [1800, 1850, 1900]),
    ]


def test_someone_who_waits_alone_comes_before_a_nearer_room():
    assert rooms([1850], A=[1200], B=[1800, 1900]) == [("A", [1200, 1850]), ("B", [1800, 1900])]


def test_a_full_room_takes_one_who_would_be_alone_up_to_a_limit():
    assert rooms([1500], A=[1500] * FULL) == [("A", [1500] * (FULL + 1))]
    assert rooms([1500, 1500], A=[1500] * FULL)[1] == (None, [1500, 1500])
    assert rooms([1500], A=[1500] * OVERFULL)[1] == (None, [1500])


@pytest.mark.parametrize(
    ("rating", "last", "bots"),
    [
        (None, None, ("easy", "easy")),
        (None, BotGame(3, [("easy", 1), ("easy", 2)]), ("easy", "easy")),
        (None, BotGame(1, [("easy", 2), ("easy", 3)]), ("easy", "medium")),
        (None, BotGame(2, [("easy", 3), ("medium", 1)]), ("easy", "medium")),
        (None, BotGame(3, [("hard", 1), ("hard", 2)]), ("medium", "hard")),
        (None, BotGame(1, [("hard", 2)]), ("hard", "hard")),
        (1100, None, ("easy", "easy")),
        (1600, None, ("medium", "medium")),
        (2100, None, ("hard", "hard")),
        (1600, BotGame(1, [("medium", 2), ("medium", 3)]), ("medium", "hard")),
        (2100, BotGame(3, [("easy", 1), ("easy", 2)]), ("medium", "hard")),
    ],
)
def test_bots_follow_the_rating_and_the_last_game_against_bots(rating, last, bots):
    assert lineup(rating, last) == bots
