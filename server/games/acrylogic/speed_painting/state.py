"""A game of Speed Painting at one moment, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from server.games.acrylogic.canvas import Canvas, blank
from server.games.acrylogic.magazine import Magazine, Puzzle
from server.games.acrylogic.speed_painting.events import (
    Announced,
    Event,
    GaveUp,
    MovedOn,
    Readied,
    RoundEnded,
)
from server.games.acrylogic.speed_painting.settings import SpeedPaintingSettings
from server.games.acrylogic.strokes import Painted, Penciled, after_stroke
from server.games.bookends import GameEnded, PlayBegan
from server.games.seats import Abandoned, HostChanged, PlayerId, PresenceChanged, Seats
from server.games.timing import Ms, ms

Phase = Literal["countdown", "painting", "review", "finished"]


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
    ending: RoundEnded | None = None
    ready: frozenset[PlayerId] = frozenset()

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

    @property
    def unfinished(self) -> frozenset[PlayerId]:
        return self.seats.remaining.difference(self.round.announced)

    @property
    def phase_ends_at(self) -> Ms | None:
        if self.phase == "countdown":
            return self.since + ms(self.settings.countdown_s)
        if self.phase == "painting" and self.settings.round_limit_s:
            return self.since + ms(self.settings.round_limit_s)
        return None


def start(settings: SpeedPaintingSettings, magazine: Magazine, seats: Seats, now: Ms) -> State:
    scores = dict.fromkeys(seats.players, 0)
    return State(settings, magazine, seats, "countdown", now, Round(1, magazine.puzzles[0]), scores)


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
            return state._replace(round=this._replace(announced=announced), scores=scores)
        case GaveUp(player):
            return state._replace(round=this._replace(gave_up=this.gave_up | {player}))
        case RoundEnded(_, verdicts):
            scores = dict(state.scores)
            for verdict in verdicts:
                scores[verdict.player] -= verdict.penalty
            this = this._replace(ending=event)
            verified = (*state.verified, this)
            return state._replace(
                phase="review", since=now, round=this, scores=scores, verified=verified
            )
        case Readied(player):
            return state._replace(round=this._replace(ready=this.ready | {player}))
        case MovedOn():
            following = Round(this.number + 1, state.magazine.puzzles[this.number])
            return state._replace(phase="countdown", since=now, round=following)
        case GameEnded():
            return state._replace(phase="finished", since=now)
        case PresenceChanged() | HostChanged() | Abandoned():
            return state._replace(seats=state.seats.after(event, now))
