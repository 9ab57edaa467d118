"""What anyone in a room can do, whether they play, sit out or host."""

from server.errors import Refusal
from server.games.catalog import find_game
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.i18n.message import message
from server.rooms.model import learning, membership, succession, tailoring
from server.rooms.model.commands import (
    AskToHost,
    ByAnyMember,
    Leave,
    SendCheer,
    SetReadiness,
    SetSeat,
    SetYounger,
    StillHere,
)
from server.rooms.model.state import Cheer, RoomState
from server.storage.people.players import Player

CHEER_EVERY: Ms = 1000
_CHEERS_KEPT = 10


def decide(room: RoomState, sender: Player, command: ByAnyMember, now: Ms) -> RoomState:
    player = sender.id
    # A host need not have come into the room to say who plays, or who is younger.
    if not (player == room.host and isinstance(command, SetSeat | SetYounger)):
        membership.require_in_room(room, player)
    match command:
        case Leave():
            return membership.leave(room, player)
        case SetSeat(playing=playing):
            return membership.set_seat(room, sender, playing=playing)
        case SetYounger():
            return tailoring.set_younger(room, player, command)
        case AskToHost():
            return succession.ask_to_host(room, player, now)
        case SetReadiness():
            return learning.note(room, find_game(command.game), [player], command.readiness)
        case SendCheer(emoji=emoji):
            return _cheer(room, player, emoji, now)
        case StillHere():
            return room


def _cheer(room: RoomState, player: PlayerId, emoji: str, now: Ms) -> RoomState:
    if not room.options.cheers:
        raise Refusal("switched-off", message("refused-cheers-off"))
    if player in room.muted:
        raise Refusal("muted", message("refused-muted"))
    if any(cheer.player == player and now - cheer.at < CHEER_EVERY for cheer in room.cheers):
        raise Refusal("too-fast", message("refused-cheer"))
    cheer = Cheer(room.cheers[-1].number + 1 if room.cheers else 1, player, emoji, now)
    return room._replace(cheers=(*room.cheers, cheer)[-_CHEERS_KEPT:])
