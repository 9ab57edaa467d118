"""Who is rated for a game, and what it does to their rating."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from server.games.kit.results import Result, Standing, Unrated
from server.games.kit.seats import PlayerId, Seats
from server.rankings.ties import finishing_orders

ALL_TIME = "all"

Pair = tuple[PlayerId, PlayerId]

# This model stays calm in a room of fifty.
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


def mu_above(rating: int) -> float:
    """The mean beyond which a higher rating than this one is shown."""
    return _MODEL.mu + (rating + 0.5 - _FIRST_RATING) / _POINTS_PER_MU


class _Entrant(NamedTuple):
    """All that the model knows of a player in a game."""

    rank: int
    mu: float
    sigma: float


def unrated_at_start(by_settings: Unrated | None, people: int) -> Unrated | None:
    return by_settings or ("too-few-people" if people < 2 else None)


def unrated_at_end(so_far: Unrated | None, result: Result, seats: Seats) -> Unrated | None:
    if so_far == "practice":
        return so_far
    # These two come next, because they also keep a game out of careers and a night's standings.
    if not result.standings:
        return "called-off"
    if seats.remaining <= seats.bots and so_far != "no-rivals":
        return "everyone-left"
    people = sum(one.player not in seats.bots for one in result.standings)
    only_scripts = len(rated_standings(result, seats)) < 2
    return unrated_at_start(so_far, people) or ("inhuman-speed" if only_scripts else None)


def is_between_rivals(unrated: Unrated | None, standings: int) -> bool:
    """Whether a finished game counts for night points, careers and head to head."""
    return standings > 1 and unrated not in ("no-rivals", "everyone-left", "ghosts")


def rated_standings(result: Result, seats: Seats) -> list[Standing]:
    return [one for one in result.standings if one.player not in seats.bots and not one.too_fast]


def weights(standings: Sequence[Standing], leads: Mapping[Pair, int]) -> dict[PlayerId, float]:
    """How much this game counts for each, from 0 to 1: the average over their opponents."""

    def worth(one: Standing, other: Standing) -> float:
        winner, loser = (one, other) if one.rank < other.rank else (other, one)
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
    entrants = (
        _Entrant(it.rank, skills[it.player].mu, skills[it.player].sigma) for it in standings
    )
    changes, after = _changes(tuple(sorted(entrants))), {}
    for one in standings:
        old, share = skills[one.player], weight[one.player] if weight else 1
        mu, sigma = changes[_Entrant(one.rank, old.mu, old.sigma)]
        after[one.player] = Skill(old.mu + share * mu, old.sigma + share * sigma, old.games + 1)
    return after


@lru_cache(maxsize=32)  # So that a big game can be rated before the transaction that closes it.
def _changes(entrants: tuple[_Entrant, ...]) -> Mapping[_Entrant, tuple[float, float]]:
    """What the game adds to mu and sigma: in a tie, the average over the places that are shared.

    The model is told no names or seats, so equals who tie cannot be paid differently.
    """
    groups = [list(tied) for _, tied in groupby(entrants, key=lambda one: one.rank)]
    shares: dict[tuple[_Entrant, ...], float] = defaultdict(float)
    for tie_broken, share in finishing_orders(groups):
        shares[tuple(tie_broken)] += share
    mu, sigma = dict.fromkeys(entrants, 0.0), dict.fromkeys(entrants, 0.0)
    for order, share in shares.items():
        rated = _MODEL.rate([[_MODEL.rating(mu=one.mu, sigma=one.sigma)] for one in order])
        for one, (new,) in zip(order, rated, strict=True):
            mu[one] += share * (new.mu - one.mu)
            sigma[one] += share * (new.sigma - one.sigma)
    return {one: (mu[one] / alike, sigma[one] / alike) for one, alike in Counter(entrants).items()}


def periods(moment: datetime, zone: tzinfo = UTC) -> tuple[str, ...]:
    """The ladders that a game counts on. Each year and each month starts afresh."""
    local = moment.astimezone(zone)
    return ALL_TIME, f"{local:%Y}", f"{local:%Y-%m}"
