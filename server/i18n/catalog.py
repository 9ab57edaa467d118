"""The languages on offer, which are the folders in locales/.

Within a language's folder, the messages in server/ stay on the server. Those in any other folder,
such as room/, also go to the pages whose scripts need them. English fills in for a missing message,
so that a translation can be tried before it is complete.
"""

from functools import cache
from importlib.resources import files
from pathlib import Path

from fluent.syntax import FluentParser, FluentSerializer, ast

from server import resources
from server.games.catalog import GAMES
from server.i18n.language import Language

DEFAULT_LANGUAGE = "en"
SERVER_ONLY = "server"


def locale_folders() -> list[Path]:
    """A game from outside this project has one of its own."""
    packages = (game.package for game in GAMES.values() if game.package)
    return [resources.LOCALES, *(Path(str(files(one) / "locales")) for one in packages)]


@cache
def language_codes() -> tuple[str, ...]:
    return tuple(sorted(one.name for one in resources.LOCALES.iterdir() if one.is_dir()))


@cache
def language(code: str = DEFAULT_LANGUAGE) -> Language:
    return Language(code, _resources(code, "*"))


def languages_on_offer() -> list[Language]:
    """With only their common messages, such as their names. All would cost a worker a second."""
    return [Language(code, _resources(code, "common")) for code in language_codes()]


@cache
def source_for_browser(code: str, folder: str) -> str:
    """One folder's messages in Fluent's syntax, with no comments."""
    entries: dict[tuple[type, str], ast.Message | ast.Term] = {}
    for resource in _resources(code, folder):
        for entry in resource.body:
            if isinstance(entry, ast.Message | ast.Term) and entry.value:
                bare = type(entry)(entry.id, entry.value, entry.attributes)
                entries.setdefault((type(entry), entry.id.name), bare)
    return FluentSerializer().serialize(ast.Resource(list(entries.values())))


@cache
def folders_for_browser() -> frozenset[str]:
    english = resources.LOCALES / DEFAULT_LANGUAGE
    return frozenset(one.name for one in english.iterdir() if one.is_dir()) - {SERVER_ONLY}


def _resources(code: str, folder: str) -> list[ast.Resource]:
    return [
        parse(file)
        for one in dict.fromkeys((code, DEFAULT_LANGUAGE))
        for root in locale_folders()
        for file in sorted(root.glob(f"{one}/{folder}/*.ftl"))
    ]


@cache
def parse(file: Path) -> ast.Resource:
    # Editors on Windows may begin a file with a byte order mark.
    return FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8-sig"))
