"""What any member of a room can do: leave, cheer, ask to host, and say that they are ready."""

from server.errors import Refusal
from server.games.catalog import find_game
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.i18n.message import message
from server.rooms.model import learning, membership, succession
from server.rooms.model.commands import AskToHost, ByAnyMember, Leave, SetReadiness
from server.rooms.model.state import Cheer, RoomState

CHEER_EVERY: Ms = 1000
_CHEERS_KEPT = 10


def decide(room: RoomState, player: PlayerId, command: ByAnyMember, now: Ms) -> RoomState:
    if not room.member(player):
        raise Refusal("not-seated", message("refused-no-seat"))
    if isinstance(command, Leave):
        return membership.leave(room, player)
    if isinstance(command, AskToHost):
        return succession.ask_to_host(room, player, now)
    if isinstance(command, SetReadiness):
        return learning.note(room, find_game(command.game), [player], command.readiness)
    if any(cheer.player == player and now - cheer.at < CHEER_EVERY for cheer in room.cheers):
        raise Refusal("too-fast", message("refused-cheer"))
    cheer = Cheer(room.cheers[-1].number + 1 if room.cheers else 1, player, command.emoji, now)
    return room._replace(cheers=(*room.cheers, cheer)[-_CHEERS_KEPT:])
