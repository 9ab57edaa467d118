"""Whole races, played by bots and by chance."""

from random import Random

import pytest

from tests.support.rules import attempt, come_and_go, play_as_bots
from tests.support.speed_painting import FIRST, SECOND, SpeedHarness

STRENGTHS = {"easy": "easy", "medium": "medium", "hard": "hard"}
TOUCH = {"type": "paint", "row": 0, "column": 0}


@pytest.fixture(scope="module")
def bot_races():
    puzzles = (FIRST, SECOND) * 2
    return [play_as_bots(SpeedHarness(STRENGTHS, puzzles), STRENGTHS, seed) for seed in range(6)]


def verdicts(races):
    endings = (event for race in races for _, event in race.events if event.type == "round-ended")
    return [verdict for ending in endings for verdict in ending.verdicts]


def test_bots_finish_a_game_by_themselves(bot_races):
    assert {race.phase for race in bot_races} == {"finished"}


def test_stronger_bots_beat_weaker_ones(bot_races):
    easy, medium, hard = map(sum, zip(*(race.each("score") for race in bot_races), strict=True))
    assert easy < medium < hard


def test_bots_take_over_a_second_a_square(bot_races):
    rounds = [past for race in bot_races for past in race.state.verified]
    assert min(one.took for past in rounds for one in past.announced.values()) > 9000


def test_bots_sometimes_err_but_are_mostly_right(bot_races):
    wrong = [verdict for verdict in verdicts(bot_races) if verdict.errors]
    assert 0 < len(wrong) < len(verdicts(bot_races)) / 3


def random_command(race, rng):
    kind = rng.choices(["paint", "pencil", "announce", "give_up", "ready"], [4, 2, 6, 1, 4])[0]
    command = {"type": kind, "round": race.view()["round"] + rng.choice([0, 0, 0, 0, -1])}
    if kind in ("paint", "pencil"):
        command |= {"row": rng.randint(-1, 3), "column": rng.randint(-1, 3)}
        number = rng.randint(0, 4)
        command |= {"number": number} if kind == "paint" else {"numbers": [number]}
    return command


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_sent_the_scores_add_up_and_the_race_can_end(seed):
    rng = Random(seed)
    race = SpeedHarness(("ada", "ben", "cy", "di"), (FIRST, SECOND) * 2)
    for _ in range(150):
        if race.result:
            break
        player = rng.choice([*race.players, "watcher"])
        if rng.random() < 0.1:
            come_and_go(race, rng)
        elif rng.random() < 0.3 and attempt(race, player, {**race.implied(), **TOUCH}):
            race.fill(player, errors=rng.randrange(3))
        else:
            attempt(race, player, random_command(race, rng))
        race.wait(rng.choice([0, 1, 20]))
    for _ in race.deal.puzzles:
        race.wait(600)
        attempt(race, "ada", {"type": "next"})

    assert race.phase == "finished"
    earned = sum(event.points for _, event in race.events if event.type == "announced")
    errors = sum(len(verdict.errors) for verdict in verdicts([race]))
    assert sum(race.each("score")) == earned - errors
