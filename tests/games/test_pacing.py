"""Paces, and the estimates of a game's length against games that bots really play."""

from functools import cache
from random import Random
from statistics import mean

import pytest

from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acrylogic.speed_painting.events import RoundEnded
from server.games.acrylogic.speed_painting.pacing import PACES, REVIEW_S
from server.games.acuity.game import ACUITY
from server.games.catalog import GAMES
from server.games.kit.lifecycle import PlayBegan
from server.games.kit.pacing import FOR_NEWCOMERS, Duration, total
from tests.support.rules import GameHarness, play_as_bots

VARIATIONS = [
    (game, settings)
    for game in GAMES.values()
    for settings in game.settings_type.of_each_variation()
    if game.pacing.paces(settings)
]


class Unchecked(GameHarness):
    """Only the time matters here, and the checks of replay would take most of it."""

    def _record(self, event):
        self.events.append((self.now, event))
        self.state = self.rules.apply(self.state, event, self.now)

    def _check_replay(self):
        pass


def at(game, pace, **settings):
    return game.pacing.at(pace, game.read_settings(settings))


def played(game, settings, strengths, seed):
    seats = {f"p{number}": strength for number, strength in enumerate(strengths)}
    deal = magazine(settings.grids, settings.level) if game is SPEED_PAINTING else None
    harness = Unchecked(game, seats, deal=deal, seed=seed, **settings.model_dump())
    return play_as_bots(harness, seats, seed=seed)


@cache
def magazine(grids, level):
    """A bot's time depends on a grid's size and level alone, so one magazine serves every seed."""
    settings = SPEED_PAINTING.settings_type(grids=grids, level=level)
    return SPEED_PAINTING.rules(settings).deal(settings, Random(0))


def seconds_taken(harness):
    """Bots do not look at a review, so each gets the time that the model allows people."""
    ends = [at for at, event in harness.events if isinstance(event, RoundEnded)]
    if not ends:
        return harness.now / 1000
    begins = [at for at, event in harness.events if isinstance(event, PlayBegan)]
    return (sum(ends) - sum(begins)) / 1000 + len(ends) * (harness.settings.countdown_s + REVIEW_S)


@pytest.mark.parametrize(("game", "settings"), VARIATIONS)
def test_each_pace_is_valid_and_is_known_again_after_any_other(game, settings):
    paces = game.pacing.paces(settings)
    assert list(paces) == [FOR_NEWCOMERS, "standard", "quick"]
    assert len({frozenset(changes) for changes in paces.values()}) == 1
    for pace, changes in paces.items():
        assert game.pacing.pace_of(game.read_settings(settings.model_dump() | changes)) == pace


@pytest.mark.parametrize(("game", "settings"), VARIATIONS)
@pytest.mark.parametrize("players", [2, 8])
def test_quick_is_the_shortest_pace_and_standard_the_longest(game, settings, players):
    quick, relaxed, standard = (
        game.pacing.duration(game.pacing.at(pace, settings), players).most
        for pace in ("quick", "relaxed", "standard")
    )
    assert quick < relaxed < standard


@pytest.mark.parametrize("game", [SPEED_PAINTING, ACUITY])
@pytest.mark.parametrize("players", [2, 6, 50])
def test_a_first_game_is_short(game, players):
    assert game.pacing.duration(at(game, FOR_NEWCOMERS), players).minutes[1] <= 8


def test_only_the_settings_of_a_pace_make_it_custom():
    relaxed = at(SPEED_PAINTING, "relaxed", penalty="forfeit")
    assert SPEED_PAINTING.pacing.pace_of(relaxed) == "relaxed"
    assert SPEED_PAINTING.pacing.pace_of(relaxed.model_copy(update={"closing_s": 61})) is None


@pytest.mark.slow
@pytest.mark.parametrize("strength", ["medium", "easy"])
@pytest.mark.parametrize(
    ("game", "settings", "players", "games", "tolerance"),
    [
        *((SPEED_PAINTING, at(SPEED_PAINTING, pace), 3, 4, 0.1) for pace in PACES),
        (SPEED_PAINTING, at(SPEED_PAINTING, "quick"), 12, 2, 0.1),
        (SPEED_PAINTING, SPEED_PAINTING.read_settings({"grids": "4x4", "closing_s": 1}), 8, 3, 0.1),
        (
            SPEED_PAINTING,
            SPEED_PAINTING.read_settings({"grids": "3x3", "round_limit_s": 20}),
            2,
            1,
            0.1,
        ),
        (ACUITY, at(ACUITY, "relaxed"), 2, 20, 0.2),
        (ACUITY, at(ACUITY, "standard"), 4, 8, 0.2),
        (ACUITY, at(ACUITY, "quick", variation="points"), 8, 15, 0.2),
        (ACUITY, ACUITY.read_settings({"pile": 5, "rounds": 3, "pause_s": 15}), 3, 10, 0.2),
        (ACUITY, at(ACUITY, "standard", variation="race"), 2, 15, 0.25),
        (ACUITY, at(ACUITY, "relaxed", variation="race"), 4, 20, 0.25),
        (ACUITY, at(ACUITY, "standard", variation="sprint"), 1, 10, 0.2),
        (ACUITY, at(ACUITY, "relaxed", variation="sprint"), 4, 5, 0.2),
        (ACUITY, at(ACUITY, "quick", variation="sprint"), 12, 1, 0.2),
    ],
)
def test_the_model_gives_the_mean_of_simulated_games(
    game, settings, players, games, tolerance, strength
):
    harnesses = [played(game, settings, [strength] * players, seed) for seed in range(games)]
    estimate = game.pacing.seconds(settings, players, strength)
    assert estimate == pytest.approx(mean(map(seconds_taken, harnesses)), rel=tolerance)
    assert {one.result.length for one in harnesses} == {
        min(game.pacing.length(settings, players), 1)
    }


@pytest.mark.slow
@pytest.mark.parametrize("game", [SPEED_PAINTING, ACUITY])
def test_most_games_of_a_mixed_room_end_within_the_minutes_shown(game):
    settings, room = at(game, FOR_NEWCOMERS), ["easy", "easy", "easy", "medium"]
    least, most = game.pacing.duration(settings, len(room)).minutes
    minutes = [seconds_taken(played(game, settings, room, seed)) / 60 for seed in range(20)]
    assert sum(least <= one <= most for one in minutes) >= 16


def test_nothing_is_promised_of_what_the_model_does_not_know():
    stored = SPEED_PAINTING.read_settings({"magazine": "first-strokes"})
    past_a_limit = SPEED_PAINTING.load_settings({"grids": "3x3:99"})
    for settings in (stored, past_a_limit):
        assert SPEED_PAINTING.pacing.duration(settings, 2) is None
    assert total([Duration(1, 2), None]) is None


@pytest.mark.parametrize(
    ("seconds", "minutes"), [((10, 20), (1, 1)), ((170, 250), (2, 5)), ((1400, 2200), (20, 40))]
)
def test_minutes_are_rounded_outwards(seconds, minutes):
    assert Duration(*seconds).minutes == minutes
