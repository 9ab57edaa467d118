"""What may be known of a pile being cleared: all but the order of what is face down."""

from typing import Literal

from typing_extensions import TypedDict

from server.games.acuity.board import LaidTile, board_view
from server.games.acuity.open_board import Matcher, NumberedTile, SettledTile
from server.games.acuity.outcomes import Recap, recap_view
from server.games.acuity.solitaire.state import Ending, State
from server.games.acuity.tiles import Tile
from server.games.kit.timing import Ms, Stopwatch, Timer, timer

Phase = Literal["countdown", "looking", "finished"]


class Shared(TypedDict):
    phase: Phase
    ends_in_ms: Timer | None
    running_ms: Stopwatch | None
    board: list[LaidTile]
    tile: Tile | None
    tile_number: int | None
    pile: int
    aside: list[NumberedTile]
    last: SettledTile | None
    ending: Ending | None
    took_ms: Ms | None
    added_ms: Ms
    players: list[Matcher]


def shared_view(state: State) -> Shared:
    open_board, begun = state.open_board, state.begins_at is None
    face_up = state.pile[0] if state.pile and begun else None
    phase: Phase = "looking" if begun else "countdown"
    playing = begun and not state.ending
    return {
        "phase": "finished" if state.ending else phase,
        "ends_in_ms": None if state.ending else timer(state.ends_at),
        "running_ms": Stopwatch(open_board.began_at - state.added) if playing else None,
        "board": board_view(open_board.board),
        "tile": open_board.tile(face_up) if face_up else None,
        "tile_number": face_up,
        "pile": len(state.pile) - bool(face_up),
        "aside": [open_board.tile_view(number) for number in state.aside],
        "last": open_board.last_view(),
        "ending": state.ending,
        "took_ms": state.took,
        "added_ms": state.added,
        "players": [
            {**open_board.player_view(player), "score": open_board.matched_by(player), "rank": 1}
            for player in state.seats.players
        ],
    }


def recap(state: State) -> Recap:
    outcomes = (*state.open_board.outcomes, *state.open_board.loose_ends())
    return recap_view(state.settings, outcomes, shared_view(state))
