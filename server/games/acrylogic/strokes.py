"""Painting and penciling one square: the commands, their events, and what they do to a canvas."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from server.errors import Refusal
from server.games.acrylogic.canvas import Canvas, SquareContents
from server.games.acrylogic.paints import Color, colors, numbers
from server.games.kit.contract import Input
from server.games.kit.seats import PlayerId
from server.i18n.message import Text, message


class SquareCommand(Input):
    round: int
    row: int
    column: int


class PaintSquare(SquareCommand):
    """Null clears the number or the color, and one that is absent stays as it is."""

    type: Literal["paint"] = "paint"
    number: int | None = None
    color: Color | None = None


class PencilSquare(SquareCommand):
    """Replaces the penciled numbers or colors, and a list that is absent stays as it is."""

    type: Literal["pencil"] = "pencil"
    numbers: list[int] | None = Field(None, max_length=5)
    colors: list[Color] | None = Field(None, max_length=5)


@dataclass(frozen=True, slots=True)
class Painted:
    player: PlayerId
    row: int
    column: int
    number: int | None
    color: Color | None
    type: Literal["painted"] = "painted"


@dataclass(frozen=True, slots=True)
class Penciled:
    player: PlayerId
    row: int
    column: int
    numbers: tuple[int, ...]
    colors: tuple[Color, ...]
    type: Literal["penciled"] = "penciled"


Stroke = Painted | Penciled


def stroke(canvas: Canvas, player: PlayerId, command: PaintSquare | PencilSquare) -> Stroke | None:
    """None when the square is like that already."""
    size, row, column = len(canvas), command.row, command.column
    require_square(size, row, column)
    old, given = canvas[row][column], command.model_fields_set
    if isinstance(command, PaintSquare):
        number = command.number if "number" in given else old.number
        color = command.color if "color" in given else old.color
        _require_paints(size, [number, color])
        unchanged = (number, color) == (old.number, old.color)
        return None if unchanged else Painted(player, row, column, number, color)
    wanted = (
        *(old.penciled_numbers if command.numbers is None else command.numbers),
        *(old.penciled_colors if command.colors is None else command.colors),
    )
    _require_paints(size, wanted)
    new_numbers = tuple(number for number in numbers(size) if number in wanted)
    new_colors = tuple(color for color in colors(size) if color in wanted)
    unchanged = (new_numbers, new_colors) == (old.penciled_numbers, old.penciled_colors)
    return None if unchanged else Penciled(player, row, column, new_numbers, new_colors)


def after_stroke(canvas: Canvas, event: Stroke) -> Canvas:
    row, column = event.row, event.column
    dab = canvas[row][column]
    if isinstance(event, Painted):
        dab = SquareContents(event.number, event.color, dab.penciled_numbers, dab.penciled_colors)
    else:
        dab = SquareContents(dab.number, dab.color, event.numbers, event.colors)
    cells = (*canvas[row][:column], dab, *canvas[row][column + 1 :])
    return (*canvas[:row], cells, *canvas[row + 1 :])


def require_square(size: int, row: int, column: int) -> None:
    if not (0 <= row < size and 0 <= column < size):
        raise Refusal("out-of-range", message("refused-no-such-square"))


def _require_paints(size: int, values: Iterable[int | Color | None]) -> None:
    for value in values:
        if value not in (None, *numbers(size), *colors(size)):
            raise Refusal("out-of-range", _lacks(size, value))


def _lacks(size: int, value: int | Color | None) -> Text:
    if isinstance(value, int):
        return message("refused-no-such-number", size=size, number=str(value))
    return message("refused-no-such-color", size=size, color=message(f"color-{value}"))
