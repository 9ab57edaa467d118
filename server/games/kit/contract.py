"""What a game's rules must provide, and all that a room knows about them.

A game's state is a fold: `start` over the stored settings, deal and seats, then `apply` over the
stored events. Live play, recovery and replay are that same fold. It never calls `decide`, so an
event states its own consequences, and old games survive changes to the rules.

States are immutable. Those that busy games copy on every move are NamedTuples, whose `_replace`
is several times quicker than a dataclass's.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Annotated, Any, Generic, Literal, Protocol, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.json_schema import SkipJsonSchema

from server.errors import Refusal
from server.games.kit.dealing import SlowDeal
from server.games.kit.ghosts import Ghosts
from server.games.kit.lifecycle import PlayBegan
from server.games.kit.results import Result, Unrated
from server.games.kit.seats import PlayerId, Seats
from server.games.kit.timing import Deadline, Ms
from server.games.kit.views import OwnT, SharedT, ViewType
from server.i18n.message import Text, message
from server.validation import describe

MAX_SEATS = 50

Json = dict[str, Any]
Strength = Literal["easy", "medium", "hard"]


class Input(BaseModel):
    """Anything that a player sends. Strict, so that a typo is refused instead of guessed at."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", allow_inf_nan=False)


class TimedInput(Input):
    """A command in a race for something that the player was shown (see `Rules.raced_for`)."""

    reaction_ms: float | None = Field(None, ge=0)
    """From showing it to acting, by the client's clock. The room reads it, and the rules do not."""
    credit_left: SkipJsonSchema[Ms] = 0
    """How much earlier still the rules may count it from. The room sets it, whatever was sent."""


@dataclass(frozen=True, slots=True)
class NightChoice:
    """Settings that our pages choose all night, for a host who has not chosen them."""

    settings: Json
    """The host's choice, or else what a page has yet to send in its place."""
    is_hosts: bool = False


class Settings(Input):
    countdown_s: float = Field(3, ge=0, le=60)
    fair_calls: bool = True
    """Whether a command counts from when it was sent, or only from when it arrived."""

    @classmethod
    def of_each_variation(cls) -> list[Self]:
        """Settings that, between them, lead to every set of rules that the game has."""
        return [cls()]

    @classmethod
    def implied_by(cls, named: Mapping[str, Any]) -> Json:
        """What follows for other settings when a host names these, and not those too."""
        return {}

    @property
    def night_choice(self) -> NightChoice | None:
        return None

    def tailored(self, players: Sequence[PlayerId], younger: frozenset[PlayerId]) -> Self:
        """As they are for these players. A room asks after every change, so most are no change."""
        return self

    @property
    def content_id(self) -> str | None:
        """The id of the stored content to play, in place of a fresh deal."""
        return None

    @property
    def subtitle(self) -> Text | None:
        """The name of the variation, if these settings choose one."""
        return None

    def for_practice(self) -> Self | None:
        """Settings for a minute or so of easy play, if the game has a practice round.

        They lead to the same rules as these, and to a deal that takes no time to make.
        """
        return None

    def is_shortened(self, *clocks: str) -> bool:
        return any(getattr(self, name) < type(self).model_fields[name].default for name in clocks)


class State(Protocol):
    @property
    def seats(self) -> Seats: ...


SettingsT = TypeVar("SettingsT", bound=Settings)
DealT = TypeVar("DealT")
StateT = TypeVar("StateT", bound=State)
CommandT = TypeVar("CommandT")
EventT = TypeVar("EventT")


class Commands(Generic[CommandT]):
    """Reads the commands in a union of Input classes, each known by its `type`."""

    def __init__(self, union: Any) -> None:
        self.by_type = {model.model_fields["type"].default: model for model in get_args(union)}

    def __contains__(self, name: str) -> bool:
        return name in self.by_type

    def read(self, fields: Json) -> CommandT:
        model = self.by_type.get(fields["type"])
        if model is None:
            raise Refusal(
                "unknown-command", message("refused-unknown-command", name=repr(fields["type"]))
            )
        try:
            command: CommandT = model.model_validate(fields)
        except ValidationError as error:
            raise Refusal("bad-command", describe(error.errors()[0])) from None
        return command


@dataclass(frozen=True, slots=True)
class ForcedEnding(Generic[EventT]):
    """How a round ends when the host ends it, and whom that cuts short."""

    event: EventT
    still_playing: frozenset[PlayerId]


@dataclass(frozen=True, slots=True)
class Struggle:
    """How someone who is still at work is getting on, for a host who does not play."""

    player: PlayerId
    since: Ms
    """When they last made any headway."""
    mistakes: int


@dataclass(frozen=True, slots=True)
class Move:
    """What a bot means to send, and how long it takes to get there."""

    after: Ms
    command: Json


@dataclass(frozen=True, slots=True)
class Bot:
    """A way to play from the same view that a person gets. It keeps nothing between moves."""

    moment: Callable[[Json, PlayerId], Hashable]
    """The part of a view that makes the bot think again when it changes."""
    move: Callable[[Json, PlayerId, Strength, Random], Move | None]


def own_entry(view: Json, me: PlayerId) -> Json:
    entry: Json = next(player for player in view["players"] if player["id"] == me)
    return entry


def people_are_waiting(view: Json, *done: str) -> bool:
    """Whether someone is there, and each person there has one of these fields set."""
    people = [one for one in view["players"] if one.get("connected") and not one["bot"]]
    return bool(people) and all(any(one[field] for field in done) for one in people)


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[SettingsT, DealT, StateT, CommandT, EventT, SharedT, OwnT]):
    deal: Callable[[SettingsT, Random], DealT] | None
    """Spends all the randomness. None if the game only plays stored content."""
    start: Callable[[SettingsT, DealT, Seats, Ms], StateT]
    decide: Callable[[StateT, PlayerId, CommandT, Ms], EventT | None]
    """Every judgment. Raises Refusal, or gives None when things already are as asked."""
    apply: Callable[[StateT, EventT, Ms], StateT]
    """Bookkeeping only. It also gets each SeatEvent."""
    deadline: Callable[[StateT], Deadline[EventT] | None]
    """What happens next by itself. Once the seats are `empty`, it must end the game at once."""
    shared_view: Callable[[StateT], SharedT]
    """What everyone may know: `phase`, `players` in seat order, and the game's own fields."""
    own_view: Callable[[StateT, PlayerId | None], OwnT]
    """The other fields, which differ by viewer. None is a watcher."""
    result: Callable[[StateT], Result | None]
    unrated: Callable[[SettingsT, Sequence[PlayerId]], Unrated | None]

    commands: Commands[CommandT]
    races: frozenset[str]
    """The commands that players race each other to send, which the room orders fairly."""
    raced_for: Callable[[StateT, PlayerId | None], int | None] = lambda _state, _viewer: None
    """The number of the tile or grid that this viewer sees, from which reactions are timed."""
    deal_type: Any
    event_type: Any
    view_type: ViewType[SharedT, OwnT]
    personal_events: tuple[type, ...] = ()
    """Those that change no own view but their `player`'s, which spares drawing the others."""
    quiet_events: tuple[type, ...] = ()
    """The personal events that change nothing in the shared view, but for `quiet_fields`."""
    quiet_fields: Callable[[StateT, PlayerId], Json] = lambda _state, _player: {}
    """The part of a player's entry that their quiet events can change."""
    opening_event: type | None = PlayBegan
    """It shows the first grid or tile. A game that ends before it has no result."""
    seats: Callable[[SettingsT], range] = lambda _: range(2, MAX_SEATS + 1)
    open_seats: bool = False
    """Whoever arrives during the game joins it, instead of watching."""
    has_stopwatch: bool = False
    """Time counts even with no deadline, so a restart must not give it back."""
    slow_commands: frozenset[str] = frozenset()
    """The commands that take real work to decide, which is done off the event loop."""
    slow_deal: SlowDeal[SettingsT, DealT, StateT, EventT] | None = None
    """If `deal` takes too long for players to wait, a room deals in parts with this instead."""
    bot: Bot | None = None
    ghosts: Ghosts[SettingsT, DealT, StateT] | None = None
    end_round: Callable[[StateT], ForcedEnding[EventT]] | None = None
    more_time: Callable[[StateT], EventT | None] = lambda _: None
    """The event that gives everyone longer, if a clock is running that can take it."""
    struggles: Callable[[StateT], Sequence[Struggle]] = lambda _: ()
    breaks: frozenset[str] = frozenset({"countdown"})
    """The phases in which no hint could help anyone, so that all may chat."""
    is_teamwork: bool = False
    """Its players have no rivals, and may chat at any time."""
    recap: Callable[[StateT], Mapping[str, object]] = lambda _: {}
    """All that there is to tell once the game is over."""

    @cached_property
    def deals(self) -> TypeAdapter[DealT]:
        return TypeAdapter(self.deal_type)

    @cached_property
    def events(self) -> TypeAdapter[EventT]:
        by_type: Any = Annotated[self.event_type, Field(discriminator="type")]
        return TypeAdapter(by_type)


AnyRules = Rules[Any, Any, Any, Any, Any, Any, Any]
