"""What a browser asks for to put Game Night on a home screen."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from server.i18n.catalog import language
from server.web.languages import language_of
from server.web.pages.templating import PAPER_COLORS
from server.web.site import ThisSite

_ICONS = (("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable"))

router = APIRouter()


@router.get("/manifest.webmanifest")
async def manifest(request: Request, site: ThisSite) -> Response:
    """Browsers fetch it without cookies, so each page names its own language in the address."""
    words, base = language(language_of(request)), site.address.base
    icons = [
        {
            "src": f"{base}{site.assets_path}/icons/{name}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    content = {
        "name": words.t("site-name"),
        "description": words.t("install-description"),
        "lang": words.code,
        "dir": words.direction,
        "start_url": f"{base}/",
        "scope": f"{base}/",
        # A standalone app has no Back button. On iOS it also has cookies of its own, while a
        # scanned invitation opens in Safari, so one guest would become two.
        "display": "minimal-ui",
        "theme_color": PAPER_COLORS["light"],
        "background_color": PAPER_COLORS["light"],
        "icons": icons,
    }
    return JSONResponse(content, media_type="application/manifest+json")
