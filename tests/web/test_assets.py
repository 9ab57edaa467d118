"""Scripts and styles are served without comments and blank space, and mean the same."""

import mimetypes
import re
import shutil

import pytest
import tree_sitter_javascript
from tree_sitter import Language, Parser

from server import resources
from server.web.assets import CONTENT_TYPES, joined_sheets
from server.web.bare_scripts import bare_script


@pytest.mark.parametrize(
    "script",
    [
        'html`<p>${on?html`<a href="//there">/* é */</a>`:html`\n// Shown.\n`}</p>`;',
        "address.replace(/^https?:\\/\\/|[/*]/g,'/* kept */')/2;",
        "/** @license MIT */go();",
        "f(// @license MIT\n);",
        "{while(f());}",
        "function f(){return\ng}",
        "let é=a+ +b- -c,d=1 .toFixed(),e=/f/ instanceof G,h=i/ /j/.k,l=m-- >n;",
        "// It cannot be parsed.\nlet = = ;",
    ],
)
def test_what_only_looks_like_a_comment_stays_and_so_does_a_license(script):
    assert bare_script(script.encode()) == script.encode()


def test_comments_go_and_so_do_line_breaks_that_end_no_statement():
    script = "/** Café,\n * thé. */\nlet/**/a = `${/* In. */ b}`; // End.\nf(\n  a,\n)\n\ng()"
    assert bare_script(script.encode()) == b"let a=`${b}`;f(a,)\ng()"


def test_indents_go_from_markup_and_from_no_other_text():
    script = b"{ f(html`<p>\n  a</p>`, `\n  b`, css`\n  c`); }"
    assert bare_script(script) == b"{f(html`<p>\na</p>`,`\n  b`,css`\n  c`)}"


def test_every_script_gets_shorter_and_keeps_its_syntax_tree():
    parser = Parser(Language(tree_sitter_javascript.language()))

    def tree(script):
        return str(parser.parse(script).root_node).replace(" (comment)", "")

    for file in resources.STATIC.rglob("*.js"):
        script = file.read_bytes() + b"\n// The end."
        bare = bare_script(script)
        assert len(bare) < len(script), file
        assert tree(bare) == tree(script), file


def test_only_neighbors_in_a_folder_are_joined():
    paths = ["styles/a.css", "styles/b.css", "toy/c.css", "styles/a.css", "styles/d.css"]
    assert joined_sheets(*paths) == ["styles/a,b.css", "toy/c.css", "styles/d.css"]


def test_joined_sheets_come_in_the_order_asked_for_and_each_only_once(browser):
    styles = re.search(r"/static/\w+/styles", browser.get("/").text)[0]
    room, base, both = (browser.get(f"{styles}/{one}.css") for one in ("room", "base", "room,base"))
    assert both.text == room.text + base.text
    for names in ("room,room", "room,missing", "room,", "room,..", ","):
        assert browser.get(f"{styles}/{names}.css").status_code == 404, names
    asked_again = browser.get(f"{styles}/room,base.css", headers={"If-None-Match": "*"})
    assert asked_again.text == both.text


def test_a_script_is_served_bare_and_may_be_kept_for_good(browser):
    static = re.search(r"/static/\w+", browser.get("/").text)[0]
    script = browser.get(f"{static}/room/socket/timer.js")
    assert script.text.lstrip().startswith("export class Timer")
    assert script.headers["content-type"] == "text/javascript; charset=utf-8"
    styles = browser.get(f"{static}/styles/room.css")
    assert (".room{" in styles.text, "/*" in styles.text) == (True, False)
    for answer in (script, styles):
        assert "immutable" in answer.headers["cache-control"]
        assert answer.headers["content-encoding"] == "gzip"
    assert browser.get(f"{static}/room/missing.js").status_code == 404


def test_a_script_that_was_served_is_served_as_it_now_is_to_whoever_may_ask(
    serve, browse, tmp_path, monkeypatch
):
    static = shutil.copytree(resources.STATIC, tmp_path / "static")
    (file := static / "one.js").write_text("first();" * 50)
    monkeypatch.setattr(resources, "STATIC", static)
    browser = browse(server := serve())
    address = f"{server.app.state.site.assets_path}/one.js"
    assert browser.get(address).text == "first();" * 50
    plain = browser.get(address, headers={"Accept-Encoding": "identity"})
    assert (plain.text, plain.headers.get("content-encoding")) == ("first();" * 50, None)
    assert browser.post(address).status_code == 405
    file.write_text("second();")
    assert browser.get(address).text == "second();"
    file.unlink()
    assert browser.get(address).status_code == 404


def test_no_file_gets_its_type_from_the_system(browser, monkeypatch):
    static = re.search(r"/static/\w+", browser.get("/").text)[0]
    one_of_each = {file.suffix: file for file in resources.STATIC.rglob("*.*") if file.is_file()}
    mimetypes.init()
    for suffix, file in one_of_each.items():
        if suffix not in (".ts", ".LICENSE"):  # No browser asks for these.
            monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
            answer = browser.get(f"{static}/{file.relative_to(resources.STATIC).as_posix()}")
            assert answer.headers["content-type"] == CONTENT_TYPES[suffix]
