"""What the tests of a device with several players share."""

import json

from websockets.sync.client import connect

PASSWORD = "correct horse"


def ask(browser, path="", **fields):
    """As a room's page does."""
    headers = {"Accept": "application/json"}
    return browser.post(f"/device/players{path}", data=fields, headers=headers)


def listed(browser):
    """Everyone on the device, with a star if current and a question mark if locked."""
    return [
        one["name"] + "*" * one["is_current"] + "?" * one["needs_password"]
        for one in browser.get("/device/players").json()["players"]
    ]


def with_password(server, browse, name):
    """Their own phone."""
    browser = browse(server, server.guest(name))
    browser.submit("/account/password", password=PASSWORD)
    return browser


def seat_of(browser, code, player, **headers):
    """Whom the room takes that socket for, or why it refuses it."""
    headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
    url = f"ws{browser.site.url.removeprefix('http')}/api/v1/rooms/{code}/socket?player={player}"
    with connect(url, additional_headers=headers, proxy=None, max_queue=None) as socket:
        while (frame := json.loads(socket.recv(20)))["type"] == "ping":
            pass
    return frame["view"]["you"] if frame["type"] == "view" else frame["reason"]
