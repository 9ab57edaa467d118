import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import HOST_NAME, Person
from tests.support.needs import program

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    executable = program(
        os.environ.get("CHROMIUM", "chromium"),
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        how="The browser tests need Chromium. Install it (on Debian: apt-get install chromium), "
        "or set CHROMIUM to its path.",
    )
    with sync_playwright() as playwright:
        # Plain http at a name that is not localhost, as on a home network: no secure context.
        yield playwright.chromium.launch(
            executable_path=executable,
            args=[f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1", "--no-proxy-server"],
        )


@pytest.fixture
def person(browser, server):
    """Opens a browser of its own for someone. An error in any console fails the test."""
    people = []

    def arrive(name, device="laptop", **options):
        people.append(Person(browser, server, name, device, **options))
        return people[-1]

    yield arrive
    for one in people:
        one.page.context.close()
    assert [error for one in people for error in one.errors] == []
