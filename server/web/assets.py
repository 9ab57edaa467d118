"""Static files, under a path that changes with their content so that caches may keep them."""

import hashlib
import mimetypes
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from server.i18n.catalog import locale_folders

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

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(KEEP_FOR_GOOD)
        return response
