"""Finding out that a browser blocks cookies, before a guest or a room is made for it.

A form that comes with no cookie of ours is answered with a trial cookie and a 307, so the browser
sends it again at once. If it still brings none, it is refused. That costs a newcomer one round
trip, needs no script, and leaves whoever only reads or watches with no cookie at all.
"""

from urllib.parse import quote

from fastapi import HTTPException, Request, status

from server.errors import Refusal
from server.i18n.message import Message, message
from server.web.address import Address
from server.web.security.identity import COOKIE, TRIAL_COOKIE, send_cookie

_SENT_AGAIN = "cookie-check"


def require_cookies(request: Request, address: Address) -> None:
    is_browsers_form = request.method == "POST" and "text/html" in request.headers.get("accept", "")
    if not is_browsers_form or COOKIE in request.cookies or TRIAL_COOKIE in request.cookies:
        return
    send_cookie(request, TRIAL_COOKIE, "1")
    if _SENT_AGAIN in request.query_params:
        raise Refusal("cookies-blocked", _advice(request, address))
    query = request.url.include_query_params(**{_SENT_AGAIN: 1}).query
    again = f"{address.base}{quote(request.scope['path'])}?{query}"
    raise HTTPException(status.HTTP_307_TEMPORARY_REDIRECT, headers={"Location": again})


def _advice(request: Request, address: Address) -> Message:
    """A server that is public on https sets Secure cookies, which any browser drops on http."""
    is_on_http = request.headers.get("origin", "").startswith("http:")
    if address.origin and address.is_secure(request) and is_on_http:
        return message("cookies-need-https", address=f"{address.origin}{address.base}/")
    return message("cookies-blocked")
