"""Bots at the table. They get a player's view and send a player's commands, and nothing else."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random

from server.errors import Refusal
from server.games.kit.contract import Json, Move
from server.games.kit.seats import PlayerId
from server.rooms.model.state import RoomState
from server.rooms.runtime.clock import Alarm, Clock
from server.rooms.runtime.inbox import Letter
from server.rooms.sync.patches import as_sent
from server.rooms.sync.view import own_view


@dataclass(frozen=True, slots=True)
class _Intention:
    moment: Hashable
    alarm: Alarm | None


class Bots:
    def __init__(self, clock: Clock, rng: Random, submit: Callable[[Letter], None]) -> None:
        self._clock = clock
        self._rng = rng
        self._submit = submit
        self._intentions: dict[PlayerId, _Intention] = {}

    def look(self, room: RoomState, table: Json) -> None:
        play = room.running
        if play is None or play.rules.bot is None or play.paused_at is not None:
            self.stop()
            return
        for player in play.players:
            if not player.bot or player.id in play.seats.left:
                continue
            view = table | own_view(room, player.id)
            moment = room.game_number, play.rules.bot.moment(view, player.id)
            if player.id in self._intentions and self._intentions[player.id].moment == moment:
                continue
            self._drop_intention(player.id)
            move = play.rules.bot.move(as_sent(view), player.id, player.bot, self._rng)
            alarm = self._intend(player.id, room.game_number, move) if move else None
            self._intentions[player.id] = _Intention(moment, alarm)

    def stop(self) -> None:
        for player in list(self._intentions):
            self._drop_intention(player)

    def _intend(self, player: PlayerId, game_number: int, move: Move) -> Alarm:
        def answered(_: Refusal | None) -> None:
            self._drop_intention(player)  # Whatever the answer, it is time to think again.

        letter = Letter(player, secrets.token_hex(6), game_number, move.command, answered)
        return self._clock.alarm(move.after, lambda: self._submit(letter))

    def _drop_intention(self, player: PlayerId) -> None:
        intention = self._intentions.pop(player, None)
        if intention and intention.alarm:
            intention.alarm.cancel()
