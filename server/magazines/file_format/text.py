"""From bytes to lines, undoing what editors and word processors do to a file."""

import re
from typing import NamedTuple

import chardet

from server.i18n.message import message
from server.magazines.file_format.errors import FormatError

_ENCODINGS = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"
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
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    # The library names none for a short file that ends in DOS's Ctrl-Z, or is padded with zeros.
    return data.decode(found["encoding"] or "utf-8", errors="replace")
