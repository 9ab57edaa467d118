"""Names as readers see them: told apart, and in their language where a name is really words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from server.generated_names import GENERATED_NAMES, generated_name
from server.i18n.message import Text, joined, message
from server.word_filter import is_offensive

NAMELESS = "Anonymous"
"""Someone who has only played alone, and so has not been asked for a name."""
DELETED_NAME = "Deleted player"
"""Pages know a deleted player by this name, so nobody may take it and it is never numbered."""
BOT_NAMES = {"easy": "Doodle bot", "medium": "Sketch bot", "hard": "Maestro bot"}

_IN_WORDS = {
    NAMELESS: message("name-anonymous"),
    DELETED_NAME: message("name-deleted"),
    **{name: message(f"bot-name-{strength}") for strength, name in BOT_NAMES.items()},
    **{
        name: message(f"generated-name-{name.lower().replace(' ', '-')}")
        for name in GENERATED_NAMES
    },
}
_WORDS_AND_NUMBERS = re.compile(rf"({'|'.join(_IN_WORDS)})((?: \d+| \(\d+\)| #\d+)*)")

_UNSEEN = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_NUMBERED = re.compile(r" #\d+$")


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


def public_name(player_id: str, name: str) -> str:
    """As strangers read it. No name is refused, since friends may call each other anything."""
    return generated_name(player_id) if is_offensive(name) else name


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


def alphabetical(name: str) -> str:
    """A key for sorting, which puts "Émile" among the Es and not after "Zoe"."""
    letters = unicodedata.normalize("NFKD", look_of(name))
    return "".join(one for one in letters if not unicodedata.combining(one))
