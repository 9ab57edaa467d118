"""Who is new to a room's game, and how far each has got with learning it.

Games that share a rules page are one subject: whoever knows one of them knows the others. Nothing
here ever keeps a game from starting.
"""

from collections.abc import Iterable

from server.games.catalog import GAMES
from server.games.kit.game import Game
from server.games.kit.seats import PlayerId
from server.rooms.model.commands import Readiness
from server.rooms.model.state import RoomState
from server.storage.people.players import Player


def is_new(room: RoomState, player: Player) -> bool:
    """Whether this is a person who has never finished the room's game on this server."""
    played = room.games_played.get(player.id, ())
    return not player.bot and all(_subject(GAMES[name]) != _subject(room.game) for name in played)


def readiness(room: RoomState, player: Player) -> Readiness:
    reached = room.lessons.get(_subject(room.game), {}).get(player.id)
    if reached == "ready" or not is_new(room, player):
        return "ready"
    return "learning" if reached == "learning" and player.id not in room.away else "new"


def note(room: RoomState, game: Game, players: Iterable[PlayerId], reached: Readiness) -> RoomState:
    """Whoever is ready stays so, whatever a lesson that is open in another tab goes on to say."""
    known = room.lessons.get(_subject(game), {})
    changes = {player: reached for player in players if known.get(player) != "ready"}
    return room._replace(lessons={**room.lessons, _subject(game): {**known, **changes}})


def end_lessons(room: RoomState) -> RoomState:
    """A game that starts takes the place of every lesson that is still open."""
    lessons = {
        subject: {player: reached for player, reached in known.items() if reached == "ready"}
        for subject, known in room.lessons.items()
    }
    return room._replace(lessons=lessons)


def _subject(game: Game) -> str:
    return game.rules_page.name if game.rules_page else game.name
