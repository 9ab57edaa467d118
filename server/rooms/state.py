"""A room at one moment. It is immutable, so a change that cannot be stored is simply dropped."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from server.games.contract import AnyRules, Game, Settings
from server.games.seats import PlayerId
from server.games.timing import Ms
from server.rooms.play import Play
from server.storage.players import Player
from server.storage.rooms import StoredRoom


@dataclass(frozen=True, slots=True)
class RoomState:
    code: str
    game: Game
    settings: Settings
    host: PlayerId
    game_number: int
    members: tuple[Player, ...]
    """Those who get a seat in the next game, in order of arrival."""
    away: Mapping[PlayerId, Ms] = field(default_factory=dict)
    """The members who are not connected, and since when."""
    play: Play | None = None
    """None in the lobby."""

    @property
    def rules(self) -> AnyRules:
        return self.game.rules(self.settings)

    @property
    def running(self) -> Play | None:
        return self.play if self.play and self.play.result is None else None

    def member(self, player: PlayerId) -> Player | None:
        return next((member for member in self.members if member.id == player), None)

    def stored(self) -> StoredRoom:
        settings = self.settings.model_dump()
        return StoredRoom(
            self.code, self.game.name, settings, self.host, self.game_number, self.members
        )
