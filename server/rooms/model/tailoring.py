"""Fitting the next game's settings to the people who will play it.

A room's settings are always those in force. So views, forecasts and the game itself need know
nothing of who is younger, or of what suits a crowd.
"""

from server.errors import Refusal
from server.games.kit.seats import PlayerId, require_host
from server.i18n.message import message
from server.rooms.model import succession
from server.rooms.model.commands import SetYounger
from server.rooms.model.state import RoomState


def tailored(room: RoomState) -> RoomState:
    settings = room.settings.tailored([member.id for member in room.members], room.younger)
    return room if settings is room.settings else room._replace(settings=settings)


def set_younger(room: RoomState, sender: PlayerId, command: SetYounger) -> RoomState:
    """The mark outlasts the room, and its host may be a stranger, so anyone can drop their own."""
    if command.younger or command.player != sender:
        require_host(room.host, sender)
        succession.require_full_authority(room)
    member = room.member(command.player)
    if member is None:
        raise Refusal("unknown-player", message("refused-younger-unseated"))
    if member.bot:
        raise Refusal("bad-player", message("refused-younger-bot"))
    marked = room.younger | {member.id} if command.younger else room.younger - {member.id}
    return room._replace(younger=marked)
