"""The Jinja environment, with what every template may use."""

import json
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path

from fastapi.templating import Jinja2Templates
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, StrictUndefined

from server import resources
from server.games.catalog import GAMES, all_contests, games_by_rules_page
from server.games.kit.contract import Json
from server.names import DELETED_NAME
from server.rankings.ratings import PROVISIONAL_GAMES
from server.storage.engine.paging import PAGE_SIZE
from server.storage.live.rooms import CODE_LENGTH


@cache
def templates_for(base: str, assets_path: str) -> Environment:
    """One for each process, since it keeps the templates that it has compiled."""
    return load_templates(resources.TEMPLATES, base, assets_path).env


def load_templates(folder: Path, base: str, assets_path: str) -> Jinja2Templates:
    packages = [PackageLoader(game.package) for game in GAMES.values() if game.package]
    environment = Environment(
        loader=ChoiceLoader([FileSystemLoader(folder), *packages]),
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
        RULES_PAGES=[game.rules_page for game in games_by_rules_page().values()],
        PROVISIONAL_GAMES=PROVISIONAL_GAMES,
        CODE_LENGTH=CODE_LENGTH,
        PAGE_SIZE=PAGE_SIZE,
        CONTESTS=all_contests(),
        DELETED_NAME=DELETED_NAME,
        stylesheets=stylesheets,
        shared_data=shared_data,
        game_title=game_title,
        memoized=lru_cache(maxsize=4096, typed=True),  # For a macro that a page calls very often.
    )
    for game in GAMES.values():
        environment.globals.update(game.template_values)
    environment.filters.update(
        ordinal=ordinal, minutes=minutes, signed=signed, plural=plural, tenths=tenths
    )
    return Jinja2Templates(env=environment)


def ordinal(number: int) -> str:
    ending = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending}"


def minutes(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def signed(number: int, plus: str = "+") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"


def tenths(number: Fraction) -> str:
    return f"{float(round(number, 1)):.1f}".removesuffix(".0")


def plural(count: int, noun: str) -> str:
    return f"{signed(count, '')} {noun}{'' if count == 1 else 's'}"


def game_title(name: str, settings: Json) -> str:
    subtitle = GAMES[name].load_settings(settings).subtitle
    return f"{GAMES[name].title}: {subtitle}" if subtitle else GAMES[name].title


def stylesheets(field: str) -> list[str]:
    """The style sheets that the games declare in this field of theirs, each once."""
    return list(dict.fromkeys(path for game in GAMES.values() for path in getattr(game, field)))


def shared_data(path: str) -> object:
    """The default export of a module under static/, which must be written as JSON.

    Scripts and templates both read it. It is no .json file, since older phones cannot import one.
    """
    source = (resources.STATIC / path).read_text(encoding="utf-8")
    return json.loads(source.partition("export default")[2].strip().removesuffix(";"))
