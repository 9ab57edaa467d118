"""Words belong in locales/. The browser tests find any on the screens that they reach, and these
find the likely ones anywhere."""

import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from jinja2 import Environment

ROOT = Path(__file__).parents[2]

_WORD = re.compile("[A-Za-z]{2,}")
_SENTENCE = r"[A-Z][a-z’]+(?:[ ,]+[a-z$]|[.!?…])"
_LABELS = "aria-label", "title", "alt", "placeholder"
_IN_SCRIPT = re.compile(
    rf"""(?<!Error\()["`]{_SENTENCE}.*|[\w"}}]>[A-Za-z]{{2,}}.*|(?:{"|".join(_LABELS)})="[A-Za-z].*"""
)
_COMMENT = re.compile(r"/\*.*?\*/|(?<![:\w])//[^\n]*", re.DOTALL)
_PHYSICAL = re.compile(
    r"^\s*(?:(?:\w[\w-]*-)?(?:left|right)(?:-\w+)?:.*|(?:text-align|float): (?:left|right));$",
    re.MULTILINE,
)


class _Prose(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self._is_verbatim = [], False

    def handle_starttag(self, tag, attrs):
        self._is_verbatim = tag in ("script", "style") or ("translate", "no") in attrs
        if not self._is_verbatim:
            self.found += [text for name, text in attrs if name in _LABELS and _WORD.search(text)]

    def handle_endtag(self, _tag):
        self._is_verbatim = False

    def handle_data(self, data):
        if _WORD.search(data) and not self._is_verbatim:
            self.found.append(data.strip())


def prose_in_template(source):
    tokens, prose = list(Environment().lex(source)), _Prose()
    prose.feed("".join(text if kind == "data" else " " for _, kind, text in tokens))
    strings = (text for _, kind, text in tokens if kind == "string")
    return prose.found + [text for text in strings if re.match(f".{_SENTENCE}", text)]


def prose_in_script(source):
    return _IN_SCRIPT.findall(_COMMENT.sub("", source))


def prose_in_refusals(source):
    return re.findall(r'(?:Refusal|Foul)\(\s*"[\w-]+",\s*f?".*|InvalidError\(\s*f?".*', source)


def prose_in_styles(source):
    return re.findall(r'content: "[^"\n]*[A-Za-z]{2}.*', source)


def sides_in_styles(source):
    """Any that is meant, as within a drawing, has a comment after it."""
    return _PHYSICAL.findall(source)


@pytest.mark.parametrize(
    ("pattern", "find"),
    [
        ("templates/**/*.html", prose_in_template),
        ("static/**/*.js", prose_in_script),
        ("server/**/*.py", prose_in_refusals),
        ("static/**/*.css", prose_in_styles),
        ("static/**/*.css", sides_in_styles),
    ],
)
def test_there_is_none(pattern, find):
    files = [file for file in ROOT.glob(pattern) if "vendor" not in file.parts]
    found = {file.name: find(file.read_text(encoding="utf-8")) for file in files}
    assert files
    assert {name: some for name, some in found.items() if some} == {}


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (prose_in_template, "<p>{{ count }} players</p>"),
        (prose_in_template, '<a aria-label="Close"></a>'),
        (prose_in_template, '{{ pager(page, "Earlier games") }}'),
        (prose_in_script, 'notify("The game is over.")'),
        (prose_in_script, "html`<h2>Paused</h2>`"),
        (prose_in_script, 'html`<button aria-label="Menu">`'),
        (prose_in_refusals, 'Refusal("paused", "The game is paused.")'),
        (prose_in_styles, '  content: "new";'),
        (sides_in_styles, "  margin-left: auto;"),
        (sides_in_styles, "  text-align: right;"),
    ],
)
def test_each_kind_would_be_found(find, source):
    assert len(find(source)) == 1
