"""The names that a host gives in place of people's own: typed for one, or generated for all."""

from collections.abc import Collection, Iterable

from server.games.kit.seats import PlayerId
from server.generated_names import generated_name, is_generated
from server.names import distinct_names
from server.rooms.model.state import RoomState
from server.storage.people.players import Player


def rename(room: RoomState, player: PlayerId, name: str) -> RoomState:
    """A name that is in use gets its number here, or whoever had it first might get one."""
    given = room.given_names
    others = [one.called(given.get(one.id)).name for one in room.arrivals if one.id != player]
    return room._replace(given_names={**given, player: distinct_names([*others, name])[-1]})


def after_switch(room: RoomState) -> RoomState:
    """Generated names replace all that the host has typed, but spare what they type later."""
    if room.options.generated_names:
        return name_newcomers(room._replace(given_names={}), room.arrivals)
    typed = {one: given for one, given in room.given_names.items() if not is_generated(given)}
    return room._replace(given_names=typed)


def name_newcomers(room: RoomState, players: Iterable[Player]) -> RoomState:
    """Gives a generated name to each of these who should have one, and has none yet."""
    if not room.options.generated_names:
        return room
    given = dict(room.given_names)
    taken = set(given.values())
    for player in players:
        if not (player.bot or _is_organizer(room, player.id) or player.id in given):
            given[player.id] = generated_name(player.id, taken)
            taken.add(given[player.id])
    return room._replace(given_names=given)


def after_sitting_out(room: RoomState, player: PlayerId) -> RoomState:
    if not (_is_organizer(room, player) and is_generated(room.given_names.get(player, ""))):
        return room
    kept = {one: given for one, given in room.given_names.items() if one != player}
    return room._replace(given_names=kept)


def absent_with_typed_names(room: RoomState) -> list[PlayerId]:
    typed = (one for one, given in room.given_names.items() if not is_generated(given))
    return [one for one in typed if not room.includes(one)]


def forget_typed_names(room: RoomState, players: Collection[PlayerId]) -> RoomState:
    """Where names are generated they get one again, or a club's table would show their own."""
    kept = {one: given for one, given in room.given_names.items() if one not in players}
    unnamed = (one for one in room.arrivals if one.id in players)
    return name_newcomers(room._replace(given_names=kept), unnamed)


def _is_organizer(room: RoomState, player: PlayerId) -> bool:
    """A class knows who its teacher is, and should not have to wait for "Trusty Toucan"."""
    return player in room.hosts[:1] and player in room.spectators
