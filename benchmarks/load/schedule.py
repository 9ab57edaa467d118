"""An open loop: commands fall due at random moments, however slow the server is to answer."""

import asyncio
from collections import deque
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import Protocol

_LAST_ANSWERS_WITHIN_S = 20


@dataclass(slots=True)
class TimedCommand:
    """One command, from when it was due until the last who hears of it has heard."""

    due: float
    heard: float = 0


class Sender(Protocol):
    def send(self, command: TimedCommand) -> bool:
        """Whether it had anything to send. If so it offers itself again once it is answered."""


class Schedule:
    """Rooms are used in rotation. A command that finds them all busy waits, and the wait counts."""

    def __init__(self, rng: Random) -> None:
        self.unanswered = 0
        self._rng = rng
        self._free: deque[Sender] = deque()
        self._overdue: deque[TimedCommand] = deque()

    def add(self, room: Sender) -> None:
        self._free.insert(self._rng.randint(0, len(self._free)), room)

    def answered(self, room: Sender) -> None:
        self.unanswered -= 1
        self._free.append(room)

    async def run(self, rate: float, seconds: float) -> list[TimedCommand]:
        commands = []
        due = perf_counter() + self._rng.expovariate(rate)
        end = due + seconds
        while due < end:
            while due <= min(perf_counter(), end):
                commands.append(TimedCommand(due))
                self._overdue.append(commands[-1])
                due += self._rng.expovariate(rate)
            await self._send_overdue()
        return commands

    async def drain(self) -> int:
        """How many commands never got their answer."""
        give_up_at = perf_counter() + _LAST_ANSWERS_WITHIN_S
        while (self.unanswered or self._overdue) and perf_counter() < give_up_at:
            await self._send_overdue()
        return self.unanswered + len(self._overdue)

    async def _send_overdue(self) -> None:
        for _ in range(len(self._free)):
            if not self._overdue:
                break
            room = self._free.popleft()
            if room.send(self._overdue[0]):
                self._overdue.popleft()
                self.unanswered += 1
            else:
                self._free.append(room)
        await asyncio.sleep(0.001)  # The finest step of the loop's timers.
