"""Asking every route of the app, with every id of a scene, and noting what each answer tells."""

import json
import re
from collections import defaultdict
from itertools import product
from typing import NamedTuple

from fastapi.dependencies.utils import get_flat_params
from fastapi.routing import iter_route_contexts

from tests.support.waiting import PATIENCE_S
from tests.web.browsers import Browser, words

DECOYS = {
    "club": "c0ffee000000",
    "night": "c0ffee000001",
    "player": "c0ffee000002",
    "game_id": "99999",
    "code": "ZZZZZ",
}
"""For each kind of id, one that names nothing."""

_KINDS = {"club_id": "club", "night_id": "night"} | {kind: kind for kind in DECOYS}
_KINDS |= dict.fromkeys(("player_id", "member", "member_id"), "player")
_FIXED = {"game": "acuity", "name": "acuity", "variation": "solitaire", "number": "1"}
_FIXED |= dict.fromkeys(
    ("invitation", "address", "token"), "c0ffee000003"
)  # A true one lets anyone in.
_FIXED |= {"magazine_id": "first-strokes", "version": "1", "language": "en", "folder": "room"}
_FIXED |= {"drill_name": "turn"}
_ENDS_THE_SESSION = re.compile("/sign-out|/account/delete|/device/forget")


class Ask(NamedTuple):
    method: str
    route: str
    values: tuple[tuple[str, str], ...]
    """Each goes in the path if that has a place for it, and else in the query and the form."""


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: str

    @property
    def gist(self):
        """Without the address that was asked for, which every page repeats."""
        return self.status, words(self.body)

    def has(self, text):
        return any(
            text in part and re.search(rf"{text}\b", part)
            for part in (self.body, *self.headers.values())
        )


class Walk:
    """`ids` has the scene's ids of each kind, and `viewers` a guest, or None, for each role.

    `fixed` has the one value to give a parameter of that name, such as the game.
    """

    def __init__(self, site, ids, viewers, **fixed):
        self.site, self.viewers, self.fixed = site, viewers, _FIXED | fixed
        self.ids = {kind: [*map(str, ids[kind]), decoy] for kind, decoy in DECOYS.items()}
        self.answers = defaultdict(dict)

    def go(self, outsiders):
        """Only outsiders send forms, or the scene would not last.

        And they are first at the sockets, since anyone who gets in brings a room back to life.
        """
        asks = list(self._asks())
        forms = [ask for ask in asks if ask.method != "GET"]
        last = [ask for ask in forms if _ENDS_THE_SESSION.match(ask.route)]
        self._send(self.viewers, [ask for ask in asks if ask.method == "GET"])
        self._send(outsiders, [ask for ask in forms if ask not in last])
        for role in sorted(self.viewers, key=lambda role: role not in outsiders):
            for code in self.ids["code"]:
                self._watch(role, code)
        self._send(outsiders, last)
        return self.answers

    def _asks(self):
        for route in iter_route_contexts(self.site.app.routes):
            for method in sorted((route.methods or set()) - {"HEAD"}):
                yield from self._asks_of(method, route)

    def _asks_of(self, method, route):
        in_path = re.findall("{(.*?)}", route.path_format)
        dependant = getattr(route, "dependant", None)
        fields = [*get_flat_params(dependant), *dependant.body_params] if dependant else []
        others = [one.alias for one in fields if one.alias in _KINDS and one.alias not in in_path]
        for names in (in_path, *([*in_path, other] for other in dict.fromkeys(others))):
            for values in product(*map(self._values, names)):
                yield Ask(method, route.path_format, tuple(zip(names, values, strict=True)))

    def _values(self, name):
        """A parameter that is not known here is tried with an id and a decoy of each kind."""
        if name in self.fixed:
            return [self.fixed[name]]
        if name in _KINDS:
            return self.ids[_KINDS[name]]
        return [*(ids[0] for ids in self.ids.values()), *DECOYS.values()]

    def _send(self, roles, asks):
        for role in sorted(roles):
            with Browser(self.site, self.viewers[role]) as browser:
                browser.headers["Accept-Encoding"] = "identity"
                cookies = dict(browser.cookies)
                for ask in asks:
                    self.answers[role][ask] = _answer(browser, ask)
                    browser.cookies = cookies  # A form may have made them someone else.

    def _watch(self, role, code):
        guest = self.viewers[role]
        socket = self.site.socket(code, guest and guest.headers, watch=True)
        text = socket.recv(PATIENCE_S)
        socket.close()
        is_refused = json.loads(text)["type"] == "refused"
        ask = Ask("SOCKET", "/api/v1/rooms/{code}/socket", (("code", code),))
        self.answers[role][ask] = Answer(404 if is_refused else 200, {}, text)


def _answer(browser, ask):
    values = dict(ask.values)
    rest = {name: value for name, value in values.items() if f"{{{name}}}" not in ask.route}
    path, form = ask.route.format(**values), None if ask.method == "GET" else rest
    response = browser.request(ask.method, path, params=rest, data=form, follow_redirects=False)
    is_picture = response.headers.get("content-type") == "image/png"
    return Answer(response.status_code, dict(response.headers), "" if is_picture else response.text)
