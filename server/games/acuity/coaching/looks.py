"""One player's look for one tile, which is what the coach notes in every variation."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from server.games.acuity.board import Board, LaidTile, Match, MatchKind, board_view, kind_of
from server.games.acuity.helps import Help, allowed_matches
from server.games.acuity.outcomes import WhyWrong
from server.games.acuity.tiles import Tile
from server.games.kit.timing import Ms

KINDS: tuple[MatchKind, ...] = get_args(MatchKind)
"""Plainest first."""

Surrender = Literal["passed", "time", "challenged", "unanswered", "set-aside"]
"""How a player came to let a tile go. Being beaten to it, cut short or away is none of these."""


@dataclass(frozen=True, kw_only=True)
class Look:
    tile_number: int
    tile: Tile
    board: Board
    helps: frozenset[Help] = frozenset()
    found: Match | None = None
    took: Ms | None = None
    """To find it. None if the player was away for some of that time."""
    surrender: Surrender | None = None
    wrong_claims: tuple[Match, ...] = ()
    unplaced: tuple[WhyWrong, ...] = ()
    """The Woopses for which the record has no place on the board."""

    @property
    def woopses(self) -> int:
        return len(self.wrong_claims) + len(self.unplaced)

    @property
    def laid(self) -> list[LaidTile]:
        return board_view(self.board)

    @cached_property
    def matches(self) -> list[Match]:
        """Those that this player was allowed to show, plainest first."""
        allowed = allowed_matches(self.board, self.tile, self.helps)
        return sorted(allowed, key=lambda match: KINDS.index(kind_of(match)))

    @property
    def is_missed(self) -> bool:
        return self.surrender is not None and bool(self.matches)

    @property
    def is_settled(self) -> bool:
        """Whether it tells anything of the player's eye."""
        return self.found is not None or self.is_missed

    @property
    def plainest(self) -> MatchKind:
        return kind_of(self.matches[0])
