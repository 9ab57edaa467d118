"""What is stored of a room, and the room that is made of that after a restart."""

from dataclasses import asdict

from server.games.catalog import find_game
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.names import DELETED_NAME
from server.rooms.model.state import Gathering, HostRequest, Planned, RoomState
from server.rooms.model.switches import Switches
from server.storage.live.hostless_rooms import Policy
from server.storage.live.rooms import StoredRoom


def as_stored(room: RoomState) -> StoredRoom:
    return StoredRoom(
        room.code,
        room.game.name,
        room.settings.model_dump(),
        room.host,
        room.game_number,
        room.members,
        room.night_id,
        [planned.stored() for planned in room.lineup],
        sorted(room.removed),
        room.locked,
        room.listed,
        room.ended,
        present=len(room.people.difference(room.away)),
        arrivals=room.arrivals,
        former_hosts=room.former_hosts,
        host_request=asdict(room.host_request) if room.host_request else None,
        lessons={subject: dict(known) for subject, known in room.lessons.items()},
        spectators=sorted(room.spectators),
        options=room.options.model_dump(),
        muted=sorted(room.muted),
        given_names=_given_names_to_keep(room),
        audience=room.audience,
        policy=asdict(room.policy) if room.policy else None,
        gathering=room.gathering._asdict() if room.gathering else None,
    )


def room_from(stored: StoredRoom) -> RoomState:
    current = _stored_plan(stored.game, stored.settings)
    return RoomState(
        stored.code,
        stored.night_id,
        current.game,
        current.settings,
        stored.host,
        stored.game_number,
        stored.members,
        stored.arrivals,
        tuple(_stored_plan(**planned) for planned in stored.lineup),
        frozenset(stored.removed),
        stored.locked,
        stored.listed,
        stored.ended,
        former_hosts=tuple(stored.former_hosts),
        host_request=HostRequest(**stored.host_request) if stored.host_request else None,
        lessons=stored.lessons,
        spectators=frozenset(stored.spectators),
        options=Switches(**stored.options),
        muted=frozenset(stored.muted),
        given_names=stored.given_names,
        audience=stored.audience,
        policy=Policy(**stored.policy) if stored.policy else None,
        gathering=Gathering(**stored.gathering) if stored.gathering else None,
    )


def _given_names_to_keep(room: RoomState) -> dict[PlayerId, str]:
    if not room.given_names:
        return {}
    deleted = {one.id for one in room.arrivals if one.name == DELETED_NAME}
    return {one: name for one, name in room.given_names.items() if one not in deleted}


def _stored_plan(game: str, settings: Json) -> Planned:
    return Planned(find_game(game), find_game(game).load_settings(settings))
