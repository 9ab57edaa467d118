"""A room at one moment. It is immutable, so a change that cannot be stored is simply dropped."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from server.games.catalog import find_game
from server.games.kit.contract import MAX_SEATS, AnyRules, Json, Settings
from server.games.kit.game import Game
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rankings.awards import Award
from server.rooms.model.club import RoomClub
from server.rooms.model.commands import Readiness
from server.rooms.model.play import Play
from server.rooms.model.switches import Switches
from server.storage.history.nights import Standings
from server.storage.live.hostless_rooms import Policy
from server.storage.live.rooms import Audience
from server.storage.people.players import Player

MAX_ARRIVALS = 1000


@dataclass(frozen=True, slots=True)
class Planned:
    game: Game
    settings: Settings

    @property
    def is_solo(self) -> bool:
        return self.game.rules(self.settings).seats(self.settings)[-1] == 1

    def stored(self) -> Json:
        return {"game": self.game.name, "settings": self.settings.model_dump()}


@dataclass(frozen=True, slots=True)
class Cheer:
    number: int
    player: PlayerId
    emoji: str
    at: Ms


@dataclass(frozen=True, slots=True)
class HostRequest:
    player: PlayerId
    ends_at: Ms
    is_declined: bool = False
    """It is kept until it would have run out, so that the host is not pestered."""


class Gathering(NamedTuple):
    """The wait for the next game of a room with no host. It is stored by these names."""

    starts_at: Ms
    willing: Sequence[PlayerId] = ()
    """After a game, those who have asked for a rematch."""
    is_over: bool = False
    """The game begins as soon as it is dealt."""
    is_held: bool = False
    """It waits for a lesson to end."""
    was_put_off: bool = False
    """It has waited a little longer for someone who was on their way."""


class Silence(NamedTuple):
    """Of a player whom a game has awaited since their last command (see idling.py)."""

    since: Ms
    due_at: Ms
    """When they will be warned if nothing changes, or after that, when they will be out."""
    is_warned: bool = False


class RoomState(NamedTuple):
    code: str
    night_id: str
    game: Game
    settings: Settings
    host: PlayerId | None
    """None exactly if it has a `policy`."""
    game_number: int
    members: tuple[Player, ...]
    """Those who get a seat in the next game, in order of arrival."""
    arrivals: tuple[Player, ...] = ()
    """All who have been in the room tonight, in order of first arrival, by which namesakes go."""
    lineup: tuple[Planned, ...] = ()
    removed: frozenset[PlayerId] = frozenset()
    locked: bool = False
    listed: bool = False
    ended: bool = False
    away: Mapping[PlayerId, Ms] = {}
    """Which of the members, the spectators and the host are not connected, and since when."""
    play: Play | None = None
    """None in the lobby."""
    standings: Standings = ()
    games_together: int = 0
    """How many of the night's finished games had two or more players."""
    awards: tuple[Award, ...] = ()
    """Empty until the night is over."""
    cheers: tuple[Cheer, ...] = ()
    former_hosts: tuple[PlayerId, ...] = ()
    """Those who lost the room only by being away, in the order in which they held it."""
    displaced_at: Mapping[PlayerId, Ms] = {}
    """When each former host lost the room. After a restart, `away` says as much."""
    overdue: frozenset[PlayerId] = frozenset()
    """Organizers who have left the room to a stand-in for so long that nothing waits for them."""
    host_request: HostRequest | None = None
    games_played: Mapping[PlayerId, frozenset[str]] = {}
    """The names of the games that each member has ever finished on this server."""
    lessons: Mapping[str, Mapping[PlayerId, Readiness]] = {}
    """For each subject, what its newcomers have said of themselves (see learning.py)."""
    spectators: frozenset[PlayerId] = frozenset()
    """Those who have chosen not to play. Unlike a seat, that choice does not lapse."""
    applicants: tuple[Player, ...] = ()
    """Those who are connected, and wait for the host to let them in."""
    options: Switches = Switches()
    muted: frozenset[PlayerId] = frozenset()
    given_names: Mapping[PlayerId, str] = {}
    """What the host has renamed players to, for this room and its history."""
    spoke_at: Mapping[PlayerId, tuple[Ms, ...]] = {}
    """When each has lately said something, which limits how fast they can chat."""
    younger: frozenset[PlayerId] = frozenset()
    """The members who are marked as younger players, which is remembered with each of them.

    A club keeps marks of its own, and in its rooms only those hold.
    """
    time_added: int = 0
    """How often the host has given everyone more time, so that pages can tell when it happens."""
    at_big_screen: frozenset[PlayerId] = frozenset()
    """Those in whose browser a big screen is open."""
    audience: Audience = "public"
    has_played: bool = False
    """Whether a game other than a practice round has begun, which fixes the audience."""
    club: RoomClub | None = None
    revision: int = 0
    """Of the last change from outside that the room has read."""
    policy: Policy | None = None
    gathering: Gathering | None = None
    silences: Mapping[PlayerId, Silence] = {}

    @property
    def is_among_strangers(self) -> bool:
        """Whether people who do not know each other may meet here."""
        return self.listed or (self.policy is not None and self.policy.only_for is None)

    @property
    def can_be_rated(self) -> bool:
        """A room's games need a ladder to count on: the server's, or a club's."""
        return self.audience == "public" or self.club is not None

    @property
    def follows_date(self) -> bool:
        return self.policy is not None and self.policy.follows_date

    @property
    def hosts(self) -> tuple[PlayerId, ...]:
        """The host, and whoever would be host on coming back."""
        return (*self.former_hosts, self.host) if self.host else ()

    @property
    def people(self) -> frozenset[PlayerId]:
        """All who are in the room, with a seat or sitting out, but for the bots."""
        return self.spectators.union(member.id for member in self.members if not member.bot)

    @property
    def night_players(self) -> dict[PlayerId, Player]:
        """All who have come, and then any who have a result only from a game played on paper."""
        came = {one.id: one for one in self.arrivals}
        return came | {one.id: one for one, _ in self.standings if one.id not in came}

    @property
    def rules(self) -> AnyRules:
        return self.game.rules(self.settings)

    @property
    def seats(self) -> range:
        return self.rules.seats(self.settings)

    @property
    def running(self) -> Play | None:
        return self.play if self.play and self.play.result is None else None

    def game_time(self, room_time: Ms) -> Ms:
        return self.play.time(room_time) if self.play else room_time

    def member(self, player: PlayerId | None) -> Player | None:
        return next((member for member in self.members if member.id == player), None)

    def arrival(self, player: PlayerId | None) -> Player | None:
        return next((one for one in self.arrivals if one.id == player), None)

    def has_ghost_of(self, player: PlayerId) -> bool:
        return self.policy is not None and any(one.ghost_of == player for one in self.arrivals)

    def applicant(self, player: PlayerId) -> Player | None:
        return next((one for one in self.applicants if one.id == player), None)

    def includes(self, player: PlayerId | None) -> bool:
        """Whether they are in the room, with a seat or sitting out."""
        return player in self.spectators or self.member(player) is not None

    def can_seat(self, player: PlayerId | None) -> bool:
        if self.ended or len(self.members) >= MAX_SEATS:
            return False
        return len(self.arrivals) < MAX_ARRIVALS or self.arrival(player) is not None

    def welcoming(self, player: Player) -> "RoomState":
        arrivals = {one.id: one for one in (*self.arrivals, player)}
        return self._replace(arrivals=(*arrivals.values(),))

    def seating(self, player: Player) -> "RoomState":
        return self.welcoming(player)._replace(members=(*self.members, player))


def plan(game: str, settings: Json) -> Planned:
    return Planned(find_game(game), find_game(game).read_settings(settings))
