"""Who sits at a game. In most games seats are fixed at the start, and only presence changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from server.errors import Refusal
from server.games.kit.timing import Ms
from server.i18n.message import message

PlayerId = str
Presence = Literal["connected", "away", "left"]
Departure = Literal["left", "removed", "abandoned"]
"""How a player came to be out of a game before its end."""


@dataclass(frozen=True, slots=True)
class PresenceChanged:
    player: PlayerId
    presence: Presence
    removed: bool = False
    """They have left because the host made them."""
    type: Literal["presence-changed"] = "presence-changed"


@dataclass(frozen=True, slots=True)
class HostChanged:
    player: PlayerId | None
    type: Literal["host-changed"] = "host-changed"


@dataclass(frozen=True, slots=True)
class Abandoned:
    type: Literal["abandoned"] = "abandoned"


SeatEvent = PresenceChanged | HostChanged | Abandoned
"""The room tells these to every game, since rulings depend on who is there."""


@dataclass(frozen=True)
class Seats:
    players: tuple[PlayerId, ...]
    host: PlayerId | None
    bots: frozenset[PlayerId] = frozenset()
    away: Mapping[PlayerId, Ms] = field(default_factory=dict)
    """Who is not connected, and since when."""
    left: frozenset[PlayerId] = frozenset()
    removed: frozenset[PlayerId] = frozenset()
    abandoned: bool = False
    short_since: Ms | None = None
    """Since when fewer than two have been connected."""

    @cached_property
    def remaining(self) -> frozenset[PlayerId]:
        return frozenset(self.players) - self.left

    @cached_property
    def connected(self) -> frozenset[PlayerId]:
        return self.remaining.difference(self.away)

    @cached_property
    def empty(self) -> bool:
        """There is nobody left to play for."""
        return self.abandoned or self.remaining <= self.bots

    @property
    def why_empty(self) -> Literal["host", "everyone-left"]:
        return "host" if self.abandoned else "everyone-left"

    @cached_property
    def deserted(self) -> bool:
        """There is nobody left to play against."""
        return self.empty or len(self.remaining) == 1 < len(self.players)

    def presence(self, player: PlayerId) -> Presence:
        if player in self.left:
            return "left"
        return "away" if player in self.away else "connected"

    def departure(self, player: PlayerId) -> Departure | None:
        if player not in self.left:
            return None
        if player in self.removed:
            return "removed"
        return "abandoned" if self.abandoned and player == self.host else "left"

    def require_seat(self, player: PlayerId) -> None:
        if player not in self.remaining:
            raise Refusal("not-seated", message("refused-watching"))

    def after(self, event: SeatEvent, now: Ms) -> "Seats":
        if isinstance(event, HostChanged):
            return replace(self, host=event.player)
        if isinstance(event, Abandoned):
            return replace(self, abandoned=True)
        player = {event.player}
        away = {other: since for other, since in self.away.items() if other != event.player}
        seats = replace(
            self,
            players=self.players + tuple(player.difference(self.players)),
            away=away | {event.player: now} if event.presence == "away" else away,
            left=self.left | player if event.presence == "left" else self.left - player,
            removed=self.removed | player if event.removed else self.removed,
        )
        if len(seats.connected) >= 2:
            return replace(seats, short_since=None)
        return seats if seats.short_since is not None else replace(seats, short_since=now)


def require_host(host: PlayerId | None, player: PlayerId) -> None:
    if player != host:
        raise Refusal("not-host", message("refused-not-host"))
