"""The ways to write a square, a dash, a cross and each color."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from itertools import product

from server.games.acrylogic.paints import Mix
from server.i18n.catalog import languages_on_offer

SQUARE = "."
UNMARKED = "-"
CROSS = "x"

CROSSES = "xX×✕✖✗✘"
_SUBSTITUTES = str.maketrans(
    dict.fromkeys("·•∙⋅●。", SQUARE)
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", UNMARKED)
    | dict.fromkeys(CROSSES, CROSS)
)
_LETTERS: dict[str, Mix] = {
    "y": "yellow",
    "b": "blue",
    "r": "red",
    "w": "white",
    "k": "black",
    "g": "green",
    "or": "orange",
    "p": "purple",
}
_NAMES: dict[str, Mix] = {name: name for name in _LETTERS.values()}
_SUM = r"([0-9]{1,2})(?:[.,]0+)?(?:e\+00)?"  # a spreadsheet may dress a whole number up


class Vocabulary:
    def __init__(self, names: Mapping[str, Mix], letters: Mapping[str, Mix]) -> None:
        self.colors = {**names, **letters}
        self.letters = letters
        colors = "|".join(map(re.escape, self.colors))
        self.mark = re.compile(rf"({CROSS} *)?(?:{_SUM}|(?P<color>{colors}))")


ENGLISH = Vocabulary(_NAMES, _LETTERS)
"""These belong to the format itself, so no change to the messages can change what they mean."""


@cache
def every_language() -> Vocabulary:
    every = list(product(languages_on_offer(), _NAMES.values()))
    names = {folded(words.t(f"color-{color}")): color for words, color in every}
    letters = {folded(words.t(f"letter-{color}")): color for words, color in every}
    return Vocabulary(names | _NAMES, letters | _LETTERS)


def folded(written: str) -> str:
    """The same for all the ways in which people type one word."""
    return unicodedata.normalize("NFKC", written).casefold().translate(_SUBSTITUTES)
