"""A drill for each kind of match. Each tile has exactly one match on its board, of that kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

from server.errors import Refusal
from server.games.acuity.board import (
    LaidTile,
    Match,
    MatchKind,
    board_view,
    claims,
    kind_of,
    lay,
    matches,
    symbols_at,
)
from server.games.acuity.tiles import Tile, orientations, shuffled_deck
from server.games.kit.drills import Drill
from server.i18n.message import message

_EXAMPLE_SIDE = 2
_MOST_BOARDS = 500
"""For one question, which is many times what the rarest kind needs on average."""


@dataclass(frozen=True)
class PlaceQuestion:
    rows: list[list[Tile]]
    tile: Tile
    match: Match

    @property
    def board(self) -> list[LaidTile]:
        return board_view(lay(self.rows))

    @property
    def kind(self) -> MatchKind:
        return kind_of(self.match)

    @cached_property
    def places(self) -> dict[str, Match]:
        """Each place at which a match of this kind could lie, by the name of that choice."""
        possible = claims(lay(self.rows))
        return {
            _name(one): Match(one.row, one.column) for one in possible if kind_of(one) == self.kind
        }

    @property
    def choices(self) -> Sequence[str]:
        return list(self.places)

    @property
    def answer(self) -> str:
        return _name(self.match)

    @property
    def as_matched(self) -> Tile:
        """The tile, held the way that its match lies."""
        return symbols_at(lay(self.rows), self.match)

    def symbols_at(self, choice: str) -> Tile:
        return symbols_at(lay(self.rows), self.places[choice])


def _name(place: Match) -> str:
    """The template that draws the places names them in the same way."""
    return f"{place.row}-{place.column}"


def _make_questions(kind: MatchKind, sides: Sequence[int], rng: Random) -> list[PlaceQuestion]:
    return [_question(kind, side, rng) for side in (_EXAMPLE_SIDE, *sides)]


def _question(kind: MatchKind, side: int, rng: Random) -> PlaceQuestion:
    for _ in range(_MOST_BOARDS):
        deck = shuffled_deck(rng)
        rows = [deck[at : at + side] for at in range(0, side * side, side)]
        board = lay(rows)
        of_kind = [claim for claim in claims(board) if kind_of(claim) == kind]
        for claim in rng.sample(of_kind, len(of_kind)):
            held = orientations(symbols_at(board, claim))
            tile = next((one for one in deck[side * side :] if one in held), None)
            # One that looks the same when turned has few matches, and so would come too often.
            if tile and len(held) == 4 and matches(board, tile) == (claim,):
                return PlaceQuestion(rows, tile, claim)
    raise Refusal("busy", message("drills-not-made"))


def _drill(kind: MatchKind, sides: Sequence[int]) -> Drill:
    """It asks once on a square board of each of these sides."""
    return Drill(
        name=kind,
        skill=kind,
        title=message(f"drill-{kind}"),
        idea=message(f"drills-idea-{kind}"),
        question_type=PlaceQuestion,
        make=partial(_make_questions, kind, sides),
    )


DRILLS = (
    _drill("edge", (3,) * 4 + (4,) * 4),
    _drill("corner", (4,) * 10),
    _drill("turn", (2,) * 2 + (3,) * 3),
)
