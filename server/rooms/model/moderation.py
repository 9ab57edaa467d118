"""How a host keeps a class or a room of strangers in order."""

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.rooms.model import membership, naming, privacy
from server.rooms.model.commands import Admit, Moderation, Mute, Rename, SetAudience, SetOptions
from server.rooms.model.state import RoomState


def decide(room: RoomState, command: Moderation) -> RoomState:
    """A new name has been cleaned already."""
    match command:
        case SetAudience(audience=audience):
            return privacy.set_audience(room, audience)
        case SetOptions():
            if command.show_season:
                privacy.require_host_in_club(room)
            changes = command.model_dump(exclude={"type"}, exclude_unset=True)
            before = room.options
            room = room._replace(options=before.model_copy(update=changes))
            if room.options.generated_names != before.generated_names:
                room = naming.after_switch(room)
            return room if room.options.approve_arrivals else membership.admit_all(room)
        case Admit(player=player):
            return membership.admit(room, player)
        case Rename(player=player, name=name):
            _require_arrived(room, player)
            return naming.rename(room, player, name)
        case Mute(player=player, muted=muted):
            _require_arrived(room, player)
            return room._replace(muted=room.muted | {player} if muted else room.muted - {player})


def _require_arrived(room: RoomState, player: PlayerId) -> None:
    """Someone who has left counts too, since their name is still in the night's standings."""
    if room.arrival(player) is None:
        raise Refusal("unknown-player", message("refused-not-in-room"))
