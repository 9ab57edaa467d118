"""One live room: one task, one inbox, one alarm.

Each turn judges whatever is waiting on a draft, **commits it, and only then** adopts the new
state, sends views and answers. So nobody ever sees, or is told `ok` for, what a crash could undo.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from server.games.contract import Json
from server.games.refusal import Refusal
from server.games.seats import PlayerId
from server.games.timing import Ms
from server.rooms import lobby
from server.rooms.attendance import RELOAD_GRACE, Attendance
from server.rooms.audience import Audience, Viewer
from server.rooms.bots import Bots
from server.rooms.clock import Alarm, Clock, RoomClock
from server.rooms.dealer import Dealer, NextDeal
from server.rooms.draft import Draft, Receipt, next_deadline
from server.rooms.inbox import Inbox, Letter
from server.rooms.recovery import Recovered
from server.rooms.view import own_view, table_view
from server.rooms.wire import encode
from server.storage.database import Database

log = logging.getLogger(__name__)

RECOVERY_GRACE: Ms = 10_000
RETRY_AFTER: Ms = 1000
IDLE_AFTER: Ms = 600_000


@dataclass(frozen=True, slots=True)
class Services:
    """What all rooms share."""

    database: Database
    dealer: Dealer
    clock: Clock
    rng: Random


class Room:
    def __init__(self, found: Recovered, services: Services, on_idle: Callable[[], None]) -> None:
        self.state = found.room
        self._seq = found.seq
        self._ruled_until = found.now
        self._receipts = found.receipts
        self._services = services
        self._on_idle = on_idle
        self._clock = RoomClock(services.clock, reads=found.now)
        self._inbox = Inbox()
        self._audience = Audience()
        self._attendance = Attendance()
        self._bots = Bots(services.clock, services.rng, self.submit)
        self._next_deal = NextDeal(services.dealer)
        self._last_seen = found.now
        self._alarm: Alarm | None = None
        self._awake = asyncio.Event()
        for member in self.state.members:
            if not member.bot:
                self._attendance.gone_unless_back_by(member.id, found.now + RECOVERY_GRACE)
        self._awake.set()
        self._task = asyncio.create_task(self._run(), name=f"room {self.state.code}")

    def view(self, viewer: PlayerId | None) -> str:
        self._last_seen = self._clock.now()
        return encode(table_view(self.state) | own_view(self.state, viewer), self._clock.now())

    def connect(self, viewer: Viewer) -> None:
        self._audience.add(viewer)
        if viewer.seat:
            self._attendance.arrived(viewer.seat)
        self._awake.set()

    def disconnect(self, viewer: Viewer) -> None:
        self._audience.remove(viewer)
        self._last_seen = self._clock.now()
        if viewer.seat and not self._audience.includes(viewer.seat.id):
            self._attendance.gone_unless_back_by(viewer.seat.id, self._last_seen + RELOAD_GRACE)
        self._awake.set()

    def submit(self, letter: Letter, credit: Ms = 0) -> None:
        letter.stamp = self._clock.now() - credit
        letter.races = letter.fields["type"] in self.state.rules.races
        self._inbox.put(letter)
        self._awake.set()

    def close(self) -> asyncio.Task[None]:
        """Stops at once, which is safe at any moment for the same reason that a crash is."""
        self._bots.stop()
        self._next_deal.discard()
        if self._alarm:
            self._alarm.cancel()
        self._task.cancel()
        return self._task

    async def _run(self) -> None:
        while True:
            await self._awake.wait()
            self._awake.clear()
            self._set_alarm(at_least=0 if await self._turn() else RETRY_AFTER)

    async def _turn(self) -> bool:
        """Whether it was stored."""
        self._audience.admit()
        horizon = self._clock.now() - self._window()
        letters = self._inbox.take(horizon)
        stored = False
        try:
            answers = await self._judge_and_store(letters, horizon)
            stored = True
        except Refusal as unavailable:
            answers = [unavailable for _ in letters]
        except Exception:
            log.exception("Room %s could not take its turn", self.state.code)
            fault = Refusal("server-error", "Something went wrong on the server.")
            answers = [fault for _ in letters]
        table = table_view(self.state)
        self._audience.publish(self.state, table, self._seq, self._clock.now())
        for letter, answer in zip(letters, answers, strict=True):
            letter.answer(answer)
        self._look_ahead(table)
        return stored

    async def _judge_and_store(self, letters: list[Letter], horizon: Ms) -> list[Refusal | None]:
        draft = Draft(self.state, self._seq, self._ruled_until, self._services.clock.date())
        news = self._attendance.due(self._clock.now())
        draft.advance(letters[0].stamp if letters else horizon)
        if (room := news.applied_to(draft.room, draft.now)) is not draft.room:
            draft.change(room)
        accepted: set[Receipt] = set()
        answers = [await self._judge(draft, letter, accepted) for letter in letters]
        draft.advance(horizon)

        room = draft.room
        if draft.needs_storing:
            room = await self._services.database.write(draft.store)
        if room.game_number != self.state.game_number:
            self._receipts = set()
        self._receipts |= accepted
        self._attendance.forget(news)
        self.state, self._seq, self._ruled_until = room, draft.seq, draft.now
        return answers

    async def _judge(self, draft: Draft, letter: Letter, accepted: set[Receipt]) -> Refusal | None:
        receipt = letter.player, letter.id
        if receipt in self._receipts or receipt in accepted:
            return None
        draft.advance(letter.stamp)
        try:
            if letter.game_number not in (None, draft.room.game_number):
                raise Refusal("wrong-game", "The room has moved on to another game.")
            if letter.fields["type"] in lobby.COMMANDS:
                await self._host(draft, lobby.COMMANDS.read(letter.fields), receipt)
            else:
                draft.move(letter.fields, receipt)
        except Refusal as refusal:
            return refusal
        accepted.add(receipt)
        return None

    async def _host(self, draft: Draft, command: lobby.Command, receipt: Receipt) -> None:
        room = lobby.decide(draft.room, receipt[0], command)
        if not isinstance(command, lobby.Start):
            draft.change(room, receipt)
            return
        deal = await self._next_deal.take(room.rules, room.settings)
        draft.now = max(draft.now, self._clock.now())  # Any wait is not taken from the countdown.
        draft.start(room, deal, receipt)

    def _look_ahead(self, table: Json) -> None:
        self._bots.look(self.state, table)
        if self._audience and not self.state.running:
            self._next_deal.prepare(self.state.rules, self.state.settings)

    def _window(self) -> Ms:
        play = self.state.running
        return self._audience.longest_credit(play.seats.remaining) if play else 0

    def _set_alarm(self, at_least: Ms) -> None:
        if self._alarm:
            self._alarm.cancel()
        now, window = self._clock.now(), self._window()
        ruled = next_deadline(self.state), self._inbox.next_stamp()
        times = [at + window for at in ruled if at is not None]
        if (dropout := self._attendance.next_due()) is not None:
            times.append(dropout)
        if at_least:
            times.append(now)
        if not self._audience:
            if now >= self._last_seen + IDLE_AFTER:
                self._on_idle()
                return
            times.append(self._last_seen + IDLE_AFTER)
        if times:
            self._alarm = self._services.clock.alarm(
                max(min(times) - now, at_least), self._awake.set
            )
