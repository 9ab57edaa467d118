"""Sockets opening and closing, turned into players arriving and dropping out."""

from server.games.seats import PlayerId
from server.games.timing import Ms
from server.rooms import membership
from server.rooms.state import RoomState
from server.storage.players import Player

RELOAD_GRACE: Ms = 1500
"""Someone who reloads the page is back before the rules hear that they were gone."""


class Attendance:
    """News stays here until it is stored, so a failed commit only delays it."""

    def __init__(self) -> None:
        self._arrivals: dict[PlayerId, Player] = {}
        self._dropouts: dict[PlayerId, Ms] = {}

    def arrived(self, player: Player) -> None:
        self._arrivals[player.id] = player
        self._dropouts.pop(player.id, None)

    def gone_unless_back_by(self, player: PlayerId, at: Ms) -> None:
        self._dropouts[player] = at

    def next_due(self) -> Ms | None:
        return min(self._dropouts.values(), default=None)

    def due(self, now: Ms) -> "Attendance":
        news = Attendance()
        news._arrivals = dict(self._arrivals)
        news._dropouts = {player: at for player, at in self._dropouts.items() if at <= now}
        return news

    def applied_to(self, room: RoomState, now: Ms) -> RoomState:
        for player in self._arrivals.values():
            room = membership.arrive(room, player)
        if self._arrivals and not room.member(room.host):
            # The host left an empty room, or never came. Their grace runs from now.
            room = membership.drop_out(room, room.host, now)
        for player_id in self._dropouts:
            room = membership.drop_out(room, player_id, now)
        return room

    def forget(self, stored: "Attendance") -> None:
        for player in stored._arrivals:
            self._arrivals.pop(player, None)
        for player, at in stored._dropouts.items():
            if self._dropouts.get(player) == at:
                del self._dropouts[player]
