"""An old Chromium inside Qt, driven by the DevTools protocol. It is too old for Playwright."""

import json
import re
import sys
from base64 import b64decode
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from tests.platforms.network import HOST_NAME
from tests.platforms.process import SLOW_S, client, first_answer, free_port, running


class Chromium:
    def __init__(self, socket, size, touches):
        self._socket, self._touches = socket, touches
        self._ids = count()
        self.version = re.search(r"Chrome/\S+", self.evaluate("() => navigator.userAgent"))[0]
        self._ask("Page.enable")
        self._ask("Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=touches)
        self._ask("Emulation.setTouchEmulationEnabled", enabled=touches)

    def _receive(self):
        return json.loads(self._socket.recv(SLOW_S))

    def _ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := self._receive()).get("id") != number:
            pass
        assert "result" in answer, answer
        return answer["result"]

    def open(self, url):
        self._ask("Page.navigate", url=url)
        while self._receive().get("method") != "Page.loadEventFired":
            pass

    def evaluate(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        answer = self._ask("Runtime.evaluate", expression=call, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def set_cookie(self, name, value):
        self._ask("Network.setCookie", name=name, value=value, url=f"http://{HOST_NAME}/")

    def tap(self, x, y):
        if self._touches:
            self._ask("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
            self._ask("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            return
        for half in ("mousePressed", "mouseReleased"):
            self._ask("Input.dispatchMouseEvent", type=half, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        self._ask("Input.insertText", text=text)

    def screenshot(self):
        return b64decode(self._ask("Page.captureScreenshot")["data"])


@contextmanager
def chromium(installed, home, proxy_port, size, touches):
    port = free_port()
    pyqt = next(installed.glob("PyQt?")).name
    window = Path(__file__).with_name("qt_window.py")
    flags = (
        f"--proxy-server=socks5://127.0.0.1:{proxy_port}",
        "--disable-background-networking",
        "--disable-gpu",
        "--no-sandbox",  # Its old list of system calls kills it on a new C library.
    )
    with (
        running(
            [sys.executable, "-P", window, pyqt, size["width"], size["height"]],
            home,
            PYTHONPATH=installed,
            QT_QPA_PLATFORM="offscreen",
            QT_QUICK_BACKEND="software",
            QTWEBENGINE_CHROMIUM_FLAGS=" ".join(flags),
            QTWEBENGINE_REMOTE_DEBUGGING=f"127.0.0.1:{port}",
        ),
        client(port) as http,
    ):
        (page,) = first_answer(http, "/json/list")
        address = page["webSocketDebuggerUrl"]
        with connect(address, proxy=None, max_size=None, ping_interval=None) as socket:
            yield Chromium(socket, size, touches)
