"""The Fluent files against the code that uses them, and each language against English."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from server.games.catalog import GAMES
from server.i18n.catalog import SERVER_ONLY, language_codes, parse

ROOT = Path(__file__).parents[2]
TRANSLATIONS = [code for code in language_codes() if code != "en"]

_CALL = re.compile(r"""\b(?:t|markup|message)\(\s*(f?["'`])([a-z][a-z0-9-]*)(["'`]\s*~|\$?\{)?""")


class Entry(Visitor):
    """One message or term, and all that it is made of."""

    def __init__(self, file, node):
        self.folder = file.parent.name
        self.variables, self.selectors, self.references, self.text = set(), set(), set(), ""
        self.visit(node.value)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        shown, self.variables = self.variables, self.selectors
        self.visit(node.selector)
        self.variables = shown
        self.visit(node.variants)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name)

    def visit_TermReference(self, node):  # noqa: N802
        self.references.add(f"-{node.id.name}")

    def visit_TextElement(self, node):  # noqa: N802
        self.text += f"{node.value}\0"

    @property
    def tags(self):
        return set(re.findall(r"</?\w+", self.text))


class Use(NamedTuple):
    file: Path
    key: str
    is_prefix: bool
    """The code adds the end of the key, such as a color or a reason."""
    arguments: str

    def names(self, key):
        return key.startswith(self.key) if self.is_prefix else key == self.key


def nodes_of(code):
    for file in sorted((ROOT / "locales" / code).rglob("*.ftl")):
        for node in parse(file).body:
            if not isinstance(node, ast.BaseComment):
                yield file, node


def key_of(node):
    return f"-{node.id.name}" if isinstance(node, ast.Term) else node.id.name


@cache
def entries_of(code):
    return {key_of(node): Entry(file, node) for file, node in nodes_of(code)}


def variables_of(code, key):
    entries = entries_of(code)
    messages = (one for one in entries[key].references if not one.startswith("-"))
    own = entries[key].variables | entries[key].selectors
    return own.union(*(variables_of(code, one) for one in messages))


@cache
def uses():
    patterns = "server/**/*.py", "templates/**/*.html", "static/**/*.js"
    files = [file for one in patterns for file in ROOT.glob(one) if "vendor" not in file.parts]
    return [use for file in files for use in uses_in(file)]


def uses_in(file):
    source = file.read_text(encoding="utf-8")
    for call in _CALL.finditer(source):
        depth, end = 1, call.end()
        while depth:
            depth += {"(": 1, ")": -1}.get(source[end], 0)
            end += 1
        yield Use(file.relative_to(ROOT), call[2], bool(call[3]), source[call.end() : end])


@cache
def uses_by_key():
    exact = {key: [] for key in entries_of("en")}
    for use in uses():
        for key in filter(use.names, exact) if use.is_prefix else {use.key} & exact.keys():
            exact[key].append(use)
    return exact


@pytest.mark.parametrize("code", language_codes())
def test_every_file_parses_and_has_each_key_once(code):
    assert [node.content for _, node in nodes_of(code) if isinstance(node, ast.Junk)] == []
    counts = Counter(key_of(node) for _, node in nodes_of(code))
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_message_that_the_code_names_exists():
    found = {use for some in uses_by_key().values() for use in some}
    assert [f"{use.file}: {use.key}" for use in uses() if use not in found] == []


@pytest.mark.parametrize("code", language_codes())
def test_every_message_is_used(code):
    referred_to = {key for one in entries_of(code).values() for key in one.references}
    unused = [key for key in entries_of(code) if not uses_by_key().get(key)]
    assert [key for key in unused if key not in referred_to] == []


@pytest.mark.parametrize("code", language_codes())
def test_the_code_gives_each_message_its_values(code):
    lacking = [
        f"{use.file}: {key} needs {name}"
        for key in entries_of(code).keys() & uses_by_key().keys()
        for use in uses_by_key()[key]
        if not re.search(r"\*\*|\.\.\.", use.arguments)
        for name in variables_of(code, key)
        if not re.search(rf"\b{name}\b", use.arguments)
    ]
    assert lacking == []


@pytest.mark.parametrize("code", language_codes())
def test_scripts_use_no_message_that_stays_on_the_server(code):
    entries = entries_of(code)
    wanted = [key for key, some in uses_by_key().items() if any(map(is_in_a_script, some))]
    assert [key for key in wanted if entries[key].folder == SERVER_ONLY] == []
    assert [
        f"{key} refers to {other}"
        for key, entry in entries.items()
        for other in entry.references
        if other not in entries
        or (entry.folder != SERVER_ONLY and entries[other].folder not in (entry.folder, "common"))
    ] == []


def imported_by(script):
    """The script, and all that must have come before it can run."""
    found, waiting = set(), [ROOT / "static" / script]
    while waiting:
        if (file := waiting.pop().resolve()) not in found:
            found.add(file)
            paths = re.findall(
                r'(?:^import|\bfrom) "(\.[^"]+)";', file.read_text("utf-8"), re.MULTILINE
            )
            waiting += [file.parent / path for path in paths]
    return found


def test_a_lobby_uses_no_message_that_comes_later():
    scripts = ["room/main.js", *(game.script for game in GAMES.values())]
    at_first = set().union(*map(imported_by, scripts))
    assert ROOT / "static/room/lobby/lobby.js" in at_first
    assert [
        f"{use.file}: {key}"
        for key, some in uses_by_key().items()
        for use in some
        if ROOT / use.file in at_first and not use.is_prefix
        if entries_of("en")[key].folder not in ("common", "room")
    ] == []


def is_in_a_script(use):
    return use.file.suffix == ".js"


def test_browsers_are_sent_no_message_that_only_the_server_uses():
    assert [
        key
        for key, some in uses_by_key().items()
        if entries_of("en")[key].folder not in (SERVER_ONLY, "common")
        if some and not any(map(is_in_a_script, some))
    ] == []


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_translation_has_the_same_messages_in_the_same_folders(code):
    def placed(code):
        return {(key, one.folder) for key, one in entries_of(code).items() if key[0] != "-"}

    assert placed(code) ^ placed("en") == set()


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_translation_keeps_the_values_and_the_markup(code):
    """It may use more values than English does, to make words agree."""
    english, entries = entries_of("en"), entries_of(code)
    assert [
        key
        for key in english.keys() & entries.keys()
        if not variables_of(code, key) >= english[key].variables
        or entries[key].tags != english[key].tags
    ] == []


def test_french_has_french_typography():
    wrong = re.compile(r"""['"]|\.\.\.|[^\u00a0][;!?»%]|[^\u00a0\d]:|«[^\u00a0]| :""")
    prose = {key: re.sub(r"<[^>]*>|&\w+;", "", one.text) for key, one in entries_of("fr").items()}
    assert {key: text for key, text in prose.items() if wrong.search(text.replace("\0", "0"))} == {}
