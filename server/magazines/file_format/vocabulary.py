"""The ways to write a square, a dash, a cross and each color."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from server.games.acrylogic.paints import Mix
from server.i18n.catalog import language, language_codes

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
    """The names that export writes, and other words for the colors."""

    def __init__(self, others: Mapping[str, Mix]) -> None:
        self.colors = {**others, **_NAMES}
        self.doubtful = others.keys() - _NAMES.keys()
        """Each is a mark within a grid, but a word in "Plan B", "Red or blue" or "Vert"."""
        colors = "|".join(map(re.escape, self.colors))
        self.mark = re.compile(rf"({CROSS} *)?(?:{_SUM}|(?P<color>{colors}))")


ENGLISH = Vocabulary(_LETTERS)
"""These belong to the format itself, so no change to the messages can change what they mean."""


@cache
def every_language() -> Vocabulary:
    return Vocabulary(dict(color_words(language_codes())) | _LETTERS)


def color_words(codes: Iterable[str]) -> Iterator[tuple[str, Mix]]:
    """The name and the letter of each color in each of these languages."""
    for words in map(language, codes):
        for color in _NAMES.values():
            yield folded(words.t(f"color-{color}")), color
            yield folded(words.t(f"letter-{color}")), color


def folded(written: str) -> str:
    """The same for all the ways in which people type one word."""
    return unicodedata.normalize("NFKC", written).casefold().translate(_SUBSTITUTES)
