"""Grids as the cells of a spreadsheet."""

from itertools import product

from server.magazines.file_format import write_magazine

LETTERS = {
    "yellow": "Y",
    "blue": "B",
    "red": "R",
    "white": "W",
    "black": "K",
    "green": "G",
    "orange": "Or",
    "purple": "P",
}


def lettered(text):
    for name, letter in LETTERS.items():
        text = text.replace(name, letter)
    return text


def cells_of(grid, top=0, left=0, *, omit=".-", letters=False):
    lines = write_magazine(None, [grid]).splitlines()
    cells = {
        (top + row, left + column): line[8 * column : 8 * column + 8].strip(f" {omit}")
        for (row, line), column in product(enumerate(lines), range(len(lines)))
    }
    return {at: lettered(text) if letters else text for at, text in cells.items() if text}


def saved(cells, delimiter=",", padding=(0, 0)):
    """As a spreadsheet saves them: from A1 to the last row and column in use."""
    height, width = (max(at[axis] for at in cells) + 1 + padding[axis] for axis in (0, 1))
    rows = ((cells.get((row, column), "") for column in range(width)) for row in range(height))
    return "".join(f"{delimiter.join(row)}\n" for row in rows)
