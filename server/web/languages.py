"""Which language a reader gets, how they change it, and the messages for their page's scripts."""

import json
from functools import lru_cache
from typing import Annotated

from babel import negotiate_locale
from fastapi import APIRouter, Form, HTTPException, Request, Response
from starlette.requests import HTTPConnection

from server.i18n.catalog import (
    DEFAULT_LANGUAGE,
    folders_for_browser,
    language_codes,
    source_for_browser,
)
from server.web.assets import KEEP_FOR_GOOD
from server.web.security.identity import set_cookie
from server.web.site import ThisSite

LANGUAGE_COOKIE = "gamenight-language"

router = APIRouter(include_in_schema=False)


def language_of(request: HTTPConnection) -> str:
    """An address may name one, so that a big screen can differ from its browser's other tabs."""
    for chosen in (request.query_params.get("language"), request.cookies.get(LANGUAGE_COOKIE)):
        if chosen in language_codes():
            return chosen
    return _negotiated(request.headers.get("accept-language", "")[:200], language_codes())


@lru_cache(maxsize=256)
def _negotiated(header: str, offered: tuple[str, ...]) -> str:
    weights: dict[str, float] = {}
    for part in header.lower().replace(" ", "").split(","):
        code, _, weight = part.partition(";q=")
        weights[code] = float(weight) if weight.replace(".", "", 1).isdecimal() else 1
    wanted = sorted(filter(weights.get, weights), key=weights.__getitem__, reverse=True)
    by_lower_case = {code.lower(): code for code in offered}
    found = negotiate_locale(wanted, by_lower_case, sep="-", aliases={})
    return by_lower_case[found] if found else DEFAULT_LANGUAGE


@router.post("/language")
async def choose_language(
    request: Request,
    site: ThisSite,
    language: Annotated[str, Form()] = "",
    back_to: Annotated[str, Form()] = "/",
) -> Response:
    is_ours = back_to.startswith("/") and not back_to.startswith(("//", "/\\"))
    response = site.address.redirect(back_to if is_ours else "/")
    if language in language_codes():
        set_cookie(site, request, response, LANGUAGE_COOKIE, language)
    return response


@router.get("/static/{version}/locales/{language}/{folder}.js")
async def messages_script(site: ThisSite, version: str, language: str, folder: str) -> Response:
    is_offered = language in language_codes() and folder in folders_for_browser()
    if not is_offered or not site.assets_path.endswith(f"/{version}"):
        raise HTTPException(404)
    arguments = json.dumps([language, source_for_browser(language, folder)], ensure_ascii=False)
    script = f'import {{ addMessages }} from "../../i18n.js";\naddMessages(...{arguments});\n'
    return Response(script, headers=KEEP_FOR_GOOD, media_type="text/javascript")
