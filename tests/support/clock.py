"""A clock that moves only when a test moves it."""

import asyncio
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from server.rooms.runtime.clock import Clock
from tests.support.waiting import PATIENCE_S


@dataclass(eq=False)
class ManualAlarm:
    at: int
    ring: object
    loop: asyncio.AbstractEventLoop
    canceled: bool = False
    is_late: bool = False

    def cancel(self):
        self.canceled = True

    def fire(self):
        self.is_late = False
        if not self.canceled:
            self.ring()


class ManualClock(Clock):
    """Safe to advance from the test's thread while the server runs in another."""

    def __init__(self):
        super().__init__()
        self._now = 0
        self._alarms = []
        self._watching = {}
        self._is_busy = False
        self._lock = threading.Lock()

    def now(self):
        return self._now

    def steady(self):
        return self._now

    def watch(self, after_freeze):
        self._watching[after_freeze] = asyncio.get_running_loop()

    def unwatch(self, after_freeze):
        del self._watching[after_freeze]

    def wake_from_freeze(self):
        for after_freeze, loop in list(self._watching.items()):
            loop.call_soon_threadsafe(after_freeze)

    @contextmanager
    def busy_for(self, seconds):
        """Time passes, but no alarm rings inside this block, not even one that is set in it."""
        self._is_busy = True
        self.advance(seconds)
        yield
        self._is_busy = False
        self.advance(0)

    def date(self):
        return datetime(2030, 1, 1, 20, tzinfo=UTC) + timedelta(milliseconds=self._now)

    def alarm(self, after, ring):
        with self._lock:
            alarm = ManualAlarm(self._now + after, ring, asyncio.get_running_loop())
            self._alarms.append(alarm)
        self._move(0)
        return alarm

    def has_alarm(self):
        return any(not alarm.canceled for alarm in self._alarms)

    def advance(self, seconds):
        """Between two of the server's callbacks, or it could jump as a room sets an alarm."""
        loop = next(iter(self._watching.copy().values()), None)
        if loop is None or threading.current_thread() is not threading.main_thread():
            self._move(seconds)
            return
        moved = threading.Event()
        loop.call_soon_threadsafe(lambda: (self._move(seconds), moved.set()))
        assert moved.wait(PATIENCE_S)

    def _move(self, seconds):
        with self._lock:
            self._now += round(seconds * 1000)
            if self._is_busy:
                for alarm in self._alarms:
                    alarm.is_late = alarm.at <= self._now
                return
            due = [alarm for alarm in self._alarms if alarm.at <= self._now]
            self._alarms = [a for a in self._alarms if a.at > self._now and not a.canceled]
        for alarm in sorted(due, key=lambda alarm: alarm.at):
            if not alarm.loop.is_closed():
                alarm.loop.call_soon_threadsafe(alarm.fire)
