"""A big screen on a room of programs, and what must hold of all that it shows.

Its page has a clock of its own, which stands still unless a test moves it. So a reveal can be
looked at step by step, however slow the machine is.
"""

import os
from pathlib import Path

from playwright.sync_api import expect

from server.typed_names import MAX_NAME_LENGTH
from tests.support.large_text import faults_at
from tests.support.stopped_clock import stop_clock

SOFA_FAULTS = Path(__file__).with_suffix(".js").read_text()

FULL_HD = {"width": 1920, "height": 1080}
OTHER_SIZES = {"width": 1280, "height": 720}, {"width": 3840, "height": 2160}

_NAMES = "Ada", "Ben", "Cy", "Dee", "Émile", "Farah", "Gus", "Hanako", "Ivo", "Jo", "Kwame", "Lucía"


def short_names(count):
    return [f"{_NAMES[n % len(_NAMES)]} {n // len(_NAMES) or ''}".strip() for n in range(count)]


def longest_names(count):
    return [f"{n} Wolfgang-Maximilian WWWWWWWWWWWWWW"[:MAX_NAME_LENGTH] for n in range(count)]


class BigScreen:
    def __init__(self, tv, code, language="en", label=""):
        """`tv` is a `Person` on that device. The label goes into the names of its screenshots."""
        self._open(tv, f"/rooms/{code}/screen", language, label)

    def _open(self, tv, path, language, label):
        self.tv, self.page, self._label = tv, tv.page, "-".join(filter(None, (label, language)))
        stop_clock(self.page)
        self.page.goto(f"{path}?language={language}")
        expect(self.page.locator(".screen main")).to_be_visible()

    def shows(self, what):
        """Waits for an element with this selector, which may be Playwright's `text=`."""
        expect(self.page.locator(".screen").locator(what).first).to_be_visible()

    def after(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def check(self, name, *, at_every_size=False):
        """Faults go into the TV's errors, so that one run shows them all."""
        name = f"{name}-{self._label}"
        for size in (*(OTHER_SIZES if at_every_size else ()), FULL_HD):
            faults = faults_at(self.page, size) + self.page.evaluate(SOFA_FAULTS)
            self.tv.errors += [f"{name} at {size['height']}p {fault}" for fault in faults]
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"tv-{name}.png", animations="disabled")


class ClubScreen(BigScreen):
    """A club's own, in its organizer's browser."""

    def __init__(self, tv, club, language="en", label=""):
        tv.signs_in_as(club.organizer)
        self._open(tv, f"{club.page}/screen", language, label)
