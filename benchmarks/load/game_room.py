"""A room of players on the public socket, who keep their views and time what they hear."""

import asyncio
from collections import Counter
from itertools import cycle
from time import perf_counter

import orjson

from benchmarks.faults.room_driver import facts
from benchmarks.load.light_socket import LightSocket
from benchmarks.load.moves import Players
from benchmarks.load.schedule import Schedule, TimedCommand
from benchmarks.serving import Api, Guest, Json, apply_patch

PODIUM_S = 5
_COMPARISONS = 5
"""A clock may run out between fetching a view and comparing it, but not so often in a row."""


class Client:
    socket: LightSocket

    def __init__(self, guest: Guest, room: "GameRoom") -> None:
        self.guest = guest
        self.view: Json = {}
        self.seq = -1
        self._room = room

    async def join(self, url: str) -> None:
        self._seated = asyncio.Event()
        path = f"/api/v1/rooms/{self._room.code}/socket"
        self.socket = LightSocket(f"ws{url.removeprefix('http')}{path}", self._hear)
        await self.socket.open(self.guest.headers)
        await self._seated.wait()

    def _hear(self, frame: bytes) -> None:
        message = orjson.loads(frame)
        match message["type"]:
            case "ping":
                self.socket.send(b'{"type":"pong","n":%d}' % message["n"])
                return
            case "patch":
                apply_patch(self.view, message["patch"])
                if b"/ping_ms" in frame and len(message["patch"]) == 1:
                    return  # No command's doing, though it has the number of the last one.
            case "view":
                self.view = message["view"]
                self._seated.set()
            case _:
                self._room.answered(self, message)
                return
        if message["seq"] > self.seq:
            self.seq = message["seq"]
            self._room.heard(self.seq)


class GameRoom:
    """It has one command under way at a time, and plays one game after another."""

    def __init__(
        self, code: str, guests: list[Guest], players: Players, tally: Counter[str]
    ) -> None:
        self.code = code
        self.clients = {guest.id: Client(guest, self) for guest in guests}
        self.sent = 0
        self._players = players
        self._tally = tally
        self._rematch_at: float | None = None
        self._command = TimedCommand(0)
        self._seq_before = self._seq_after = -1
        self._schedule: Schedule | None = None

    async def join(self, *urls: str) -> None:
        """The players take these servers in turn."""
        self._command = TimedCommand(0)
        await asyncio.gather(*map(Client.join, self.clients.values(), cycle(urls)))

    def follow(self, schedule: Schedule) -> None:
        self._schedule = schedule
        schedule.add(self)

    def send(self, command: TimedCommand) -> bool:
        latest = max(self.clients.values(), key=lambda client: client.seq)
        view = latest.view
        if view["phase"] == "finished" and self._rematch_at is None:
            self._tally[f"games finished, {'unrated' if view['unrated'] else 'rated'}"] += 1
            self._rematch_at = perf_counter() + PODIUM_S
        if view["phase"] in ("lobby", "finished"):
            if self._rematch_at and perf_counter() < self._rematch_at:
                return False
            move, self._rematch_at = (view["host"], {"type": "start"}), None
        elif (found := self._players.next_move(view)) is None:
            return False
        else:
            move = found
        self.sent += 1
        self._command, self._seq_before, self._seq_after = command, latest.seq, -1
        envelope = {"id": f"{self.sent:020}", "game_number": view["game_number"]}
        self._tally[move[1]["type"]] += 1
        self.clients[move[0]].socket.send(orjson.dumps(move[1] | envelope))
        return True

    def heard(self, seq: int) -> None:
        """The sender's answer follows its patch, so it tells which patches were the command's."""
        if self._seq_before < seq and (self._seq_after < 0 or seq <= self._seq_after):
            self._command.heard = perf_counter()

    def answered(self, client: Client, answer: Json) -> None:
        assert self._schedule
        self._command.heard, self._seq_after = perf_counter(), client.seq
        if answer["type"] != "ok":
            self._tally[f"refused as {answer['reason']}"] += 1
        self._schedule.answered(self)

    async def wrong_views(self, api: Api) -> int:
        """How many clients have lost their socket, or patched their way to the wrong view."""
        wrong = 0
        for client in self.clients.values():
            for _ in range(_COMPARISONS):
                path = f"/api/v1/rooms/{self.code}"
                fetched = await api.http.get(path, headers=client.guest.headers)
                if not client.socket.is_closed and facts(fetched.json()) == facts(client.view):
                    break
            else:
                wrong += 1
        return wrong
