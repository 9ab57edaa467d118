"""A script or a style sheet as it is served: without its comments, and packed."""

import gzip
import re
from pathlib import Path
from typing import NamedTuple

from server.web.bare_scripts import bare_script

_STYLE_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)
# Only space at the ends of lines is taken, since that cannot be within a string.
_STYLE_SPACE = re.compile(rb"\s*([{};,])\n\s*|(?<=\n)\s+")


class Code(NamedTuple):
    file: Path
    stamp: tuple[int, int]
    bare: bytes
    packed: bytes

    def is_current(self) -> bool:
        """An edit is served without a restart."""
        try:
            return _stamp_of(self.file) == self.stamp
        except OSError:
            return False


def prepare(file: Path) -> Code:
    stamp, source = _stamp_of(file), file.read_bytes()
    if file.suffix == ".js":
        bare = bare_script(source)
    else:
        bare = _STYLE_SPACE.sub(rb"\1", _STYLE_COMMENT.sub(b"", source))
    return Code(file, stamp, bare, gzip.compress(bare, mtime=0))


def _stamp_of(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size
