"""Help for younger players. Some helps give a younger player more, and some hold an older back."""

from collections.abc import Collection
from typing import Literal

from server.errors import Refusal
from server.games.acuity.board import Board, Match, is_match, matches
from server.games.acuity.tiles import Tile
from server.i18n.message import Text, message

Help = Literal[
    "early-look",
    "snatch",
    "more-time",
    "count-to-ten",
    "no-outside-edge",
    "natural-only",
    "turning-only",
]

ADVANTAGES: frozenset[Help] = frozenset({"early-look", "snatch", "more-time"})
"""The helps that are given to a younger player. The others hold an older one back."""
HELPS_FOR_YOUNGER: tuple[Help, ...] = ("early-look", "more-time")
"""With a snatch as well, the others would hardly win a tile."""
MORE_TIME_FACTOR = 3

PLACE_HELPS: frozenset[Help] = frozenset({"no-outside-edge", "natural-only", "turning-only"})
"""The helps that make sense without a call, and so in the race and the cooperative game too."""


def require_allowed(board: Board, tile: Tile, claim: Match, helps: Collection[Help]) -> None:
    if why := objection(board, tile, claim, helps):
        raise Refusal("against-help", why)


def allowed_matches(board: Board, tile: Tile, helps: Collection[Help]) -> list[Match]:
    return [match for match in matches(board, tile) if not objection(board, tile, match, helps)]


def objection(board: Board, tile: Tile, claim: Match, helps: Collection[Help]) -> Text | None:
    """Why these helps forbid the claim, if they do."""
    if "no-outside-edge" in helps and _touches_outside(board, claim):
        return message("refused-outside-edge")
    if "natural-only" in helps and claim.turn:
        return message("refused-natural-only")
    if "turning-only" in helps:
        if claim.turn is None:
            return message("refused-turning-only")
        if is_match(board, tile, Match(claim.row, claim.column)):
            return message("refused-matches-unturned")
    return None


def _touches_outside(board: Board, claim: Match) -> bool:
    last_row, last_column = max(board)
    return claim.row in (0, 2 * last_row) or claim.column in (0, 2 * last_column)
