"""Passing each command to whoever decides it, and noting the outcome on a pending change.

A command that needs a part of the deal that is not made yet is deferred, and judged again in each
later step, so that the room goes on meanwhile. Its sender's later commands wait behind it, except
for those that put an end to the wait.
"""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from server.errors import Foul, Refusal
from server.games.kit.contract import Settings, TimedInput
from server.games.kit.dealing import NotDealtYet
from server.games.kit.seats import require_host
from server.i18n.message import message
from server.priority import BackgroundThread
from server.rooms.model import (
    chat,
    commands,
    gathering,
    hosting,
    lobby,
    member_commands,
    membership,
    moderation,
    succession,
)
from server.rooms.model.events import Overclaimed, PracticeBegan
from server.rooms.model.state import RoomState
from server.rooms.runtime.auto_host import Opening
from server.rooms.runtime.clock import RoomClock
from server.rooms.runtime.fair_calls import Doubts
from server.rooms.runtime.inbox import QueuedCommand
from server.rooms.runtime.next_deal import NextDeal
from server.rooms.runtime.pending_change import PendingChange
from server.rooms.runtime.presence import PresenceQueue
from server.rooms.runtime.receipts import Receipt, Receipts
from server.rooms.sync.viewers import ChatLine
from server.typed_names import chosen_name

log = logging.getLogger(__name__)

Answers = list[tuple[QueuedCommand, Refusal | None]]

_END_A_WAIT = frozenset({"cancel_start", "abandon", "leave"})

_SLOW_COMMANDS = BackgroundThread("slow commands")
"""All rooms take turns on it, since each busy thread would take the interpreter from the loop."""


@dataclass(frozen=True, slots=True)
class CommandHandler:
    next_deal: NextDeal
    clock: RoomClock
    receipts: Receipts
    presence: PresenceQueue
    doubts: Doubts = field(default_factory=Doubts)
    deferred: list[QueuedCommand] = field(default_factory=list)

    def has_stored(self, queued: QueuedCommand) -> bool:
        return (queued.player, queued.id) in self.receipts

    async def answer_all(self, pending: PendingChange, batch: list[QueuedCommand]) -> Answers:
        if event := self.next_deal.due_event(pending.room):
            pending.record(event)
        answers: Answers = []
        waiting, deferred = deque(batch), self.deferred
        while waiting:
            queued = waiting.popleft()
            ends_a_wait = queued.fields["type"] in _END_A_WAIT
            if deferred and not ends_a_wait and any(it.player == queued.player for it in deferred):
                deferred.append(queued)
                continue
            try:
                refusal = await self._answer(pending, queued)
            except NotDealtYet:
                deferred.append(queued)
                continue
            if ends_a_wait and refusal is None:
                if queued.fields["type"] == "cancel_start":
                    answers += self.cancel_starts()
                waiting.extendleft(reversed(self.take_deferred()))
            answers.append((queued, refusal))
        return answers

    async def start_by_itself(
        self, pending: PendingChange, room: RoomState, opening: Opening
    ) -> None:
        """Does nothing if a fresh deal is not made yet. The room is woken when it is."""
        if opening.wait and (later := gathering.put_off(pending.room, pending.now + opening.wait)):
            pending.change(later)
            return
        with suppress(NotDealtYet):
            deal = await self.next_deal.opening(room) if opening.deal is None else opening.deal
            room = gathering.with_others(room, opening.latecomers, opening.rivals, pending.now)
            self._start_with(pending, room, opening.settings or room.settings, deal, None)
            if opening.source_id:
                pending.note_source(opening.source_id)

    def take_deferred(self) -> list[QueuedCommand]:
        taken = self.deferred.copy()
        self.deferred.clear()
        return taken

    def cancel_starts(self) -> Answers:
        starts = [queued for queued in self.deferred if queued.fields["type"] == "start"]
        self.deferred[:] = [queued for queued in self.deferred if queued not in starts]
        return [
            (queued, Refusal("canceled", message("refused-start-canceled"))) for queued in starts
        ]

    async def _answer(self, pending: PendingChange, queued: QueuedCommand) -> Refusal | None:
        if self.has_stored(queued) or (queued.player, queued.id) in pending.receipts:
            return None
        pending.advance(queued.stamp)
        room, seq = pending.room, pending.seq
        try:
            await self._handle(pending, queued)
        except Refusal as refusal:
            if isinstance(refusal, Foul):
                pending.record(refusal.event)
            return refusal.with_traceback(None)
        except NotDealtYet:
            raise
        except Exception:
            if pending.room is not room or pending.seq != seq:
                raise  # The change is half written, and cannot be trusted.
            log.exception("Room %s could not judge %r", room.code, queued.fields["type"])
            return Refusal("server-error", message("refused-server-error"))
        return None

    async def _handle(self, pending: PendingChange, queued: QueuedCommand) -> None:
        """Raises Refusal before it changes anything."""
        room, receipt = pending.room, (queued.player, queued.id)
        if refusal := membership.entry_refusal(room, queued.player, wants_seat=False):
            raise refusal
        if queued.game_number not in (None, room.game_number):
            raise Refusal("wrong-game-number", message("refused-another-game"))
        if queued.fields["type"] in commands.COMMANDS:
            command = commands.COMMANDS.read(queued.fields)
            if isinstance(command, commands.ByAnyMember | commands.Say):
                self._member_command(pending, command, queued)
            elif room.policy and isinstance(command, commands.Start):
                pending.change(gathering.ask_for_rematch(room, queued.player, pending.now), receipt)
            else:
                await self._host_command(pending, command, receipt)
        else:
            await self._move(pending, queued, receipt)
            self._weigh_claim(pending, queued)
        if pending.room.host_request and queued.player == pending.room.host:
            pending.change(succession.decline_request(pending.room))

    async def _move(self, pending: PendingChange, queued: QueuedCommand, receipt: Receipt) -> None:
        command, play = pending.room.rules.commands.read(queued.fields), pending.room.running
        if play is None:
            why = (
                message("refused-game-over")
                if pending.room.play
                else message("refused-not-started")
            )
            raise Refusal("wrong-phase", why)
        if play.paused_at is not None:
            raise Refusal("paused", message("refused-paused"))
        if isinstance(command, TimedInput):
            left = 0 if queued.earliest is None else max(0, pending.now - queued.earliest)
            command = command.model_copy(update={"credit_left": left})
        case = play.state, receipt[0], command, play.time(pending.now)
        if queued.fields["type"] in play.rules.slow_commands:
            deciding = _SLOW_COMMANDS.submit(play.rules.decide, *case)
            pending.record(await asyncio.wrap_future(deciding), receipt)
        else:
            pending.record(play.rules.decide(*case), receipt)

    def _weigh_claim(self, pending: PendingChange, queued: QueuedCommand) -> None:
        if queued.is_explained is None or not pending.room.running:
            return
        if self.doubts.note(queued.player, is_explained=queued.is_explained):
            pending.record(Overclaimed(queued.player))

    def _member_command(
        self,
        pending: PendingChange,
        command: commands.ByAnyMember | commands.Say,
        queued: QueuedCommand,
    ) -> None:
        room, receipt, socket = pending.room, (queued.player, queued.id), queued.sender
        assert socket, "A bot only makes moves"
        assert socket.player
        if isinstance(command, commands.Say):
            room, text = chat.say(room, queued.player, command.text, pending.now)
            pending.say(room, ChatLine(socket, queued.player, text), receipt)
        elif command == commands.SetSeat(playing=True) and socket.seat is None:
            raise Refusal("not-seated", message("refused-seat-on-big-screen"))
        else:
            room = member_commands.decide(room, socket.player, command, pending.now)
            pending.change(room, receipt)

    async def _host_command(
        self, pending: PendingChange, command: commands.ByHost, receipt: Receipt
    ) -> None:
        room = pending.room
        require_host(room.host, receipt[0])
        succession.require_authority(room, command)
        if isinstance(command, commands.Rename):
            command = commands.Rename(player=command.player, name=chosen_name(command.name))
        if isinstance(command, commands.Moderation):
            # People go on chatting once the night is over, and its names stay in its history.
            pending.change(moderation.decide(room, command), receipt)
            return
        if room.ended:
            raise Refusal("night-over", message("refused-night-over"))
        if isinstance(command, commands.DuringGames):
            events = hosting.interrupt(room, command)
            if isinstance(command, commands.AddTime):
                room = room._replace(time_added=room.time_added + 1)
            pending.change(room, receipt, events)
        elif isinstance(command, commands.AnyTime):
            room, events = hosting.arrange(room, command)
            pending.change(room, receipt, events)
        elif isinstance(command, commands.Start):
            room = lobby.decide(room, command)
            self._start(pending, room, await self.next_deal.opening(room), receipt)
        elif isinstance(command, commands.Practice):
            self._start_practice(pending, lobby.decide(room, command), receipt)
        else:
            room = lobby.decide(room, command)
            if isinstance(command, commands.Configure):
                await self.next_deal.dealer.check(room.settings)
            pending.change(room, receipt)

    def _start(
        self, pending: PendingChange, room: RoomState, deal: Any, receipt: Receipt | None
    ) -> None:
        # A wait for the deal is not taken from the countdown.
        pending.now = max(pending.now, self.clock.now())
        for missing in self.presence.expected_back:  # Or they would seem to have taken part.
            room = membership.drop_out(room, missing, pending.now)
        pending.start(room, deal, receipt)

    def _start_practice(self, pending: PendingChange, room: RoomState, receipt: Receipt) -> None:
        settings = lobby.practice_settings(room)
        assert room.rules.deal
        deal = room.rules.deal(settings, self.next_deal.dealer.new_rng())
        self._start_with(pending, room, settings, deal, receipt)
        pending.record(PracticeBegan())

    def _start_with(
        self,
        pending: PendingChange,
        room: RoomState,
        settings: Settings,
        deal: Any,
        receipt: Receipt | None,
    ) -> None:
        """Only the game has these settings. The room keeps its own for the next."""
        self._start(pending, room._replace(settings=settings), deal, receipt)
        pending.change(pending.room._replace(settings=room.settings))
