"""A club's roster by the names that one room's host gave, so that its table gives none away."""

from dataclasses import replace

from sqlalchemy import Connection

from server.generated_names import generated_name
from server.storage.clubs.roster import Roster
from server.storage.live.rooms import find_room


def as_called_in(db: Connection, code: str, roster: Roster) -> Roster:
    """Where the room generates names, the members who did not come get one too."""
    room = find_room(db, code)
    assert room
    given = {roster.member_ids.get(one): name for one, name in room.given_names.items()}
    if room.options.get("generated_names"):
        came = {roster.member_ids.get(one.id) for one in room.arrivals}
        taken = set(room.given_names.values())
        for absent in sorted(roster.admitted.keys() - came):
            given[absent] = generated_name(absent, taken)
            taken.add(given[absent])
    members = {one.id: one.called(given.get(one.id)) for one in roster.members.values()}
    return replace(roster, members=members)
