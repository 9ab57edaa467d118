"""The Jinja environment, with what every template may use."""

from pathlib import Path

from fastapi.templating import Jinja2Templates
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from server.games.catalog import GAMES
from server.games.results import WHY_UNRATED
from server.rankings.ratings import PROVISIONAL_GAMES
from server.storage.rooms import CODE_LENGTH
from server.web.names import MAX_NAME_LENGTH


def load_templates(folder: Path, base: str, assets_path: str) -> Jinja2Templates:
    environment = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        base=base,
        static=f"{base}{assets_path}",
        GAMES=GAMES,
        WHY_UNRATED=WHY_UNRATED,
        PROVISIONAL_GAMES=PROVISIONAL_GAMES,
        CODE_LENGTH=CODE_LENGTH,
        MAX_NAME_LENGTH=MAX_NAME_LENGTH,
    )
    environment.filters["ordinal"] = ordinal
    return Jinja2Templates(env=environment)


def ordinal(number: int) -> str:
    ending = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending}"
