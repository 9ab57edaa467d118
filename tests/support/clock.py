"""A clock that moves only when a test moves it."""

import asyncio
import threading
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from server.rooms.runtime.clock import Clock


@dataclass(eq=False)
class ManualAlarm:
    at: int
    ring: object
    loop: asyncio.AbstractEventLoop
    canceled: bool = False

    def cancel(self):
        self.canceled = True

    def fire(self):
        if not self.canceled:
            self.ring()


class ManualClock(Clock):
    """Safe to advance from the test's thread while the server runs in another."""

    def __init__(self):
        self._now = 0
        self._alarms = []
        self._lock = threading.Lock()

    def now(self):
        return self._now

    def date(self):
        return datetime(2030, 1, 1, 20, tzinfo=UTC) + timedelta(milliseconds=self._now)

    def alarm(self, after, ring):
        with self._lock:
            alarm = ManualAlarm(self._now + after, ring, asyncio.get_running_loop())
            self._alarms.append(alarm)
        self.advance(0)
        return alarm

    def advance(self, seconds):
        with self._lock:
            self._now += round(seconds * 1000)
            due = [alarm for alarm in self._alarms if alarm.at <= self._now]
            self._alarms = [a for a in self._alarms if a.at > self._now and not a.canceled]
        for alarm in sorted(due, key=lambda alarm: alarm.at):
            if not alarm.loop.is_closed():
                alarm.loop.call_soon_threadsafe(alarm.fire)
