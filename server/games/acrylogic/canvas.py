"""A player's copy of a grid, in which any number or color may still be missing."""

from collections.abc import Collection
from functools import cache
from itertools import chain, starmap
from operator import eq, itemgetter
from typing import NamedTuple

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from server.games.acrylogic.grid import Border, Grid, Solution, Square, broken_marks
from server.games.acrylogic.paints import SIZES, Color, Mix, Paint, palette
from server.games.kit.contract import Json
from server.games.kit.lazy import Each
from server.games.kit.timing import Ms

FASTEST_HUMAN_SQUARE: Ms = 500

_GRIDS = TypeAdapter(Grid)


class SquareContents(NamedTuple):
    """What is in one square so far."""

    number: int | None = None
    color: Color | None = None
    penciled_numbers: tuple[int, ...] = ()
    penciled_colors: tuple[Color, ...] = ()


Canvas = tuple[tuple[SquareContents, ...], ...]

_EMPTY = SquareContents()
_NUMBER_AND_COLOR = itemgetter(0, 1)
_PAINTS = frozenset(paint for size in SIZES for paint in palette(size))


@cache
def blank(size: int) -> Canvas:
    return ((_EMPTY,) * size,) * size


def begun(solution: Solution, painted: Collection[Square]) -> Canvas:
    """Blank, but for these squares of the solution."""
    return tuple(
        tuple(
            SquareContents(paint.number, paint.color) if (row, column) in painted else _EMPTY
            for column, paint in enumerate(cells)
        )
        for row, cells in enumerate(solution)
    )


def right_squares(canvas: Canvas, solution: Solution) -> int:
    """With no loop in Python, since a fold asks after most strokes."""
    painted = map(_NUMBER_AND_COLOR, chain(*canvas))
    return sum(starmap(eq, zip(painted, chain(*solution), strict=True)))


def progress(canvas: Canvas) -> int:
    """How many squares have both a number and a color."""
    return sum(map(_PAINTS.__contains__, map(_NUMBER_AND_COLOR, chain(*canvas))))


def errors(canvas: Canvas, solution: Solution, *, so_far: bool = False) -> tuple[Square, ...]:
    """The squares that differ from the solution. With `so_far`, what is missing is no error."""
    return tuple(
        (row, column)
        for row, cells in enumerate(canvas)
        for column, dab in enumerate(cells)
        if is_wrong(dab, solution[row][column], so_far=so_far)
    )


def is_wrong(dab: SquareContents, paint: Paint, *, so_far: bool = False) -> bool:
    if so_far:
        return dab.number not in (None, paint.number) or dab.color not in (None, paint.color)
    return dab.number != paint.number or dab.color != paint.color


def broken_borders(grid: Grid, canvas: Canvas) -> list[Border]:
    """Where a fully painted canvas goes against a mark."""
    paints = [[Paint(dab.number or 0, dab.color or "white") for dab in cells] for cells in canvas]
    return [mark.between for mark in broken_marks(grid, tuple(map(tuple, paints)))]


class SquareView(TypedDict):
    number: int | None
    color: Color | None


class PencilView(TypedDict):
    numbers: tuple[int, ...]
    colors: tuple[Color, ...]


class MarkView(TypedDict):
    between: Border
    value: int | Mix
    crossed: bool


class GridView(TypedDict):
    size: int
    marks: list[MarkView]


SquareRows = list[list[SquareView]]
PencilRows = list[list[PencilView]]


def _square_view(dab: SquareContents | Paint) -> SquareView:
    return {"number": dab.number, "color": dab.color}


def _pencil_view(dab: SquareContents) -> PencilView:
    return {"numbers": dab.penciled_numbers, "colors": dab.penciled_colors}


squares_view = Each(Each(_square_view))
"""Of a canvas or a solution."""
pencil_view = Each(Each(_pencil_view))


def grid_view(grid: Grid) -> GridView:
    marks: list[MarkView] = [
        {"between": mark.between, "value": mark.value, "crossed": mark.crossed}
        for mark in grid.marks
    ]
    return {"size": grid.size, "marks": marks}


def grid_from_view(view: Json) -> Grid:
    return _GRIDS.validate_python(view)
