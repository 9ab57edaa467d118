"""A night on a phone, from the home page to the recap, with no English and nothing cut off.

It goes where a second tab cannot follow the other tests: into dialogs, notices and hints.
"""

import re
from functools import cache, reduce

import pytest
from playwright.sync_api import Locator, expect

from server import resources
from server.i18n.catalog import language, language_codes
from server.web.security.identity import COOKIE
from tests.support.answers import right_matches, solve, spoiled, wrong_match
from tests.support.browsing import STATIC
from tests.support.clients import Guest
from tests.support.playing import fill_grid, win_tile
from tests.support.pseudo_language import PSEUDO
from tests.support.wording import broken_words, cut_off, faults_in_pseudo_language, texts_of

_WORD = re.compile(r"[^\W\d_]{3,}")
_NOT_PROSE = re.compile(
    r"^#.*|^[\w-]+ =|\$\w+|\[[\w-]+\]|<[^>]*>|\{ [\w-]+ \}|\w+\(|\w+:", re.MULTILINE
)


@cache
def words_of(code):
    files = (resources.LOCALES / code).rglob("*.ftl")
    prose = " ".join(_NOT_PROSE.sub("", file.read_text(encoding="utf-8")) for file in files)
    return frozenset(_WORD.findall(prose.lower()))


class Reader:
    """Finds things by their messages' keys, and checks each screen on the way."""

    def __init__(self, person, code):
        self.me, self.page, self.code = person, person.page, code
        self.t = language(code).t

    def faults(self):
        if self.code == PSEUDO:
            return faults_in_pseudo_language(self.page, self.me.server)
        shown, labels = texts_of(self.page)
        met = set(_WORD.findall(" ".join(shown + labels).lower()))
        english = met & (words_of("en") - words_of(self.code))
        return [*english, *cut_off(self.page), *broken_words(self.page, ".button")]

    def check(self, screen):
        self.me.errors += [f"{screen}: {fault}" for fault in self.faults()]

    def button(self, key, within="body", **values):
        found = self.page.locator(within).get_by_role("button", name=self.t(key, **values))
        return found.first

    def press(self, key, within="body", **values):
        self.me.hit(self.button(key, within, **values))
        self.me.settle()
        self.check(f"after {key}")

    def peek(self, locator):
        """Opens a dialog, and closes it again."""
        self.me.hit(locator)
        expect(self.page.locator("dialog[open] h2").first).to_be_visible()
        self.check(self.page.locator("dialog h2").first.inner_text())
        self.me.hit(self.button("room-close", "dialog"))

    def follow(self, key):
        self.me.follow(self.t(key))
        self.check(key)

    def paint(self, squares):
        for square in squares:
            place = square["row"] * 3 + square["column"]
            self.me.hit(self.page.locator(".stage .grid button").nth(place))
            self.me.hit(self.page.locator(".palette .numbers").get_by_text(str(square["number"])))
            self.me.hit(self.page.locator(f".palette .{square['color']}"))

    def show(self, match):
        self.press("acuity-see-it")
        self.me.touch_place(match["row"], match["column"])
        if turn := match["turn"]:
            tile = turn | {"row": turn["row"] + 1, "column": turn["column"] + 1}
            pulls = [self.button("acuity-pull", symbol=one, **tile) for one in "RYGB"]
            self.me.hit(reduce(Locator.or_, pulls))
        self.check("a place")
        self.press("acuity-show")

    def start(self):
        self.press("lobby-start")
        self.me.wait(3)
        expect(self.page.locator(".countdown")).to_have_count(0)
        self.check("a game's start")


@pytest.fixture(params=[*(code for code in language_codes() if code != "en"), PSEUDO])
def reader(request, person):
    return Reader(person("Zoé", "phone", locale=request.param), request.param)


def test_both_games_from_the_home_page_to_the_recap(reader, server):
    zoe, page = reader.me, reader.page
    page.goto("/")
    reader.check("home")
    with page.expect_navigation():
        zoe.hit(page.locator("form[action$='/host/speed-painting'] button"))
    reader.check("name")
    page.get_by_label(reader.t("home-your-name")).fill("Zoé")
    with page.expect_navigation():
        zoe.hit(reader.button("home-open-the-room"))
    ben = server.guest("Ben").join(page.locator("#room").get_attribute("data-code"))
    reader.check("lobby")
    reader.peek(reader.button("learning-start"))
    reader.peek(page.locator("button.seat", has_text="Ben"))
    zoe.choose(reader.t("speed-grids"), reader.t("speed-grids-1"))
    zoe.settle()

    reader.start()
    reader.peek(reader.button("paint-aid"))
    reader.press("menu-title")
    reader.peek(reader.button("speed-give-up"))
    reader.paint(spoiled(solve(zoe.view()), 1))
    zoe.wait(30)
    fill_grid(ben)
    reader.press("speed-announce")
    reader.peek(reader.button("speed-solution"))
    reader.peek(page.locator(".stage").get_by_role("button", name="Zoé"))
    ben.ask("ready")
    zoe.hit(page.locator(".dock .button").last)
    reader.press("podium-change")

    zoe.choose(reader.t("lobby-game"), reader.t("title-acuity"))
    zoe.settle()
    reader.check("Acuity's lobby")
    token = next(one["value"] for one in page.context.cookies() if one["name"] == COOKIE)
    other_tab = Guest(server, token, id=zoe.view()["you"], name="Zoé").join(ben.code)
    other_tab.do("configure", game="acuity", settings={"pile": 2, "pause_s": 0})
    reader.peek(page.locator("button.seat", has_text="Ben"))
    reader.start()
    reader.show(wrong_match(zoe.view()))
    win_tile(ben)
    ben.do("challenge", tile_number=2)
    expect(page.locator(".players .lit")).to_be_visible()
    reader.check("a Challenge")
    reader.show(right_matches(zoe.view())[0])
    expect(reader.button("night-end")).to_be_visible()
    reader.check("podium")
    reader.press("night-end")
    reader.press("night-end", "dialog")
    reader.follow("night-recap")
    for link in [one.get_attribute("href") for one in page.locator("a[href*='/games/']").all()]:
        for address in (link, f"{link}/replay?step=3"):
            assert page.goto(address).ok
            reader.check(address)


def test_hints_and_the_list_of_grids(reader):
    reader.page.goto("/")
    reader.me.hit(reader.page.locator(".more-alone summary"))
    with reader.page.expect_navigation():
        reader.me.hit(reader.button("home-relax-play"))
    reader.press("relax-check")
    reader.press("relax-hint")
    reader.press("relax-why")
    reader.press("relax-got-it")
    reader.peek(reader.button("relax-grids"))


def test_english_and_cut_words_would_be_found(reader):
    reader.page.goto("/")
    assert reader.faults() == []
    reader.page.locator("main .button").first.evaluate(
        """(one) => {
          one.title = "Nights";
          one.style.cssText = "max-width: 1rem; min-width: 0; padding: 0; white-space: pre";
        }"""
    )
    assert re.fullmatch(r"(?i).*nights\|is cut off: .*", "|".join(reader.faults()), re.DOTALL)
    reader.page.locator("main .button").first.evaluate(
        "(one) => (one.style.cssText += 'white-space: normal; word-break: break-all')"
    )
    assert broken_words(reader.page, ".button") != []


def test_the_word_before_the_last_name_may_depend_on_it(person):
    page = person("Ana", locale="es").page
    page.goto("/rules/acuity")
    joints = page.evaluate(
        f"""async () => {{
          const {{ joinedMarkup, verbatim }} = await import({STATIC} + "markup.js");
          return [["Ana", "Luis", "Íñigo"], ["Inés", "Luis"]].flatMap((names) =>
            joinedMarkup(names.map(verbatim)).filter((part) => typeof part === "string"));
        }}"""
    )
    assert joints == [", ", " e ", " y "]


def test_a_page_runs_from_right_to_left_with_no_styles_of_its_own(person):
    ada = person("Ada", "laptop", locale=PSEUDO)
    ada.page.goto("/")
    brand, visitor = (ada.page.locator(one).bounding_box() for one in (".brand", ".visitor"))
    assert visitor["x"] < brand["x"]
