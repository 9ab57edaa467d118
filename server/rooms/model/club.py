"""What a room knows of its club: only what concerns the people who have come to it."""

from collections.abc import Mapping
from typing import NamedTuple

from server.games.kit.seats import PlayerId
from server.storage.clubs.helps import KeptHelps
from server.storage.clubs.roster import Member


class RoomClub(NamedTuple):
    id: str
    name: str
    is_public: bool
    people: Mapping[PlayerId, Member | None]
    """Who each of them is on the roster. None for one who had no row yet when it was read."""
    helps: Mapping[PlayerId, KeptHelps]

    def member(self, player: PlayerId) -> Member | None:
        """Only if admitted. A visitor's name on the roster would give away any namesake there."""
        found = self.people.get(player)
        return found if found and found.is_admitted else None

    def players_of(self, player: PlayerId) -> frozenset[PlayerId]:
        """This one, and all others who are the same member."""
        found = self.people.get(player)
        return frozenset({player, *(found.players if found else ())})

    def forgetting(self, player: PlayerId) -> "RoomClub":
        """The room then asks the roster about them again."""
        return self._replace(people={one: it for one, it in self.people.items() if one != player})

    def keeping(self, player: PlayerId, helps: KeptHelps) -> "RoomClub":
        same = self.players_of(player).intersection(self.helps)
        return self._replace(helps={**self.helps, **dict.fromkeys(same, helps)})
