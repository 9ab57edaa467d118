"""What may be known of a sprint. Where anyone found a match is secret until the tile is over."""

from typing_extensions import TypedDict

from server.games.acuity.board import (
    Board,
    LaidTile,
    Match,
    MatchView,
    board_view,
    match_view,
    matches,
)
from server.games.acuity.settings import Variation
from server.games.acuity.sprint.events import TileEnding
from server.games.acuity.sprint.ghosts import runs
from server.games.acuity.sprint.hunt import Find, Hunt
from server.games.acuity.sprint.state import Phase, State
from server.games.acuity.tiles import Tile
from server.games.kit.contract import Json
from server.games.kit.ghosts import Runs
from server.games.kit.lazy import Lazy
from server.games.kit.results import ranks
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms, Timer, timer
from server.games.kit.views import Scored

_NO_HUNT = Hunt(tile_number=0, tile="", flipped_at=0, ends_at=0)


class FindView(TypedDict):
    player: PlayerId
    match: MatchView
    took_ms: Ms
    points: int


class HuntView(TypedDict):
    """A tile that is over. Its `finds` are in order, and `missed` has the plainest match first."""

    tile_number: int
    tile: Tile
    ending: TileEnding
    finds: list[FindView]
    passed: tuple[PlayerId, ...]
    missed: list[MatchView]


class Sprinter(Scored):
    """From `found` to `points` it tells of the tile that is face up, or else of the last."""

    tiles: int
    sitting_out: bool
    found: bool
    passed: bool
    order: int | None
    points: int
    total_ms: Ms


class Shared(TypedDict):
    phase: Phase
    ends_in_ms: Timer | None
    early_look_ends_in_ms: Timer | None
    board: Lazy[list[LaidTile]]
    tile_number: int
    tile_count: int
    pile: int
    worth: int | None
    last: HuntView | None
    runs: Runs | None
    """Once a race against ghosts is over."""
    players: list[Sprinter]


class Own(TypedDict):
    tile: Tile | None
    find: FindView | None
    misses: int
    back_in_ms: Timer | None


class HuntRecap(HuntView):
    misses: dict[PlayerId, int]


class SprintRecap(TypedDict):
    variation: Variation
    tiles: list[HuntRecap]
    end: Shared


def shared_view(state: State) -> Shared:
    hunt, rank = state.hunt, ranks(state.scores, last=state.seats.left)
    return {
        "phase": state.phase,
        "ends_in_ms": timer(state.phase_ends_at),
        "early_look_ends_in_ms": timer(hunt.early_look_ends_at) if hunt else None,
        "board": Lazy(_face_down if state.is_board_hidden else board_view, state.board),
        "tile_number": state.tile_number,
        "tile_count": len(state.tiles),
        "pile": len(state.tiles) - len(state.past) - (hunt is not None),
        "worth": state.worth(hunt) if hunt else None,
        "last": _hunt(state, state.past[-1]) if state.past and not hunt else None,
        "runs": runs(state) if state.ghosts and state.phase == "finished" else None,
        "players": [_sprinter(state, player, rank[player]) for player in state.seats.players],
    }


def own_view(state: State, viewer: PlayerId | None) -> Own:
    hunt, player = state.hunt or _NO_HUNT, viewer or ""
    return {
        "tile": hunt.tile if state.sees_tile(viewer) else None,
        "find": _find(player, hunt.finds[player]) if player in hunt.finds else None,
        "misses": hunt.misses.get(player, 0),
        "back_in_ms": timer(hunt.out_until.get(player)),
    }


def quiet_fields(state: State, player: PlayerId) -> Json:
    return {"passed": player in _latest(state).passed, "sitting_out": _sits_out(state, player)}


def recap(state: State) -> SprintRecap:
    tiles: list[HuntRecap] = [
        {**_hunt(state, hunt), "misses": dict(hunt.misses)} for hunt in state.past
    ]
    return {"variation": state.settings.variation, "tiles": tiles, "end": shared_view(state)}


def _face_down(board: Board) -> list[LaidTile]:
    return board_view(dict.fromkeys(board, ""))


def _latest(state: State) -> Hunt:
    return state.hunt or (state.past[-1] if state.past else _NO_HUNT)


def _sits_out(state: State, player: PlayerId) -> bool:
    return state.hunt is not None and player in state.hunt.out_until


def _sprinter(state: State, player: PlayerId, rank: int) -> Sprinter:
    hunt = _latest(state)
    find = hunt.finds.get(player)
    return {
        "id": player,
        "score": state.scores[player],
        "rank": rank,
        "tiles": state.matched[player],
        "sitting_out": _sits_out(state, player),
        "found": find is not None,
        "passed": player in hunt.passed,
        "order": find.order if find else None,
        "points": find.points if find else 0,
        "total_ms": state.times[player],
    }


def _hunt(state: State, hunt: Hunt) -> HuntView:
    assert hunt.ending
    return {
        "tile_number": hunt.tile_number,
        "tile": hunt.tile,
        "ending": hunt.ending,
        "finds": [_find(player, find) for player, find in hunt.finds.items()],
        "passed": hunt.passed,
        "missed": [match_view(match) for match in _missed(state, hunt)],
    }


def _find(player: PlayerId, find: Find) -> FindView:
    match = match_view(find.match)
    return {"player": player, "match": match, "took_ms": find.took, "points": find.points}


def _missed(state: State, hunt: Hunt) -> list[Match]:
    """One match at each place that nobody found, with those that need no turn first."""
    found = {(find.match.row, find.match.column) for find in hunt.finds.values()}
    by_place: dict[tuple[int, int], Match] = {}
    for match in sorted(matches(state.board, hunt.tile), key=lambda one: one.turn is not None):
        by_place.setdefault((match.row, match.column), match)
    return [match for place, match in by_place.items() if place not in found]
