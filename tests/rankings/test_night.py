"""A night's standings, over games whose scores cannot be compared."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from server.games.kit.results import ranks
from server.rankings.night import add_to_night, night_points, night_standings


@pytest.mark.parametrize(
    ("finish", "points"),
    [
        ((1, 2), (100, 0)),
        ((1, 1), (50, 50)),
        ((1, 1, 3), (75, 75, 0)),
        ((1, 2, 3, 4), (100, Fraction(200, 3), Fraction(100, 3), 0)),
    ],
)
def test_a_game_gives_the_share_of_rivals_beaten_and_half_for_a_tie(finish, points):
    assert tuple(night_points(dict(enumerate(finish))).values()) == points


@given(st.lists(st.integers(-5, 5), min_size=2, max_size=50))
def test_every_game_gives_out_fifty_points_a_player(scores):
    points = night_points(ranks(dict(enumerate(scores))))
    assert sum(points.values()) == 50 * len(scores)


def standings_of(games):
    totals = {}
    for rank_of in games:
        add_to_night(totals, rank_of)
    return night_standings(totals)


def test_games_add_up_and_equal_totals_share_a_rank():
    games = [{"ada": 1, "ben": 2}, {"ben": 1, "late": 2, "ada": 3}]
    rows = [(one.player, one.rank, one.points, one.games) for one in standings_of(games)]
    assert rows == [("ada", 1, 100, 2), ("ben", 1, 100, 2), ("late", 3, 50, 1)]


def test_points_are_added_exactly_and_rounded_only_to_be_shown():
    def game(ada, ben):
        others = (rank for rank in range(1, 11) if rank not in (ada, ben))
        return {"ada": ada, "ben": ben} | {f"other {rank}": rank for rank in others}

    # Each beats fifteen rivals in all. Rounded game by game, they would have 168 and 166.
    rows = {one.player: one for one in standings_of([game(5, 6), game(5, 6), game(5, 3)])}
    assert (rows["ada"].points, rows["ben"].points) == (167, 167)
    assert rows["ada"].rank == rows["ben"].rank


def test_half_a_point_is_shown_rounded_up():
    rank_of = {"tied": 2, "too": 2, "first": 1, "fourth": 4, "last": 5}
    assert [row.points for row in standings_of([rank_of])] == [100, 63, 63, 25, 0]
