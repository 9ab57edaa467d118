"""Names for squares, paints and sets of paints. Each is told what its words must agree with."""

from collections.abc import Sequence
from typing import Literal

from server.games.acrylogic.explaining.outcomes import outline
from server.games.acrylogic.grid import Square
from server.games.acrylogic.paints import Mix
from server.games.acrylogic.solving.candidates import Paints, aspects, is_single, listed
from server.i18n.message import Joiner, Message, Text, Value, joined, message

Role = Literal["subject", "object", "predicate", "place", "recipient"]
"""What a name does in its sentence, for the languages that have cases."""

Kind = Literal["pair", "pairs", "colors", "numbers", "both"]
"""How a set of paints is described."""

_DIRECTIONS = {(-1, 0): "above", (1, 0): "below", (0, -1): "left", (0, 1): "right"}


def square_name(square: Square, role: Role = "subject") -> Message:
    return message("hint-square", row=square[0] + 1, column=square[1] + 1, role=role)


def squares_name(squares: Sequence[Square], role: Role = "subject") -> Message:
    """Beyond two squares, a list of rows and columns is harder to follow than pointing at them."""
    if len(squares) == 1:
        return square_name(squares[0], role)
    if len(squares) > 2:
        return message("hint-these-squares", count=len(squares), role=role)
    (row, column), (row2, column2) = squares
    return message(
        "hint-two-squares",
        row=row + 1,
        column=column + 1,
        row2=row2 + 1,
        column2=column2 + 1,
        same="row" if row == row2 else "column" if column == column2 else "neither",
        role=role,
    )


def neighbor_name(size: int, square: Square, neighbor: Square, held: Paints) -> Message:
    side = _DIRECTIONS[neighbor[0] - square[0], neighbor[1] - square[1]]
    if is_family(size, held):
        return message("hint-neighbor", side=side, **family(size, held))
    return message("hint-open-neighbor", side=side, what=described(size, held))


def pairs(size: int, paints: Paints, role: Role = "subject") -> Text:
    """Such as "the red 1 and the blue 3"."""
    return _list(_each_pair(size, paints, role), "and")


def is_family(size: int, paints: Paints) -> bool:
    return any(paints in aspect.families for aspect in aspects(size))


def family(size: int, paints: Paints) -> dict[str, Value]:
    """The values with which a sentence speaks of all the 3s, or of all the reds."""
    number, color = listed(size, paints)[0]
    return number_or_color(number if paints in aspects(size).number.families else color)


def number_or_color(value: int | Mix) -> dict[str, Value]:
    aspect = "number" if isinstance(value, int) else "color"
    return {"aspect": aspect, aspect: value}


def kind_of(size: int, paints: Paints) -> Kind:
    if is_single(paints):
        return "pair"
    if paints != outline(size, paints):
        return "pairs"
    number, color = aspects(size)
    if paints == color.widen(paints):
        return "colors"
    return "numbers" if paints == number.widen(paints) else "both"


def described(size: int, paints: Paints, squares: int = 1, *, denied: bool = False) -> Text:
    """What that many squares are: "a 3", "red or blue", "a red 1 or 2" or "the red 1"."""
    kind = kind_of(size, paints)
    if kind in ("pair", "pairs"):
        each = _each_pair(size, paints, "predicate")
        return _neither(each) if denied else _list(each, "or")
    members = listed(size, paints)
    numbers = [
        message("hint-number", number=number, squares=squares)
        for number in dict.fromkeys(paint.number for paint in members)
    ]
    if kind == "numbers":
        return message("hint-numbers", numbers=_list(numbers, "or"))
    noun = "square" if kind == "colors" else "number" if len(numbers) == 1 else "numbers"
    colors = [
        message("hint-adjective", color=color, noun=noun, squares=squares)
        for color in dict.fromkeys(paint.color for paint in members)
    ]
    if kind == "colors":
        return _list(colors, "or")
    return message(
        "hint-colored-numbers",
        numbers=_list(numbers, "or"),
        colors=_list(colors, "or"),
        count=len(numbers),
    )


def _each_pair(size: int, paints: Paints, role: Role) -> list[Message]:
    return [
        message("hint-pair", number=number, color=color, role=role)
        for number, color in listed(size, paints)
    ]


def _list(items: Sequence[Message], joiner: Joiner) -> Text:
    return joined(items, joiner) if len(items) > 1 else items[0]


def _neither(items: Sequence[Message]) -> Message:
    """Many languages have a list of their own for what is denied, which CLDR does not know."""
    first, *others = items
    for index, item in enumerate(others, start=2):
        is_last = index == len(items)
        first = message("hint-neither", earlier=first, next=item, count=index, last=is_last)
    return first
