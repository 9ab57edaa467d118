"""Someone at a browser, who plays by clicking, tapping and typing."""

import re
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from playwright.sync_api import expect

from server.games.catalog import GAMES
from server.web.security.identity import COOKIE
from tests.support.clients import Guest
from tests.support.screens import DEVICES, inspect
from tests.support.stopped_clock import pause_clock
from tests.support.waiting import PATIENCE_S, eventually

HOST_NAME = "game.test"

PATIENCE_MS = PATIENCE_S * 1000

# The address of static files changes with their content.
STATIC = "document.querySelector('link[rel=icon]').href.replace('icon.svg', '')"

_NO_PLAYBACK = Path(__file__).with_name("no_playback.js")


class Person:
    def __init__(self, browser, server, name, device, *, plays_media=False, **options):
        self.name, self.device, self.server = name, device, server
        self.touches = DEVICES[device].get("has_touch", False)
        # Without a graphics card motion is costly, so tests have it only where they ask for it.
        options = {"color_scheme": "light", "reduced_motion": "reduce", **options}
        self.media = {name: options[name] for name in ("color_scheme", "reduced_motion")}
        context = browser.new_context(
            base_url=f"http://{HOST_NAME}:{server.port}", **DEVICES[device], **options
        )
        context.set_default_timeout(PATIENCE_MS)
        if not plays_media:
            context.add_init_script(path=_NO_PLAYBACK)
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._logged)

    @cached_property
    def second_tab(self):
        """It is blank between uses, and kept because a page loads twice as fast in a used tab."""
        tab = self.page.context.new_page()
        tab.emulate_media(reduced_motion="reduce")
        return tab

    def _logged(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def hit(self, locator, **options):
        (locator.tap if self.touches else locator.click)(**options)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.hit(self.button(name))

    def double_tap(self, locator, apart_ms=200):
        """Twice on one spot, whatever comes to lie there. The page's clock must be installed."""
        locator.hover()
        box = locator.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # The page's own clock says how far apart they are, however slow this machine is.
        pause_clock(self.page)
        for _ in range(2):
            (self.page.touchscreen.tap if self.touches else self.page.mouse.click)(*spot)
            self.page.clock.run_for(apart_ms)
        self.page.clock.resume()

    def confirm(self, action):
        self.hit(self.page.locator("dialog").get_by_role("button", name=action, exact=True))

    def follow(self, name, **options):
        with self.page.expect_navigation():
            self.hit(self.page.get_by_role("link", name=name, **options).last)

    def wait(self, seconds):
        """Moves the server's clock, once all that this page has sent has been answered."""
        self.settle()
        self.server.clock.advance(seconds)

    def settle(self):
        self.page.evaluate(
            """async () => {
              const giveUpAt = performance.now() + 30_000;
              const isPending = ([key, commands]) => key.startsWith("ws") && commands !== "[]";
              while (Object.entries(sessionStorage).some(isPending)) {
                if (performance.now() > giveUpAt) throw new Error("A command is never answered.");
                await new Promise(requestAnimationFrame);
              }
            }"""
        )

    def start(self):
        self.press("Start the game")
        self.counts_down()

    def counts_down(self):
        self.sees(re.compile("(Eyes|Brushes) ready"))
        self.wait(3)
        expect(self.page.locator(".countdown")).to_have_count(0)

    def choose(self, label, option):
        """In the lobby it opens "More settings" first, if that is where the menu is."""
        menu = self.page.get_by_label(label, exact=True)
        menu.wait_for(state="attached")
        if not menu.is_visible():
            self.open_more()
        menu.select_option(label=option)

    def open_more(self):
        self.hit(self.page.locator(".more > summary"))

    def sees(self, text):
        shown = self.page.locator("main, aside, dialog, .bar, #notice").get_by_text(text)
        expect(shown.filter(visible=True).first).to_be_visible()

    def hears(self, words):
        expect(self.page.get_by_role("log")).to_contain_text(words)

    @contextmanager
    def glimpses(self, selector, words):
        """For words that may have come and gone before a busy machine gets to look."""
        seen = self.page.locator(selector).evaluate_handle(
            """(holder) => {
              const seen = [];
              new MutationObserver(() => seen.push(holder.textContent))
                .observe(holder, { childList: true });
              return seen;
            }"""
        )
        yield
        eventually(lambda: words in "".join(seen.json_value()))

    def signs_in_as(self, guest):
        cookie = {"name": COOKIE, "value": guest.token, "domain": HOST_NAME, "path": "/"}
        self.page.context.add_cookies([cookie])

    def sits_at(self, seat):
        """The same player as a program's, which can then make the moves that are not the point."""
        self.signs_in_as(seat.guest)
        self._enters(f"/rooms/{seat.code}")

    def opens_room(self, game):
        """As `host` does, for a story that is not about getting in. Gives the invitation link."""
        self.signs_in_as(guest := self.server.guest(self.name))
        self._enters(f"/rooms/{guest.open_room(game)}")
        return self.page.get_by_label("Invitation link").input_value()

    def takes_seat(self, link):
        """As `join` does, for a story that is not about getting in."""
        self.signs_in_as(self.server.guest(self.name))
        self._enters(link)

    def _enters(self, address):
        self.page.goto(address)
        expect(self.page.locator("#room main")).to_be_visible()

    def host(self, title, home="/", *, as_offered=False):
        """Gives the invitation link. The game has the API's defaults, unless `as_offered`."""
        self.page.goto(home)
        self.press(f"Host {title}")
        self.page.get_by_label("Your name").fill(self.name)
        self.press("Open the room")
        link = self.page.get_by_label("Invitation link").input_value()
        if not as_offered and self.page.locator(".paces").count():
            self._configure_defaults()
        return link

    def _configure_defaults(self):
        """On a socket of its own, since the menus would take a dozen taps."""
        view = self.view()
        seat = Guest(self.server, self._token(), id=view["you"], name=self.name).join(view["code"])
        seat.do("configure", settings=GAMES[view["game"]].settings_type().model_dump())
        seat.close()
        expect(self.page.locator(".paces button").first).to_have_attribute("aria-pressed", "false")

    def join(self, link):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(self.name)
        self.press("Take a seat")
        expect(self.page.locator("#room main")).to_be_visible()

    def view(self):
        """What this person's page has been told, for the test to work out answers from."""
        code = self.page.locator("#room").get_attribute("data-code")
        headers = {"Authorization": f"Bearer {self._token()}"}
        return self.server.http.get(f"/api/v1/rooms/{code}", headers=headers).json()

    def _token(self):
        return next(one["value"] for one in self.page.context.cookies() if one["name"] == COOKIE)

    def paint(self, squares):
        for square in squares:
            self.press(f"Row {square['row'] + 1}, column {square['column'] + 1}:")
            self.hit(self.page.locator(".palette .numbers").get_by_text(str(square["number"])))
            self.hit(self.page.locator(f".palette .{square['color']}"))

    def type_in(self, squares):
        """Row by row, from the top left square."""
        size = round(len(squares) ** 0.5)
        for square in squares:
            self.page.keyboard.type(f"{square['number']}{square['color'][0]}")
            self.page.keyboard.press("ArrowRight")
            if square["column"] == size - 1:
                self.page.keyboard.press("ArrowDown")

    def touch_place(self, row, column):
        x, y = self.page.locator(".board").evaluate(
            "(board, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform("
            "board.getScreenCTM()); return [at.x, at.y]; }",
            [10 * (column + 1), 10 * (row + 1)],
        )
        (self.page.touchscreen.tap if self.touches else self.page.mouse.click)(x, y)

    def pick(self, match):
        self.touch_place(match["row"], match["column"])
        if turn := match["turn"]:
            self.press(f"turn tile {turn['row'] + 1}, {turn['column'] + 1} {turn['direction']}")

    def show(self, match):
        self.pick(match)
        self.press("Show")
        self.settle()

    def looks_at(self, name, *, as_pdf=False, with_twin=True):
        """The twin is a second tab in the pseudo-language, which some stories cannot have."""
        inspect(self, name, as_pdf=as_pdf, with_twin=with_twin)


def sit_through(seconds, *people):
    """A reveal, which pages time by their own clocks. The test must have taken those."""
    people[0].wait(seconds)
    for one in people:
        one.page.clock.fast_forward(seconds * 1000)


def race(host, guest):
    """Starts a game of Speed Painting on one small grid."""
    guest.takes_seat(host.opens_room("speed-painting"))
    host.choose("Grids", "One 3×3")
    host.start()


def solitaire(player):
    """Starts a game of Acuity alone from the home page, with no name given."""
    player.page.goto("/")
    player.hit(player.page.get_by_text("More to play on your own"))
    player.press("Solitaire on 6×6")
    player.counts_down()
