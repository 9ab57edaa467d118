"""Races against ghosts, by the rules alone."""

from random import Random

import pytest

from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acrylogic.speed_painting.ghosts import MOST_STROKES
from server.games.acuity.game import ACUITY
from server.games.kit.seats import Seats
from tests.support.acuity import RIGHT, TILE, WRONG
from tests.support.rules import GameHarness, attempt, come_and_go
from tests.support.speed_painting import FIRST, SECOND, SpeedHarness
from tests.support.sprint import SprintHarness


def race_against(source, *seats):
    """The racer is "me", and the ghost of "ada" is "ada*"."""
    ghosts = source.rules.ghosts
    cast = {seat: f"{seat}*" for seat in seats or source.players}
    first = source.rules.start(source.settings, source.deal, Seats(source.players, None), 0)
    deal = ghosts.deal(first, [(event, at) for at, event in source.events], cast)
    game = SPEED_PAINTING if isinstance(source, SpeedHarness) else ACUITY
    race, settings = object.__new__(type(source)), ghosts.settings(source.settings).model_dump()
    GameHarness.__init__(
        race, game, ("me", *cast.values()), deal=deal, bots=cast.values(), **settings
    )
    return race


def runs(game):
    return {run.pop("player"): run for run in game.rules.ghosts.runs(game.state)["runs"]}


def times(game, player):
    return [leg["took_ms"] for leg in runs(game)[player]["legs"]]


def painted_race(**settings):
    """Ada takes 20 s, Ben takes 30 s and has two errors, and Cy does not finish."""
    game = SpeedHarness(puzzles=(FIRST,), **settings)
    game.wait(5)
    game.do("cy", "paint", row=0, column=0, number=3, color="blue")
    game.wait(15)
    game.finish("ada")
    game.wait(10)
    game.finish("ben", errors=2)
    game.do("ada", "next")
    return game


def test_ghosts_progress_when_their_people_did_and_show_nothing_more():
    race = race_against(painted_race())
    before = race.view("me")
    race.wait(4.999)
    assert race.view("me")["players"] == before["players"]
    race.wait(0.001)
    assert race.each("progress") == [0, 0, 0, 1]
    race.wait(15)
    assert (race.each("progress"), race.each("points")) == ([0, 9, 0, 1], [0, 3, 0, 0])
    changed = {field for field, value in race.view("me").items() if value != before[field]}
    assert changed == {"players", "ends_in_ms"}


def test_whoever_is_done_waits_for_no_ghost():
    race = race_against(painted_race())
    race.wait(10)
    race.finish("me")
    review = race.view()["review"]
    verdicts = [
        (one["player"], one["took_ms"], one["points"], one["penalty"]) for one in review["verdicts"]
    ]
    assert verdicts == [("me", 10_000, 3, 0), ("ada*", 20_000, 2, 0), ("ben*", 30_000, 1, 2)]
    assert (review["ending"], review["unfinished"]) == (
        "raced",
        [{"player": "cy*", "outcome": "painting"}],
    )
    assert (race.who("ready"), race.view()["runs"]) == (["ada*", "ben*", "cy*"], None)
    race.do("me", "ready")
    assert [run["total_ms"] for run in race.view()["runs"]["runs"]] == [
        10_000,
        20_000,
        30_000,
        None,
    ]


def test_ghosts_cut_nobody_short_who_is_slow_or_away():
    race = race_against(painted_race(closing_s=60), "ada", "ben")
    race.drop("me")
    race.wait(300)
    race.connect("me")
    race.finish("me")
    assert (times(race, "me"), race.each("points")) == ([300_000], [0, 2, 1])


def test_a_ghost_keeps_its_starter_squares_and_loses_its_wait_for_a_head_start():
    game = SpeedHarness(puzzles=(FIRST,), helps={"ada": ["head-start", "starter-squares"]})
    game.wait(40)
    game.finish("ben")
    for row, line in enumerate(FIRST.solution):
        for column, paint in enumerate(line):
            square = {"row": row, "column": column, **paint._asdict()}
            attempt(game, "ada", {"type": "paint", "round": 1, **square})
    game.do("ada", "announce")
    race = race_against(game)
    assert (race.each("progress"), race.view("me")["starters"]) == ([0, 2, 0, 0], [])
    race.do("me", "give_up")
    assert (times(race, "ada*"), times(race, "ben*")) == ([40_000], [10_000])


def test_a_ghost_who_left_gives_up_and_only_grids_that_were_shown_are_raced():
    game = SpeedHarness(puzzles=(FIRST, SECOND, FIRST))
    game.wait(7)
    game.leave("cy")
    game.finish("ada")
    game.do("ada", "next")
    game.finish("ben")
    game.abandon()
    race = race_against(game, "cy")
    assert (race.view()["rounds"], race.who("gave_up")) == (2, [])
    race.wait(7)
    assert (race.phase, race.who("gave_up")) == ("painting", ["cy*"])
    race.finish("me")
    race.do("me", "ready")
    assert (race.phase, race.who("gave_up")) == ("painting", ["cy*"])


def test_a_time_trial_is_raced_by_the_stopwatch_with_its_penalties():
    trial = SpeedHarness(["ada"], (FIRST,), time_trial=True)
    trial.wait(10)
    trial.finish("ada", errors=1)
    trial.wait(5)
    trial.finish("ada")
    race = race_against(trial)
    race.wait(20)
    assert (race.who("announced"), race.view()["running_ms"]) == ([], 20_000)
    race.finish("me", errors=1)
    assert (race.who("announced"), race.view()["wrong_announcements"]) == (["ada*"], 1)
    race.finish("me")
    assert runs(race)["ada*"] == runs(trial)["ada"]
    assert (times(race, "ada*"), race.result.time, race.ranks) == ([45_000], 50_000, [2, 1])


def test_endless_strokes_are_thinned_to_the_same_grid():
    game = SpeedHarness(["ada", "ben"], (FIRST,))
    for stroke in range(MOST_STROKES + 50):
        game.send(
            "ada", {"type": "paint", "round": 1, "row": 0, "column": 0, "number": 1 + stroke % 2}
        )
    game.finish("ada")
    race = race_against(game, "ada")
    race.do("me", "give_up")
    assert len(race.deal.rounds[0].steps) == MOST_STROKES + 9 + 1
    assert runs(race)["ada*"] == runs(game)["ada"]


def test_a_sprints_ghosts_err_and_find_on_time_and_keep_their_places_secret():
    game = SprintHarness(tiles=[TILE], pause_s=0)
    game.wait(1)
    game.miss("ada")
    game.find("ada", after_s=3)
    game.find("ben", after_s=6)
    game.do("cy", "pass")
    race = race_against(game)
    race.wait(1)
    assert race.who("sitting_out") == ["ada*"]
    race.wait(3)
    assert (race.who("found"), race.who("sitting_out")) == (["ada*"], [])
    assert (race.view("me")["last"], race.view("me")["find"]) == (None, None)
    race.find("me")
    finds = [(one["player"], one["took_ms"], one["points"]) for one in race.view()["last"]["finds"]]
    assert finds == [("ada*", 4000, 4), ("me", 5000, 3), ("ben*", 10_000, 2)]


def test_a_sprint_against_a_ghost_sets_no_record():
    game = SprintHarness(["ada"], pause_s=0)
    for _ in range(10):
        game.find("ada", after_s=2)
    race = race_against(game)
    for _ in range(10):
        race.find("me")
    assert (game.result.attempt.value, race.result.attempt) == (20_000, None)


def random_move(game, player, rng):
    if isinstance(game, SprintHarness):
        kind, place = rng.choice([("show", RIGHT), ("show", WRONG), ("show", WRONG), ("pass", {})])
        return [{"type": kind, "tile_number": game.state.tile_number, **place}]
    this = game.state.round
    squares = [
        {"type": "paint", "row": row, "column": column, **paint._asdict()}
        | ({"number": 1} if rng.random() < 0.1 else {})
        for row, line in enumerate(this.puzzle.solution)
        for column, paint in enumerate(line)
    ]
    choices = [
        squares[:3],
        [*squares, {"type": "announce"}],
        [{"type": "give_up"}],
        [{"type": "ready"}],
    ]
    return [{**one, "round": this.number} for one in rng.choices(choices, weights=[3, 4, 1, 3])[0]]


def played_at_random(game, rng):
    while game.result is None:
        people = sorted(game.state.seats.remaining - game.state.seats.bots)
        if len(people) > 1 and rng.random() < 0.2:
            come_and_go(game, rng)
        elif rng.random() < 0.1 and (more := game.rules.more_time(game.state)):
            game._happen(more)
        else:
            game.connect(player := rng.choice(people))
            for command in random_move(game, player, rng):
                if game.result is None:
                    attempt(game, player, command)
        game.wait(rng.choice([0, 0.001, 1.5, 3, 9]))
    return game


GAMES = {
    "race": lambda: SpeedHarness(
        round_limit_s=40, helps={"ada": ["head-start"], "ben": ["starter-squares"]}
    ),
    "time-trial": lambda: SpeedHarness(["ada"], time_trial=True, round_limit_s=60),
    "sprint": lambda: SprintHarness(tiles=[TILE] * 3, tile_s=12),
}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", GAMES)
def test_each_ghost_does_as_its_person_did_even_when_a_race_is_raced(kind, seed):
    rng = Random(seed)
    source = played_at_random(GAMES[kind](), rng)
    for _ in range(2):
        race = played_at_random(race_against(source), rng)
        ghosts = {one: run for one, run in runs(race).items() if one != "me"}
        assert ghosts == {f"{one}*": run for one, run in runs(source).items()}
        source = race
