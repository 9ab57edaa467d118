"""What was wrong with a place that a player took for a match."""

from typing import Literal, NamedTuple

from server.games.acuity.board import Match, symbols_at
from server.games.acuity.coaching.looks import Look
from server.games.acuity.tiles import Tile, orientations

Flaw = Literal["mirror", "turn", "order", "one-symbol", "symbols"]
"""With `turn`, the place does match, but with another turn or with none."""


class WrongClaim(NamedTuple):
    claim: Match
    shown: Tile
    """The four symbols at that place, after its turn."""
    flaw: Flaw

    @property
    def place(self) -> Match:
        """Without its turn, whose arrow on a board could be taken for the right match's."""
        return Match(self.claim.row, self.claim.column)


def wrong_claim(look: Look, claim: Match) -> WrongClaim:
    shown = symbols_at(look.board, claim)
    return WrongClaim(claim, shown, _flaw(look, claim, shown))


def _flaw(look: Look, claim: Match, shown: Tile) -> Flaw:
    wanted = orientations(look.tile)
    if shown[::-1] in wanted:
        return "mirror"
    if any((match.row, match.column) == (claim.row, claim.column) for match in look.matches):
        return "turn"
    if sorted(shown) == sorted(look.tile):
        return "order"
    differences = min(sum(a != b for a, b in zip(shown, one, strict=True)) for one in wanted)
    return "one-symbol" if differences == 1 else "symbols"
