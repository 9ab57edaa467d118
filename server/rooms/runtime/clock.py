"""The only source of time for live play, so that tests can bring their own."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol

from server.games.kit.timing import Ms


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> Ms:
        return time.monotonic_ns() // 1_000_000

    def date(self) -> datetime:
        return datetime.now(UTC)

    def alarm(self, after: Ms, ring: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(after / 1000, ring)


class MovableAlarm:
    """Most moves put it later, which costs nothing until the old moment comes."""

    def __init__(self, clock: Clock, ring: Callable[[], object]) -> None:
        self._clock = clock
        self._ring = ring
        self._wanted_at: Ms | None = None
        self._set: tuple[Ms, Alarm] | None = None

    def set(self, after: Ms | None) -> None:
        if after is None:
            self._wanted_at = None
            return
        self._wanted_at = self._clock.now() + after
        if self._set is None or self._wanted_at < self._set[0]:
            self.cancel()
            self._set = self._wanted_at, self._clock.alarm(after, self._go_off)

    def cancel(self) -> None:
        if self._set:
            self._set[1].cancel()
        self._set = None

    def _go_off(self) -> None:
        self._set = None
        if self._wanted_at is None:
            return
        if (left := self._wanted_at - self._clock.now()) > 0:
            self.set(left)
        else:
            self._ring()


class RoomClock:
    """A room's own time. It goes on from the last stored moment, so downtime costs nobody."""

    def __init__(self, clock: Clock, reads: Ms) -> None:
        self.source = clock
        self._reads = reads
        self._runs_from = clock.now()

    def now(self) -> Ms:
        passed = self.source.now() - self._runs_from
        return self._reads + passed if passed > 0 else self._reads

    def hold(self, at: Ms, duration: Ms) -> None:
        self._reads, self._runs_from = at, self.source.now() + duration

    def held_for(self) -> Ms:
        return max(0, self._runs_from - self.source.now())

    def release(self) -> None:
        self._runs_from = min(self._runs_from, self.source.now())
