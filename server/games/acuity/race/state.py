"""A race at one moment, its stored events, and how each changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil
from typing import Literal

from server.games.acuity.board import lay
from server.games.acuity.helps import allowed_matches
from server.games.acuity.open_board import BoardEvent, CameBackIn, Matched, Missed, OpenBoard
from server.games.acuity.settings import AcuitySettings, Deal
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

Ending = Literal[
    "all-matched", "declared", "last-standing", "stuck", "time", "host", "everyone-left"
]

LONGEST_IDLE: Ms = 180_000
"""With no match for this long a race ends, since those who could go on may have walked off."""


@dataclass(frozen=True, slots=True)
class Held:
    tile_number: int
    held: bool
    type: Literal["held"] = "held"


@dataclass(frozen=True, slots=True)
class Declared:
    player: PlayerId
    type: Literal["declared"] = "declared"


@dataclass(frozen=True, slots=True)
class RaceEnded:
    why: Ending
    winner: PlayerId | None
    type: Literal["race-ended"] = "race-ended"


Event = PlayBegan | BoardEvent | Held | Declared | RaceEnded | SeatEvent


@dataclass(frozen=True, slots=True)
class Declaration:
    by: PlayerId
    ends_at: Ms


@dataclass(frozen=True)
class State:
    settings: AcuitySettings
    seats: Seats
    open_board: OpenBoard
    hand_size: int
    hands: Mapping[PlayerId, tuple[int, ...]]
    """The numbers of the tiles that each has yet to match."""
    begins_at: Ms | None
    held: frozenset[int] = frozenset()
    declaration: Declaration | None = None
    beaten: Mapping[PlayerId, PlayerId] = field(default_factory=dict)
    """Each declarer who is out, and who matched their tile."""
    idle_since: Ms = 0
    ending: RaceEnded | None = None

    @property
    def most_held(self) -> int:
        return ceil(self.hand_size / 3)

    @property
    def racers(self) -> frozenset[PlayerId]:
        return self.seats.remaining.difference(self.beaten)

    @property
    def idle_ends_at(self) -> Ms | None:
        """A declaration has a clock of its own, and with nobody connected nobody is waiting."""
        is_running = self.begins_at is None and not self.ending and not self.declaration
        return self.idle_since + LONGEST_IDLE if is_running and self.seats.connected else None

    @property
    def scores(self) -> dict[PlayerId, int]:
        return {player: self.hand_size - len(hand) for player, hand in self.hands.items()}

    @cached_property
    def stuck(self) -> bool:
        """Nobody has few enough tiles to declare, and nobody has one that matches."""
        return not any(
            len(self.hands[player]) <= self.most_held
            or any(
                allowed_matches(
                    self.open_board.board, self.open_board.tile(n), self.settings.helps_of(player)
                )
                for n in self.hands[player]
            )
            for player in self.racers
        )


def start(settings: AcuitySettings, deal: Deal, seats: Seats, now: Ms) -> State:
    (layout,) = deal
    size = len(layout.pile) // len(seats.players)
    hands = {
        player: tuple(range(seat * size + 1, (seat + 1) * size + 1))
        for seat, player in enumerate(seats.players)
    }
    open_board = OpenBoard(layout.pile, lay(layout.board))
    return State(settings, seats, open_board, size, hands, begins_at=now + ms(settings.countdown_s))


def apply(state: State, event: Event, now: Ms) -> State:
    match event:
        case PlayBegan():
            open_board = replace(state.open_board, began_at=now)
            return replace(state, begins_at=None, open_board=open_board, idle_since=now)
        case Matched(player, tile_number):
            state = replace(state, open_board=state.open_board.after(event, now), idle_since=now)
            if state.declaration:
                beaten = {**state.beaten, state.declaration.by: player}
                return replace(state, declaration=None, beaten=beaten)
            hand = tuple(number for number in state.hands[player] if number != tile_number)
            return replace(state, hands={**state.hands, player: hand})
        case Missed() | CameBackIn():
            return replace(state, open_board=state.open_board.after(event, now))
        case Held(tile_number, held):
            tiles = state.held | {tile_number} if held else state.held - {tile_number}
            return replace(state, held=tiles)
        case Declared(player):
            declaration = Declaration(player, now + ms(state.settings.challenge_s))
            return replace(state, declaration=declaration)
        case RaceEnded():
            return replace(state, ending=event, declaration=None)
        case PresenceChanged() | HostChanged() | Abandoned():
            seats = state.seats.after(event, now)
            if state.idle_ends_at is None:
                state = replace(state, idle_since=now)
            withdrawn = state.declaration and state.declaration.by in seats.left
            return replace(state, seats=seats, declaration=None if withdrawn else state.declaration)
