"""Who is rated for a game, and what it does to their rating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

from server.games.results import Result, Standing, Unrated
from server.games.seats import PlayerId, Seats

PROVISIONAL_GAMES = 5
"""Counted in games, because the model's own uncertainty hardly falls in a big room."""

# This model treats ties fairly and stays calm in a room of fifty.
_MODEL = PlackettLuce()
_FIRST_RATING = 1500
_POINTS_PER_MU = 40


@dataclass(frozen=True, slots=True)
class Skill:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def rating(self) -> int:
        # The mean alone, so that a win never lowers a rating and a loss never raises one.
        return round(_FIRST_RATING + (self.mu - _MODEL.mu) * _POINTS_PER_MU)

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def unrated_at_start(by_settings: Unrated | None, people: int) -> Unrated | None:
    return "too-few-people" if people < 2 else by_settings


def unrated_at_end(at_start: Unrated | None, result: Result, seats: Seats) -> Unrated | None:
    if at_start:
        return at_start
    if seats.remaining <= seats.bots:
        return "everyone-left"
    return "too-fast" if len(rated_standings(result, seats)) < 2 else None


def rated_standings(result: Result, seats: Seats) -> list[Standing]:
    return [one for one in result.standings if one.player not in seats.bots and not one.too_fast]


def rate(standings: Sequence[Standing], skills: Mapping[PlayerId, Skill]) -> dict[PlayerId, Skill]:
    """Each player's skill after this game."""
    before = [skills[standing.player] for standing in standings]
    teams = [[_MODEL.rating(mu=skill.mu, sigma=skill.sigma)] for skill in before]
    after = _MODEL.rate(teams, ranks=[standing.rank for standing in standings])
    return {
        standing.player: Skill(rated.mu, rated.sigma, skill.games + 1)
        for standing, skill, (rated,) in zip(standings, before, after, strict=True)
    }
