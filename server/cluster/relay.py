"""Sockets and questions for a room that another server owns.

Frames pass through untouched. When a link breaks, its sockets close so that they reconnect, which
brings a fresh view, and the commands that had no answer are sent again.

A question waits for as long as its link holds and the other server lives. Asking again after a set
time would only add to the work of an owner that is slow because it is busy.
"""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count

from redis.asyncio import Redis

from server.cluster.messages import (
    Answer,
    Ask,
    Connect,
    Dismiss,
    Hear,
    Leave,
    Listen,
    Message,
    Refused,
    Send,
)
from server.cluster.peer_bus import PeerBus
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.catalog import DEFAULT_LANGUAGE
from server.rooms.runtime.access import RoomAccess
from server.rooms.runtime.connection import ToClient, ToRoom
from server.rooms.runtime.registry import RoomRegistry
from server.rooms.runtime.room import Room
from server.storage.live.leases import LeaseLost, ServerId
from server.storage.people.players import Player


@dataclass(frozen=True, slots=True)
class _FarClient:
    bus: PeerBus
    server: ServerId
    socket: int
    language: str = DEFAULT_LANGUAGE

    def send(self, *frames: bytes) -> None:
        for frame in frames:
            self.bus.send(self.server, Send(self.socket, frame.decode()))

    def listen(self) -> None:
        self.bus.send(self.server, Listen(self.socket))

    def dismiss(self, refusal: Refusal | None) -> None:
        refused = Refused(refusal.reason, refusal.message) if refusal else None
        self.bus.send(self.server, Dismiss(self.socket, refused))


@dataclass(frozen=True, slots=True)
class _FarRoom:
    bus: PeerBus
    server: ServerId
    socket: int
    clients: dict[tuple[ServerId, int], ToClient]

    def hear(self, text: bytes | None) -> None:
        carried = None if text is None else b64encode(text).decode()
        self.bus.send(self.server, Hear(self.socket, carried))

    def leave(self) -> None:
        self.clients.pop((self.server, self.socket), None)
        self.bus.send(self.server, Leave(self.socket))


async def owned_room(registry: RoomRegistry, code: str) -> Room:
    """Raises LeaseLost unless this server may speak for the room."""
    room = await registry.room(code)
    room.require_ownership()
    return room


class Relay:
    def __init__(self, redis: Redis, me: ServerId, registry: RoomRegistry) -> None:
        self.bus = PeerBus(redis, me, self)
        self._registry = registry
        self._numbers = count()
        self._clients: dict[tuple[ServerId, int], ToClient] = {}
        """Sockets that end here, for rooms elsewhere."""
        self._rooms: dict[tuple[ServerId, int], ToRoom] = {}
        """Sockets that end elsewhere, for rooms here."""
        self._asked: dict[tuple[ServerId, int], asyncio.Future[Answer]] = {}
        self._answering: set[asyncio.Task[None]] = set()

    async def access(self, owner: ServerId, code: str, visitor: PlayerId | None) -> RoomAccess:
        access = await self._ask(owner, Ask(next(self._numbers), "access", code, visitor))
        assert isinstance(access, RoomAccess)
        return replace(access, server=owner)

    async def view(
        self, owner: ServerId, code: str, viewer: PlayerId | None, language: str
    ) -> bytes:
        view = await self._ask(owner, Ask(next(self._numbers), "view", code, viewer, language))
        assert isinstance(view, str)
        return view.encode()

    def connect(
        self, access: RoomAccess, client: ToClient, player: Player | None, seat: PlayerId | None
    ) -> ToRoom:
        assert access.server
        socket = next(self._numbers)
        self._clients[access.server, socket] = client
        self.bus.send(access.server, Connect(socket, access, player, seat, client.language))
        return _FarRoom(self.bus, access.server, socket, self._clients)

    def deliver(self, sender: ServerId, message: Message) -> None:
        """What comes for a socket or a question after its end is dropped."""
        match message:
            case Send() | Listen() | Dismiss():
                if client := self._clients.get((sender, message.socket)):
                    _tell(client, message)
            case Hear(socket, text):
                if room := self._rooms.get((sender, socket)):
                    room.hear(None if text is None else b64decode(text))
            case Leave(socket):
                if room := self._rooms.pop((sender, socket), None):
                    room.leave()
            case Connect():
                self._admit(sender, message)
            case Ask():
                task = asyncio.create_task(self._answer(sender, message))
                self._answering.add(task)
                task.add_done_callback(self._answering.discard)
            case Answer(question):
                asked = self._asked.get((sender, question))
                if asked and not asked.done():
                    asked.set_result(message)

    def note_living(self, servers: Collection[ServerId]) -> None:
        """The rooms of any other are free to be taken, so nothing waits for its answers."""
        self._give_up_asking({server for server, _ in self._asked}.difference(servers))

    def link_broke(self, peer: ServerId) -> None:
        self._give_up_asking({peer})
        # They are forgotten at once, since a patch that follows a lost one would spoil the view.
        for key in [key for key in self._clients if key[0] == peer]:
            self._clients.pop(key).dismiss(None)
        for key in [key for key in self._rooms if key[0] == peer]:
            self._rooms.pop(key).leave()
            _FarClient(self.bus, *key).dismiss(None)

    def _give_up_asking(self, servers: Collection[ServerId]) -> None:
        for server, question in self._asked:
            if server in servers:
                self.deliver(server, Answer(question, None))

    def _admit(self, sender: ServerId, new: Connect) -> None:
        client = _FarClient(self.bus, sender, new.socket, new.language)
        try:
            if room := self._registry.connect(new.access, client, new.player, new.seat):
                self._rooms[sender, new.socket] = room
            else:
                client.dismiss(None)
        except Refusal as refusal:
            client.dismiss(refusal)

    async def _ask(self, owner: ServerId, ask: Ask) -> RoomAccess | str:
        """Raises LeaseLost unless that server is there, and still the owner."""
        answer = self._asked[owner, ask.question] = asyncio.get_running_loop().create_future()
        self.bus.send(owner, ask)
        try:
            content: RoomAccess | str | Refused | None = (await answer).content
        finally:
            del self._asked[owner, ask.question]
        if content is None:
            raise LeaseLost
        if isinstance(content, Refused):
            raise Refusal(content.reason, content.message)
        return content

    async def _answer(self, sender: ServerId, ask: Ask) -> None:
        content: RoomAccess | str | Refused | None
        try:
            room = await owned_room(self._registry, ask.code)
            if ask.about == "access":
                content = room.access(ask.asker)
            else:
                content = room.view(ask.asker, ask.language).decode()
        except Refusal as refusal:
            content = Refused(refusal.reason, refusal.message)
        except LeaseLost:
            content = None
        self.bus.send(sender, Answer(ask.question, content))


def _tell(client: ToClient, message: Send | Listen | Dismiss) -> None:
    match message:
        case Send(_, frame):
            client.send(frame.encode())
        case Listen():
            client.listen()
        case Dismiss(_, refused):
            client.dismiss(Refusal(refused.reason, refused.message) if refused else None)
