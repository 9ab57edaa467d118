"""One live room, which is one task that works in steps.

Only that task changes the room's state, so nothing here needs a lock. Sockets, bots and the alarm
only leave something for it, in the inbox or the presence queue, and wake it.

A step takes all that is due and judges it on a `PendingChange`. It commits that change, and only
then adopts the new state, sends the views, and answers the commands, in that order. So nobody ever
sees, or is told `ok` for, something that a crash could undo. If the database is away, the change is
dropped and its commands are refused. If it is uncertain whether the commit happened, or whether
this server still owns the room, the room closes without answering, and is read back from the
database. That is also why a room can be stopped at any moment.

There are three kinds of time, all in whole milliseconds.

The server's clock (`Clock`) stops only while the process does, and means nothing after a restart.
It sets alarms and measures round trips, and none of its readings is stored.

The room's clock (`RoomClock`) stamps commands and the journal. It goes on from the last stored
moment, and stands still while the database is away and while players come back after a restart or a
freeze, so downtime costs nobody any time. The rules follow it at a distance. A command counts from
when it was sent, so one that is still on its way may come before one that has arrived. A step
therefore rules only up to the horizon (see fair_calls.py). What has been ruled on is final: a
command that is stamped before it counts from where the rules are.

The game's clock (`Play.time`) is the room's clock less the game's pauses. It is the only time that
the rules see, and the timers in a view are read by it.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rooms.model import gathering, membership
from server.rooms.model.events import LeftIdle
from server.rooms.model.state import RoomState
from server.rooms.runtime.access import RoomAccess, access_to
from server.rooms.runtime.auto_host import AutoHost
from server.rooms.runtime.bots import Bots
from server.rooms.runtime.clock import RoomClock
from server.rooms.runtime.command_handler import Answers, CommandHandler
from server.rooms.runtime.experience import with_experience
from server.rooms.runtime.fair_calls import FairCalls
from server.rooms.runtime.inbox import Inbox, QueuedCommand
from server.rooms.runtime.next_deal import NextDeal
from server.rooms.runtime.ownership import Ownership
from server.rooms.runtime.pending_change import PendingChange
from server.rooms.runtime.presence import RELOAD_GRACE, PresenceChange, PresenceQueue
from server.rooms.runtime.publisher import Publisher
from server.rooms.runtime.recovery import Recovered
from server.rooms.runtime.revisions import as_revised, is_stale
from server.rooms.runtime.scheduler import RETRY_AFTER, Scheduler
from server.rooms.runtime.services import RoomServices
from server.rooms.sync.viewers import Viewer, Viewers
from server.storage.engine.writer import InDoubt, Unavailable
from server.storage.live.leases import LeaseLost
from server.storage.live.revisions import Revised
from server.storage.people.accounts import Change
from server.storage.people.players import Player

log = logging.getLogger(__name__)

RECOVERY_GRACE: Ms = 10_000
"""After a restart or a freeze, clocks wait this long, unless all are back or someone moves."""


class Room:
    def __init__(
        self,
        found: Recovered,
        ownership: Ownership,
        services: RoomServices,
        on_closed: Callable[[], object],
    ) -> None:
        self._ownership = ownership
        self.state = found.room
        self._seq = found.seq
        self._ruled_until = found.now
        self._latest_revision = found.room.revision
        self._services = services
        self._auto_host = services.auto_hosts[found.room.policy.kind] if found.room.policy else None
        self._clock = RoomClock(services.clock, reads=found.now)
        self._inbox = Inbox()
        self._viewers = Viewers()
        self._presence = PresenceQueue()
        self._bots = Bots(services.clock, services.rng, self.submit)
        next_deal = NextDeal(services.dealer, self.wake)
        self._handler = CommandHandler(next_deal, self._clock, found.receipts, self._presence)
        self._fair_calls = FairCalls(self._clock, self._viewers)
        self._scheduler = Scheduler(
            self._clock, self._viewers, self._presence, self._inbox, self._fair_calls, self.wake
        )
        self._publisher = Publisher(self._clock, self._viewers, self._fair_calls, next_deal)
        self._awake = asyncio.Event()
        self._expect_everyone_back()
        self.wake()
        self._task = asyncio.create_task(self._run(on_closed), name=f"room {self.state.code}")

    def require_ownership(self) -> None:
        """Without it, this state may be stale, and the room's next step closes it."""
        if not self._ownership.holds():
            self.wake()
            raise LeaseLost

    def wake(self) -> None:
        self._awake.set()

    def now(self) -> Ms:
        return self._clock.now()

    def access(self, visitor: PlayerId | None) -> RoomAccess:
        return access_to(self.state, visitor, is_known=visitor is not None and self.knows(visitor))

    def view(self, viewer: PlayerId | None, language: str) -> bytes:
        if refusal := membership.entry_refusal(self.state, viewer, wants_seat=False):
            raise refusal
        self._scheduler.last_seen = self._clock.now()
        return self._publisher.whole_view(self.state, viewer, language)

    def connect(self, viewer: Viewer) -> None:
        player, wants_seat = viewer.player, viewer.seat is not None
        if refusal := membership.entry_refusal(self.state, _id(player), wants_seat=wants_seat):
            raise refusal
        self._viewers.require_space(self.state, self._stands_for(viewer))
        self._viewers.add(viewer)
        self._note_big_screens(viewer)
        if player and self._stands_for(viewer):
            self._presence.arrived(player, wants_seat=wants_seat)
            if self._presence.is_everyone_back:
                self._clock.release()
        self.wake()

    def disconnect(self, viewer: Viewer) -> None:
        self._viewers.remove(viewer)
        self._note_big_screens(viewer)
        self._scheduler.last_seen = self._clock.now()
        if player := self._stands_for(viewer):
            self._look_for(player)
        self.wake()

    def submit(self, queued: QueuedCommand) -> None:
        if self._clock.held_for() and (
            self.state.member(queued.player) or queued.player == self.state.host
        ):
            self._clock.release()
            self.wake()
        room, now = self.state, self._clock.now()
        queued.stamp = self._scheduler.earliest_arrival(room, now)
        queued.races = queued.fields["type"] in room.rules.races
        if queued.sender:
            self._fair_calls.credit(room, queued, queued.sender, now)
        self._inbox.put(queued)
        if queued.races and queued.stamp > self._fair_calls.horizon(room, now):
            # A step would only find that it must wait.
            self._scheduler.set_alarm(room, retry=False)
        else:
            self.wake()

    def ponged(self, seat: PlayerId, round_trip: Ms) -> None:
        # During a game it waits for the next step, or a busy server would make itself busier.
        if self._publisher.roster.note_ping(seat, round_trip) and not self.state.running:
            self.wake()
        if seat in self._presence.unheard:
            self._presence.unheard.remove(seat)
            if self._presence.is_everyone_back:
                self._clock.release()
                self.wake()

    def knows(self, player: PlayerId) -> bool:
        room = self.state
        watching = (viewer.player for viewer in self._viewers)
        return player in room.hosts or player in map(_id, (*room.arrivals, *watching))

    def player_changed(self, change: Change) -> None:
        """After a change to their name or tokens, their sockets must say again who they are."""
        player = change.player
        self._presence.tell(partial(membership.rename, player=player))
        if change.is_deleted:
            self._presence.tell(partial(membership.leave, player=player.id))
        for viewer in self._viewers:
            if _id(viewer.player) == player.id and not change.is_only_avatar:
                viewer.dismiss(None)
        self.wake()

    def revised(self, change: Revised) -> None:
        """If it is concerned, its next step reads its club and its results again."""
        if change.concerns(self.state.code, self.state.club.id if self.state.club else None):
            self._latest_revision = max(self._latest_revision, change.revision)
            self.wake()

    def close(self) -> asyncio.Task[None]:
        """Stops at once, which is safe at any moment for the same reason that a crash is."""
        self._task.cancel()
        return self._task

    async def _run(self, on_closed: Callable[[], object]) -> None:
        self._services.clock.watch(self._after_freeze)
        try:
            while self._viewers or self.state.running or not self._scheduler.is_idle(self.state):
                await self._awake.wait()
                self._awake.clear()
                if self._scheduler.is_behind:
                    continue  # The alarm is about to ring, once the sockets have been read.
                stored = await self._step()
                self._scheduler.set_alarm(self.state, retry=not stored)
        except (LeaseLost, InDoubt):
            # Nothing is answered. Sent again, each command meets the room as it was stored.
            log.warning("Room %s may have moved on without this server", self.state.code)
        except Exception:
            log.exception(
                "Room %s has closed, and will be read back from the database", self.state.code
            )
        finally:
            on_closed()
            self._services.clock.unwatch(self._after_freeze)
            self._bots.stop()
            self._handler.next_deal.discard()
            self._scheduler.stop()
            self._fair_calls.stop()
            for viewer in self._viewers:
                viewer.dismiss(None)

    async def _step(self) -> bool:
        """Judges, stores and shows all that is due. It gives False if the database was away."""
        self.require_ownership()
        has_newcomers = self._viewers.admit()
        began = self._clock.now()
        horizon = self._fair_calls.horizon(self.state, began)
        batch, updates = self._inbox.take(horizon), self._presence.due(began)
        first = batch[0].stamp if batch else horizon
        batch[:0] = self._handler.take_deferred()
        date, content = self._services.clock.date, self._services.dealer.content
        pending = PendingChange(
            self.state, self._seq, self._ruled_until, date, content, self._auto_host
        )
        try:
            pending.advance(first)
            answers = await self._prepare(pending, batch, updates, horizon)
            await self._store_and_adopt(pending)
            self._presence.forget(updates)
            stored = True
        except InDoubt:
            raise
        except Unavailable as unavailable:
            # Time in which nobody can move is charged to nobody.
            self._clock.hold(began, RETRY_AFTER)
            self._inbox.rewind(horizon)
            self._handler.take_deferred()
            answers = [(it, None if self._handler.has_stored(it) else unavailable) for it in batch]
            stored = False
        answers += self._look_ahead()
        for queued, _ in answers:
            queued.answer_is_coming()
        view = self._publisher.publish(self.state, self._seq, pending, has_newcomers=has_newcomers)
        for line in pending.chat if stored else ():
            self._viewers.pass_on(line)
        if not self._clock.held_for():
            self._bots.look(self.state, view)
        for queued, answer in answers:
            queued.answer(answer)
        return stored

    def _look_ahead(self) -> Answers:
        """Has the next deal made, unless nobody is there to wait for it."""
        handler = self._handler
        if self._viewers:
            is_start_waiting = bool(handler.deferred) or gathering.is_due(self.state)
            handler.next_deal.prepare(self.state, is_start_waiting=is_start_waiting)
            return []
        handler.next_deal.discard()
        return handler.cancel_starts()

    async def _prepare(
        self,
        pending: PendingChange,
        batch: list[QueuedCommand],
        updates: list[PresenceChange],
        horizon: Ms,
    ) -> Answers:
        for update in updates:
            pending.change(update.change(pending.room))
        if is_stale(pending.room, self._latest_revision):
            pending.revise(await self._services.database.read(as_revised, pending.room))
        answers = await self._handler.answer_all(pending, batch)
        if self._scheduler.is_idle(self.state) and pending.room.running:
            pending.record(LeftIdle())
        pending.advance(horizon)
        if self._auto_host:
            await self._start_if_gathered(pending, self._auto_host)
            pending.advance(horizon)
        if not pending.entries:
            note_at = self._scheduler.time_to_note(self.state)
            if note_at is not None and note_at <= pending.now:
                pending.record(None)
        return answers

    async def _start_if_gathered(self, pending: PendingChange, auto_host: AutoHost) -> None:
        if pending.closing:  # A game that was called off is gathered for again.
            pending.change(pending.room)
        if not gathering.may_start(pending.room, self.state):
            return
        lobby = gathering.gathered(pending.room)
        # It is soon known whether someone whose socket has closed is only reloading.
        if lobby.people.isdisjoint(self._presence.expected_back):
            opening = await auto_host.read_opening(self._services.database, lobby)
            await self._handler.start_by_itself(pending, lobby, opening)

    async def _store_and_adopt(self, pending: PendingChange) -> None:
        if pending.needs_reading:
            await self._services.database.read(pending.read_ahead)
        room = pending.room
        if pending.needs_storing:
            change = None if pending.is_only_journal else partial(self._store, pending)
            lease = self._ownership.lease
            room = await self._services.database.write_step(change, pending.entries, lease) or room
        if pending.entries:
            self._scheduler.stored_until = pending.now
        if (room.running is None) != (self.state.running is None):
            has = "begun" if room.running else "ended"
            log.info("Room %s: game %d has %s", room.code, room.game_number, has)
        if room.game_number != self.state.game_number:
            self._handler.receipts.clear()
            self._handler.doubts.clear()
        self._handler.receipts.note(pending.entries)
        before = self.state
        self.state, self._seq, self._ruled_until = room, pending.seq, pending.now
        if gathering.is_due(room) and not gathering.is_due(before):
            self.wake()
        if room.spectators is not before.spectators:  # Other sockets now stand for these people.
            for player in (room.spectators ^ before.spectators) & room.people:
                self._look_for(player)

    def _store(self, pending: PendingChange, db: Connection) -> RoomState:
        room = pending.store(db)
        has_news = pending.closing or room.members != self.state.members
        return with_experience(db, room) if has_news else room

    def _after_freeze(self) -> None:
        """A laptop that has slept may have lost its network, so this is much like a restart."""
        if play := self.state.running:
            self._clock.hold(self._clock.now(), RECOVERY_GRACE)
            self._bots.stop()
            self._presence.unheard = set(play.seats.connected - play.seats.bots)
            for viewer in self._viewers:  # Only a new pong shows that a socket is still alive.
                viewer.latency.pings.forget_unanswered()
            self._viewers.ping()
            self._publisher.correct_timers()
            self.wake()

    def _expect_everyone_back(self) -> None:
        room = self.state
        for player in room.people.union(room.hosts[-1:]).difference(room.away):
            self._presence.gone_unless_back_by(player, self._clock.now() + RECOVERY_GRACE)
        if room.running and not room.follows_date:
            self._clock.hold(self._clock.now(), RECOVERY_GRACE)

    def _note_big_screens(self, changed: Viewer) -> None:
        if changed.player and changed.seat is None:
            owners = frozenset(it.player.id for it in self._viewers if it.player and not it.seat)
            self._presence.tell(lambda room: room._replace(at_big_screen=owners))

    def _look_for(self, player: PlayerId) -> None:
        if any(self._stands_for(viewer) == player for viewer in self._viewers):
            self._presence.stays(player)
        else:
            self._presence.gone_unless_back_by(player, self._clock.now() + RELOAD_GRACE)

    def _stands_for(self, viewer: Viewer) -> PlayerId | None:
        """A watcher's socket shows only the presence of a spectator, or of a host with no seat."""
        room, player = self.state, _id(viewer.player)
        is_seatless = player in room.spectators or (
            player in room.hosts and not room.member(player)
        )
        return player if is_seatless else viewer.seat


def _id(player: Player | None) -> PlayerId | None:
    return player.id if player else None
