"""Static files, under a path that changes with their content so that caches may keep them."""

import errno
import hashlib
import os
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path, PurePosixPath

from anyio import to_thread
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from server.i18n.catalog import locale_folders
from server.web.served_code import Code, prepare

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

_JOINER = ","

KEEP_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}

_MOST_KEPT = 1024
"""More than there are files. A system that ignores case would give each many paths."""

_kept: dict[tuple[str, str], Code] = {}
"""By version and path. Every phone in a room asks for the same hundred modules."""


class Assets(StaticFiles):
    def __init__(self, folder: Path, packages: Iterable[str]) -> None:
        """Each of the packages adds the files in a static/ of its own."""
        super().__init__(directory=folder, packages=[(name, "static") for name in packages])
        # One version for all, since modules import each other by relative path.
        self.path = f"/static/{_version_of(*map(Path, self.all_directories), *locale_folders())}"

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path.endswith(".js"):
            response = _script(await self._code(path, scope), scope)
        elif path.endswith(".css"):
            sheets = [await self._code(one, scope) for one in _parts(path)]
            response = Response(b"".join(one.bare for one in sheets))
        else:
            response = await super().get_response(path, scope)
        if content_type := CONTENT_TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = content_type
        response.headers.update(KEEP_FOR_GOOD)
        return response

    async def _code(self, path: str, scope: Scope) -> Code:
        kept = _kept.get((self.path, path))
        if kept and scope["method"] == "GET" and kept.is_current():
            return kept
        # With the request's headers, the answer might be that the file has not changed.
        file = await super().get_response(path, {**scope, "headers": []})
        assert isinstance(file, FileResponse)
        code = await to_thread.run_sync(prepare, Path(file.path))
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        _kept[self.path, path] = code
        return code

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        try:
            return super().lookup_path(path)
        except OSError as error:
            if error.errno != errno.EINVAL:  # Windows says so of a name with * or " in it.
                raise
            return "", None


def compressed(assets: Assets) -> ASGIApp:
    """Most files are tiny and each is fetched once, so they are packed harder than pages are."""
    return GZipMiddleware(assets, minimum_size=150, compresslevel=9)


def joined_sheets(*paths: str) -> list[str]:
    """Paths that bring these style sheets in the same order, such as styles/base,room.css.

    One answer is half the size of many. Only neighbors in a folder are joined, so that an address
    within a sheet still leads to the same file.
    """
    sheets = map(PurePosixPath, dict.fromkeys(paths))
    return [
        str(folder / f"{_JOINER.join(one.stem for one in neighbors)}.css")
        for folder, neighbors in groupby(sheets, lambda one: one.parent)
    ]


@cache
def _version_of(*folders: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(file for one in folders for file in one.rglob("*")):
        if file.is_file():
            digest.update(file.read_bytes())
    return digest.hexdigest()[:10]


def _script(code: Code, scope: Scope) -> Response:
    takes_gzip = "gzip" in Headers(scope=scope).get("Accept-Encoding", "")
    if takes_gzip and len(code.packed) < len(code.bare):
        headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(code.packed, headers=headers)
    return Response(code.bare)


def _parts(path: str) -> list[str]:
    """No sheet may be named twice, so no answer is larger than a folder."""
    names = Path(path).name.removesuffix(".css").split(_JOINER)
    if len(set(names)) < len(names):
        raise HTTPException(404)
    return [str(Path(path).with_name(f"{name}.css")) for name in names]
