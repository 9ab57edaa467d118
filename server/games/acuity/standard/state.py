"""A standard game at one moment, and how each event changes it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from server.games.acuity.board import Board, after_turn, lay
from server.games.acuity.outcomes import Miss, Outcome
from server.games.acuity.quorum import waits_until
from server.games.acuity.settings import AcuitySettings, Deal
from server.games.acuity.standard.events import Event, Flipped, RoundCut, TileWon, Woops
from server.games.acuity.standard.hunt import Hunt
from server.games.acuity.tiles import Tile
from server.games.kit.extra_time import TimeAdded
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.seats import (
    Abandoned,
    HostChanged,
    PlayerId,
    PresenceChanged,
    SeatEvent,
    Seats,
)
from server.games.kit.timing import CLOSE_CALL, Ms, ms

Phase = Literal["countdown", "between", "looking", "finished"]


class State(NamedTuple):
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
    won: Mapping[PlayerId, tuple[int, ...]] = {}
    """The worth of each tile that a player holds from this round, cheapest first."""
    past_rounds: tuple[Mapping[PlayerId, tuple[int, ...]], ...] = ()
    misses: Mapping[PlayerId, int] = {}
    last_winner: PlayerId | None = None
    hunt: Hunt | None = None
    outcomes: tuple[Outcome, ...] = ()
    unwon: tuple[Outcome, ...] = ()
    """The tiles that lay face up when their round or the game was ended."""
    cut_rounds: tuple[int, ...] = ()
    began_at: Ms = 0
    last_won_at: Mapping[PlayerId, Ms] = {}

    @property
    def tile_number(self) -> int:
        # A cut round uses up a number, so that a late call cannot hit the next round.
        return len(self.outcomes) + len(self.cut_rounds) + 1

    @property
    def flipper(self) -> PlayerId:
        """A host who does not play may have no button to flip with, so it falls to a person."""
        seats = self.seats
        people = (player for player in seats.players if player not in seats.bots)
        in_turn = (self.settings.youngest, seats.host, *people)
        seated = (player for player in in_turn if player and player in seats.remaining)
        return self.last_winner or next(seated, seats.host or seats.players[0])

    @property
    def phase_ends_at(self) -> Ms | None:
        if self.phase == "countdown":
            return self.since + ms(self.settings.countdown_s)
        if self.phase == "between":
            return max(self.since + ms(self.settings.pause_s), waits_until(self.seats) or 0)
        return None


def start(settings: AcuitySettings, deal: Deal, seats: Seats, now: Ms) -> State:
    scores = dict.fromkeys(seats.players, 0)
    return State(settings, deal, seats, "countdown", now, lay(deal[0].board), deal[0].pile, scores)


def apply(state: State, event: Event, now: Ms) -> State:
    match event:
        case PlayBegan():
            return state._replace(phase="between", since=now, began_at=now)
        case Flipped(head_starts):
            return state._replace(phase="looking", since=now, hunt=Hunt(now, head_starts))
        case TimeAdded(added):
            assert state.hunt
            assert state.hunt.challenge
            challenge = state.hunt.challenge.extended(added)
            return state._replace(hunt=state.hunt._replace(challenge=challenge))
        case TileWon():
            return _next_tile(_award(state, event, now), now)
        case RoundCut():
            cut_rounds = (*state.cut_rounds, state.round)
            return _next_tile(
                _call_off_hunt(state, now)._replace(pile=(), cut_rounds=cut_rounds), now
            )
        case GameEnded():
            return _call_off_hunt(state, now)._replace(phase="finished", since=now)
        case PresenceChanged() | HostChanged() | Abandoned():
            return _reseat(state, event, now)
        case _:
            if isinstance(event, Woops):
                misses = {**state.misses, event.player: state.misses.get(event.player, 0) + 1}
                state = state._replace(misses=misses)
            assert state.hunt
            return state._replace(hunt=state.hunt.after(event, state.settings, now))


def _award(state: State, event: TileWon, now: Ms) -> State:
    won, scores, gained = dict(state.won), dict(state.scores), [event.worth]
    if loser := event.penalty_from:
        cheapest, won[loser] = won[loser][0], won[loser][1:]
        scores[loser] -= cheapest
        gained.append(cheapest)
    won[event.player] = tuple(sorted((*won.get(event.player, ()), *gained)))
    scores[event.player] += sum(gained)
    return state._replace(
        board=after_turn(state.board, event.match.turn if event.match else None),
        pile=state.pile[1:],
        won=won,
        scores=scores,
        last_winner=event.player,
        last_won_at={**state.last_won_at, event.player: now},
        outcomes=(*state.outcomes, _outcome(state, event, now)),
    )


def _outcome(state: State, event: TileWon, now: Ms) -> Outcome:
    assert state.hunt
    winner = state.hunt.caller(event.player)
    won_at = winner.called_at if winner else now
    gaps = ((one.player, one.called_at - won_at) for one in state.hunt.callers if one is not winner)
    return Outcome(
        state.tile_number,
        state.pile[0],
        state.board,
        event.player,
        event.match,
        took=won_at - state.hunt.flipped_at,
        round=state.round,
        worth=event.worth,
        penalty_from=event.penalty_from,
        penalty_worth=state.won[event.penalty_from][0] if event.penalty_from else 0,
        misses=_misses(state.hunt),
        runner_up=next((gap for gap in gaps if 0 <= gap[1] < CLOSE_CALL), None),
        close_calls=state.hunt.close_calls,
    )


def _call_off_hunt(state: State, now: Ms) -> State:
    if state.hunt is None:
        return state
    outcome = Outcome(
        state.tile_number,
        state.pile[0],
        state.board,
        winner=None,
        match=None,
        took=now - state.hunt.flipped_at,
        round=state.round,
        worth=0,
        misses=_misses(state.hunt),
    )
    return state._replace(hunt=None, unwon=(*state.unwon, outcome))


def _misses(hunt: Hunt) -> tuple[Miss, ...]:
    return tuple(Miss(woops.player, woops.why) for woops in hunt.woopses)


def _next_tile(state: State, now: Ms) -> State:
    state = state._replace(phase="between", since=now, hunt=None)
    if state.pile or state.round == len(state.deal):
        return state
    state = state._replace(past_rounds=(*state.past_rounds, state.won))
    layout = state.deal[state.round]
    return state._replace(
        round=state.round + 1,
        board=lay(layout.board),
        pile=layout.pile,
        won={},
        last_winner=None,
    )


def _reseat(state: State, event: SeatEvent, now: Ms) -> State:
    seats = state.seats.after(event, now)
    hunt, since = state.hunt, state.since
    if hunt and isinstance(event, PresenceChanged) and event.presence == "left":
        hunt = hunt.without(event.player, now)
    if (
        state.phase == "between"
        and state.seats.short_since is not None
        and seats.short_since is None
    ):
        since = now  # Whoever was waited for gets a whole pause to find their bearings.
    return state._replace(seats=seats, hunt=hunt, since=since)
