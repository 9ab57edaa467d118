"""From bytes to lines, undoing what editors and word processors do to a file."""

import math
import re
from contextlib import suppress
from typing import NamedTuple

from charset_normalizer import from_bytes

from server.i18n.message import message
from server.magazines.file_format.errors import FormatError

# Latin-1 has the five bytes that Windows-1252 lacks, so an odd letter in a title spoils no grid.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_LINE_END = re.compile("\r{0,2}\n|[\r\v\u0085\u2028\u2029]")
# In a title, a joiner between two such characters is part of a Persian word, or of an emoji.
_JOINABLE, _JOINER = "[\u0600-\u1fff\u2100-\U0010ffff]", "[\u200c\u200d]"
_INVISIBLE = re.compile(
    f"[\ufeff\u00ad\u200b\u200e\u200f\u2060\x1a\f]|{_JOINER}(?!(?<={_JOINABLE}.){_JOINABLE})"
)


class Line(NamedTuple):
    number: int
    text: str


def read_lines(file: bytes | str) -> list[Line]:
    """The lines that have anything on them, numbered from 1 among all the lines."""
    text = (file if isinstance(file, str) else _decoded(file)).rstrip("\0")
    if "\0" in text:
        raise FormatError(1, 1, message("file-not-text"))
    lines = _LINE_END.split(_INVISIBLE.sub("", text))
    return [Line(number, line) for number, line in enumerate(lines, start=1) if line.strip(" ")]


def _decoded(data: bytes) -> str:
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise FormatError(1, 1, message("file-is-a-document"))
    # The library takes a short UTF-8 file with an invisible character in it for Windows-1252.
    if b"\0" not in data.rstrip(b"\0"):  # UTF-16 has zeros throughout, and may be valid UTF-8.
        with suppress(UnicodeDecodeError):
            return data.decode()
    # A short grid looks nothing like prose, so no encoding is ruled out for giving messy text.
    return str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best() or "")
