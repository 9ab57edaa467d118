"""Scripts and styles are served without comments, and are otherwise as they were written."""

import mimetypes
import re

import pytest

from server import resources
from server.web.assets import CONTENT_TYPES
from server.web.script_comments import without_comments


@pytest.mark.parametrize(
    "script",
    [
        'html`<p>${on ? html`<a href="//there">/* é */</a>` : html`\n// Shown.\n`}</p>`;',
        "address.replace(/^https?:\\/\\/|[/*]/g, '/* kept */') / 2;",
        "/** @license MIT */ go();",
        "// It cannot be parsed.\nlet = = ;",
    ],
)
def test_what_only_looks_like_a_comment_stays_and_so_does_a_license(script):
    assert without_comments(script.encode()) == script.encode()


def test_comments_go_and_every_line_keeps_its_number():
    script = "// Café.\n/** One,\n * two. */\nlet/**/a = `${/* In. */ b}`; // End.\n"
    assert without_comments(script.encode()) == b" \n\n\nlet a = `${  b}`;  \n"


def test_the_parser_understands_every_script():
    scripts = resources.STATIC.rglob("*.js")
    marked = {one: one.read_bytes() + b"\n// The end." for one in scripts}
    assert [file for file, one in marked.items() if without_comments(one) == one] == []


def test_a_script_is_served_bare_and_may_be_kept_for_good(browser):
    static = re.search(r"/static/\w+", browser.get("/").text)[0]
    script = browser.get(f"{static}/room/timer.js")
    assert script.text.lstrip().startswith("export class Timer")
    assert script.headers["content-type"] == "text/javascript; charset=utf-8"
    styles = browser.get(f"{static}/styles/room.css")
    assert (".room {" in styles.text, "/*" in styles.text) == (True, False)
    for answer in (script, styles):
        assert "immutable" in answer.headers["cache-control"]
    assert browser.get(f"{static}/room/missing.js").status_code == 404


def test_no_file_gets_its_type_from_the_system(browser, monkeypatch):
    static = re.search(r"/static/\w+", browser.get("/").text)[0]
    one_of_each = {file.suffix: file for file in resources.STATIC.rglob("*.*") if file.is_file()}
    mimetypes.init()
    for suffix, file in one_of_each.items():
        if suffix not in (".ts", ".LICENSE"):  # No browser asks for these.
            monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
            answer = browser.get(f"{static}/{file.relative_to(resources.STATIC).as_posix()}")
            assert answer.headers["content-type"] == CONTENT_TYPES[suffix]
