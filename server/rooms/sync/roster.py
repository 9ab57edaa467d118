"""A room's people as its views show them. They are kept, since few moves change them."""

from collections.abc import Mapping

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.i18n.message import Text
from server.rooms.model.shown_names import basis_of_names, shown_names
from server.rooms.model.state import RoomState
from server.rooms.sync.night_view import night_view
from server.rooms.sync.view_types import NightView, PersonView, RatingView
from server.storage.history.results import Summary
from server.storage.people.players import Player


class Roster:
    def __init__(self) -> None:
        self._pings: dict[PlayerId, Ms] = {}
        self._drawn_from: object = None
        self._people: list[PersonView] = []
        self._spectators: list[PersonView] = []
        self._named_from: object = None
        self._names: Mapping[PlayerId, Text] = {}
        self._night_from: object = None
        self._night: NightView | None = None

    def note_ping(self, seat: PlayerId, ping: Ms) -> bool:
        """Whether it has changed enough to tell the room. Every wobble would be a broadcast."""
        shown = self._pings.get(seat)
        if shown is not None and abs(ping - shown) <= max(20, shown / 4):
            return False
        self._pings[seat], self._drawn_from = ping, None
        return True

    def people(self, room: RoomState) -> list[PersonView]:
        """The players of the game, if there is one, and then those who wait for a seat."""
        self._redraw_if_changed(room)
        return self._people

    def spectators(self, room: RoomState) -> list[PersonView]:
        """Those who sit out and are here, and a host who sits out even while away."""
        self._redraw_if_changed(room)
        return self._spectators

    def night(self, room: RoomState) -> NightView:
        """Its table has all who have played, who in a long night are many more than are here."""
        names = self._names_in(room)
        facts = self._named_from, room.awards, room.games_together, room.night_id
        if self._night is None or facts != self._night_from:
            self._night_from, self._night = facts, night_view(room, names)
        return self._night

    def _names_in(self, room: RoomState) -> Mapping[PlayerId, Text]:
        if (basis := basis_of_names(room)) != self._named_from:
            self._named_from, self._names = basis, shown_names(room)
        return self._names

    def _redraw_if_changed(self, room: RoomState) -> None:
        play = room.play
        facts = (
            room.host,
            room.spectators,
            room.members,
            room.arrivals,
            room.given_names,
            room.listed,
            room.club,
            room.away,
            play and (play.players, play.seats, play.summary),
        )
        if facts != self._drawn_from:
            self._drawn_from, names = facts, self._names_in(room)
            self._people, self._spectators = self._draw(room, names), _draw_spectators(room, names)

    def _draw(self, room: RoomState, names: Mapping[PlayerId, Text]) -> list[PersonView]:
        play = room.play
        here = room.spectators.union(member.id for member in room.members).difference(room.away)
        playing = play.players if play else ()
        seated = {player.id for player in playing}
        everyone = [*playing, *(member for member in room.members if member.id not in seated)]
        people = [
            _person(one, names[one.id], self._pings.get(one.id), is_here=one.id in here)
            for one in everyone
        ]
        if play:
            for person in people[: len(playing)]:
                person["left"] = person["id"] in play.seats.left
                person["departure"] = play.seats.departure(person["id"])
                person["rating"] = _rating(play.summary, person["id"]) if play.summary else None
        return people


def _draw_spectators(room: RoomState, names: Mapping[PlayerId, Text]) -> list[PersonView]:
    shown = room.spectators.difference(room.away.keys() - {room.host})
    return [
        _person(one, names[one.id], None, is_here=one.id not in room.away)
        for one in room.arrivals
        if one.id in shown
    ]


def _person(player: Player, name: Text, ping: Ms | None, *, is_here: bool) -> PersonView:
    person: PersonView = {
        "id": player.id,
        "name": name,
        "bot": player.strength,
        "ghost": player.is_ghost,
        "color": player.color,
        "emblem": player.emblem,
        "connected": is_here,
        "ping_ms": ping,
    }
    return {**person, "ghost_of": player.ghost_of} if player.ghost_of else person


def _rating(summary: Summary, player: PlayerId) -> RatingView | None:
    change = summary.ratings.get(player)
    if change is None:
        return None
    return {"before": change.rating_before, "after": change.rating_after, "weight": change.weight}
