"""A finished game, as a club's tables and exports see it."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from server.games.kit.results import RecordAttempt, Unrated
from server.games.kit.seats import PlayerId


class Placed(NamedTuple):
    seat: PlayerId
    rank: int
    score: int
    is_counted: bool
    """False for a bot or a script."""


class ClubGame(NamedTuple):
    id: int
    closing_number: int
    night_id: str
    season_id: str
    game: str
    at: datetime
    unrated: Unrated | None
    length: float
    is_voided: bool
    is_on_paper: bool
    attempt: RecordAttempt | None
    results: list[Placed]
    """Best first."""


def by_member(game: ClubGame, member_ids: Mapping[PlayerId, PlayerId]) -> dict[PlayerId, Placed]:
    """A member who had two seats, as when a phone died, keeps the better. The other is left out."""
    placed: dict[PlayerId, Placed] = {}
    for one in game.results:
        placed.setdefault(member_ids.get(one.seat, one.seat), one)
    return placed
