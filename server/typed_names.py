"""What a person may call themselves: anything that others can see and that keeps to its place."""

import unicodedata

from server.characters import is_hidden, is_visible
from server.errors import Refusal
from server.i18n.catalog import language, language_codes
from server.i18n.message import message
from server.names import DELETED_NAME, NAMELESS, look_of, shown_name

MAX_NAME_LENGTH = 32


def chosen_name(typed: str) -> str:
    """As `clean_name`, and nobody may choose the name that stands for having none."""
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
    """A name or a title with its spaces tidied. It refuses one that is too long or unseen."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > longest:
        raise Refusal("bad-name", message("refused-name-too-long", most=longest))
    if any(is_hidden(character) for character in name):
        raise Refusal("bad-name", message("refused-name-hidden"))
    if not any(is_visible(character) for character in name):
        raise Refusal("bad-name", message("refused-name-blank"))
    return name


def _in_every_language(name: str) -> set[str]:
    return {name, *(language(code).text(shown_name(name)) for code in language_codes())}
