"""`.ci/platforms` runs this folder once for each browser, which it names in the environment.

No file here is called test_*.py, so that an ordinary run of pytest collects none of them.
"""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from server import resources
from tests.browser.conftest import clock, same_deal  # noqa: F401 (they are fixtures)
from tests.platforms.chromium import chromium
from tests.platforms.device import Device
from tests.platforms.network import closed_network
from tests.platforms.webdriver import firefox, webkit
from tests.support.screens import DEVICES

ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


@pytest.fixture(scope="session", autouse=True)
def pages_keep_their_errors(tmp_path_factory):
    copies = tmp_path_factory.mktemp("resources")
    static = shutil.copytree(resources.STATIC, copies / "static")
    shutil.copy(Path(__file__).with_name("keep-errors.js"), static)
    templates = shutil.copytree(resources.TEMPLATES, copies / "templates")
    base = templates / "base.html"
    script = '<script src="{{ static }}/keep-errors.js"></script>'
    base.write_text(base.read_text().replace("<head>", f"<head>{script}"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resources, "STATIC", static)
        patch.setattr(resources, "TEMPLATES", templates)
        yield


@pytest.fixture(scope="session")
def network():
    with closed_network() as network:
        yield network


@pytest.fixture(scope="session")
def browsers(network, tmp_path_factory):
    """One for each kind of device. They are slow to start, so the tests share them."""
    name = os.environ["BROWSER_NAME"]
    launch = ENGINES[name.partition("-")[0]]
    installed = Path(os.environ["PLATFORMS_CACHE"], name)
    with ExitStack() as stack:
        started = {}
        for kind in ("phone", "tv"):
            size, touches = DEVICES[kind]["viewport"], DEVICES[kind].get("has_touch", False)
            home = tmp_path_factory.mktemp(kind)
            started[kind] = stack.enter_context(
                launch(installed, home, network.port, size, touches)
            )
        print(started["tv"].version)
        yield started
    if network.refused:
        print("\nThe browser was kept from reaching", ", ".join(sorted(network.refused)))


@pytest.fixture
def devices(browsers, network, server):
    """A phone and a TV. Their faults are told together at the end, so that one run shows all."""
    network.open_port = server.port
    folder = Path(os.environ["SCREENSHOTS"], os.environ["BROWSER_NAME"])
    folder.mkdir(parents=True, exist_ok=True)
    devices = [Device(browser, kind, server, folder) for kind, browser in browsers.items()]
    yield devices
    for device in devices:
        device.leave()
    if faults := [fault for device in devices for fault in device.faults]:
        pytest.fail("\n".join(faults), pytrace=False)
