"""Every no over HTTP: `{reason, message}` for the API, and a page for people."""

from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from server.errors import Refusal
from server.i18n.catalog import language
from server.i18n.message import message
from server.validation import describe
from server.web.head_requests import allowed_methods
from server.web.languages import language_of
from server.web.pages.rendering import render_for
from server.web.security.identity import set_new_cookie
from server.web.site import site_of
from server.web.statuses import status_of

_BY_STATUS = {
    HTTPStatus.NOT_FOUND: message("refused-not-found"),
    HTTPStatus.METHOD_NOT_ALLOWED: message("refused-method"),
}


def too_large() -> Refusal:
    return Refusal("too-large", message("refused-too-large"))


def asks_for_json(request: Request) -> bool:
    return "json" in request.headers.get("accept", "")


async def refused(request: Request, refusal: Refusal, status: int | None = None) -> Response:
    status = status or status_of(refusal)
    # A message may quote what was sent, and JSON can hold half a character that UTF-8 cannot.
    text = language(language_of(request)).text(refusal.message).encode(errors="replace").decode()
    site, why = await site_of(request), {"reason": refusal.reason, "message": text}
    if request.scope["path"].startswith("/api/") or asks_for_json(request):
        response: Response = JSONResponse(why, status)
    else:
        response = HTMLResponse(render_for(site, request).text("refused.html", **why), status)
    set_new_cookie(site, request, response)
    return response


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    return await refused(request, Refusal("bad-request", describe(error.errors()[0])))


async def _http_error(request: Request, error: HTTPException) -> Response:
    status = HTTPStatus(error.status_code)
    if status == 413:  # A body of no declared length, stopped part way.
        return await refused(request, too_large())
    reason = status.phrase.lower().replace(" ", "-")
    why = _BY_STATUS.get(status) or message("refused-request", english=f"{error.detail}.")
    response = await refused(request, Refusal(reason, why), status)
    response.headers.update(error.headers or {})
    if status == HTTPStatus.METHOD_NOT_ALLOWED and (allowed := allowed_methods(request)):
        response.headers["Allow"] = ", ".join(allowed)
    return response


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    Refusal: refused,
    RequestValidationError: _invalid,
    HTTPException: _http_error,
}
