"""Firefox and WebKit, driven by WebDriver."""

from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path

from tests.platforms.process import client, first_answer, free_port, running
from tests.support.waiting import eventually

_FIREFOX_PREFERENCES = {
    "network.proxy.socks_remote_dns": True,
    # geckodriver switches off updates and most reporting. These are the rest, but for its
    # remote settings, which have no switch in a release and get no further than the proxy.
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.server": "",
}

# The buttons of WebKit's window would keep it wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: none; }"


class WebDriver:
    def __init__(self, http, capabilities):
        self._http, self._path = http, "/session"
        first_answer(http, "/status")
        session = self.post("", capabilities={"alwaysMatch": capabilities})
        self._path += f"/{session['sessionId']}"
        self.version = "{browserName} {browserVersion}".format(**session["capabilities"])

    def post(self, path, **body):
        return _value(self._http.post(self._path + path, json=body))

    def resize(self, size):
        """The size is the page's, and the window has bars around that."""
        bars = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.post("/window/rect", width=size["width"] + bars[0], height=size["height"] + bars[1])
        eventually(
            lambda: self.evaluate("() => ({width: innerWidth, height: innerHeight})") == size
        )

    def open(self, url):
        self.post("/url", url=url)

    def evaluate(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.post("/execute/sync", script=script, args=arguments)

    def set_cookie(self, name, value):
        self.post("/cookie", cookie={"name": name, "value": value, "path": "/"})

    def tap(self, x, y):
        """With a mouse, since neither driver has a finger."""
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        press = [{"type": half, "button": 0} for half in ("pointerDown", "pointerUp")]
        self._act("pointer", [move, *press])

    def type(self, text):
        halves = "keyDown", "keyUp"
        self._act("key", [{"type": half, "value": key} for key in text for half in halves])

    def _act(self, device, actions):
        self.post("/actions", actions=[{"type": device, "id": device, "actions": actions}])

    def screenshot(self):
        return b64decode(_value(self._http.get(f"{self._path}/screenshot")))


def _value(response):
    assert response.is_success, response.text
    return response.json()["value"]


@contextmanager
def firefox(installed, home, proxy_port, size, _touches):
    port = free_port()
    options = {
        "binary": str(installed / "bin/FirefoxApp/firefox"),
        "args": ["--headless"],
        "prefs": _FIREFOX_PREFERENCES,
    }
    proxy = {"proxyType": "manual", "socksProxy": f"127.0.0.1:{proxy_port}", "socksVersion": 5}
    with (
        running(
            [installed / "bin/geckodriver", "--port", port],
            home,
            MOZ_DISABLE_CONTENT_SANDBOX="1",  # Its old list of system calls fails on a new libc.
        ),
        client(port) as http,
    ):
        browser = WebDriver(http, {"moz:firefoxOptions": options, "proxy": proxy})
        # Firefox's own window is a page too, which is styled to be wider than a phone.
        browser.post("/moz/context", context="chrome")
        browser.evaluate("() => { document.documentElement.style.minWidth = 0; }")
        browser.post("/moz/context", context="content")
        browser.resize(size)
        yield browser


@contextmanager
def webkit(_installed, home, proxy_port, size, _touches):
    port = free_port()
    options = {
        "binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))),
        "args": [
            "--automation",
            f"--proxy=socks5://127.0.0.1:{proxy_port}",  # It ignores WebDriver's SOCKS setting.
        ],
    }
    styles = home / ".config/gtk-3.0/gtk.css"
    styles.parent.mkdir(parents=True)
    styles.write_text(_NARROW_TOOLBAR)
    display = "xvfb-run", "--auto-servernum", "--server-args=-screen 0 2048x1280x24"
    with (
        running(
            [*display, "WebKitWebDriver", f"--port={port}"],
            home,
            NO_AT_BRIDGE="1",
        ),
        client(port) as http,
    ):
        browser = WebDriver(http, {"webkitgtk:browserOptions": options})
        browser.resize(size)
        yield browser
