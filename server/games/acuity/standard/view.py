"""What may be known of a standard game: never the pile's order, nor where anyone points."""

from server.games.acuity.board import board_view, match_view, matches
from server.games.acuity.standard.hunt import Hunt
from server.games.acuity.standard.state import Outcome, State
from server.games.contract import Json
from server.games.results import ranks
from server.games.seats import PlayerId
from server.games.timing import Timer, timer

_NO_HUNT = Hunt(flipped_at=0)


def table_view(state: State) -> Json:
    hunt = state.hunt or _NO_HUNT
    rank = ranks(state.scores, last=state.seats.left)
    challenge = hunt.challenge
    return {
        "phase": state.phase,
        "ends_in_ms": timer(state.phase_ends_at),
        "wait_ends_in_ms": timer(state.waits_until),
        "round": state.round,
        "rounds": len(state.deal),
        "board": board_view(state.board),
        "tile": state.pile[0] if state.hunt else None,
        "tile_number": state.tile_number,
        "pile": len(state.pile) - (state.hunt is not None),
        "flipper": state.flipper if state.phase == "between" else None,
        "floor": hunt.line[0].player if hunt.line else None,
        "challenge": challenge and {"by": challenge.by, "ends_in_ms": Timer(challenge.ends_at)},
        "woopses": [{"player": woops.player, "why": woops.why} for woops in hunt.woopses],
        "last": _outcome(state.outcomes[-1]) if state.outcomes and not state.hunt else None,
        "players": [
            {
                "id": player,
                "score": state.scores[player],
                "rank": rank[player],
                "tiles": len(state.won.get(player, ())),
                "sitting_out": player in hunt.sitting_out,
            }
            for player in state.seats.players
        ],
    }


def own_view(state: State, viewer: PlayerId | None) -> Json:
    caller = (state.hunt or _NO_HUNT).caller(viewer)
    if caller is None:
        return {"call": None}
    return {
        "call": {
            "pointed": caller.pointed,
            "shown": caller.claim and match_view(caller.claim),
            "ends_in_ms": Timer(caller.runs_out_at(state.settings)),
        }
    }


def _outcome(outcome: Outcome) -> Json:
    won = outcome.won
    missed = () if won.match else matches(outcome.board, outcome.tile)
    return {
        "tile_number": outcome.tile_number,
        "tile": outcome.tile,
        "board": board_view(outcome.board),
        "winner": won.player,
        "worth": won.worth,
        "match": won.match and match_view(won.match),
        "penalty_from": won.penalty_from,
        "took_ms": outcome.took,
        "missed": [match_view(match) for match in missed],
    }
