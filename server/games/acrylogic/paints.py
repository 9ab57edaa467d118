"""What goes in a square, and how two colors mix."""

from functools import cache
from typing import Literal, NamedTuple

Color = Literal["yellow", "blue", "red", "white", "black"]
Mix = Color | Literal["green", "orange", "purple"]

SIZES = (3, 4, 5)

_COLORS: tuple[Color, ...] = ("yellow", "blue", "red", "white", "black")
_SECONDARIES: dict[frozenset[Color], Mix] = {
    frozenset({"yellow", "blue"}): "green",
    frozenset({"yellow", "red"}): "orange",
    frozenset({"red", "blue"}): "purple",
}


class Paint(NamedTuple):
    """A number and a color. A solved grid holds each such pair exactly once."""

    number: int
    color: Color


def numbers(size: int) -> range:
    # A 5×5 starts from 0, which keeps every sum to one digit.
    return range(5) if size == 5 else range(1, size + 1)


def colors(size: int) -> tuple[Color, ...]:
    return _COLORS[:size]


@cache
def palette(size: int) -> tuple[Paint, ...]:
    return tuple(Paint(number, color) for number in numbers(size) for color in colors(size))


def mix(first: Color, second: Color) -> Mix:
    if "black" in (first, second):
        return "black"
    if first == "white":
        return second
    if second in ("white", first):
        return first
    return _SECONDARIES[frozenset({first, second})]


@cache
def mark_values(size: int) -> tuple[int | Mix, ...]:
    """Every sum and then every mix that two squares of this size can make."""
    sums = sorted({first + second for first in numbers(size) for second in numbers(size)})
    return (*sums, *colors(size), *_SECONDARIES.values())
