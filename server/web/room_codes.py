"""A room's code, out of whatever was typed or pasted.

Codes have no vowels and no digits. So a word of five such letters within a sentence or a link can
hardly be anything else, and a digit or a foreign letter can only stand for the one it looks like.
"""

import re
import unicodedata
from urllib.parse import unquote

from server.rooms.model.membership import unknown_room
from server.storage.live.rooms import CODE_LENGTH, CODE_LETTERS, LONG_CODE_LENGTH

MAX_TYPED = 500

_CODE = "|".join(f"[{CODE_LETTERS}]{{{length}}}" for length in (CODE_LENGTH, LONG_CODE_LENGTH))
_IN_A_LINK = re.compile(rf"(?:/ROOMS/|[?&]CODE=)({_CODE})(?![A-Z0-9])")
_AS_A_WORD = re.compile(rf"(?<![A-Z0-9])({_CODE})(?![A-Z0-9]|://)")

_LOOKALIKES = str.maketrans(
    # Cyrillic, then Greek, then digits.
    "\u0412\u0421\u041d\u0408\u041a\u041c\u0420\u0405\u0422\u0425"
    "\u0392\u0397\u039a\u039c\u039d\u03a1\u03a4\u03a7\u0396"
    "8652",
    "BCHJKMPSTX" + "BHKMNPTXZ" + "BGSZ",
)


def read_code(typed: str) -> str:
    # Decomposing turns full-width letters into plain ones, and parts an accent from its letter.
    text = unicodedata.normalize("NFKD", unquote(typed[:MAX_TYPED])).upper()
    alone = "".join(filter(str.isalnum, text)).translate(_LOOKALIKES)
    if re.fullmatch(_CODE, alone):
        return alone
    if found := _IN_A_LINK.search(text) or _AS_A_WORD.search(text):
        return found[1]
    raise unknown_room()
