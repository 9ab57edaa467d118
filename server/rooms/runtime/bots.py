"""The bots in a room. They get a player's view and send a player's commands, and nothing else."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random

from server.errors import Refusal
from server.games.kit.contract import Move
from server.games.kit.seats import PlayerId
from server.rooms.model.state import RoomState
from server.rooms.runtime.clock import Alarm, Clock
from server.rooms.runtime.inbox import QueuedCommand
from server.rooms.sync.patches import as_sent
from server.rooms.sync.view import own_view
from server.rooms.sync.view_types import SharedFields


@dataclass(frozen=True, slots=True)
class _PlannedMove:
    moment: Hashable
    alarm: Alarm | None


class Bots:
    def __init__(self, clock: Clock, rng: Random, submit: Callable[[QueuedCommand], None]) -> None:
        self._clock = clock
        self._rng = rng
        self._submit = submit
        self._planned: dict[PlayerId, _PlannedMove] = {}

    def look(self, room: RoomState, shared: SharedFields) -> None:
        play = room.running
        if not (play and play.seats.bots and play.rules.bot) or play.paused_at is not None:
            self.stop()
            return
        for player in play.players:
            if not player.strength or player.id in play.seats.left:
                continue
            view = {**shared, **own_view(room, player.id)}
            moment = room.game_number, play.rules.bot.moment(view, player.id)
            if player.id in self._planned and self._planned[player.id].moment == moment:
                continue
            self._cancel_plan(player.id)
            move = play.rules.bot.move(as_sent(view), player.id, player.strength, self._rng)
            alarm = self._plan(player.id, room.game_number, move) if move else None
            self._planned[player.id] = _PlannedMove(moment, alarm)

    def stop(self) -> None:
        for player in list(self._planned):
            self._cancel_plan(player)

    def _plan(self, player: PlayerId, game_number: int, move: Move) -> Alarm:
        def answered(_: Refusal | None) -> None:
            self._cancel_plan(player)  # Whatever the answer, it is time to think again.

        queued = QueuedCommand(player, secrets.token_hex(6), game_number, move.command, answered)
        return self._clock.alarm(move.after, lambda: self._submit(queued))

    def _cancel_plan(self, player: PlayerId) -> None:
        planned = self._planned.pop(player, None)
        if planned and planned.alarm:
            planned.alarm.cancel()
