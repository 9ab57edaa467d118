"""Who is rated for a game, and how ratings move."""

import re
from pathlib import Path

import pytest

from server.games.catalog import GAMES
from server.games.kit.results import COMMON_UNRATED, Result, Standing
from server.games.kit.seats import Seats
from server.rankings.ratings import (
    Skill,
    rate,
    rated_standings,
    unrated_at_end,
    unrated_at_start,
    weights,
)

NEW = Skill().rating


def standings(*players, too_fast=()):
    """The players finished in this order."""
    return tuple(Standing(one, 0, rank, one in too_fast) for rank, one in enumerate(players, 1))


def seats(*players, bots=(), left=()):
    return Seats(players, players[0], bots=frozenset(bots), left=frozenset(left))


def ratings_after(finish, **skills):
    before = {one.player: skills.get(one.player, Skill()) for one in finish}
    return [skill.rating for skill in rate(finish, before).values()]


@pytest.mark.parametrize(
    ("people", "by_settings", "reason"),
    [(1, None, "too-few-people"), (2, None, None), (2, "short-clock", "short-clock")],
)
def test_a_rated_game_needs_two_people_and_fair_settings(people, by_settings, reason):
    assert unrated_at_start(by_settings, people) == reason


def test_a_game_that_starts_unrated_stays_so():
    result = Result(standings("ada", "ben"))
    assert unrated_at_end("short-clock", result, seats("ada", "ben")) == "short-clock"


def test_bots_and_scripts_are_left_out_and_the_others_are_rated_without_them():
    result = Result(standings("script", "bot", "ada", "ben", too_fast=["script"]))
    table = seats("script", "bot", "ada", "ben", bots=["bot"])
    assert unrated_at_end(None, result, table) is None
    assert ratings_after(rated_standings(result, table)) == ratings_after(standings("ada", "ben"))


def test_one_person_against_a_script_is_unrated():
    result = Result(standings("script", "ada", too_fast=["script"]))
    assert unrated_at_end(None, result, seats("script", "ada")) == "inhuman-speed"


def test_leaving_does_not_dodge_a_loss():
    result, table = Result(standings("ada", "ben")), seats("ada", "ben", left=["ben"])
    assert unrated_at_end(None, result, table) is None
    assert ratings_after(rated_standings(result, table))[1] < NEW


@pytest.mark.parametrize("so_far", [None, "known-magazine"])
def test_a_game_that_everyone_left_is_unrated_for_that_reason(so_far):
    table = seats("bot", "ada", "ben", bots=["bot"], left=["ada", "ben"])
    assert unrated_at_end(so_far, Result(standings("bot", "ada", "ben")), table) == "everyone-left"


@pytest.mark.parametrize("so_far", [None, "no-rivals", "known-magazine"])
def test_a_game_with_no_standings_was_called_off(so_far):
    assert unrated_at_end(so_far, Result(()), seats("ada", "ben", left=["ada"])) == "called-off"


@pytest.mark.parametrize("came", [["ada"], ["ada", "bot"]])
def test_a_game_to_which_only_one_person_came_has_too_few_people(came):
    table = seats("ada", "ben", "bot", bots=["bot"], left=["ben"])
    assert unrated_at_end(None, Result(standings(*came)), table) == "too-few-people"


def test_every_unrated_game_can_say_why():
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    offered = re.search(r"Why a game is `unrated` \|(.*)", manual)[1]
    explained = set(COMMON_UNRATED).union(*(game.unrated_reasons for game in GAMES.values()))
    assert explained == set(re.findall(r"`(.*?)`", offered))


def test_a_tie_between_equals_moves_nobody():
    assert ratings_after([Standing("ada", 3, 1), Standing("ben", 3, 1)]) == [NEW, NEW]


def test_beating_a_stronger_player_earns_more():
    upset, _ = ratings_after(standings("ada", "ben"), ben=Skill(mu=35))
    routine, _ = ratings_after(standings("ada", "ben"), ben=Skill(mu=15))
    assert upset > routine > NEW


def test_a_room_of_fifty_is_rated_in_order_and_calmly():
    after = ratings_after(standings(*map(str, range(50))))
    assert after == sorted(after, reverse=True)
    assert NEW + 200 > after[0] > NEW > after[-1] > NEW - 200


@pytest.mark.parametrize(("lead", "worth"), [(-4, 1), (0, 1), (1, 0.5), (2, 0.25), (3, 0), (99, 0)])
def test_a_win_is_worth_less_the_further_the_winner_leads_today(lead, worth):
    leads = {("ada", "ben"): lead, ("ben", "ada"): -lead}
    assert weights(standings("ada", "ben"), leads) == {"ada": worth, "ben": worth}


def test_a_new_opponent_counts_in_full_beside_one_who_was_beaten_all_day():
    worth = weights(standings("ada", "ben", "cy"), {("ada", "ben"): 3})
    assert worth == {"ada": 0.5, "ben": 0.5, "cy": 1}
