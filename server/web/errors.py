"""Every no over HTTP: `{reason, message}` for the API, and a page for people."""

from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from server.errors import Refusal, describe
from server.i18n.catalog import language
from server.web.languages import language_of
from server.web.pages.rendering import render_for
from server.web.security.identity import set_new_cookie
from server.web.site import site_of
from server.web.statuses import status_of


def too_large() -> Refusal:
    return Refusal("too-large", "That is too large. Even a magazine may be only 1 MB.")


async def refused(request: Request, refusal: Refusal, status: int | None = None) -> Response:
    status = status or status_of(refusal)
    # A message may quote what was sent, and JSON can hold half a character that UTF-8 cannot.
    message = language(language_of(request)).text(refusal.message)
    message = message.encode(errors="replace").decode()
    site, why = await site_of(request), {"reason": refusal.reason, "message": message}
    if request.scope["path"].startswith("/api/") or "json" in request.headers.get("accept", ""):
        response: Response = JSONResponse(why, status)
    else:
        response = HTMLResponse(render_for(site, request).text("refused.html", **why), status)
    set_new_cookie(site, request, response)
    return response


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    message = "The body is not valid JSON." if first["type"] == "json_invalid" else describe(first)
    return await refused(request, Refusal("bad-request", message))


async def _http_error(request: Request, error: HTTPException) -> Response:
    status = HTTPStatus(error.status_code)
    if status == 413:  # A body of no declared length, stopped part way.
        return await refused(request, too_large())
    reason = status.phrase.lower().replace(" ", "-")
    message = "There is nothing at this address." if status == 404 else f"{error.detail}."
    response = await refused(request, Refusal(reason, message), status)
    response.headers.update(error.headers or {})
    return response


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    Refusal: refused,
    RequestValidationError: _invalid,
    HTTPException: _http_error,
}
