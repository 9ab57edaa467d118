"""Which characters of a typed text its readers can see."""

import unicodedata

# Emoji and several scripts need these, although they are not seen themselves.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Unicode counts these as letters or symbols, but they draw nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def is_hidden(character: str) -> bool:
    is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return character in _BLANKS or (is_control and character not in _JOINERS)


def is_visible(character: str) -> bool:
    # Cn is unassigned, which takes in emoji newer than this Python.
    category = unicodedata.category(character)
    return category[0] in "LNPS" or (category == "Cn" and "\U0001f000" <= character < "\U00020000")
