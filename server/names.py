"""What a person may call themselves: anything that others can see and that keeps to its place."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from server.errors import Refusal
from server.i18n.catalog import language, language_codes
from server.i18n.message import Text, joined, message

MAX_NAME_LENGTH = 32
NAMELESS = "Anonymous"
"""Someone who has only played alone, and so has not been asked for a name."""
DELETED_NAME = "Deleted player"
"""Pages know a deleted player by this name, so nobody may take it and it is never numbered."""
BOT_NAMES = {"easy": "Doodle bot", "medium": "Sketch bot", "hard": "Maestro bot"}

_IN_WORDS = {
    NAMELESS: message("name-anonymous"),
    DELETED_NAME: message("name-deleted"),
    **{name: message(f"bot-name-{strength}") for strength, name in BOT_NAMES.items()},
}
_WORDS_AND_NUMBERS = re.compile(rf"({'|'.join(_IN_WORDS)})((?: \d+| \(\d+\)| #\d+)*)")

# Emoji and several scripts need these, although they are not seen themselves.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
_UNSEEN = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_NUMBERED = re.compile(r" #\d+$")
# Unicode counts these as letters or symbols, but they draw nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def chosen_name(typed: str) -> str:
    """One that a person takes on purpose."""
    name = clean_name(typed)
    if name in _in_every_language(NAMELESS):
        raise Refusal("bad-name", message("refused-nameless"))
    return name


def clean_name(typed: str) -> str:
    name = clean_text(typed, MAX_NAME_LENGTH)
    if look_of(name) in map(look_of, _in_every_language(DELETED_NAME)):
        raise Refusal("bad-name", message("refused-name-kept"))
    return name


def clean_text(typed: str, longest: int) -> str:
    """A name or a title."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > longest:
        raise Refusal("bad-name", message("refused-name-too-long", most=longest))
    if any(_is_hidden(character) for character in name):
        raise Refusal("bad-name", message("refused-name-hidden"))
    if not any(_is_visible(character) for character in name):
        raise Refusal("bad-name", message("refused-name-blank"))
    return name


def distinct_names(names: Iterable[str]) -> list[str]:
    """Namesakes are numbered in order, so that they can be told apart."""
    seen: Counter[str] = Counter()
    distinct = []
    for original in names:
        name = original
        while seen[look_of(name)] and name != DELETED_NAME:
            seen[look_of(original)] += 1
            name = f"{original} ({seen[look_of(original)]})"
        seen[look_of(name)] = 1
        distinct.append(name)
    return distinct


def listed_name(name: str, namesake: int | None) -> str:
    """For lists that span nights, where the second Sam on the server is always "Sam #2".

    It looks unlike a room's "Sam (2)", which goes by arrival and so may be the other Sam.
    """
    could_be_mistaken = _NUMBERED.search(look_of(name))
    return f"{name} #{namesake}" if namesake and (namesake > 1 or could_be_mistaken) else name


@lru_cache(maxsize=16_384)  # Views are quickest to compare when they hold the very same object.
def shown_name(name: str) -> Text:
    """A few names are really words. They are stored in English, and may have been numbered."""
    found = _WORDS_AND_NUMBERS.fullmatch(name)
    return joined([_IN_WORDS[found[1]], *found[2].split()], "space") if found else name


@lru_cache(maxsize=16_384)
def look_of(name: str) -> str:
    """The same for any two names that a reader would take for the same."""
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", name)).casefold().split())


def _in_every_language(name: str) -> set[str]:
    return {name, *(language(code).text(_IN_WORDS[name]) for code in language_codes())}


def _is_hidden(character: str) -> bool:
    is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return character in _BLANKS or (is_control and character not in _JOINERS)


def _is_visible(character: str) -> bool:
    # Cn is unassigned, which takes in emoji newer than this Python.
    category = unicodedata.category(character)
    return category[0] in "LNPS" or (category == "Cn" and "\U0001f000" <= character < "\U00020000")
