"""What only a room's host is told."""

from typing_extensions import TypedDict

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Stopwatch
from server.generated_names import is_generated
from server.i18n.message import TextInView
from server.names import distinct_names, shown_name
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
    """`own_names` has what those who go by a generated name came in as."""

    applicants: list[ApplicantView]
    struggles: list[StruggleView]
    own_names: dict[PlayerId, TextInView]


def host_view(room: RoomState, *, is_big_screen: bool) -> HostView:
    if awaited_organizer(room):  # A pupil who stands in learns nothing about the class.
        return {"applicants": [], "struggles": [], "own_names": {}}
    applicants: list[ApplicantView] = [
        {"id": one.id, "name": shown_name(one.name), "color": one.color, "emblem": one.emblem}
        for one in room.applicants
    ]
    if is_big_screen:
        return {"applicants": applicants, "struggles": [], "own_names": {}}
    return {"applicants": applicants, "struggles": _struggles(room), "own_names": _own_names(room)}


def follows_players(room: RoomState) -> bool:
    """A host who plays, or has played in this game, would learn too much about their rivals."""
    play = room.running
    return play is not None and room.host not in play.seats.players


def _own_names(room: RoomState) -> dict[PlayerId, TextInView]:
    """A teacher cannot go and help "Proud Lion" without knowing who that is."""
    if not room.options.generated_names or room.host not in room.spectators or room.former_hosts:
        return {}
    own = zip(room.arrivals, distinct_names(one.name for one in room.arrivals), strict=True)
    given = room.given_names
    return {one.id: shown_name(name) for one, name in own if is_generated(given.get(one.id, ""))}


def _struggles(room: RoomState) -> list[StruggleView]:
    play = room.running
    if play is None or not follows_players(room):
        return []
    return [
        {"player": one.player, "running_ms": Stopwatch(one.since), "mistakes": one.mistakes}
        for one in play.rules.struggles(play.state)
        if one.player not in play.seats.bots
    ]
