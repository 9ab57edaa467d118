"""Who gets a rank, and how soon."""

from datetime import UTC, datetime
from itertools import combinations

import pytest

from server.games.kit.results import Standing
from server.i18n.catalog import language
from server.rankings.qualifying import Lack
from server.rankings.rank_change import RankChange
from server.rankings.totals import Totals

JANUARY, FEBRUARY = (datetime(2030, month, 9, tzinfo=UTC) for month in (1, 2))
FRIENDS = "ada", "ben", "cy", "dee"


class Ladder(Totals):
    def play(self, *players, times=1, length=1, at=JANUARY, leavers=()):
        people = [Standing(player, 0, rank) for rank, player in enumerate(players, 1)]
        people += [Standing(one, 0, len(players) + 1, departure="left") for one in leavers]
        for _ in range(times):
            self.add("acuity", people, at, self.weigh(people, at, length))
            self.qualify("acuity", people, at, length)

    def lack(self, player, period="all"):
        return self.ratings["acuity", period, player].progress.lack

    def ranked(self, period="all"):
        return {key[2] for key, it in self.ratings.items() if key[1] == period and it.is_ranked}


@pytest.fixture
def ladder():
    return Ladder()


def test_four_friends_are_ranked_by_their_fifth_game_even_if_one_always_wins(ladder):
    lacks = []
    for _ in range(5):
        ladder.play(*FRIENDS)
        lacks.append(ladder.lack("dee"))
    assert [lack and lack[:2] for lack in lacks] == [(4, 3), (3, 3), (2, 0), (1, 0), None]
    assert ladder.ranked() == ladder.ranked("2030") == ladder.ranked("2030-01") == set(FRIENDS)


def test_four_friends_who_play_in_pairs_are_ranked_by_two_rounds(ladder):
    for pair in [*combinations(FRIENDS, 2)] * 2:
        ladder.play(*pair)
    assert ladder.ranked() == set(FRIENDS)


@pytest.mark.parametrize(("length", "games"), [(1 / 10, 59), (1 / 3, 17)])
def test_short_games_count_in_proportion(ladder, length, games):
    ladder.play(*FRIENDS, times=games - 1, length=length)
    assert not ladder.ranked()
    ladder.play(*FRIENDS, length=length)
    assert ladder.ranked() == set(FRIENDS)


def test_guests_who_only_ever_meet_one_player_prove_nothing(ladder):
    for guest in range(10):
        ladder.play("script", f"guest {guest}", times=6)
    assert ladder.lack("script") == Lack(3, 3, is_unproven=True)
    assert not ladder.ranked()


def test_nor_does_a_room_full_of_new_guests(ladder):
    for room in range(6):
        ladder.play("script", *(f"guest {room} {n}" for n in range(5)), times=2)
    assert not ladder.ranked()


def test_walking_out_of_games_establishes_nobody(ladder):
    ladder.play("script", leavers=FRIENDS, times=9)
    assert (ladder.lack("script")[:2], ladder.lack("ada")[:2]) == ((3, 3), (5, 3))


def test_one_game_with_the_regulars_does_not_vouch_for_the_rest(ladder):
    ladder.play(*FRIENDS, times=5)
    ladder.play(*FRIENDS, "script")
    for guest in range(10):
        ladder.play("script", f"guest {guest}")
    assert ladder.lack("script") == Lack(2, 0, is_unproven=True)


def test_someone_who_meets_one_stranger_at_a_time_is_ranked_too(ladder):
    ladder.play(*FRIENDS, times=3)
    for stranger in ("newcomer", "ada", "another", "ben", "cy"):
        ladder.play(stranger, "eve")
    assert ladder.ranked() == {"eve"}


def test_each_month_takes_its_own_games_but_nobody_is_new_again(ladder):
    ladder.play(*FRIENDS, times=5)
    ladder.play(*FRIENDS, at=FEBRUARY)
    assert (ladder.lack("ada", "2030-02")[:2], ladder.lack("ada", "2030")) == ((4, 0), None)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (RankChange(18, 5, 3), "+18, up 2 to 3rd"),
        (RankChange(-7, 1, 2), "−7, down 1 to 2nd"),
        (RankChange(0, 1, 1), "+0, still 1st"),
        (RankChange(18, None, 4), "+18 · Now ranked: 4th"),
        (RankChange(18), "+18"),
        (RankChange(5, lack=Lack(2)), "+5 · 2 more full games to be ranked."),
        (RankChange(5, lack=Lack(0, 1)), "+5 · One more established opponent to be ranked."),
    ],
)
def test_a_change_is_told_in_words(change, words):
    assert change.in_words(language()) == words
