"""Players who tie get the average of what the places that they share would have paid."""

from collections import Counter
from itertools import combinations, permutations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from server.games.kit.results import Standing, ranks
from server.rankings.ratings import Skill, rate
from server.rankings.ties import finishing_orders

SKILLS = st.sampled_from([Skill(), Skill(31, 4), Skill(18, 7), Skill(40, 2.5), Skill(25.5, 8)])
GAMES = st.lists(st.tuples(st.integers(0, 5), SKILLS), min_size=2, max_size=14)


def after(finish, skills=None):
    standings = [Standing(player, 0, rank) for player, rank in enumerate(finish)]
    return list(rate(standings, dict(enumerate(skills or [Skill()] * len(finish)))).values())


def played(game):
    scores, skills = zip(*game, strict=True)
    finish = list(ranks(dict(enumerate(scores))).values())
    return finish, skills, after(finish, skills)


def test_two_who_share_first_place_get_the_average_of_first_and_second():
    assert [skill.rating - 1500 for skill in after([1, 1, 3, 4])] == [87, 87, -12, -162]


@given(st.lists(st.integers(0, 9), min_size=2, max_size=50))
def test_new_players_get_the_average_of_the_places_that_they_share(scores):
    finish, _, rated = played([(score, Skill()) for score in scores])
    paid = [skill.mu for skill in after(range(1, len(scores) + 1))]
    for rank, skill in zip(finish, rated, strict=True):
        assert skill.mu == pytest.approx(fmean(paid[rank - 1 :][: finish.count(rank)]))


def test_unequal_players_get_the_average_over_every_order_of_their_tie():
    skills = [Skill(31, 4), Skill(18, 7), Skill(), Skill(40, 2.5), Skill(22, 5)]
    orders = [(*top, *rest) for top in permutations((1, 2, 3)) for rest in permutations((4, 5))]
    untied = zip(*(after(order, skills) for order in orders), strict=True)
    expected = [fmean(skill.mu for skill in theirs) for theirs in untied]
    assert [skill.mu for skill in after([1, 1, 1, 4, 4], skills)] == pytest.approx(expected)


@given(GAMES)
def test_between_equals_a_better_rank_pays_more_and_the_same_rank_exactly_the_same(game):
    for one, other in combinations(zip(*played(game), strict=True), 2):
        (rank, before, paid), (other_rank, other_before, other_paid) = one, other
        if before == other_before:
            assert (paid == other_paid) == (rank == other_rank)
            assert (paid.mu > other_paid.mu) == (rank < other_rank)


@given(GAMES, st.randoms())
def test_the_order_of_the_seats_changes_nothing(game, rng):
    seats = rng.sample(range(len(game)), len(game))
    *_, rated = played(game)
    assert played([game[seat] for seat in seats])[2] == [rated[seat] for seat in seats]


@pytest.mark.parametrize("sizes", [[50], [2, 3, 5, 7, 11, 13], [4, 4, 9, 1]])
def test_a_crowd_needs_few_orders_for_everyone_to_hold_each_shared_place_equally(sizes):
    groups = [[(group, n) for n in range(size)] for group, size in enumerate(sizes)]
    orders, held = list(finishing_orders(groups)), Counter()
    for order, share in orders:
        held.update(dict.fromkeys(enumerate(order), share))
    assert len(orders) <= 50
    assert held == pytest.approx({(place, one): 1 / sizes[one[0]] for place, one in held})
    assert len(held) == sum(size**2 for size in sizes)
