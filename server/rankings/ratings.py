"""Who is rated for a game, and what it does to their rating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from openskill.models import PlackettLuce

from server.games.results import Result, Standing, Unrated
from server.games.seats import PlayerId, Seats

ALL_TIME = "all"

Pair = tuple[PlayerId, PlayerId]

PROVISIONAL_GAMES = 5
"""Counted in games, because the model's own uncertainty hardly falls in a big room."""

# This model treats ties fairly and stays calm in a room of fifty.
_MODEL = PlackettLuce()
_FIRST_RATING = 1500
_POINTS_PER_MU = 40

_WORTH_OF_A_WIN = (1, 0.5, 0.25)
"""By how many wins the winner leads that opponent today. Beyond these, a win is worth nothing."""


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
    return by_settings or ("too-few-people" if people < 2 else None)


def unrated_at_end(so_far: Unrated | None, result: Result, seats: Seats) -> Unrated | None:
    # This reason comes first, because it also keeps a game out of careers and a night's standings.
    if seats.remaining <= seats.bots and so_far != "no-rivals":
        return "everyone-left"
    return so_far or ("inhuman-speed" if len(rated_standings(result, seats)) < 2 else None)


def rated_standings(result: Result, seats: Seats) -> list[Standing]:
    return [one for one in result.standings if one.player not in seats.bots and not one.too_fast]


def weights(standings: Sequence[Standing], leads: Mapping[Pair, int]) -> dict[PlayerId, float]:
    """How much this game counts for each, from 0 to 1: the average over their opponents."""

    def worth(one: Standing, other: Standing) -> float:
        winner, loser = sorted((one, other), key=lambda standing: standing.rank)
        lead = 0 if one.rank == other.rank else max(0, leads.get((winner.player, loser.player), 0))
        return _WORTH_OF_A_WIN[lead] if lead < len(_WORTH_OF_A_WIN) else 0

    return {
        one.player: fmean(worth(one, other) for other in standings if other is not one)
        for one in standings
    }


def rate(
    standings: Sequence[Standing],
    skills: Mapping[PlayerId, Skill],
    weight: Mapping[PlayerId, float] | None = None,
) -> dict[PlayerId, Skill]:
    """Each player's skill after this game."""
    before = [skills[standing.player] for standing in standings]
    teams = [[_MODEL.rating(mu=skill.mu, sigma=skill.sigma)] for skill in before]
    rated = _MODEL.rate(teams, ranks=[standing.rank for standing in standings])
    after = {}
    for standing, old, (new,) in zip(standings, before, rated, strict=True):
        share = weight[standing.player] if weight else 1
        after[standing.player] = Skill(
            old.mu + share * (new.mu - old.mu),
            old.sigma + share * (new.sigma - old.sigma),
            old.games + 1,
        )
    return after


def periods(moment: datetime) -> tuple[str, ...]:
    """The ladders that a game counts on. Each year and each month starts afresh."""
    return ALL_TIME, f"{moment:%Y}", f"{moment:%Y-%m}"
