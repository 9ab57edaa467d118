"""Advanced Solitaire: the board begins as four tiles, and grows by each one that is not matched.

It grows in any direction, so rows and columns can go below 0.
"""

from dataclasses import dataclass, replace
from math import prod
from typing import Literal

from pydantic import Field
from typing_extensions import TypedDict

from server.errors import Refusal
from server.games.acuity import settings as acuity_settings
from server.games.acuity.board import Board, LaidTile, Spot, board_view, lay
from server.games.acuity.commands import GiveUp, Show, TileCommand, require_tile
from server.games.acuity.contests import ADVANCED
from server.games.acuity.open_board import (
    Matched,
    Matcher,
    Missed,
    OpenBoard,
    SettledTile,
)
from server.games.acuity.outcomes import Recap, recap_view, too_fast
from server.games.acuity.settings import AcuitySettings, Deal
from server.games.acuity.tiles import Tile, turned
from server.games.kit.contract import Commands, Rules
from server.games.kit.lifecycle import GameEnded, PlayBegan
from server.games.kit.results import RecordAttempt, Result, shared_result
from server.games.kit.seats import (
    Abandoned,
    HostChanged,
    PlayerId,
    PresenceChanged,
    SeatEvent,
    Seats,
)
from server.games.kit.timing import AT_ONCE, Deadline, Ms, Timer, ms, timer
from server.games.kit.views import NothingPrivate, ViewType
from server.i18n.message import message


class Lay(TileCommand):
    type: Literal["lay"] = "lay"
    row: int
    column: int
    quarter_turns: int = Field(0, ge=0, le=3)


Command = Show | Lay | GiveUp


@dataclass(frozen=True, slots=True)
class Laid:
    row: int
    column: int
    tile: Tile
    type: Literal["laid"] = "laid"


Event = PlayBegan | Matched | Missed | Laid | GameEnded | SeatEvent
Phase = Literal["countdown", "looking", "laying", "finished"]


@dataclass(frozen=True, slots=True)
class State:
    settings: AcuitySettings
    seats: Seats
    open_board: OpenBoard
    begins_at: Ms | None
    phase: Phase = "countdown"

    @property
    def tile_number(self) -> int:
        return len(self.open_board.outcomes) + 1

    @property
    def tiles_left(self) -> int:
        return len(self.open_board.tiles) - len(self.open_board.outcomes)

    @property
    def given_up(self) -> int:
        return self.tiles_left if self.phase == "finished" else 0

    @property
    def score(self) -> int:
        """The size of the board. Tiles given up on count as laid, or quitting would pay."""
        return len(self.open_board.board) + self.given_up


def free_spots(board: Board) -> set[Spot]:
    sides = ((-1, 0), (1, 0), (0, -1), (0, 1))
    return {(r + down, c + right) for r, c in board for down, right in sides}.difference(board)


def start(settings: AcuitySettings, deal: Deal, seats: Seats, now: Ms) -> State:
    open_board = OpenBoard(deal[0].pile, lay(deal[0].board))
    return State(settings, seats, open_board, begins_at=now + ms(settings.countdown_s))


def decide(state: State, player: PlayerId, command: Command, now: Ms) -> Event:
    state.seats.require_seat(player)
    if state.phase == "countdown":
        raise Refusal("wrong-phase", message("refused-not-begun"))
    if isinstance(command, GiveUp):
        return GameEnded()
    require_tile(command, state.tile_number)
    if isinstance(command, Lay):
        if (command.row, command.column) not in free_spots(state.open_board.board):
            raise Refusal("bad-spot", message("refused-bad-spot"))
        tile = turned(state.open_board.tile(state.tile_number), command.quarter_turns)
        return Laid(command.row, command.column, tile)
    if state.phase == "laying":
        raise Refusal("wrong-phase", message("refused-must-lay"))
    matched = state.open_board.judge(player, command, frozenset(), now)
    return matched or Missed(player, state.tile_number)


def apply(state: State, event: Event, now: Ms) -> State:
    match event:
        case PlayBegan():
            open_board = replace(state.open_board, began_at=now)
            return replace(state, phase="looking", begins_at=None, open_board=open_board)
        case Matched():
            return replace(state, open_board=state.open_board.after(event, now))
        case Missed():
            return replace(state, phase="laying", open_board=state.open_board.after(event, now))
        case Laid(row, column, tile):
            open_board = state.open_board.settled(state.tile_number, None, None, now)
            open_board = replace(open_board, board={**open_board.board, (row, column): tile})
            return replace(state, phase="looking", open_board=open_board)
        case GameEnded():
            return replace(state, phase="finished", begins_at=None)
        case PresenceChanged() | HostChanged() | Abandoned():
            return replace(state, seats=state.seats.after(event, now))


def deadline(state: State) -> Deadline[Event] | None:
    if state.phase != "finished" and (state.seats.deserted or not state.tiles_left):
        return Deadline(AT_ONCE, GameEnded)
    return None if state.begins_at is None else Deadline(state.begins_at, PlayBegan)


class Shared(TypedDict):
    phase: Phase
    ends_in_ms: Timer | None
    board: list[LaidTile]
    tile: Tile | None
    tile_number: int
    pile: int
    last: SettledTile | None
    given_up: int
    players: list[Matcher]


def shared_view(state: State) -> Shared:
    # A replay stops between the last tile and the end, where live play never does.
    open_board, face_up = (
        state.open_board,
        state.phase in ("looking", "laying") and state.tiles_left > 0,
    )
    return {
        "phase": state.phase,
        "ends_in_ms": timer(state.begins_at),
        "board": board_view(open_board.board),
        "tile": open_board.tile(state.tile_number) if face_up else None,
        "tile_number": state.tile_number,
        "pile": state.tiles_left - face_up,
        "last": open_board.last_view(),
        "given_up": state.given_up,
        "players": [
            {**open_board.player_view(player), "score": state.score, "rank": 1}
            for player in state.seats.players
        ],
    }


def result(state: State) -> Result | None:
    if state.phase != "finished":
        return None
    size, outcomes = state.score, state.open_board.outcomes
    counts = len(outcomes) == state.settings.whole_pile and not too_fast(outcomes)
    attempt = RecordAttempt(ADVANCED, size) if counts else None
    return shared_result(state.seats, dict.fromkeys(state.seats.players, size), attempt)


class AdvancedRecap(Recap):
    first_board: int


def recap(state: State) -> AdvancedRecap:
    # Here it is the tiles that were laid, and not those that were matched, that make the score.
    settled = [replace(one, worth=0 if one.match else 1) for one in state.open_board.outcomes]
    told = recap_view(
        state.settings, (*settled, *state.open_board.loose_ends()), shared_view(state)
    )
    return {**told, "first_board": prod(state.settings.shape)}


RULES = Rules(
    deal=acuity_settings.deal,
    start=start,
    decide=decide,
    apply=apply,
    deadline=deadline,
    shared_view=shared_view,
    own_view=lambda _state, _viewer: NothingPrivate(),
    view_type=ViewType("AdvancedSolitaire", Shared, NothingPrivate),
    result=result,
    unrated=acuity_settings.unrated,
    commands=Commands[Command](Command),
    races=frozenset(),
    deal_type=Deal,
    event_type=Event,
    seats=lambda _: range(1, 2),
    recap=recap,
)
