"""From bytes to lines, undoing what editors and word processors do to a file."""

import codecs
import re
from typing import NamedTuple

from server.magazines.file_format.errors import FormatError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark begins the same way
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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


def read_lines(data: bytes) -> list[Line]:
    """The lines that have anything on them, numbered from 1 among all the lines."""
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise FormatError(1, 1, "this is not a plain text file. Save it as text or CSV.")
    text = _decode(data).rstrip("\0")
    if "\0" in text:
        raise FormatError(1, 1, "this is not a text file.")
    lines = _LINE_END.split(_INVISIBLE.sub("", text))
    return [Line(number, line) for number, line in enumerate(lines, start=1) if line.strip(" ")]


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Without a mark, UTF-16 shows in the zero that comes with each ASCII character.
    first, second = data[0::2].count(0), data[1::2].count(0)
    if abs(first - second) > len(data) // 8:
        return data.decode("utf-16-be" if first > second else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
