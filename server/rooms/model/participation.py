"""Who really took part in a game, and what that does to its result, whatever the rules.

A game's rules rank every seat. But a seat may belong to someone who closed the tab before play
began, and a game may end before anybody has seen a grid or a tile. Neither earns a result.
"""

from dataclasses import replace
from typing import NamedTuple

from server.games.kit.results import Result, ranks
from server.games.kit.seats import PlayerId, PresenceChanged, Seats
from server.games.kit.timing import Ms


class Participation(NamedTuple):
    started_at: Ms
    fewest_players: int
    awaited_event: type | None
    """The event that will show the first grid or tile. None once it has come."""
    absent: frozenset[PlayerId] = frozenset()
    """Those who have been away ever since before there was anything to see."""
    doubted: frozenset[PlayerId] = frozenset()
    """Those whose reaction times are not believed."""

    @property
    def has_begun(self) -> bool:
        return self.awaited_event is None

    def after(self, event: object, now: Ms) -> "Participation":
        if type(event) is self.awaited_event:
            return self._replace(awaited_event=None)
        if isinstance(event, PresenceChanged) and event.presence != "connected":
            # The room tells a game who is missing at the very moment at which it starts.
            is_early = now == self.started_at or not self.has_begun
            is_missing = event.presence == "away" and is_early
            return self._replace(absent=self.absent | {event.player}) if is_missing else self
        # A program can also play through a socket that only watches, which shows no presence.
        if self.absent and (player := getattr(event, "player", None)) in self.absent:
            return self._replace(absent=self.absent - {player})
        return self

    def doubting(self, player: PlayerId) -> "Participation":
        return self._replace(doubted=self.doubted | {player})

    def settle(self, result: Result, seats: Seats) -> Result:
        """The rules' result, among those who took part."""
        if not self.has_begun:
            return Result((), abandoned=seats.abandoned)
        present = [one for one in result.standings if one.player not in self.absent]
        rank = ranks({one.player: -one.rank for one in present})
        standings = tuple(
            replace(
                one,
                rank=rank[one.player],
                departure=seats.departure(one.player),
                too_fast=one.too_fast or one.player in self.doubted,
            )
            for one in present
        )
        # Or one person could set a group's record alone.
        is_whole_team = len(seats.remaining - self.absent) >= self.fewest_players
        attempt = result.attempt if is_whole_team else None
        return replace(result, standings=standings, attempt=attempt, abandoned=seats.abandoned)
