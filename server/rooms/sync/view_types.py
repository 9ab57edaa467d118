"""The fields that a room itself puts in a view. Those of its game lie beside them."""

from typing import Annotated, Literal, NotRequired

from pydantic import GetPydanticSchema
from typing_extensions import TypedDict

from server.games.kit.contract import Json, Strength
from server.games.kit.feats import Picture
from server.games.kit.lazy import Lazy
from server.games.kit.results import Unrated
from server.games.kit.seats import Departure, PlayerId
from server.games.kit.timing import Ms, Timer
from server.i18n.message import TextInView
from server.rooms.model.chat import ChatFor
from server.rooms.model.commands import Readiness
from server.rooms.model.switches import Switches
from server.rooms.sync.host_view import HostView
from server.rooms.sync.plan_view import PlanView
from server.storage.live.rooms import Audience


class RatingView(TypedDict):
    before: int
    after: int
    weight: float


class PersonView(TypedDict):
    """Only someone with a seat in the game has `left`, `departure` and `rating`."""

    id: PlayerId
    name: TextInView
    bot: Strength | None
    ghost: bool
    ghost_of: NotRequired[PlayerId]
    color: str
    emblem: str
    connected: bool
    ping_ms: Ms | None
    left: NotRequired[bool]
    departure: NotRequired[Departure | None]
    rating: NotRequired[RatingView | None]


class PlayerView(PersonView):
    score: int
    rank: int


class LobbyPlayerView(PlayerView):
    """`is_new` is for a person who has never finished this game. All others are ready."""

    is_new: bool
    readiness: Readiness


class HostRequestView(TypedDict):
    player: PlayerId
    ends_in_ms: Timer


class PlannedView(TypedDict):
    game: str
    settings: Json


class CheerView(TypedDict):
    number: int
    player: PlayerId
    emoji: str


class NightStandingView(TypedDict):
    id: PlayerId
    name: TextInView
    bot: Strength | None
    ghost: bool
    color: str
    emblem: str
    rank: int
    points: int
    games: int
    wins: int


class AwardView(TypedDict):
    kind: str
    player: PlayerId
    name: TextInView
    color: str
    emblem: str
    title: TextInView
    detail: TextInView
    picture: Picture


class NightView(TypedDict):
    """It has `awards` once it is over."""

    id: str
    games: int
    standings: list[NightStandingView]
    awards: list[AwardView]


class UnratedView(TypedDict):
    reason: Unrated
    message: TextInView


class SeatsView(TypedDict):
    least: int
    most: int
    bots: bool


class RecordView(TypedDict):
    contest: str
    best: int
    is_new: bool


class SummaryView(TypedDict):
    """An attempt `is_off_the_records` in a private room, or if a banned player made it.

    `time_ms` is that of a game against the clock which was played to its end.
    """

    game_id: int
    magazine_id: str | None
    record: RecordView | None
    is_off_the_records: bool
    length: float
    time_ms: Ms | None
    has_coach: bool
    has_ghosts: bool
    abandoned_by: PlayerId | None


class DealingView(TypedDict):
    attempts: int


SwitchesView = Annotated[Json, GetPydanticSchema(lambda _, describe: describe(Switches))]
"""A view holds plain data, which has the fields of that model."""


class ClubView(TypedDict):
    id: str
    name: str


class IdlerView(TypedDict):
    player: PlayerId
    out_in_ms: Timer


class PolicyView(TypedDict):
    """How a room with no host runs itself.

    `willing` are those who have asked for a rematch. `idlers` are out of the game unless they send
    a command in time. Its start `is_held` while all who are there are taking the lesson.
    """

    kind: str
    details: Json
    is_private: bool
    has_rematch: bool
    starts_in_ms: Timer | None
    is_held: bool
    willing: list[PlayerId]
    idlers: list[IdlerView]


class RoomFields(TypedDict):
    """`revision` changes whenever the room's club or its history is changed from outside."""

    code: str
    game: str
    game_number: int
    host: PlayerId | None
    policy: PolicyView | None
    host_request: HostRequestView | None
    stands_in_for: PlayerId | None
    is_run_from_screen: bool
    time_added: int
    ends_in_ms: Timer | None
    settings: Lazy[Json]
    locked: bool
    listed: bool
    audience: Audience
    revision: int
    lineup: Lazy[list[PlannedView]]
    cheers: Lazy[tuple[CheerView, ...]]
    night: NightView | None
    dealing: DealingView | None
    has_big_screen: bool
    spectators: list[PersonView]
    options: Lazy[SwitchesView]
    muted: list[PlayerId]
    chat_for: ChatFor


class LobbyFields(RoomFields):
    phase: Literal["lobby", "night-over"]
    unrated: UnratedView | None
    seats: SeatsView
    plan: Lazy[PlanView]
    has_practice: bool
    is_audience_fixed: bool
    players: list[LobbyPlayerView]


class GameFields(RoomFields):
    phase: str
    unrated: UnratedView | None
    has_rounds: bool
    can_add_time: bool
    has_open_seats: bool
    has_begun: bool
    is_practice: bool
    summary: SummaryView | None
    players: list[PlayerView]
    waiting: list[PersonView]


class FinalFields(GameFields):
    """Once the game is over, `absent` has the names of those who never came to it."""

    absent: NotRequired[list[TextInView]]


SharedFields = LobbyFields | GameFields


class OwnFields(TypedDict):
    you: PlayerId | None
    club: ClubView | None
    hosting: NotRequired[HostView]
    awaits_approval: NotRequired[bool]
