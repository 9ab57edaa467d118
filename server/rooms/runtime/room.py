"""One live room: one task, one inbox, one alarm.

Each turn judges whatever is waiting on a draft, **commits it, and only then** adopts the new
state, sends views and answers. So nobody ever sees, or is told `ok` for, what a crash could undo.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rooms.model import membership
from server.rooms.runtime.access import Door, door_of
from server.rooms.runtime.bots import Bots
from server.rooms.runtime.clock import Clock, RoomClock
from server.rooms.runtime.command_handler import Judge
from server.rooms.runtime.dealer import Dealer, NextDeal
from server.rooms.runtime.inbox import Inbox, Letter
from server.rooms.runtime.pending_change import Draft
from server.rooms.runtime.presence import RELOAD_GRACE, Attendance, News
from server.rooms.runtime.recovery import Recovered
from server.rooms.runtime.scheduler import RETRY_AFTER, Timekeeper
from server.rooms.sync.patches import encode
from server.rooms.sync.roster import Roster
from server.rooms.sync.view import own_view, table_view
from server.rooms.sync.viewers import Audience, Viewer
from server.storage.engine.database import Database
from server.storage.engine.writer import InDoubt, Unavailable
from server.storage.live.leases import Lease, LeaseLost
from server.storage.people.players import Player

log = logging.getLogger(__name__)

RECOVERY_GRACE: Ms = 10_000
"""After a restart the clocks wait this long, unless everyone is back or someone moves."""


@dataclass(frozen=True, slots=True)
class Services:
    """What all rooms share."""

    database: Database
    dealer: Dealer
    clock: Clock
    rng: Random


@dataclass(frozen=True, slots=True)
class Title:
    """This server's right to a room. A lone server needs no lease."""

    lease: Lease | None = None
    holds: Callable[[], bool] = lambda: True


class Room:
    def __init__(
        self, found: Recovered, title: Title, services: Services, on_closed: Callable[[], object]
    ) -> None:
        self._title = title
        self.state = found.room
        self._seq = found.seq
        self._ruled_until = found.now
        self._services = services
        self._clock = RoomClock(services.clock, reads=found.now)
        self._inbox = Inbox()
        self._audience = Audience()
        self._roster = Roster()
        self._attendance = Attendance()
        self._bots = Bots(services.clock, services.rng, self.submit)
        self._judge = Judge(
            NextDeal(services.dealer), self._clock, found.receipts, self._attendance
        )
        self._timekeeper = Timekeeper(
            self._clock, self._audience, self._attendance, self._inbox, self.wake
        )
        self._awake = asyncio.Event()
        self._expect_everyone_back()
        self.wake()
        self._task = asyncio.create_task(self._run(on_closed), name=f"room {self.state.code}")

    def require_title(self) -> None:
        """Without it, this state may be stale, and the room's next turn closes it."""
        if not self._title.holds():
            self.wake()
            raise LeaseLost

    def wake(self) -> None:
        self._awake.set()

    def door(self, visitor: PlayerId | None) -> Door:
        return door_of(self.state, visitor, is_known=visitor is not None and self.knows(visitor))

    def view(self, viewer: PlayerId | None) -> bytes:
        if refusal := membership.objection(self.state, viewer, wants_seat=False):
            raise refusal
        self._timekeeper.last_seen = now = self._clock.now()
        table = table_view(self.state, self._roster.people(self.state), now)
        return encode(table | own_view(self.state, viewer), self.state.game_time(now))

    def connect(self, viewer: Viewer) -> None:
        player, wants_seat = viewer.player, viewer.seat is not None
        if refusal := membership.objection(self.state, _id(player), wants_seat=wants_seat):
            raise refusal
        self._audience.require_space(self.state, viewer.seat)
        self._audience.add(viewer)
        if player and self._stands_for(viewer):
            self._attendance.arrived(player, wants_seat=wants_seat)
            if not self._attendance.expected_back:
                self._clock.release()
        self.wake()

    def disconnect(self, viewer: Viewer) -> None:
        self._audience.remove(viewer)
        self._timekeeper.last_seen = now = self._clock.now()
        player = self._stands_for(viewer)
        if player and all(self._stands_for(other) != player for other in self._audience):
            self._attendance.gone_unless_back_by(player, now + RELOAD_GRACE)
        self.wake()

    def submit(self, letter: Letter, sender: Viewer | None = None) -> None:
        if self._clock.held_for() and (
            self.state.member(letter.player) or letter.player == self.state.host
        ):
            self._clock.release()
        owed = sender.credit if sender and self.state.settings.fair_calls else 0
        letter.stamp = self._clock.now() - owed
        letter.races = letter.fields["type"] in self.state.rules.races
        self._inbox.put(letter)
        self.wake()

    def ponged(self, seat: PlayerId, round_trip: Ms) -> None:
        # During a game it waits for the next turn, or a busy server would make itself busier.
        if self._roster.note_ping(seat, round_trip) and not self.state.running:
            self.wake()

    def knows(self, player: PlayerId) -> bool:
        room = self.state
        watching = (viewer.player for viewer in self._audience)
        return player in room.hosts or player in map(_id, (*room.arrivals, *watching))

    def player_changed(self, player: Player, *, gone: bool) -> None:
        """Their name or their tokens have changed, so their sockets must say again who they are."""
        self._attendance.tell(partial(membership.rename, player=player))
        if gone:
            self._attendance.tell(partial(membership.leave, player=player.id))
        for viewer in self._audience:
            if _id(viewer.player) == player.id:
                viewer.dismiss(None)
        self.wake()

    def close(self) -> asyncio.Task[None]:
        """Stops at once, which is safe at any moment for the same reason that a crash is."""
        self._task.cancel()
        return self._task

    async def _run(self, on_closed: Callable[[], object]) -> None:
        try:
            while self._audience or self.state.running or not self._timekeeper.is_idle(self.state):
                await self._awake.wait()
                self._awake.clear()
                stored = await self._turn()
                self._timekeeper.set_alarm(self.state, retry=not stored)
        except (LeaseLost, InDoubt):
            # Nothing is answered. Sent again, each command meets the room as it was stored.
            log.warning("Room %s may have moved on without this server", self.state.code)
        except Exception:
            log.exception(
                "Room %s has closed, and will be read back from the database", self.state.code
            )
        finally:
            on_closed()
            self._bots.stop()
            self._judge.next_deal.discard()
            self._timekeeper.stop()
            for viewer in self._audience:
                viewer.dismiss(None)

    async def _turn(self) -> bool:
        """Whether it was stored."""
        self.require_title()
        self._audience.admit()
        began = self._clock.now()
        horizon = began - self._timekeeper.window(self.state)
        letters, news = self._inbox.take(horizon), self._attendance.due(began)
        draft = Draft(self.state, self._seq, self._ruled_until, self._services.clock.date)
        try:
            answers = await self._draw_up(draft, letters, news, horizon)
            await self._store_and_adopt(draft)
            self._attendance.forget(news)
            stored = True
        except InDoubt:
            raise
        except Unavailable as unavailable:
            # Time in which nobody can move is charged to nobody.
            self._clock.hold(began, RETRY_AFTER)
            self._inbox.rewind(horizon)
            answers = [None if self._judge.has_heard(one) else unavailable for one in letters]
            stored = False
        self._show(draft.touched)
        for letter, answer in zip(letters, answers, strict=True):
            letter.answer(answer)
        if self._audience and not self.state.running and not self.state.ended:
            self._judge.next_deal.prepare(self.state, self.wake)
        return stored

    async def _draw_up(
        self, draft: Draft, letters: list[Letter], news: list[News], horizon: Ms
    ) -> list[Refusal | None]:
        draft.advance(letters[0].stamp if letters else horizon)
        for item in news:
            draft.change(item.change(draft.room))
        answers = [await self._judge.answer(draft, letter) for letter in letters]
        if self._timekeeper.is_idle(self.state) and draft.room.running:
            draft.change(draft.room._replace(members=()), events=["resumed"])
        draft.advance(horizon)
        if not draft.entries:
            note_at = self._timekeeper.time_to_note(self.state)
            if note_at is not None and note_at <= draft.now:
                draft.record(None)
        return answers

    async def _store_and_adopt(self, draft: Draft) -> None:
        room = draft.room
        if draft.needs_storing:
            change, lease = None if draft.is_only_journal else draft.store, self._title.lease
            room = await self._services.database.write_turn(change, draft.entries, lease) or room
        if draft.entries:
            self._timekeeper.stored_until = draft.now
        if (room.running is None) != (self.state.running is None):
            has = "begun" if room.running else "ended"
            log.info("Room %s: game %d has %s", room.code, room.game_number, has)
        if room.game_number != self.state.game_number:
            self._judge.receipts.clear()
        self._judge.receipts.note(draft.entries)
        self.state, self._seq, self._ruled_until = room, draft.seq, draft.now

    def _show(self, touched: set[PlayerId] | None) -> None:
        room = self.state
        for viewer in self._audience if room.removed else ():
            if refusal := membership.objection(room, _id(viewer.player), wants_seat=False):
                self._audience.remove(viewer)
                viewer.dismiss(refusal)
        now = self._clock.now()
        table = table_view(room, self._roster.people(room), now)
        self._audience.publish(room, table, self._seq, room.game_time(now), touched)
        if not self._clock.held_for():
            self._bots.look(room, table)

    def _expect_everyone_back(self) -> None:
        room = self.state
        people = {member.id for member in room.members if not member.bot} | {room.host}
        for player in people.difference(room.away):
            self._attendance.gone_unless_back_by(player, self._clock.now() + RECOVERY_GRACE)
        if room.running:
            self._clock.hold(self._clock.now(), RECOVERY_GRACE)

    def _stands_for(self, viewer: Viewer) -> PlayerId | None:
        """A watcher's socket shows nobody's presence, unless it is that of a host with no seat."""
        player = _id(viewer.player)
        is_seatless_host = player in self.state.hosts and not self.state.member(player)
        return player if is_seatless_host else viewer.seat


def _id(player: Player | None) -> PlayerId | None:
    return player.id if player else None
