"""Someone at a browser, who plays by clicking, tapping and typing."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

HOST_NAME = "game.test"

DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 640, "height": 360}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1280, "height": 720}},
    "tv": {"viewport": {"width": 1920, "height": 1080}},
}

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_AXE_RUN = "async (options) => (await axe.run(options)).violations"
_audited = set()


class Person:
    def __init__(self, browser, server, name, device, **options):
        self.name, self.device, self.server = name, device, server
        self.touches = DEVICES[device].get("has_touch", False)
        # Without a graphics card motion is costly, so tests have it only where they ask for it.
        options = {"color_scheme": "light", "reduced_motion": "reduce", **options}
        self._media = {name: options[name] for name in ("color_scheme", "reduced_motion")}
        context = browser.new_context(
            base_url=f"http://{HOST_NAME}:{server.port}", **DEVICES[device], **options
        )
        context.set_default_timeout(10_000)
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._logged)

    def _logged(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def hit(self, locator, **options):
        (locator.tap if self.touches else locator.click)(**options)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.hit(self.button(name))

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
              while (Object.values(sessionStorage).some((pending) => pending !== "[]")) {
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
        self.page.get_by_label(label, exact=True).select_option(label=option)

    def sees(self, text):
        shown = self.page.locator("main, dialog, .bar, #notice").get_by_text(text)
        expect(shown.filter(visible=True).first).to_be_visible()

    def host(self, title, home="/"):
        """Gives the invitation link."""
        self.page.goto(home)
        self.press(f"Host {title}")
        self.page.get_by_label("Your name").fill(self.name)
        self.press("Open the room")
        return self.page.get_by_label("Invitation link").input_value()

    def join(self, link):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(self.name)
        self.press("Take a seat")
        expect(self.page.locator(".bar")).to_be_visible()

    def view(self):
        """What this person's page has been told, for the test to work out answers from."""
        token = next(cookie["value"] for cookie in self.page.context.cookies())
        code = self.page.locator("#room").get_attribute("data-code")
        headers = {"Authorization": f"Bearer {token}"}
        return self.server.http.get(f"/api/v1/rooms/{code}", headers=headers).json()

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

    def looks_at(self, name, *, as_pdf=False):
        """Checks what must hold of every screen. With SCREENSHOTS set, saves it in that folder."""
        overflow = self.page.evaluate(
            """() => {
              const root = document.documentElement;
              const inRoom = document.querySelector("#room") !== null;
              return [
                root.scrollWidth - root.clientWidth,
                inRoom ? root.scrollHeight - root.clientHeight : 0,
              ];
            }"""
        )
        if folder := os.environ.get("SCREENSHOTS"):
            path = Path(folder) / f"{name}-{self.device}.png"
            self.page.screenshot(path=path, animations="disabled")
            if as_pdf:
                self.page.pdf(path=path.with_suffix(".pdf"), format="A4")
        assert overflow == [0, 0], f"{name} scrolls on a {self.device}"
        # It is slow, and the markup is the same on every device and in every round.
        if AXE.exists() and (screen := re.sub(r"-\d", "", name)) not in _audited:
            _audited.add(screen)
            self._audit(name)

    def _audit(self, name):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())  # The page's policy would refuse a script tag.
        # Only colors differ between the themes.
        for theme, rules in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
            self.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            found = self.page.evaluate(_AXE_RUN, {"resultTypes": ["violations"], **rules})
            faults = [(one["id"], node["html"][:120]) for one in found for node in one["nodes"][:2]]
            self.errors += [f"{name}, {theme}: {fault}" for fault in faults]
        self.page.emulate_media(**self._media)
