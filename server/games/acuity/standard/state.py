"""A standard game at one moment, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from server.games.acuity.board import Board, after_turn, lay
from server.games.acuity.settings import AcuitySettings, Deal
from server.games.acuity.standard.events import Event, Flipped, GameEnded, PlayBegan, TileWon
from server.games.acuity.standard.hunt import Hunt
from server.games.acuity.tiles import Tile
from server.games.seats import HostChanged, PlayerId, PresenceChanged, Seats
from server.games.timing import Ms, ms

Phase = Literal["countdown", "between", "looking", "finished"]

LONGEST_WAIT: Ms = 60_000
"""How long the next tile stays face down for a second player to come back."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one tile went."""

    tile_number: int
    tile: Tile
    board: Board
    """As it lay while the tile was hunted."""
    won: TileWon
    took: Ms
    """From the flip to the winning call, or to the end of the Challenge."""


@dataclass(frozen=True, slots=True)
class State:
    settings: AcuitySettings
    deal: Deal
    seats: Seats
    phase: Phase
    since: Ms
    """When this phase began."""
    board: Board
    pile: tuple[Tile, ...]
    """The tiles of this round that are not won yet. While looking, the first is face up."""
    scores: Mapping[PlayerId, int]
    round: int = 1
    won: Mapping[PlayerId, tuple[int, ...]] = field(default_factory=dict)
    """The worth of each tile that a player holds from this round, cheapest first."""
    last_winner: PlayerId | None = None
    hunt: Hunt | None = None
    outcomes: tuple[Outcome, ...] = ()

    @property
    def tile_number(self) -> int:
        return len(self.outcomes) + 1

    @property
    def flipper(self) -> PlayerId:
        return self.last_winner or self.seats.host

    @property
    def waits_until(self) -> Ms | None:
        since = self.seats.short_since
        return None if since is None else since + LONGEST_WAIT

    @property
    def phase_ends_at(self) -> Ms | None:
        if self.phase == "countdown":
            return self.since + ms(self.settings.countdown_s)
        if self.phase == "between":
            return max(self.since + ms(self.settings.pause_s), self.waits_until or 0)
        return None


def start(settings: AcuitySettings, deal: Deal, seats: Seats, now: Ms) -> State:
    scores = dict.fromkeys(seats.players, 0)
    return State(settings, deal, seats, "countdown", now, lay(deal[0].board), deal[0].pile, scores)


def apply(state: State, event: Event, now: Ms) -> State:
    match event:
        case PlayBegan():
            return replace(state, phase="between", since=now)
        case Flipped():
            return replace(state, phase="looking", since=now, hunt=Hunt(flipped_at=now))
        case TileWon():
            return _next_tile(_award(state, event, now), now)
        case GameEnded():
            return replace(state, phase="finished", since=now, hunt=None)
        case PresenceChanged() | HostChanged():
            return _reseat(state, event, now)
        case _:
            assert state.hunt
            return replace(state, hunt=state.hunt.after(event, state.settings, now))


def _award(state: State, event: TileWon, now: Ms) -> State:
    assert state.hunt
    won, scores, gained = dict(state.won), dict(state.scores), [event.worth]
    if loser := event.penalty_from:
        cheapest, won[loser] = won[loser][0], won[loser][1:]
        scores[loser] -= cheapest
        gained.append(cheapest)
    won[event.player] = tuple(sorted((*won.get(event.player, ()), *gained)))
    scores[event.player] += sum(gained)
    caller = state.hunt.caller(event.player)
    took = (caller.called_at if caller else now) - state.hunt.flipped_at
    outcome = Outcome(state.tile_number, state.pile[0], state.board, event, took)
    return replace(
        state,
        board=after_turn(state.board, event.match.turn if event.match else None),
        pile=state.pile[1:],
        won=won,
        scores=scores,
        last_winner=event.player,
        outcomes=(*state.outcomes, outcome),
    )


def _next_tile(state: State, now: Ms) -> State:
    state = replace(state, phase="between", since=now, hunt=None)
    if state.pile or state.round == len(state.deal):
        return state
    layout = state.deal[state.round]
    return replace(
        state,
        round=state.round + 1,
        board=lay(layout.board),
        pile=layout.pile,
        won={},
        last_winner=None,
    )


def _reseat(state: State, event: PresenceChanged | HostChanged, now: Ms) -> State:
    seats = state.seats.after(event, now)
    hunt, since = state.hunt, state.since
    if hunt and event.player in seats.left:
        hunt = hunt.without(event.player)
    if state.phase == "between" and state.waits_until is not None and seats.short_since is None:
        since = now  # Whoever was waited for gets a whole pause to find their bearings.
    return replace(state, seats=seats, hunt=hunt, since=since)
