"""A phone or a TV, with any of the browsers in it.

A browser has a `version`, and can `open`, `evaluate`, `set_cookie`, `tap`, `type` and take a
`screenshot`. The scripts here keep to what the oldest of them understands.
"""

import time

from server.web.security.identity import COOKIE
from tests.platforms.network import HOST_NAME
from tests.support.waiting import PATIENCE_S

_SHOWS = """(selector, words) => [...document.querySelectorAll(selector)]
  .some((one) => one.getClientRects().length && one.textContent.includes(words))"""

# The middle of a control, once a tap there would press it.
_TARGET = """(selector, words) => {
  const control = [...document.querySelectorAll(selector)]
    .find((one) => (one.getAttribute("aria-label") || one.textContent).includes(words));
  if (!control || control.matches(":disabled, [aria-disabled=true]")) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const middle = [left + width / 2, top + height / 2];
  return control.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""

_ON_BOARD = """(x, y) => {
  const board = document.querySelector(".board.picking");
  if (!board) return null;
  const at = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
  return board.contains(document.elementFromPoint(at.x, at.y)) ? [at.x, at.y] : null;
}"""

_IS_STILL = """() => document.readyState === "complete" && document.fonts.status === "loaded" &&
  (document.getAnimations ? document.getAnimations() : []).every(
    (one) => one.playState !== "running" || one.effect.getComputedTiming().endTime > 5000)"""

_FAULTS = """(mainBoard, smallest) => {
  const faults = new Set();
  const root = document.documentElement;
  const room = document.querySelector("#room");
  if (!document.body.innerText.trim()) faults.add("is blank");
  for (const box of room ? [root, room] : [root]) {
    if (box.scrollWidth > box.clientWidth) faults.add("scrolls sideways");
    if (room && box.scrollHeight > box.clientHeight) faults.add("scrolls down");
  }

  for (const square of document.querySelectorAll(".grid .square, .board > g > g > rect")) {
    if (!square.getClientRects().length) continue;
    const { left, top, right, bottom, width, height } = square.getBoundingClientRect();
    const size = `${Math.round(width)} by ${Math.round(height)}`;
    if (Math.abs(width - height) > 1.5) faults.add(`has a square of ${size}`);
    if (!square.closest(mainBoard)) continue;
    if (width < smallest) faults.add(`has a square of only ${size}`);
    const stage = square.closest(".stage, .easel-picture, .tabletop").getBoundingClientRect();
    const beyond = Math.max(
      Math.max(stage.left, 0) - left, right - Math.min(stage.right, innerWidth),
      Math.max(stage.top, 0) - top, bottom - Math.min(stage.bottom, innerHeight));
    if (beyond > 1) faults.add("has a board that does not fit");
  }

  for (const drawing of document.querySelectorAll("svg.tiles:not(.flying)")) {
    const own = drawing.getBoundingClientRect();
    for (const neighbor of drawing.parentElement.querySelectorAll(":scope > :not(svg)")) {
      const other = neighbor.getBoundingClientRect();
      const across = Math.min(own.right, other.right) - Math.max(own.left, other.left);
      const down = Math.min(own.bottom, other.bottom) - Math.max(own.top, other.top);
      if (Math.min(across, down) > 4) faults.add(`has tiles over a <${neighbor.localName}>`);
    }
  }

  // Firefox 91 gives a wrong box for a <use>, so its <svg> stands for it.
  for (const one of document.querySelectorAll(".screen :not(use)")) {
    const { left, top, right, bottom, width } = one.getBoundingClientRect();
    const beyond = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
    if (width && beyond > 1 && !one.closest(".unseen, .confetti, .sprite"))
      faults.add(`has a <${one.localName} class="${one.getAttribute("class")}"> off the screen`);
  }

  for (const bar of document.querySelectorAll("progress, .meter")) {
    if (bar.getClientRects().length && bar.offsetWidth < 8) faults.add("has a bar with no width");
  }
  return [...faults];
}"""

MAIN_BOARD = ".stage > .grid-frame, .stage > .board, .easel-picture .grid, .tabletop .board"
"""The one that is played on, on a phone and on the big screen."""

_SMALLEST_SQUARE_PX = 24


class Device:
    def __init__(self, browser, kind, server, folder):
        self.browser, self.kind = browser, kind
        self.faults = []
        self._origin = f"http://{HOST_NAME}:{server.port}"
        self._folder = folder

    def open(self, path):
        self._note_errors(f"the page before {path}")
        self.browser.open(self._origin + path)

    def signs_in_as(self, guest):
        self.open("/rules")  # WebDriver sets cookies only for the site that is open.
        self.browser.set_cookie(COOKIE, guest.token)

    def sees(self, words="", *, within="body"):
        self._until(f"shows {within} {words}", _SHOWS, within, words)

    def tap(self, selector, words=""):
        self.browser.tap(*self._until(f"can tap {selector} {words}", _TARGET, selector, words))

    def press(self, words):
        self.tap("button", words)

    def paint(self, squares):
        for square in squares:
            self.tap(".grid button", f"Row {square['row'] + 1}, column {square['column'] + 1}:")
            self.tap(".palette .numbers button", str(square["number"]))
            self.tap(f".palette .{square['color']}")

    def pick(self, match):
        place = 10 * (match["column"] + 1), 10 * (match["row"] + 1)
        self.browser.tap(*self._until("can tap the board", _ON_BOARD, *place))
        if turn := match["turn"]:
            self.press(f"turn tile {turn['row'] + 1}, {turn['column'] + 1} {turn['direction']}")

    def layout_faults(self):
        return self.browser.evaluate(_FAULTS, MAIN_BOARD, _SMALLEST_SQUARE_PX)

    def looks_at(self, name):
        self._until("comes to rest", _IS_STILL)
        self.photograph(name)
        self.faults += [f"{self.kind}: {name} {fault}" for fault in self.layout_faults()]
        self._note_errors(name)

    def photograph(self, name):
        (self._folder / f"{name}-{self.kind}.png").write_bytes(self.browser.screenshot())

    def leave(self):
        """Or a room's page would go on calling a server that has stopped."""
        self._note_errors("the last page")
        self.browser.open("about:blank")

    def take_errors(self):
        """From keep-errors.js, which the empty page at the start does not have."""
        script = "() => (location.protocol === 'http:' ? window.keptErrors.splice(0) : [])"
        return self.browser.evaluate(script)

    def _note_errors(self, name):
        self.faults += [f"{self.kind}: {name} logs {one}" for one in self.take_errors()]

    def _until(self, hope, function, *arguments):
        give_up_at = time.monotonic() + PATIENCE_S
        while not (seen := self.browser.evaluate(function, *arguments)):
            if time.monotonic() > give_up_at:
                self.photograph(f"stuck-{len(list(self._folder.glob('stuck-*')))}")
                raise AssertionError(f"The {self.kind} never {hope}")
            time.sleep(0.05)
        return seen
