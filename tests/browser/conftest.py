import asyncio
import os
import shutil
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from server import resources
from server.i18n.catalog import language_codes
from server.web.pages.templating import templates_for
from tests.support.browsing import HOST_NAME, PATIENCE_MS, Person
from tests.support.clock import ManualClock
from tests.support.needs import program
from tests.support.pseudo_language import add_pseudo_language

expect.set_options(timeout=PATIENCE_MS)


class BrowserClock(ManualClock):
    """Pings alone follow real time, since a page that hears none takes its connection for dead."""

    def alarm(self, after, ring):
        if getattr(ring, "__name__", "") == "ping":
            return asyncio.get_running_loop().call_later(after / 1000, ring)
        return super().alarm(after, ring)

    def steady(self):
        """A page times reactions in real time, so after a jump it would seem to be lying."""
        return 0


@pytest.fixture
def clock(monkeypatch):
    # A clock that jumps would make any ping under way look slow, and hold calls back for it.
    monkeypatch.setattr("server.rooms.sync.round_trip.median_low", lambda _: 0)
    return BrowserClock()


@pytest.fixture(autouse=True)
def same_deal(monkeypatch):
    """However many deals a lobby has prepared and thrown away, the game gets this one."""
    monkeypatch.setattr(
        "server.rooms.runtime.dealer.Random", lambda _: Random(Random(1).getrandbits(256))
    )


@pytest.fixture(scope="session")
def locales(tmp_path_factory):
    copy = shutil.copytree(resources.LOCALES, tmp_path_factory.mktemp("i18n") / "locales")
    add_pseudo_language(copy)
    return copy


@pytest.fixture(scope="package", autouse=True)
def pseudo_language(locales):
    """On offer in the browser tests alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resources, "LOCALES", locales)
        forget_languages()
        yield
    forget_languages()


def forget_languages():
    language_codes.cache_clear()
    templates_for.cache_clear()


@pytest.fixture(scope="package")
def browser():
    """It must be gone before other tests run, since Playwright holds this thread's event loop."""
    executable = program(
        # The shell is Chromium with no windows of its own, which halves the time.
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        how="The browser tests need Chromium. Install it (on Debian: "
        "apt-get install chromium-headless-shell), or set CHROMIUM to its path.",
    )
    with sync_playwright() as playwright:
        # Plain http at a name that is not localhost, as on a home network: no secure context.
        yield playwright.chromium.launch(
            executable_path=executable,
            args=[
                f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1",
                "--no-proxy-server",
                "--disable-gpu",  # Without one, imitating it is far slower than doing without.
                "--disable-software-rasterizer",
                "--process-per-site",  # A second tab then finds its scripts loaded and compiled.
                "--in-process-gpu",
                # A room's page plays silence all the time, which this does in fewer, longer steps.
                "--audio-buffer-size=8192",
                # Few pages live long enough to repay an optimizing compiler.
                "--js-flags=--no-maglev --no-turbofan --min-semi-space-size=16",
            ],
        )


@pytest.fixture
def person(browser, server):
    """Opens a browser for someone. A console error or an axe violation fails the test."""
    people = []

    def arrive(name, device="laptop", **options):
        people.append(Person(browser, server, name, device, **options))
        return people[-1]

    yield arrive
    for one in people:
        one.page.context.close()
    errors = [error for one in people for error in one.errors]
    assert not errors, "\n".join(errors)
