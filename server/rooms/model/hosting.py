"""What the host can do during a game or at any time."""

from server.errors import Refusal
from server.games.kit.seats import Abandoned, PlayerId, PresenceChanged
from server.i18n.message import message
from server.rooms.model import membership, privacy, succession
from server.rooms.model.commands import (
    Abandon,
    AddTime,
    AnyTime,
    CancelStart,
    DuringGames,
    EndRound,
    HandOver,
    LineUp,
    Pause,
    Remove,
    Resume,
    SetDoor,
    StayHost,
)
from server.rooms.model.events import HostSteppedIn, Paused, Resumed
from server.rooms.model.play import Play
from server.rooms.model.state import RoomState, plan
from server.storage.people.players import Player

MAX_REMOVED = 500


def interrupt(room: RoomState, command: DuringGames) -> list[object]:
    """The events by which the running game hears of this command."""
    play = room.running
    if play is None:
        raise Refusal("wrong-phase", message("refused-no-game"))
    resume = [] if play.paused_at is None else [Resumed()]
    match command:
        case Pause():
            return [] if resume else [Paused()]
        case Resume():
            return [*resume]
        case EndRound():
            if play.rules.end_round is None:
                raise Refusal("no-rounds", message("refused-no-rounds"))
            cut = play.rules.end_round(play.state)
            return [*resume, *_stepping_in(play, cut.still_playing), cut.event]
        case AddTime():
            if (extension := play.rules.more_time(play.state)) is None:
                raise Refusal("no-clock", message("refused-no-clock"))
            return [extension]
        case Abandon():
            # A host who plays pays for it with last place. One who does not has nothing at stake.
            if room.host and room.host in play.seats.remaining:
                return [*resume, PresenceChanged(room.host, "left"), Abandoned()]
            return [*resume, *_stepping_in(play, play.seats.remaining), Abandoned()]


def arrange(room: RoomState, command: AnyTime) -> tuple[RoomState, list[object]]:
    """The room after this command, and any events that the running game hears first."""
    match command:
        case LineUp(games=games):
            return room._replace(lineup=tuple(plan(one.game, one.settings) for one in games)), []
        case SetDoor():
            if command.listed:
                privacy.require_listable(room)
            return room._replace(**command.model_dump(exclude={"type"}, exclude_none=True)), []
        case HandOver(player=player):
            if _person(room, player).bot or player in room.away or not room.includes(player):
                raise Refusal("bad-player", message("refused-hand-over"))
            return succession.hand_over(room, player), []
        case CancelStart() if room.running:
            raise Refusal("wrong-phase", message("refused-started-already"))
        case StayHost() | CancelStart():
            return room, []
        case Remove(player=player):
            member = _person(room, player)
            if player == room.host:
                raise Refusal("bad-player", message("refused-remove-host"))
            if player in room.former_hosts:
                raise Refusal("bad-player", message("refused-remove-former-host"))
            if len(room.removed) >= MAX_REMOVED:
                raise Refusal("too-many-removed", message("refused-too-many-removed"))
            removed = room.removed if member.bot else room.removed | {player}
            events = _stepping_in(room.running, frozenset({player})) if room.running else []
            return membership.leave(room, player)._replace(removed=removed), events


def _person(room: RoomState, player: PlayerId) -> Player:
    """Someone who is in the room, or waits to be let in."""
    found = room.arrival(player) if room.includes(player) else room.applicant(player)
    if found is None:
        raise Refusal("unknown-player", message("refused-not-in-room"))
    return found


def _stepping_in(play: Play, on: frozenset[PlayerId]) -> list[object]:
    seats = play.seats
    return [HostSteppedIn()] if (on & seats.connected) - seats.bots - {seats.host} else []
