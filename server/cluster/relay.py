"""Sockets and questions for a room that another server owns.

Frames pass through untouched. When a link breaks, its sockets close so that they reconnect, which
brings a fresh view, and the commands that had no answer are sent again.
"""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from itertools import count
from typing import Any

from redis.asyncio import Redis

from server.cluster.peer_bus import PeerBus
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.rooms.runtime.access import RoomAccess
from server.rooms.runtime.connection import ToClient, ToRoom
from server.storage.live.leases import LeaseLost, ServerId
from server.storage.people.players import Player

_ANSWER_WITHIN_S = 1

Connect = Callable[[RoomAccess, ToClient, Player | None, PlayerId | None], ToRoom | None]
Answer = Callable[[str, str, PlayerId | None], Awaitable[Any]]


@dataclass(frozen=True, slots=True)
class _FarClient:
    bus: PeerBus
    server: ServerId
    socket: int

    def send(self, frame: bytes) -> None:
        self.bus.send(self.server, "send", self.socket, frame.decode())

    def listen(self) -> None:
        self.bus.send(self.server, "listen", self.socket)

    def dismiss(self, refusal: Refusal | None) -> None:
        self.bus.send(self.server, "dismiss", self.socket, refusal and refusal.args)


@dataclass(frozen=True, slots=True)
class _FarRoom:
    bus: PeerBus
    server: ServerId
    socket: int
    forget: Callable[[tuple[ServerId, int]], object]

    def hear(self, text: bytes | None) -> None:
        carried = None if text is None else b64encode(text).decode()  # It may not even be UTF-8.
        self.bus.send(self.server, "hear", self.socket, carried)

    def leave(self) -> None:
        self.forget((self.server, self.socket))
        self.bus.send(self.server, "leave", self.socket)


class Relay:
    def __init__(self, redis: Redis, me: ServerId, connect: Connect, answer: Answer) -> None:
        self.bus = PeerBus(redis, me, self)
        self._connect_here = connect
        self._answer_here = answer
        self._numbers = count()
        self._clients: dict[tuple[ServerId, int], ToClient] = {}
        """Sockets that end here, for rooms elsewhere."""
        self._rooms: dict[tuple[ServerId, int], ToRoom] = {}
        """Sockets that end elsewhere, for rooms here."""
        self._asked: dict[int, asyncio.Future[tuple[Any, ...]]] = {}
        self._answering: set[asyncio.Task[None]] = set()

    async def ask(self, owner: ServerId, question: str, code: str, asker: PlayerId | None) -> Any:
        """Raises TimeoutError unless that server is there, and still the owner."""
        number = next(self._numbers)
        answered = self._asked[number] = asyncio.get_running_loop().create_future()
        self.bus.send(owner, "ask", number, question, code, asker)
        try:
            answer, refused = await asyncio.wait_for(answered, _ANSWER_WITHIN_S)
        finally:
            del self._asked[number]
        if refused:
            raise Refusal(*refused)
        return answer

    def connect(
        self, access: RoomAccess, client: ToClient, player: Player | None, seat: PlayerId | None
    ) -> ToRoom:
        assert access.server
        socket = next(self._numbers)
        self._clients[access.server, socket] = client
        self.bus.send(
            access.server, "connect", socket, asdict(access), player and asdict(player), seat
        )
        return _FarRoom(self.bus, access.server, socket, self._clients.pop)

    def deliver(self, sender: ServerId, kind: str, number: int, *fields: Any) -> None:
        """The number is a question's or a socket's. What comes after its end is dropped."""
        key = sender, number
        if key in self._clients and kind in ("send", "listen", "dismiss"):
            self._to_client(self._clients[key], kind, *fields)
        elif kind == "hear" and key in self._rooms:
            self._rooms[key].hear(None if fields[0] is None else b64decode(fields[0]))
        elif kind == "leave" and key in self._rooms:
            self._rooms.pop(key).leave()
        elif kind == "connect":
            access, player, seat = fields
            far = _FarClient(self.bus, sender, number)
            self._admit(far, RoomAccess(**access), player and Player(**player), seat)
        elif kind == "ask":
            task = asyncio.create_task(self._answer(sender, number, *fields))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        elif kind == "answer" and number in self._asked and not self._asked[number].done():
            self._asked[number].set_result(fields)

    def link_broke(self, peer: ServerId) -> None:
        for (server, _), client in self._clients.items():
            if server == peer:
                client.dismiss(None)
        for key in [key for key in self._rooms if key[0] == peer]:
            self._rooms.pop(key).leave()
            _FarClient(self.bus, *key).dismiss(None)

    def _to_client(self, client: ToClient, kind: str, content: Any = None) -> None:
        if kind == "send":
            client.send(content.encode())
        elif kind == "listen":
            client.listen()
        else:
            client.dismiss(content and Refusal(*content))

    def _admit(
        self, client: _FarClient, access: RoomAccess, player: Player | None, seat: PlayerId | None
    ) -> None:
        try:
            if room := self._connect_here(access, client, player, seat):
                self._rooms[client.server, client.socket] = room
            else:
                client.dismiss(None)
        except Refusal as refusal:
            client.dismiss(refusal)

    async def _answer(
        self, sender: ServerId, number: int, question: str, code: str, asker: PlayerId | None
    ) -> None:
        try:
            answer = await self._answer_here(question, code, asker)
        except Refusal as refusal:
            self.bus.send(sender, "answer", number, None, refusal.args)
        except LeaseLost:
            pass  # Having no answer, the asker looks for the owner again.
        else:
            self.bus.send(sender, "answer", number, answer, None)
