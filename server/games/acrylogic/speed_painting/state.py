"""A game of Speed Painting at one moment, and how each event changes it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.solving.plan import Plan
from server.games.acrylogic.speed_painting.events import (
    Announced,
    AnnouncedLate,
    AnnouncedWrong,
    Event,
    GaveUp,
    GridDealt,
    HeadStartEnded,
    HelpGiven,
    MovedOn,
    Readied,
    RoundEnded,
)
from server.games.acrylogic.speed_painting.recording import GhostMove, RecordedMagazine
from server.games.acrylogic.speed_painting.round import (
    Announcement,
    Outcome,
    Round,
    fresh_round,
    round_after,
)
from server.games.acrylogic.speed_painting.settings import BegunMagazine, SpeedPaintingSettings
from server.games.acrylogic.strokes import Painted, Penciled
from server.games.kit.extra_time import TimeAdded
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.seats import Abandoned, HostChanged, PlayerId, PresenceChanged, Seats
from server.games.kit.timing import Ms, ms, sooner

Phase = Literal["countdown", "painting", "review", "finished"]

AWAY_LIMIT: Ms = 30_000
"""How long a round that nobody else is painting waits for someone who is away."""
REVIEW_LIMIT: Ms = 45_000
"""How long a review goes on once a person is ready."""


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
    ghosts: frozenset[PlayerId] = frozenset()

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
        """Never a ghost, since no round waits for one."""
        return self.unfinished - self.round.gave_up - self.ghosts

    @property
    def worth(self) -> int:
        """What the next announcement earns. In a time trial, solving the grid is worth 1 more."""
        return len(self.unfinished) - (0 if self.settings.time_trial else 1)

    @property
    def is_announced(self) -> bool:
        """Whether anyone but a ghost has announced this grid."""
        return not self.round.announced.keys() <= self.ghosts

    @property
    def all_have_grid_at(self) -> Ms:
        return self.since + self.round.wait(None)

    @property
    def time_is_up_at(self) -> Ms | None:
        """A head start is taken from neither clock, and the host's extra time is added to both."""
        limit, closing = self.settings.round_limit_s, self.settings.closing_s
        opened_at, half_at = self.all_have_grid_at, self.round.half_announced_at
        ends_at = opened_at + ms(limit) if limit else None
        if closing and half_at is not None:
            ends_at = sooner(ends_at, max(half_at, opened_at) + ms(closing))
        return None if ends_at is None else ends_at + self.round.extra_time

    @property
    def stops_waiting_at(self) -> Ms | None:
        """When the round gives up on its last painters, if all of them are away."""
        away = self.seats.away
        # A network that fails for everyone at once must not cost them the round.
        if not (away and (self.is_announced or self.round.gave_up - self.ghosts)):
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
        if self.phase == "review" and self.settings.review_s:
            return self.since + ms(self.settings.review_s)
        if self.phase == "review" and self.first_ready_at is not None:
            return self.first_ready_at + REVIEW_LIMIT
        return None


def start(settings: SpeedPaintingSettings, magazine: Magazine, seats: Seats, now: Ms) -> State:
    scores = dict.fromkeys(seats.players, 0)
    to_come = magazine.to_come if isinstance(magazine, BegunMagazine) else ()
    ghosts = frozenset(magazine.ghosts if isinstance(magazine, RecordedMagazine) else ())
    first = fresh_round(magazine, 1)
    return State(
        settings, magazine, seats, "countdown", now, first, scores, to_come=to_come, ghosts=ghosts
    )


def apply(state: State, event: Event, now: Ms) -> State:
    if state.ghosts and isinstance(event, GhostMove) and event.player in state.ghosts:
        return _after_ghost_move(state, event, now)
    return _after(state, event, now)


def _after(state: State, event: Event, now: Ms) -> State:
    this = state.round
    match event:
        case PlayBegan():
            return state._replace(phase="painting", since=now)
        case Painted() | Penciled() | GaveUp() | HelpGiven() | HeadStartEnded() | TimeAdded():
            return state._replace(round=round_after(this, event, now))
        case Announced():
            return _noting_half(
                _announced(state, event, now - state.since + this.time_penalty), now
            )
        case AnnouncedWrong(player, penalty_ms):
            this = round_after(this, event, now)
            this = this._replace(rejected=(*this.rejected, this.canvas(player)))
            return state._replace(round=this._replace(time_penalty=this.time_penalty + penalty_ms))
        case AnnouncedLate(player):
            this = this._replace(just_missed=(player, now - state.since))
            return state._replace(round=this, verified=(*state.verified[:-1], this))
        case RoundEnded(_, verdicts):
            scores = dict(state.scores)
            for verdict in verdicts:
                scores[verdict.player] -= verdict.penalty
            outcomes = {player: _outcome(state, player) for player in state.seats.players}
            this = this._replace(ending=event, outcomes=outcomes, is_head_start=False)
            verified = (*state.verified, this)
            return state._replace(
                phase="review",
                since=now,
                round=this,
                scores=scores,
                verified=verified,
                ready=state.ghosts,
            )
        case Readied(player):
            if state.first_ready_at is None and player not in state.seats.bots:
                state = state._replace(first_ready_at=now)
            return state._replace(ready=state.ready | {player})
        case GridDealt(puzzle):
            magazine = Magazine(state.magazine.title, (*state.magazine.puzzles, puzzle))
            return state._replace(magazine=magazine, to_come=state.to_come[1:])
        case MovedOn():
            return state._replace(
                phase="countdown",
                since=now,
                round=fresh_round(state.magazine, this.number + 1),
                ready=frozenset(),
                first_ready_at=None,
            )
        case GameEnded():
            return state._replace(phase="finished", since=now)
        case PresenceChanged() | HostChanged() | Abandoned():
            return _noting_half(state._replace(seats=state.seats.after(event, now)), now)


def _after_ghost_move(state: State, move: GhostMove, now: Ms) -> State:
    steps = state.round.ghost_steps
    this = state.round._replace(ghost_steps=steps[1:])
    if isinstance(move, Announced):
        return _announced(state._replace(round=this), move, steps[0].after_ms)
    return state._replace(round=round_after(this, move, now))


def _announced(state: State, event: Announced, took: Ms) -> State:
    announced = {**state.round.announced, event.player: Announcement(event.points, took)}
    scores = {**state.scores, event.player: state.scores[event.player] + event.points}
    return state._replace(round=state.round._replace(announced=announced), scores=scores)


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
