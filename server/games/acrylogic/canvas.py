"""A player's copy of a grid, in which any number or color may still be missing."""

from typing import NamedTuple

from server.games.acrylogic.grid import Grid, Mark, Solution, Square
from server.games.acrylogic.paints import Color
from server.games.contract import Json


class Dab(NamedTuple):
    """What is in one square so far."""

    number: int | None = None
    color: Color | None = None
    penciled_numbers: tuple[int, ...] = ()
    penciled_colors: tuple[Color, ...] = ()


Canvas = tuple[tuple[Dab, ...], ...]


def blank(size: int) -> Canvas:
    return ((Dab(),) * size,) * size


def progress(canvas: Canvas) -> int:
    """How many squares have both a number and a color."""
    return sum(dab.number is not None and dab.color is not None for line in canvas for dab in line)


def errors(canvas: Canvas, solution: Solution) -> tuple[Square, ...]:
    return tuple(
        (row, column)
        for row, line in enumerate(canvas)
        for column, dab in enumerate(line)
        if (dab.number, dab.color) != solution[row][column]
    )


def squares_view(squares: Canvas | Solution) -> list[list[Json]]:
    return [[{"number": dab.number, "color": dab.color} for dab in line] for line in squares]


def pencil_view(canvas: Canvas) -> list[list[Json]]:
    return [
        [{"numbers": dab.penciled_numbers, "colors": dab.penciled_colors} for dab in line]
        for line in canvas
    ]


def grid_view(grid: Grid) -> Json:
    marks = [
        {"between": mark.between, "value": mark.value, "crossed": mark.crossed}
        for mark in grid.marks
    ]
    return {"size": grid.size, "marks": marks}


def grid_from_view(view: Json) -> Grid:
    return Grid(view["size"], tuple(Mark(**mark) for mark in view["marks"]))
