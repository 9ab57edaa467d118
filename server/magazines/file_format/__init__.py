"""Magazine files, read as people type or save them. docs/magazines.md describes the format."""

from server.magazines.file_format.checking import (
    MAX_GRIDS,
    ParsedGrid,
    ParsedMagazine,
    Verdict,
    check,
    to_magazine,
)
from server.magazines.file_format.errors import FormatError, MagazineError
from server.magazines.file_format.reading import MAX_BYTES, read_magazine
from server.magazines.file_format.writing import write_magazine

__all__ = [
    "MAX_BYTES",
    "MAX_GRIDS",
    "FormatError",
    "MagazineError",
    "ParsedGrid",
    "ParsedMagazine",
    "Verdict",
    "check",
    "read_magazine",
    "to_magazine",
    "write_magazine",
]
