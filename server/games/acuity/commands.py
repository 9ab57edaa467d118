"""What a player can send. Each names its tile, so that one that arrives late does no harm."""

from typing import Literal

from server.errors import Refusal
from server.games.acuity.board import Match, Turn
from server.games.acuity.shared_device import PressInput
from server.games.acuity.tiles import Direction
from server.games.kit.contract import Input, TimedInput
from server.i18n.message import message


class TileCommand(Input):
    tile_number: int


class Flip(TileCommand):
    type: Literal["flip"] = "flip"


class Call(TileCommand, TimedInput):
    type: Literal["call"] = "call"
    press: PressInput | None = None


class Point(TileCommand):
    type: Literal["point"] = "point"
    row: int
    column: int


class TurnInput(Input):
    row: int
    column: int
    direction: Direction


class Show(TileCommand):
    type: Literal["show"] = "show"
    row: int
    column: int
    turn: TurnInput | None = None

    @property
    def claim(self) -> Match:
        turn = Turn(self.turn.row, self.turn.column, self.turn.direction) if self.turn else None
        return Match(self.row, self.column, turn)


class Challenge(TileCommand, TimedInput):
    type: Literal["challenge"] = "challenge"
    press: PressInput | None = None


class GiveUp(Input):
    type: Literal["give_up"] = "give_up"


def require_tile(command: TileCommand, *in_play: int) -> None:
    if command.tile_number not in in_play:
        raise Refusal("wrong-tile", message("refused-wrong-tile"))
