"""What a chat program shows for an invitation's link.

That program keeps its own copy, and shows it to whoever the link reaches. So a preview names the
game and nobody in the room, and its picture is the same for every room of that game.
"""

from functools import lru_cache
from typing import NamedTuple

from fastapi import Request, Response

from server.games.catalog import GAMES
from server.i18n.catalog import DEFAULT_LANGUAGE, language, language_codes
from server.i18n.language import Language
from server.rooms.runtime.access import RoomAccess
from server.web.address import Address
from server.web.languages import language_of
from server.web.offloading import SMALL
from server.web.pages.drawing import Sheet, has_glyph, ink_on
from server.web.pages.night_picture import HEIGHT, WIDTH
from server.web.site import Site

_TILES = ("red", "cat"), ("yellow", "rocket"), ("blue", "fish"), ("green", "flower")
_TILE_SIZE, _TILE_GAP = 190, 22
_MARGIN = 70


class Preview(NamedTuple):
    title: str
    description: str
    picture: str
    picture_alt: str
    width: int = WIDTH
    height: int = HEIGHT


def senders_language(request: Request) -> Language:
    """A crawler seldom asks for a language, so a shared link says its sender's, as `from`.

    Unlike `language`, that leaves the page itself in the language of whoever follows the link.
    """
    senders = request.query_params.get("from", "")
    return language(senders if senders in language_codes() else language_of(request))


def preview_of(room: RoomAccess, request: Request, address: Address) -> Preview:
    words = senders_language(request)
    return Preview(
        words.t("room-preview-title", game=words.text(GAMES[room.game].title)),
        words.t("room-preview-description", code=room.code),
        address.to_share(request, f"/rooms/{room.code}/preview.png?language={words.code}"),
        words.t("room-preview-alt"),
    )


async def picture_response(request: Request, site: Site, game: str) -> Response:
    code = language_of(request)
    picture = await site.offloader.run(request, SMALL, lambda _: picture_of(game, code))
    return Response(picture, media_type="image/png")


@lru_cache(maxsize=64)
def picture_of(game: str, code: str) -> bytes:
    words = language(code)
    invited, title = words.t("room-preview-invited"), words.text(GAMES[game].title)
    if code != DEFAULT_LANGUAGE and not all(map(has_glyph, invited + title)):
        return picture_of(game, DEFAULT_LANGUAGE)
    sheet = Sheet(WIDTH, HEIGHT)
    tiles_left = WIDTH - _MARGIN - 2 * _TILE_SIZE - _TILE_GAP
    tiles_top = HEIGHT / 2 - _TILE_SIZE - _TILE_GAP / 2
    for index, (paint, emblem) in enumerate(_TILES):
        row, column = divmod(index, 2)
        x = tiles_left + column * (_TILE_SIZE + _TILE_GAP)
        y = tiles_top + row * (_TILE_SIZE + _TILE_GAP)
        sheet.box((x, y, x + _TILE_SIZE, y + _TILE_SIZE), paint, radius=36)
        sheet.emblem(emblem, x + _TILE_SIZE / 2, y + _TILE_SIZE / 2, 130, ink_on(paint))
    width = tiles_left - 2 * _MARGIN
    sheet.icon(_MARGIN, round(tiles_top), 84)
    sheet.text(words.t("site-name"), _MARGIN + 104, tiles_top + 60, 52, width - 104, anchor="ls")
    sheet.text(invited, _MARGIN, 380, 54, width, "soft", anchor="ls")
    sheet.text(title, _MARGIN, 490, 104, width, anchor="ls")
    return sheet.png()
