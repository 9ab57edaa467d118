"""Static files, under a path that changes with their content so that caches may keep them."""

import errno
import hashlib
import os
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from anyio import to_thread
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from server.i18n.catalog import locale_folders
from server.web.script_comments import without_comments

# Python would ask the system. On Windows that is the registry, where any program may have called
# a style sheet or a script plain text, and a browser then refuses to use it.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".ico": "image/vnd.microsoft.icon",
    ".js": "text/javascript; charset=utf-8",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webm": "video/webm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}

_STYLE_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)

KEEP_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}


class Assets(StaticFiles):
    def __init__(self, folder: Path, packages: Iterable[str]) -> None:
        """Each of the packages adds the files in a static/ of its own."""
        super().__init__(directory=folder, packages=[(name, "static") for name in packages])
        digest = hashlib.sha256()
        folders = *self.all_directories, *locale_folders()
        for file in sorted(file for one in folders for file in Path(one).rglob("*")):
            if file.is_file():
                digest.update(file.read_bytes())
        # One version for all, since modules import each other by relative path.
        self.path = f"/static/{digest.hexdigest()[:10]}"

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse) and path.endswith((".js", ".css")):
            code = await to_thread.run_sync(_bare, str(response.path), response.headers["etag"])
            response = Response(code)
        if content_type := CONTENT_TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = content_type
        response.headers.update(KEEP_FOR_GOOD)
        return response

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        try:
            return super().lookup_path(path)
        except OSError as error:
            if error.errno != errno.EINVAL:  # Windows says so of a name with * or " in it.
                raise
            return "", None


@lru_cache(maxsize=512)
def _bare(file: str, _etag: str) -> bytes:
    """The tag changes with the file, so an edit is served without a restart."""
    code = Path(file).read_bytes()
    return without_comments(code) if file.endswith(".js") else _STYLE_COMMENT.sub(b"", code)
