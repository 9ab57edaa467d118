"""The Jinja environment, with what every template may use."""

import json
from collections.abc import MutableMapping
from functools import cache, lru_cache
from types import CodeType
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup

from server import resources
from server.avatars import COLORS, EMBLEMS
from server.games.catalog import GAMES, all_contests, games_by_rules_page
from server.games.kit.contract import Json
from server.i18n.catalog import DEFAULT_LANGUAGE, folders_for_browser, language, languages_on_offer
from server.i18n.message import Joined, Message, Text, message
from server.names import DELETED_NAME, shown_name
from server.storage.engine.paging import PAGE_SIZE
from server.storage.live.rooms import CODE_LENGTH
from server.web.assets import joined_sheets

PAPER_COLORS = {"light": "#f7eedb", "dark": "#221d29"}
"""The `--paper` of base.css, for the browser's own bars."""


class _Compiled(BytecodeCache):
    """Lets every language use a template that has been compiled for one."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


_COMPILED = _Compiled()


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every import in a template goes through these, and Jinja's own ChainMap is slow."""
        return {**self.globals, **(d or {})}


@cache
def templates_for(base: str, assets_path: str, code: str = DEFAULT_LANGUAGE) -> Environment:
    """One for each process and language, since it keeps what its templates have worked out."""
    words = language(code)

    def in_words(value: object) -> object:
        return words.text(value) if isinstance(value, (Message, Joined)) else value

    def seconds(ms: float, decimals: int = 1) -> str:
        return words.number(round(ms / 1000, decimals), f"0.{'0' * decimals}")

    memoized = lru_cache(maxsize=4096, typed=True)  # For what a page calls very often.
    packages = [PackageLoader(game.package) for game in GAMES.values() if game.package]
    environment = _Environment(
        loader=ChoiceLoader([FileSystemLoader(resources.TEMPLATES), *packages]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=in_words,
        bytecode_cache=_COMPILED,
    )
    environment.globals.update(
        language=words,
        LANGUAGES=languages_on_offer(),
        t=words.t,
        markup=words.markup,
        message=message,
        base=base,
        static=f"{base}{assets_path}",
        GAMES=GAMES,
        GAMES_WITH_MESSAGES=[name for name in GAMES if name in folders_for_browser()],
        RULES_PAGES=[game.rules_page for game in games_by_rules_page().values()],
        AVATAR_COLORS=COLORS,
        AVATAR_EMBLEMS=EMBLEMS,
        CODE_LENGTH=CODE_LENGTH,
        PAPER_COLORS=PAPER_COLORS,
        PAGE_SIZE=PAGE_SIZE,
        CONTESTS=all_contests(),
        DELETED_NAME=DELETED_NAME,
        stylesheets=stylesheets,
        joined_sheets=memoized(joined_sheets),
        shared_data=shared_data,
        game_title=game_title,
        memoized=memoized,
    )
    for game in GAMES.values():
        environment.globals.update(game.template_values)
    environment.filters.update(
        text=words.text,
        joined=words.joined,
        signed=memoized(words.signed),
        ordinal=memoized(words.ordinal),
        date=words.date,
        tenths=memoized(lambda number: words.number(float(round(number, 1)))),
        seconds=memoized(seconds),
        minutes=minutes,
        verbatim=memoized(verbatim),
        shown_name=shown_name,
        name=memoized(lambda name: verbatim(words.text(shown_name(name)))),
    )
    return environment


def verbatim(text: str) -> Markup:
    """What no translator may touch, such as a name or a room's code."""
    return Markup('<bdi translate="no">{}</bdi>').format(text)


def minutes(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def game_title(name: str, settings: Json) -> Text:
    title, subtitle = GAMES[name].title, GAMES[name].load_settings(settings).subtitle
    return message("title-with-subtitle", title=title, subtitle=subtitle) if subtitle else title


def stylesheets(field: str) -> list[str]:
    """The style sheets that the games declare in this field of theirs, each once."""
    return list(dict.fromkeys(path for game in GAMES.values() for path in getattr(game, field)))


def shared_data(path: str) -> object:
    """The default export of a module under static/, which must be written as JSON.

    Scripts and templates both read it. It is no .json file, since older phones cannot import one.
    """
    source = (resources.STATIC / path).read_text(encoding="utf-8")
    return json.loads(source.partition("export default")[2].strip().removesuffix(";"))
