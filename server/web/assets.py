"""Static files, under a path that changes with their content so that caches may keep them."""

import hashlib
import mimetypes
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from anyio import to_thread
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from server.i18n.catalog import locale_folders
from server.web.script_comments import without_comments

# Some systems call .js plain text, and a browser then refuses to run it as a module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("font/woff2", ".woff2")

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
        if isinstance(response, FileResponse) and path.endswith(".js"):
            script = await to_thread.run_sync(_script, str(response.path), response.headers["etag"])
            response = Response(script, media_type=response.media_type)
        response.headers.update(KEEP_FOR_GOOD)
        return response


@lru_cache(maxsize=512)
def _script(file: str, _etag: str) -> bytes:
    """The tag changes with the file, so an edit is served without a restart."""
    return without_comments(Path(file).read_bytes())
