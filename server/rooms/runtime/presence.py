"""Sockets opening and closing, turned into players arriving and dropping out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rooms.model import membership
from server.rooms.model.state import RoomState
from server.storage.people.players import Player

RELOAD_GRACE: Ms = 1500
"""Someone who reloads the page is back before the rules hear that they were gone."""


@dataclass(frozen=True, slots=True, eq=False)
class PresenceChange:
    due: Ms
    change: Callable[[RoomState], RoomState]
    dropout: PlayerId | None = None


class PresenceQueue:
    """A change stays here until it is stored, so a failed commit only delays it."""

    def __init__(self) -> None:
        self._updates: list[PresenceChange] = []
        self.unheard: set[PlayerId] = set()
        """Those whose sockets have given no sign of life since the server was frozen."""

    @property
    def expected_back(self) -> list[PlayerId]:
        """Those who have no socket open, but do not count as away yet."""
        return [update.dropout for update in self._updates if update.dropout]

    @property
    def is_everyone_back(self) -> bool:
        return not (self.expected_back or self.unheard)

    def arrived(self, player: Player, *, wants_seat: bool) -> None:
        self.stays(player.id)
        self.unheard.discard(player.id)
        self.tell(partial(membership.arrive, player=player, wants_seat=wants_seat))

    def stays(self, player: PlayerId) -> None:
        self._updates = [update for update in self._updates if update.dropout != player]

    def gone_unless_back_by(self, player: PlayerId, at: Ms) -> None:
        self._updates.append(
            PresenceChange(at, partial(membership.drop_out, player=player, now=at), player)
        )

    def tell(self, change: Callable[[RoomState], RoomState]) -> None:
        self._updates.append(PresenceChange(0, change))

    def next_due(self) -> Ms | None:
        return min(update.due for update in self._updates) if self._updates else None

    def due(self, now: Ms) -> list[PresenceChange]:
        return [update for update in self._updates if update.due <= now]

    def forget(self, stored: list[PresenceChange]) -> None:
        if stored:
            self._updates = [update for update in self._updates if update not in stored]
