"""What may be known of a standard game: never the pile's order, nor where anyone points."""

from typing_extensions import TypedDict

from server.games.acuity.board import (
    Board,
    LaidTile,
    Match,
    MatchView,
    PlaceView,
    board_view,
    match_view,
)
from server.games.acuity.outcomes import OutcomeView, Recap, WoopsView, outcome_view, recap_view
from server.games.acuity.quorum import waits_until
from server.games.acuity.standard.events import HeadStart
from server.games.acuity.standard.hunt import Caller, Hunt
from server.games.acuity.standard.state import Phase, State
from server.games.acuity.tiles import Tile
from server.games.kit.lazy import Lazy
from server.games.kit.results import ranks
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms, Timer, timer
from server.games.kit.views import Scored

_NO_HUNT = Hunt(flipped_at=0)


class ChallengeView(TypedDict):
    by: PlayerId
    ends_in_ms: Timer


class AreaView(PlaceView):
    size: int


class SnatchView(TypedDict):
    snatchers: tuple[PlayerId, ...]
    misses: tuple[PlayerId, ...]
    area: AreaView
    ends_in_ms: Timer


class Hunter(Scored):
    tiles: int
    sitting_out: bool


class Shared(TypedDict):
    phase: Phase
    ends_in_ms: Timer | None
    wait_ends_in_ms: Timer | None
    round: int
    rounds: int
    board: Lazy[list[LaidTile]]
    tile_number: int
    pile: int
    flipper: PlayerId | None
    floor: PlayerId | None
    challenge: ChallengeView | None
    head_starts: tuple[HeadStart, ...]
    count_ends_in_ms: Timer | None
    snatch: SnatchView | None
    woopses: list[WoopsView]
    withdrawn: tuple[PlayerId, ...]
    back_in_ms: Timer | None
    last: OutcomeView | None
    last_woopses: list[WoopsView]
    players: list[Hunter]


class CallView(TypedDict):
    pointed: PlaceView | None
    shown: MatchView | None
    behind_ms: Ms
    ends_in_ms: Timer


class Own(TypedDict):
    tile: Tile | None
    head_start_ends_in_ms: Timer | None
    call: CallView | None


class StandardRecap(Recap):
    scores: list[dict[PlayerId, int]]
    cut_rounds: tuple[int, ...]


def shared_view(state: State) -> Shared:
    hunt = state.hunt or _NO_HUNT
    rank = ranks(state.scores, last=state.seats.left)
    challenge = hunt.challenge
    last = state.outcomes[-1] if state.outcomes and not state.hunt else None
    return {
        "phase": state.phase,
        "ends_in_ms": timer(state.phase_ends_at),
        "wait_ends_in_ms": timer(waits_until(state.seats)),
        "round": state.round,
        "rounds": len(state.deal),
        "board": Lazy(board_view, state.board),
        "tile_number": state.tile_number,
        "pile": len(state.pile) - (state.hunt is not None),
        "flipper": state.flipper if state.phase == "between" else None,
        "floor": hunt.callers[0].player if hunt.callers else None,
        "challenge": {"by": challenge.by, "ends_in_ms": Timer(challenge.ends_at)}
        if challenge
        else None,
        "head_starts": hunt.head_starts,
        "count_ends_in_ms": Timer(hunt.head_start_ends_at("count-to-ten", state.settings))
        if "count-to-ten" in hunt.head_starts
        else None,
        "snatch": _snatch(hunt, state.board),
        "woopses": [{"player": woops.player, "why": woops.why} for woops in hunt.woopses],
        "withdrawn": hunt.withdrawn,
        "back_in_ms": Timer(hunt.back_in_at) if hunt.sitting_out else None,
        "last": outcome_view(last, with_missed=last.match is None) if last else None,
        # A Woops that ends a Challenge is over too soon to be seen in `woopses`.
        "last_woopses": [{"player": one.player, "why": one.why} for one in last.misses]
        if last
        else [],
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


def own_view(state: State, viewer: PlayerId | None) -> Own:
    hunt = state.hunt or _NO_HUNT
    behind = hunt.holding_back(viewer, state.settings) if hunt.head_starts else ()
    caller = hunt.caller(viewer) if hunt.callers else None
    return {
        "tile": state.pile[0] if state.hunt and "early-look" not in behind else None,
        "head_start_ends_in_ms": Timer(
            max(hunt.head_start_ends_at(one, state.settings) for one in behind)
        )
        if behind
        else None,
        "call": _call(caller, hunt, state) if caller else None,
    }


def recap(state: State) -> StandardRecap:
    rounds = (*state.past_rounds, state.won)
    scores = [{player: sum(tiles) for player, tiles in won.items()} for won in rounds]
    shown = sorted((*state.outcomes, *state.unwon), key=lambda outcome: outcome.tile_number)
    return {
        **recap_view(state.settings, shown, shared_view(state)),
        "scores": scores,
        "cut_rounds": state.cut_rounds,
    }


def _call(caller: Caller, hunt: Hunt, state: State) -> CallView:
    pointed = caller.pointed
    return {
        "pointed": {"row": pointed[0], "column": pointed[1]} if pointed else None,
        "shown": match_view(caller.claim) if caller.claim else None,
        "behind_ms": caller.called_at - hunt.callers[0].called_at,
        "ends_in_ms": Timer(caller.runs_out_at(state.settings)),
    }


def _snatch(hunt: Hunt, board: Board) -> SnatchView | None:
    if hunt.snatch is None:
        return None
    found = hunt.callers[0].claim
    assert found
    return {
        "snatchers": hunt.snatch.snatchers,
        "misses": hunt.snatch.misses,
        "area": _area(board, found),
        "ends_in_ms": Timer(hunt.snatch.ends_at),
    }


def _area(board: Board, found: Match) -> AreaView:
    """The areas are fixed blocks of the board, so the middle of one gives nothing away."""
    # Where blocks of three would leave a last one that is one place deep, that would tell all.
    places = 4 if any(2 * last % 3 == 0 for last in max(board)) else 3
    return {
        "row": found.row - found.row % places,
        "column": found.column - found.column % places,
        "size": places + 1,
    }
