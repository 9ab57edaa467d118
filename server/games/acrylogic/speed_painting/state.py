"""A game of Speed Painting at one moment, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from server.games.acrylogic.canvas import Canvas, blank
from server.games.acrylogic.magazine import Magazine, Puzzle
from server.games.acrylogic.solving.plan import Plan
from server.games.acrylogic.speed_painting.events import (
    Announced,
    AnnouncedLate,
    Event,
    GaveUp,
    GridDealt,
    MovedOn,
    Readied,
    RoundEnded,
)
from server.games.acrylogic.speed_painting.settings import BegunMagazine, SpeedPaintingSettings
from server.games.acrylogic.strokes import Painted, Penciled, after_stroke
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.seats import Abandoned, HostChanged, PlayerId, PresenceChanged, Seats
from server.games.kit.timing import Ms, ms, sooner

Phase = Literal["countdown", "painting", "review", "finished"]
Outcome = Literal["announced", "gave-up", "left", "away", "painting"]
"""Where a player stood when a round ended."""

AWAY_LIMIT: Ms = 30_000
"""How long a round that nobody else is painting waits for someone who is away."""
REVIEW_LIMIT: Ms = 45_000
"""How long a review goes on once a person is ready."""


@dataclass(frozen=True, slots=True)
class Announcement:
    points: int
    took: Ms


class Round(NamedTuple):
    number: int
    puzzle: Puzzle
    canvases: Mapping[PlayerId, Canvas] = {}
    announced: Mapping[PlayerId, Announcement] = {}
    gave_up: frozenset[PlayerId] = frozenset()
    half_announced_at: Ms | None = None
    ending: RoundEnded | None = None
    outcomes: Mapping[PlayerId, Outcome] = {}
    just_missed: tuple[PlayerId, Ms] | None = None
    """Who announced just after the round had ended, and how long after."""

    def canvas(self, player: PlayerId) -> Canvas:
        return self.canvases.get(player) or blank(self.puzzle.grid.size)


class State(NamedTuple):
    settings: SpeedPaintingSettings
    magazine: Magazine
    seats: Seats
    phase: Phase
    since: Ms
    """When this phase began."""
    round: Round
    scores: Mapping[PlayerId, int]
    verified: tuple[Round, ...] = ()
    ready: frozenset[PlayerId] = frozenset()
    first_ready_at: Ms | None = None
    to_come: Plan = ()
    """The grids that follow those in the magazine, and are not dealt yet."""

    @property
    def rounds(self) -> int:
        return len(self.magazine.puzzles) + len(self.to_come)

    @property
    def lacks_next_grid(self) -> bool:
        return bool(self.to_come) and self.round.number == len(self.magazine.puzzles)

    @property
    def unfinished(self) -> frozenset[PlayerId]:
        return self.seats.remaining.difference(self.round.announced)

    @property
    def still_painting(self) -> frozenset[PlayerId]:
        return self.unfinished - self.round.gave_up

    @property
    def time_is_up_at(self) -> Ms | None:
        limit, closing = self.settings.round_limit_s, self.settings.closing_s
        at_limit = self.since + ms(limit) if limit else None
        if not closing or self.round.half_announced_at is None:
            return at_limit
        return sooner(at_limit, self.round.half_announced_at + ms(closing))

    @property
    def stops_waiting_at(self) -> Ms | None:
        """When the round gives up on its last painters, if all of them are away."""
        away = self.seats.away
        # A network that fails for everyone at once must not cost them the round.
        if not (away and (self.round.announced or self.round.gave_up)):
            return None
        painters = self.still_painting
        if not painters or not painters <= away.keys():
            return None
        return max(away[player] for player in painters) + AWAY_LIMIT

    @property
    def phase_ends_at(self) -> Ms | None:
        if self.phase == "countdown":
            return self.since + ms(self.settings.countdown_s)
        if self.phase == "painting":
            return sooner(self.time_is_up_at, self.stops_waiting_at)
        if self.phase == "review" and self.first_ready_at is not None:
            return self.first_ready_at + REVIEW_LIMIT
        return None


def start(settings: SpeedPaintingSettings, magazine: Magazine, seats: Seats, now: Ms) -> State:
    scores = dict.fromkeys(seats.players, 0)
    first = Round(1, magazine.puzzles[0])
    to_come = magazine.to_come if isinstance(magazine, BegunMagazine) else ()
    return State(settings, magazine, seats, "countdown", now, first, scores, to_come=to_come)


def apply(state: State, event: Event, now: Ms) -> State:
    this = state.round
    match event:
        case PlayBegan():
            return state._replace(phase="painting", since=now)
        case Painted(player) | Penciled(player):
            canvas = after_stroke(this.canvas(player), event)
            return state._replace(round=this._replace(canvases={**this.canvases, player: canvas}))
        case Announced(player, points):
            announced = {**this.announced, player: Announcement(points, now - state.since)}
            scores = {**state.scores, player: state.scores[player] + points}
            state = state._replace(round=this._replace(announced=announced), scores=scores)
            return _noting_half(state, now)
        case AnnouncedLate(player):
            this = this._replace(just_missed=(player, now - state.since))
            return state._replace(round=this, verified=(*state.verified[:-1], this))
        case GaveUp(player):
            return state._replace(round=this._replace(gave_up=this.gave_up | {player}))
        case RoundEnded(_, verdicts):
            scores = dict(state.scores)
            for verdict in verdicts:
                scores[verdict.player] -= verdict.penalty
            outcomes = {player: _outcome(state, player) for player in state.seats.players}
            this = this._replace(ending=event, outcomes=outcomes)
            verified = (*state.verified, this)
            return state._replace(
                phase="review", since=now, round=this, scores=scores, verified=verified
            )
        case Readied(player):
            if state.first_ready_at is None and player not in state.seats.bots:
                state = state._replace(first_ready_at=now)
            return state._replace(ready=state.ready | {player})
        case GridDealt(puzzle):
            magazine = Magazine(state.magazine.title, (*state.magazine.puzzles, puzzle))
            return state._replace(magazine=magazine, to_come=state.to_come[1:])
        case MovedOn():
            following = Round(this.number + 1, state.magazine.puzzles[this.number])
            return state._replace(
                phase="countdown",
                since=now,
                round=following,
                ready=frozenset(),
                first_ready_at=None,
            )
        case GameEnded():
            return state._replace(phase="finished", since=now)
        case PresenceChanged() | HostChanged() | Abandoned():
            return _noting_half(state._replace(seats=state.seats.after(event, now)), now)


def _noting_half(state: State, now: Ms) -> State:
    """Those who have left count no more, so a departure can make it half too."""
    if state.phase != "painting" or state.round.half_announced_at is not None:
        return state
    if 2 * len(state.unfinished) > len(state.seats.remaining):
        return state
    return state._replace(round=state.round._replace(half_announced_at=now))


def _outcome(state: State, player: PlayerId) -> Outcome:
    if player in state.round.announced:
        return "announced"
    if player in state.round.gave_up:
        return "gave-up"
    presence = state.seats.presence(player)
    return "painting" if presence == "connected" else presence
