"""Programs that play through the public API and socket, and through nothing else."""

import json
import uuid
from contextlib import ExitStack, suppress

import httpx
import jsonpatch
from websockets.sync.client import connect

from tests.support.waiting import PATIENCE_S, patiently
from tests.support.wire import check_frame, check_view


class Site:
    def __init__(self, url):
        self.url = url
        self._open = ExitStack()
        self.http = self._open.enter_context(
            # There is no TLS here, and loading the certificates would slow every test.
            httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE_S, verify=False)
        )

    def guest(self, name):
        response = self.http.post("/api/v1/players", json={"name": name})
        assert response.status_code == 201, response.text
        return Guest(self, **response.json())

    def socket(self, code, headers=None, *, watch=False):
        url = f"ws{self.url.removeprefix('http')}/api/v1/rooms/{code}/socket"
        opened = connect(
            url + "?watch=1" * watch, additional_headers=headers, proxy=None, max_queue=None
        )
        return self._open.enter_context(opened)

    def seat_players(self, game, names=("Ada", "Ben", "Cy"), *, start=True, **settings):
        """A seat for each name in a new room, hosted by the first, with no countdown."""
        guests = [self.guest(name) for name in names]
        code = guests[0].open_room(game, **{"countdown_s": 0, **settings})
        seats = [guest.join(code) for guest in guests]
        if start:
            seats[0].do("start")
            for seat in seats:
                seat.until(lambda view: view["phase"] != "lobby")
        return seats

    def close(self):
        self._open.close()


class Guest:
    def __init__(self, site, token, **player):
        self.site = site
        self.id, self.name, self.token = player["id"], player["name"], token
        self.headers = {"Authorization": f"Bearer {token}"}

    def at(self, site):
        """The same guest, by way of another server."""
        return Guest(site, self.token, id=self.id, name=self.name)

    def reading(self, language):
        """The same guest, asking for this language."""
        guest = self.at(self.site)
        guest.headers["Accept-Language"] = language
        return guest

    def open_room(self, game, **settings):
        body = {"game": game, "settings": settings}
        response = self.site.http.post("/api/v1/rooms", json=body, headers=self.headers)
        assert response.status_code == 201, response.text
        return response.json()["code"]

    def join(self, code, *, watch=False):
        return Seat(self, code, self.site.socket(code, self.headers, watch=watch))

    def results(self):
        return self.site.http.get(f"/api/v1/players/{self.id}/results").json()["results"]


class Seat:
    """One socket. `view` is what it has been sent so far, and `frames` is all that it has read."""

    def __init__(self, guest, code, socket):
        self.guest, self.id, self.code, self.socket = guest, guest.id, code, socket
        self.frames = []
        self.view = None
        assert self.receive()["type"] == "view", self.frames

    def receive(self):
        text = self.socket.recv(PATIENCE_S)
        self.frames.append(json.loads(text))
        message = json.loads(text)
        check_frame(message)
        if message["type"] == "view":
            self.view = message["view"]
        elif message["type"] == "patch":
            self.view = jsonpatch.apply_patch(self.view, message["patch"])
        if message["type"] in ("view", "patch"):
            check_view(self.view)
        return message

    def post(self, kind, **fields):
        """Sends a command without waiting, and gives its id."""
        command = {"id": uuid.uuid4().hex, "type": kind, **fields}
        self.socket.send(json.dumps(command))
        return command["id"]

    def answer(self):
        frames = (self.receive() for _ in patiently())
        return next(frame for frame in frames if frame["type"] in ("ok", "refused"))

    def ask(self, kind, **fields):
        command_id = self.post(kind, **fields)
        answer = self.answer()
        assert answer["id"] == command_id
        return answer

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ok", answer

    def refused(self, kind, **fields):
        """The reason for which the command is refused."""
        answer = self.ask(kind, **fields)
        assert answer["type"] == "refused", answer
        assert answer["message"]
        return answer["reason"]

    def until(self, holds):
        tries = patiently()  # Pings would keep a hopeless wait going for ever.
        while not holds(self.view):
            next(tries)
            self.receive()
        return self.view

    def catch_up(self):
        """The view once the room has taken a step, and so dealt with all that came before."""
        self.refused("nothing")
        return self.view

    def wait(self, seconds):
        """The view after so much time on the server's manual clock."""
        self._until_dealt()
        self.guest.site.clock.advance(seconds)
        return self._until_dealt()

    def _until_dealt(self):
        """Grids are made in real time, which the manual clock must not outrun."""
        self.catch_up()
        return self.until(lambda view: not view["dealing"])

    def rejoin(self):
        """The same player on a new socket, as after a reload or in a second tab."""
        return self.guest.join(self.code)

    def each(self, field):
        return [player[field] for player in self.view["players"]]

    def fetch(self):
        """The view over HTTP."""
        response = self.guest.site.http.get(
            f"/api/v1/rooms/{self.code}", headers=self.guest.headers
        )
        if response.is_success:
            check_view(response.json())
        return response.json()

    def entry(self, player=None):
        return next(one for one in self.view["players"] if one["id"] == (player or self).id)

    def close(self):
        """The room hears of it a moment after the socket is gone, so this waits for a request."""
        self.socket.close()
        with suppress(httpx.TransportError):  # The server may have been stopped.
            self.guest.site.http.get("/api/v1/nothing")
