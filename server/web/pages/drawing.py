"""Drawing a picture on the server, in our paints and our font.

Our one font has only Western European letters, and a server may have no other. A name that it
cannot write is left out, and the player's color and emblem speak for them.
"""

import io
import unicodedata
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from server import resources

Edges = tuple[float, float, float, float]

PAINTS = {
    "paper": "#f7eedb", "ink": "#2b2233", "soft": "#64586b", "well": "#e9dcc0", "white": "#ffffff",
    "yellow": "#f6c431", "blue": "#2260c8", "red": "#d2322a", "green": "#1c7f43",
    "orange": "#f58a26", "purple": "#8043b4", "teal": "#0b7f8a", "pink": "#f590bd",
    "brown": "#85522c", "lime": "#a9d13c", "gray": "#6c6675",
}  # fmt: skip
"""Those of base.css and paints.css."""
_TAKE_DARK_INK = {"yellow", "orange", "pink", "lime", "well"}

_SCALE = 2
"""Pillow's shapes have jagged edges, so all is drawn larger and then reduced."""
_SMALLEST_TEXT = 24


class Sheet:
    """Paper to draw on, measured in the finished picture's pixels."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", _scaled(width, height), PAINTS["paper"])
        self._draw = ImageDraw.Draw(self._image)

    def box(self, edges: Edges, paint: str, radius: int, *, is_standing: bool = False) -> None:
        corners = True, True, not is_standing, not is_standing
        scaled = [edge * _SCALE for edge in edges]
        self._draw.rounded_rectangle(scaled, radius * _SCALE, PAINTS[paint], corners=corners)

    def disc(self, x: float, y: float, size: int, paint: str) -> None:
        self._draw.circle(_scaled(x, y), size * _SCALE / 2, PAINTS[paint])

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: int,
        width: float,
        paint: str = "ink",
        anchor: str = "ms",
    ) -> None:
        """What is too wide is first written smaller, and then cut short."""
        words = " ".join(words.split())  # The font has only the plain space.
        while size > _SMALLEST_TEXT and _font(size).getlength(words) > width * _SCALE:
            size -= 2
        while _font(size).getlength(words) > width * _SCALE:
            words = f"{words[:-2]}…"
        self._draw.text(_scaled(x, y), words, PAINTS[paint], _font(size), anchor)

    def emblem(self, name: str, x: float, y: float, size: int, paint: str) -> None:
        corner = _scaled(x - size / 2, y - size / 2)
        self._image.paste(PAINTS[paint], corner, _icon(f"emblems/{name}", size))

    def icon(self, left: int, top: int, size: int) -> None:
        icon = _icon("192", size)
        self._image.paste(icon, _scaled(left, top), icon)

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(_SCALE).save(file, "PNG")
        return file.getvalue()


def _icon(name: str, size: int) -> Image.Image:
    with Image.open(resources.STATIC / f"icons/{name}.png") as stored:
        return stored.convert("RGBA").resize(_scaled(size, size))


def _scaled(x: float, y: float) -> tuple[int, int]:
    return round(x * _SCALE), round(y * _SCALE)


def ink_on(paint: str) -> str:
    return "ink" if paint in _TAKE_DARK_INK else "white"


def writable(name: str) -> str:
    """The name without any emoji, or nothing if a letter would be lost, which would misspell it."""
    name = unicodedata.normalize("NFC", name)
    if any(not has_glyph(one) and _is_part_of_a_word(one) for one in name):
        return ""
    written = " ".join("".join(filter(has_glyph, name)).split())
    return written if any(map(str.isalpha, written)) or written == name else ""


def _is_part_of_a_word(character: str) -> bool:
    is_accent = unicodedata.combining(character) > 0
    return character.isalnum() or is_accent


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    """Pillow does not say, but it draws the same stand-in for all that a font lacks."""
    font = _font(_SMALLEST_TEXT)
    drawn, stand_in = (bytes(font.getmask(one)) for one in (character, "\U0010ffff"))
    return character.isspace() or drawn != stand_in


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    file = io.BytesIO((resources.STATIC / "vendor/lilita-one.woff2").read_bytes())
    return ImageFont.truetype(file, size * _SCALE, layout_engine=ImageFont.Layout.BASIC)
