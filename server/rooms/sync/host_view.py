"""What only a room's host is told."""

from typing_extensions import TypedDict

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Stopwatch
from server.i18n.message import TextInView
from server.names import shown_name
from server.rooms.model.state import RoomState
from server.rooms.model.succession import awaited_organizer


class ApplicantView(TypedDict):
    id: PlayerId
    name: TextInView
    color: str
    emblem: str


class StruggleView(TypedDict):
    """Its stopwatch has run since that player last made any headway."""

    player: PlayerId
    running_ms: Stopwatch
    mistakes: int


class HostView(TypedDict):
    applicants: list[ApplicantView]
    struggles: list[StruggleView]


def host_view(room: RoomState, *, is_big_screen: bool) -> HostView:
    if awaited_organizer(room):  # A pupil who stands in learns nothing about the class.
        return {"applicants": [], "struggles": []}
    applicants: list[ApplicantView] = [
        {"id": one.id, "name": shown_name(one.name), "color": one.color, "emblem": one.emblem}
        for one in room.applicants
    ]
    return {"applicants": applicants, "struggles": [] if is_big_screen else _struggles(room)}


def follows_players(room: RoomState) -> bool:
    """A host who plays, or has played in this game, would learn too much about their rivals."""
    play = room.running
    return play is not None and room.host not in play.seats.players


def _struggles(room: RoomState) -> list[StruggleView]:
    play = room.running
    if play is None or not follows_players(room):
        return []
    return [
        {"player": one.player, "running_ms": Stopwatch(one.since), "mistakes": one.mistakes}
        for one in play.rules.struggles(play.state)
        if one.player not in play.seats.bots
    ]
