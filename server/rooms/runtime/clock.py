"""The only source of time for live play, so that tests can bring their own.

Nobody is charged for time in which the server could not hear them. Two things see to that.

The clock stands still while the event loop does. It runs only a little way past its last
heartbeat, so a process that is stopped, asleep or stuck wakes up at nearly the time it left off.

An alarm rings only after the sockets have been read once more. So whatever reached the machine
before a deadline is in the room before that deadline is ruled on, however busy the loop was.
"""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol

from server.games.kit.timing import Ms

HEARTBEAT: Ms = 100
LONGEST_COUNTED_GAP: Ms = 200
FREEZE_S = 2
"""After so long without running, players' sockets and the timers on their screens are in doubt."""


class Alarm(Protocol):
    def cancel(self) -> None: ...

    @property
    def is_late(self) -> bool:
        """Its moment has passed, and the sockets have not been read since."""


class Clock:
    def __init__(self) -> None:
        self._uncounted: Ms = 0
        self._stops_at: Ms | None = None
        self._heartbeat: asyncio.TimerHandle | None = None
        self._watchers: set[Callable[[], object]] = set()

    def steady(self) -> Ms:
        """Runs on through a stall, as a player's own clock does."""
        # On Windows before Python 3.13, `monotonic` moves in steps of 15.6 ms: a close call's gap.
        return time.perf_counter_ns() // 1_000_000

    def now(self) -> Ms:
        steady, stops_at = self.steady(), self._stops_at
        return (stops_at if stops_at and stops_at < steady else steady) - self._uncounted

    def date(self) -> datetime:
        return datetime.now(UTC)

    def alarm(self, after: Ms, ring: Callable[[], object]) -> Alarm:
        return _LoopAlarm(self, self.now() + after, ring)

    def watch(self, after_freeze: Callable[[], object]) -> None:
        """The heart beats only while someone watches, so a server with no rooms sleeps."""
        self._watchers.add(after_freeze)
        if self._heartbeat is None:
            self._await_next_beat()

    def unwatch(self, after_freeze: Callable[[], object]) -> None:
        self._watchers.discard(after_freeze)
        if self._heartbeat and not self._watchers:
            self._heartbeat.cancel()
            self._uncounted = self.steady() - self.now()
            self._heartbeat = self._stops_at = None

    def _await_next_beat(self) -> None:
        steady = self.steady()
        self._uncounted += max(0, steady - (self._stops_at or steady))
        self._stops_at = steady + LONGEST_COUNTED_GAP
        self._heartbeat = asyncio.get_running_loop().call_later(
            HEARTBEAT / 1000, self._beat, _seconds_not_running()
        )

    def _beat(self, not_running_before: float) -> None:
        self._await_next_beat()
        if _seconds_not_running() - not_running_before >= FREEZE_S:
            for after_freeze in self._watchers:
                after_freeze()


def _seconds_not_running() -> float:
    """By the calendar, since on Linux and macOS the steady clock sleeps when the machine does.

    Work is left out, or the work of waking every room could itself be taken for a freeze.
    """
    return time.time() - time.process_time()


class _LoopAlarm:
    __slots__ = ("_at", "_clock", "_handle", "_ring")

    _handle: asyncio.Handle | None

    def __init__(self, clock: Clock, at: Ms, ring: Callable[[], object]) -> None:
        self._clock = clock
        self._at = at
        self._ring = ring
        self._wait()

    @property
    def is_late(self) -> bool:
        return self._handle is not None and self._clock.now() >= self._at

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = None

    def _wait(self) -> None:
        loop, left = asyncio.get_running_loop(), self._at - self._clock.now()
        if left > 0:
            self._handle = loop.call_later(left / 1000, self._wait)
        else:
            # A timer, since uvloop runs whatever is merely ready before it looks at the sockets.
            self._handle = loop.call_later(0.001, self._go_off)

    def _go_off(self) -> None:
        self._handle = None
        self._ring()


class MovableAlarm:
    """Most moves put it later, which costs nothing until the old moment comes."""

    def __init__(self, clock: Clock, ring: Callable[[], object]) -> None:
        self._clock = clock
        self._ring = ring
        self._wanted_at: Ms | None = None
        self._set: tuple[Ms, Alarm] | None = None

    @property
    def is_late(self) -> bool:
        if self._set is None or self._wanted_at is None:
            return False
        return self._clock.now() >= self._wanted_at and self._set[1].is_late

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
