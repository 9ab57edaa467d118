"""Laying out a picture of a grid, for templates/parts/grid.html, which has the markup.

A gallery has thousands of cells, and a template's own loop over them would be most of its page's
cost. A grid comes either as the rules have it or, from a recap or a view, in plain values.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from markupsafe import Markup

from server.games.acrylogic.canvas import SquareContents, SquareView, blank, grid_from_view
from server.games.acrylogic.explaining.steps import Options
from server.games.acrylogic.grid import Border, Grid, Square
from server.games.acrylogic.paints import Color, Mix, Paint
from server.games.kit.contract import Json

Painted = SquareContents | Paint | SquareView
Ring = Literal["pointed", "because"]

SquareLook = tuple[int | None, Color | None, bool, Ring | None, tuple[int, ...], tuple[Color, ...]]
"""The arguments of the template's `square`: paint, whether it is wrong, its ring and its pencil."""

_GAP = Markup("<span></span>")


def square_looks(
    size: int,
    squares: Sequence[Sequence[Painted]] | None,
    errors: Iterable[Square],
    rings: dict[Ring, Iterable[Square]],
    options: Iterable[Options],
) -> list[tuple[SquareLook, ...]]:
    """Row by row. A square that is given several rings gets the last."""
    wrong = {(row, column) for row, column in errors}
    ring_at = {at: ring for ring, ringed in rings.items() for at in ringed}
    pencil = {at: (numbers, colors) for at, numbers, colors in options}

    def look(one: Painted, at: Square) -> SquareLook:
        number, color = (one["number"], one["color"]) if isinstance(one, dict) else one[:2]
        numbers, colors = pencil.get(at, ((), ()))
        return number, color, at in wrong, ring_at.get(at), numbers, colors

    return [
        tuple(look(one, (row, column)) for column, one in enumerate(cells))
        for row, cells in enumerate(squares or blank(size))
    ]


def grid_cells(
    grid: Grid | Json,
    looks: Sequence[Sequence[SquareLook]],
    lit: Iterable[Border],
    draw_square: Callable[[*SquareLook], Markup],
    draw_mark: Callable[[int | Mix, bool, bool], Markup],
) -> Markup:
    """In reading order, with a cell for each border and corner between the squares."""
    grid = grid if isinstance(grid, Grid) else grid_from_view(grid)
    width = 2 * grid.size - 1

    def place(border: Border) -> int:
        (first_row, first_column), (second_row, second_column) = border
        return (first_row + second_row) * width + first_column + second_column

    cells = [_GAP] * width**2
    for row, in_row in enumerate(looks):
        first = 2 * row * width
        cells[first : first + width : 2] = [draw_square(*look) for look in in_row]
    lit_places = set(map(place, lit))
    for mark in grid.marks:
        at = place(mark.between)
        cells[at] = draw_mark(mark.value, mark.crossed, at in lit_places)
    return Markup("".join(cells))
