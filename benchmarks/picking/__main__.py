"""Which way of picking a place and a turn is quickest on a 360×640 phone.

A scripted finger with a scatter taps real prototypes in Chromium, and corrects itself until the
right match is picked. Taps and previews are counted; the seconds are a model built on them.
"""

import math
import shutil
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import mean, quantiles

from playwright.sync_api import Locator, Page, Route, sync_playwright

from server.games.acuity.board import Match, board_view, lay, match_view, matches
from server.games.acuity.settings import AcuitySettings, deal
from server.games.kit.contract import Json

ROOT = Path(__file__).parents[2]
MATCHES = 150
SCATTER_PX = 8
TAP_S, TAP_S_PER_BIT = 0.15, 0.12  # Fitts's law.
PREVIEW_S = 0.3  # Comparing one picture with the drawn tile.


@dataclass
class Finger:
    page: Page
    rng: Random
    x: float = 280
    y: float = 580
    taps: int = 0
    previews: int = 0
    moving_s: float = 0

    @property
    def seconds(self) -> float:
        return self.moving_s + self.previews * PREVIEW_S

    def tap(self, x: float, y: float, width: float) -> None:
        bits = math.log2(1 + math.hypot(x - self.x, y - self.y) / width)
        self.moving_s += TAP_S + TAP_S_PER_BIT * bits
        self.taps += 1
        self.x, self.y = x, y
        self.page.touchscreen.tap(self.rng.gauss(x, SCATTER_PX), self.rng.gauss(y, SCATTER_PX))

    def press(self, button: Locator) -> None:
        box = button.first.bounding_box()
        assert box
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.tap(*middle, min(box["width"], box["height"]))


def pick(finger: Finger, way: str, match: Match) -> None:
    page, wanted = finger.page, match_view(match)
    while (picked := page.evaluate("picker.match")) != wanted:
        if not picked or (picked["row"], picked["column"]) != (match.row, match.column):
            x, y, scale = page.locator(".board").evaluate(
                "(board, [x, y]) => { const m = board.getScreenCTM();"
                "return [m.e + m.a * x, m.f + m.d * y, m.a]; }",
                [10 * (match.column + 1), 10 * (match.row + 1)],
            )
            finger.tap(x, y, 10 * scale)
        else:
            turn(finger, way, match, picked)
        finger.previews += 1
    finger.press(page.get_by_role("button", name="Show"))


def turn(finger: Finger, way: str, match: Match, picked: Json) -> None:
    """One step. The player knows which symbol must come in, but not which way round that is."""
    assert match.turn
    tile, button = f"tile {match.turn.row + 1}, {match.turn.column + 1}", finger.page.get_by_label
    if way == "cycle":
        finger.press(button(tile))
    elif way == "arrows":
        tried = picked["turn"] and (picked["turn"]["row"], picked["turn"]["column"])
        if tried == (match.turn.row, match.turn.column):
            finger.press(button(match.turn.direction, exact=True))
        else:
            finger.press(button(tile))
            finger.press(button("clockwise", exact=True))
    else:
        if way == "tray":  # Read in order, and the right one is counted by the caller.
            labels = finger.page.locator(".tray button").evaluate_all(
                "b => b.map(x => x.ariaLabel)"
            )
            finger.previews += labels.index(f"turn {tile} {match.turn.direction}") - 1
        finger.press(button(f"turn {tile} {match.turn.direction}"))


def serve_file(route: Route) -> None:
    path = route.request.url.removeprefix("http://trial.test/")
    if path:
        route.fulfill(path=ROOT / path)
        return
    sheets = [f"static/styles/{name}.css" for name in ("base", "tiles", "room", "acuity")]
    route.fulfill(
        content_type="text/html",
        body='<!doctype html><meta name="viewport" content="width=device-width">'
        + "".join(
            f'<link rel="stylesheet" href="{sheet}">'
            for sheet in (*sheets, "benchmarks/picking/ways.css")
        )
        + (ROOT / "templates/parts/sprite.html").read_text().partition("#}")[2]
        + '<div class="room"></div>',
    )


def main() -> None:
    rng, cases = Random(1), list[tuple[list[Json], Match]]()
    while len(cases) < MATCHES:
        (layout,) = deal(AcuitySettings(), rng)
        if found := matches(board := lay(layout.board), layout.pile[0]):
            cases.append((board_view(board), rng.choice(found)))
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
        page.route("**/*", serve_file)
        page.goto("http://trial.test/")
        print("way      taps  previews  mean s  90th percentile s")
        for way in ("pull", "cycle", "arrows", "tray"):
            fingers = [Finger(page, Random(seed)) for seed in range(MATCHES)]
            for finger, (laid, match) in zip(fingers, cases, strict=True):
                page.evaluate(
                    "async (args) => { const ways = await import('/benchmarks/picking/ways.js');"
                    "window.picker = ways.trial(...args); }",
                    [way, laid],
                )
                pick(finger, way, match)
            seconds = [finger.seconds for finger in fingers]
            print(
                f"{way:8} {mean(f.taps for f in fingers):4.2f} "
                f"{mean(f.previews for f in fingers):9.2f} "
                f"{mean(seconds):7.2f} {quantiles(seconds, n=10)[-1]:7.2f}"
            )


if __name__ == "__main__":
    main()
