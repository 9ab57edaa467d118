"""A pile being cleared, alone or together: its stored events, and how each changes it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from server.games.acuity.board import lay
from server.games.acuity.helps import allowed_matches
from server.games.acuity.open_board import BoardEvent, CameBackIn, Matched, Missed, OpenBoard
from server.games.acuity.settings import AcuitySettings, Deal
from server.games.kit.extra_time import TimeAdded
from server.games.kit.lifecycle import PlayBegan
from server.games.kit.seats import (
    Abandoned,
    HostChanged,
    PlayerId,
    PresenceChanged,
    SeatEvent,
    Seats,
)
from server.games.kit.timing import Ms, ms

Ending = Literal["all-matched", "stuck", "time", "gave-up", "host", "everyone-left"]


@dataclass(frozen=True, slots=True)
class SetAside:
    player: PlayerId
    tile_number: int
    type: Literal["set-aside"] = "set-aside"


@dataclass(frozen=True, slots=True)
class SolitaireEnded:
    why: Ending
    type: Literal["solitaire-ended"] = "solitaire-ended"


Event = PlayBegan | BoardEvent | SetAside | TimeAdded | SolitaireEnded | SeatEvent


@dataclass(frozen=True)
class State:
    settings: AcuitySettings
    seats: Seats
    open_board: OpenBoard
    pile: tuple[int, ...]
    """Tile numbers. Once play has begun, the first is face up."""
    begins_at: Ms | None
    time_allowed: Ms | None
    aside: tuple[int, ...] = ()
    added: Ms = 0
    """What wrong matches have added to the time taken."""
    extra_time: Ms = 0
    """What the host has added to the time allowed."""
    ending: Ending | None = None
    took: Ms | None = None

    @property
    def ends_at(self) -> Ms | None:
        if self.begins_at is not None or self.time_allowed is None:
            return self.begins_at
        return self.open_board.began_at + self.time_allowed + self.extra_time

    @cached_property
    def stuck(self) -> bool:
        """No remaining tile, face up or down, can be matched by anyone."""
        return not any(
            allowed_matches(self.open_board.board, self.open_board.tile(number), helps)
            for helps in {self.settings.helps_of(player) for player in self.seats.remaining}
            for number in (*self.pile, *self.aside)
        )


def start(
    settings: AcuitySettings, deal: Deal, seats: Seats, now: Ms, time_allowed: Ms | None = None
) -> State:
    (layout,) = deal
    open_board, pile = (
        OpenBoard(layout.pile, lay(layout.board)),
        tuple(range(1, len(layout.pile) + 1)),
    )
    return State(settings, seats, open_board, pile, now + ms(settings.countdown_s), time_allowed)


def apply(state: State, event: Event, now: Ms) -> State:
    match event:
        case PlayBegan():
            return replace(
                state, begins_at=None, open_board=replace(state.open_board, began_at=now)
            )
        case Matched(_, tile_number):
            return replace(
                state,
                open_board=state.open_board.after(event, now),
                pile=tuple(number for number in state.pile if number != tile_number),
                aside=tuple(number for number in state.aside if number != tile_number),
            )
        case Missed(adds_ms=adds_ms):
            return replace(
                state, open_board=state.open_board.after(event, now), added=state.added + adds_ms
            )
        case CameBackIn():
            return replace(state, open_board=state.open_board.after(event, now))
        case SetAside():
            return replace(state, pile=state.pile[1:], aside=(*state.aside, state.pile[0]))
        case TimeAdded(added):
            return replace(state, extra_time=state.extra_time + added)
        case SolitaireEnded(why):
            played = 0 if state.begins_at is not None else now - state.open_board.began_at
            return replace(state, ending=why, took=played + state.added)
        case PresenceChanged() | HostChanged() | Abandoned():
            return replace(state, seats=state.seats.after(event, now))
