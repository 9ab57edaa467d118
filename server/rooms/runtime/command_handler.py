"""Passing one command to whoever decides it, and noting the outcome on a draft."""

import asyncio
import logging
from dataclasses import dataclass

from server.errors import Foul, Refusal
from server.games.kit.contract import Json
from server.games.kit.seats import require_host
from server.rooms.model import commands, hosting, lobby, membership, succession
from server.rooms.runtime.clock import RoomClock
from server.rooms.runtime.dealer import NextDeal
from server.rooms.runtime.inbox import Letter
from server.rooms.runtime.pending_change import Draft
from server.rooms.runtime.presence import Attendance
from server.rooms.runtime.receipts import Receipt, Receipts

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Judge:
    next_deal: NextDeal
    clock: RoomClock
    receipts: Receipts
    attendance: Attendance

    def has_heard(self, letter: Letter) -> bool:
        return (letter.player, letter.id) in self.receipts

    async def answer(self, draft: Draft, letter: Letter) -> Refusal | None:
        if self.has_heard(letter) or (letter.player, letter.id) in draft.receipts:
            return None
        draft.advance(letter.stamp)
        room, seq = draft.room, draft.seq
        try:
            await self._hear(draft, letter)
        except Refusal as refusal:
            if isinstance(refusal, Foul):
                draft.record(refusal.event)
            return refusal.with_traceback(None)
        except Exception:
            if draft.room is not room or draft.seq != seq:
                raise  # The draft is half written, and cannot be trusted.
            log.exception("Room %s could not judge %r", room.code, letter.fields["type"])
            return Refusal("server-error", "Something went wrong on the server.")
        return None

    async def _hear(self, draft: Draft, letter: Letter) -> None:
        """Raises Refusal before it changes anything."""
        room, receipt = draft.room, (letter.player, letter.id)
        if refusal := membership.objection(room, letter.player, wants_seat=False):
            raise refusal
        if letter.game_number not in (None, room.game_number):
            raise Refusal("wrong-game-number", "The room has moved on to another game.")
        if letter.fields["type"] in commands.COMMANDS:
            await self._room_command(draft, commands.COMMANDS.read(letter.fields), receipt)
        else:
            await self._move(draft, letter.fields, receipt)
        if draft.room.host_request and letter.player == draft.room.host:
            draft.change(succession.decline_request(draft.room))

    async def _move(self, draft: Draft, fields: Json, receipt: Receipt) -> None:
        command, play = draft.room.rules.commands.read(fields), draft.room.running
        if play is None:
            when = "is over" if draft.room.play else "has not started yet"
            raise Refusal("wrong-phase", f"The game {when}.")
        if play.paused_at is not None:
            raise Refusal("paused", "The game is paused.")
        case = play.state, receipt[0], command, play.time(draft.now)
        if fields["type"] in play.rules.slow_commands:
            draft.record(await asyncio.to_thread(play.rules.decide, *case), receipt)
        else:
            draft.record(play.rules.decide(*case), receipt)

    async def _room_command(
        self, draft: Draft, command: commands.Command, receipt: Receipt
    ) -> None:
        room, player = draft.room, receipt[0]
        if isinstance(command, commands.ByAnyMember):
            draft.change(hosting.take_part(room, player, command, draft.now), receipt)
            return
        require_host(room.host, player)
        if room.ended:
            raise Refusal("night-over", "This night has ended. Open a new room to play on.")
        if isinstance(command, commands.DuringGames):
            draft.change(room, receipt, hosting.interrupt(room, command))
        elif isinstance(command, commands.AnyTime):
            room, events = hosting.arrange(room, command)
            draft.change(room, receipt, events)
        elif isinstance(command, commands.Start):
            room = lobby.decide(room, command)
            deal = await self.next_deal.take(room)
            draft.now = max(draft.now, self.clock.now())  # A wait is not taken from the countdown.
            for missing in self.attendance.expected_back:  # Or they would seem to have taken part.
                room = membership.drop_out(room, missing, draft.now)
            draft.start(room, deal, receipt)
        else:
            room = lobby.decide(room, command)
            if isinstance(command, commands.Configure):
                await self.next_deal.dealer.check(room.settings)
            draft.change(room, receipt)
