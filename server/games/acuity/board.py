"""The board, its places, and which of them match a tile.

The tile at row r, column c covers symbol rows 2r and 2r + 1 and symbol columns 2c and 2c + 1.
A place is a 2×2 block of symbols that lies on more than one tile, named by its top left symbol.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from operator import itemgetter
from typing import Literal

from typing_extensions import TypedDict

from server.errors import Refusal
from server.games.acuity.tiles import QUARTER_TURNS, Direction, Tile, orientations, turned
from server.games.kit.contract import Json
from server.i18n.message import message

Spot = tuple[int, int]
"""The row and column of a tile."""

Board = Mapping[Spot, Tile]

MatchKind = Literal["edge", "corner", "turn"]

_CLOCKWISE = ((0, 0), (0, 1), (1, 1), (1, 0))


@dataclass(frozen=True, slots=True)
class Turn:
    row: int
    column: int
    direction: Direction


@dataclass(frozen=True, slots=True)
class Match:
    """A place, and the turn that is made first, if any. Until judged it is only a claim."""

    row: int
    column: int
    turn: Turn | None = None


def lay(rows: Sequence[Sequence[Tile]]) -> Board:
    return {
        (row, column): tile for row, cells in enumerate(rows) for column, tile in enumerate(cells)
    }


def after_turn(board: Board, turn: Turn | None) -> Board:
    if turn is None:
        return board
    spot = turn.row, turn.column
    return {**board, spot: turned(board[spot], QUARTER_TURNS[turn.direction])}


def require_claim(board: Board, claim: Match) -> None:
    """Refuses what cannot be a match on any board of this shape. That is not a wrong call."""
    under = _spots_under(claim.row, claim.column)
    if not all(spot in board for spot in under):
        raise Refusal("out-of-range", message("refused-no-such-place"))
    if len(under) == 1:
        raise Refusal("not-a-place", message("refused-on-one-tile"))
    if claim.turn and (claim.turn.row, claim.turn.column) not in under:
        raise Refusal("bad-turn", message("refused-bad-turn"))


def is_match(board: Board, tile: Tile, claim: Match) -> bool:
    return symbols_at(board, claim) in orientations(tile)


def symbols_at(board: Board, claim: Match) -> Tile:
    """What the place shows once the claim's turn is made."""
    return "".join([board[spot][letter] for spot, letter in _quarters(claim)])


def kind_of(match: Match) -> MatchKind:
    """A match that needs a turn is of that kind wherever it lies."""
    if match.turn:
        return "turn"
    return "corner" if match.row % 2 and match.column % 2 else "edge"


def matches(board: Board, tile: Tile) -> tuple[Match, ...]:
    possible, wanted = _claims(tuple(board))[0], set(map(tuple, orientations(tile)))
    return tuple(compress(possible, map(wanted.__contains__, _read_all(board))))


def matchable(board: Board, tiles: Sequence[Tile]) -> tuple[Tile, ...]:
    """Those of the tiles that have a match. The board is read only once for them all."""
    shown = set(map("".join, _read_all(board)))
    return tuple(tile for tile in tiles if not shown.isdisjoint(orientations(tile)))


def claims(board: Board) -> list[Match]:
    """Every place, by itself and with each turn that is allowed there."""
    return list(_claims(tuple(board))[0])


class LaidTile(TypedDict):
    row: int
    column: int
    tile: Tile


class PlaceView(TypedDict):
    row: int
    column: int


class TurnView(TypedDict):
    row: int
    column: int
    direction: Direction


class MatchView(PlaceView):
    turn: TurnView | None


def board_view(board: Board) -> list[LaidTile]:
    return [{"row": row, "column": column, "tile": tile} for (row, column), tile in board.items()]


def board_from_view(view: Sequence[Json]) -> Board:
    return {(laid["row"], laid["column"]): laid["tile"] for laid in view}


def match_view(match: Match) -> MatchView:
    turn = _turn_view(match.turn) if match.turn else None
    return {"row": match.row, "column": match.column, "turn": turn}


def _turn_view(turn: Turn) -> TurnView:
    return {"row": turn.row, "column": turn.column, "direction": turn.direction}


_Quarters = tuple[tuple[Spot, int], ...]
"""Where a claim's four symbols are before its turn: each one's tile, and its letter there."""


def _read_all(board: Board) -> Iterator[tuple[str, ...]]:
    """The four symbols that each claim shows."""
    symbols = iter(_claims(tuple(board))[1]("".join(board.values())))
    return zip(symbols, symbols, symbols, symbols, strict=True)


def _quarters(claim: Match) -> _Quarters:
    quarters = []
    for down, right in _CLOCKWISE:
        row, column = claim.row + down, claim.column + right
        spot, letter = (row // 2, column // 2), _CLOCKWISE.index((row % 2, column % 2))
        if claim.turn and spot == (claim.turn.row, claim.turn.column):
            letter = (letter - QUARTER_TURNS[claim.turn.direction]) % 4
        quarters.append((spot, letter))
    return tuple(quarters)


def _spots_under(row: int, column: int) -> list[Spot]:
    return sorted({((row + down) // 2, (column + right) // 2) for down, right in _CLOCKWISE})


@lru_cache(maxsize=64)
def _claims(spots: tuple[Spot, ...]) -> tuple[tuple[Match, ...], Callable[[str], Sequence[str]]]:
    """Each claim, and what picks the four symbols of each from these spots' tiles, joined up."""
    begins = {spot: 4 * index for index, spot in enumerate(spots)}
    possible = tuple(_every_claim(frozenset(spots)))
    picks = [begins[spot] + letter for claim in possible for spot, letter in _quarters(claim)]
    return possible, itemgetter(*picks) if picks else lambda _: ()


def _every_claim(shape: frozenset[Spot]) -> Iterator[Match]:
    symbols = ((2 * r + down, 2 * c + right) for r, c in shape for down, right in _CLOCKWISE)
    for row, column in sorted(symbols):
        under = _spots_under(row, column)
        if len(under) > 1 and shape.issuperset(under):
            yield Match(row, column)
            for spot in under:
                for direction in QUARTER_TURNS:
                    yield Match(row, column, Turn(*spot, direction))
