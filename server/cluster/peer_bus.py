"""Messages between servers, over pub/sub, which may lose any of them.

So the batches from one server to another are numbered, and go at least once a second. Messages
arrive in order and whole, or else both ends hear that their link has broken. The sender must hear
it too, since only it knows of a socket or a question whose first message was lost.
"""

import asyncio
import logging
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Annotated, Protocol

import orjson
from pydantic import Field, TypeAdapter, ValidationError
from redis.asyncio import Redis
from redis.exceptions import RedisError

from server.cluster.messages import Message, Missed
from server.storage.live.leases import ServerId

log = logging.getLogger(__name__)

BEAT_S = 1
MOST_SILENT_BEATS = 3
_RETRY_S = 0.5

_Carried = Annotated[Message | Missed, Field(discriminator="type")]
_BATCH = TypeAdapter(tuple[ServerId, int, list[_Carried]])
"""The sender, the batch's number, and its messages."""


class Recipient(Protocol):
    def deliver(self, sender: ServerId, message: Message) -> None: ...

    def link_broke(self, peer: ServerId) -> None: ...


@dataclass(slots=True)
class _Link:
    sent: int = 0
    heard: int = 0
    silent_beats: int = 0
    """Counted in our own beats, so that a pause of ours is not taken for their silence."""
    unsent: list[_Carried] = field(default_factory=list)


class PeerBus:
    def __init__(self, redis: Redis, me: ServerId, recipient: Recipient) -> None:
        self.jobs = self._listen, self._publish, self._beat
        self._redis = redis
        self._me = me
        self._recipient = recipient
        self._links: defaultdict[ServerId, _Link] = defaultdict(_Link)
        self._due: set[ServerId] = set()
        self._has_unsent = asyncio.Event()

    def send(self, to: ServerId, message: _Carried) -> None:
        self._links[to].unsent.append(message)
        self._due.add(to)
        self._has_unsent.set()

    async def flush(self) -> None:
        due, self._due = self._due, set()
        pipeline = self._redis.pipeline(transaction=False)
        for peer in due:
            link = self._links[peer]
            link.sent += 1
            pipeline.publish(_channel(peer), orjson.dumps((self._me, link.sent, link.unsent)))
            link.unsent = []
        try:
            await pipeline.execute()
        except RedisError as error:
            log.error("Could not reach Redis: %s", error)
            await asyncio.sleep(_RETRY_S)

    async def _publish(self) -> None:
        """One task does it all, which keeps the order and needs one connection."""
        while await self._has_unsent.wait():
            self._has_unsent.clear()
            await self.flush()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(BEAT_S)
            for peer, link in list(self._links.items()):
                link.silent_beats += 1
                if link.silent_beats > MOST_SILENT_BEATS:
                    del self._links[peer]
                    self._recipient.link_broke(peer)
            self._due |= {self._me, *self._links}  # Hearing our own shows that we are listening.
            self._has_unsent.set()

    async def _listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(_channel(self._me))
                    silent_beats = 0
                    while silent_beats <= MOST_SILENT_BEATS:  # One long wait would count a pause.
                        message = await subscription.get_message(timeout=BEAT_S)
                        silent_beats = 0 if message else silent_beats + 1
                        if message and message["type"] == "message":
                            self._receive(message["data"])
            except RedisError:
                await asyncio.sleep(_RETRY_S)

    def _receive(self, data: bytes) -> None:
        try:
            batch = _BATCH.validate_json(data)
        except ValidationError:
            # It counts as lost, so the next batch from its sender shows a gap.
            log.error("Could not read a batch. Do all the servers run the same release?")
        else:
            self._open(*batch)

    def _open(self, sender: ServerId, number: int, messages: list[_Carried]) -> None:
        link = self._links[sender]
        has_gap, link.heard, link.silent_beats = number != link.heard + 1, number, 0
        if has_gap:
            self._report_loss(sender)
        for message in messages:
            try:
                if isinstance(message, Missed):
                    self._recipient.link_broke(sender)
                else:
                    self._recipient.deliver(sender, message)
            except Exception:
                log.exception("Could not take %r from server %s", message.type, sender)
                self._report_loss(sender)
                return

    def _report_loss(self, sender: ServerId) -> None:
        log.warning("Messages from server %s were lost", sender)
        self.send(sender, Missed())
        self._recipient.link_broke(sender)


def _channel(server: ServerId) -> str:
    return f"gamenight:{server}"
