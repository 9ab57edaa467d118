"""The titles that we give to magazines. They are stored and exported in English."""

from contextlib import suppress
from datetime import UTC, date, datetime
from functools import lru_cache

from server.games.acrylogic.magazine import UNTITLED
from server.i18n.message import Text, message

READY_MADE = ("first-strokes", "a-quiet-evening", "the-studio", "big-canvases", "masterclass")
"""The library's own magazines, easiest first. Rooms and old games refer to them by these names."""
GENERATED = "A new magazine"

_IN_WORDS = {UNTITLED: message("magazine-untitled"), GENERATED: message("magazine-generated")}


def race_title(day: date) -> str:
    return f"Race of {day:%B} {day.day}, {day.year}"


@lru_cache(maxsize=4096)  # Views are quickest to compare when they hold the very same object.
def shown_title(title: str, magazine_id: str | None = None) -> Text:
    """A ready-made magazine goes by its id, since a player may call their own "The Studio" too."""
    if magazine_id in READY_MADE:
        return message(f"magazine-ready-{magazine_id}")
    with suppress(ValueError):
        day = datetime.strptime(title, "Race of %B %d, %Y").replace(tzinfo=UTC)
        if title == race_title(day):
            return message("magazine-race", day=day.day, month=day.month, year=day.year)
    return _IN_WORDS.get(title, title)
