"""What may be known of a pile being cleared: all but the order of what is face down."""

from server.games.acuity.board import board_view
from server.games.acuity.outcomes import recap_view
from server.games.acuity.solitaire.state import State
from server.games.kit.contract import Json
from server.games.kit.timing import Stopwatch, timer


def shared_view(state: State) -> Json:
    open_board, begun = state.open_board, state.begins_at is None
    face_up = state.pile[0] if state.pile and begun else None
    phase = "looking" if begun else "countdown"
    playing = begun and not state.ending
    return {
        "phase": "finished" if state.ending else phase,
        "ends_in_ms": None if state.ending else timer(state.ends_at),
        "running_ms": Stopwatch(open_board.began_at - state.added) if playing else None,
        "board": board_view(open_board.board),
        "tile": face_up and open_board.tile(face_up),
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


def recap(state: State) -> Json:
    outcomes = (*state.open_board.outcomes, *state.open_board.loose_ends())
    return recap_view(state.settings, outcomes, shared_view(state))
