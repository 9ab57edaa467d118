"""When a room must next wake without being sent anything. It has one alarm for all such moments."""

from collections.abc import Callable

from server.games.kit.timing import Ms
from server.rooms.model.state import RoomState
from server.rooms.runtime.clock import MovableAlarm, RoomClock
from server.rooms.runtime.inbox import Inbox
from server.rooms.runtime.pending_change import next_deadline
from server.rooms.runtime.presence import PresenceQueue
from server.rooms.sync.viewers import Viewers

RETRY_AFTER: Ms = 1000
NOTE_TIME_EVERY: Ms = 5000
"""While a clock runs. It is the most time that a crash can give back."""
IDLE_AFTER: Ms = 600_000
ABANDONED_AFTER: Ms = 3_600_000


class Scheduler:
    def __init__(
        self,
        clock: RoomClock,
        viewers: Viewers,
        presence: PresenceQueue,
        inbox: Inbox,
        ring: Callable[[], object],
    ) -> None:
        self.last_seen = self.stored_until = clock.now()
        self._clock = clock
        self._viewers = viewers
        self._presence = presence
        self._inbox = inbox
        self._alarm = MovableAlarm(clock.source, ring)

    def window(self, room: RoomState) -> Ms:
        """How far the rules stay behind the clock, for commands that may still be on their way."""
        if room.running is None or not room.settings.fair_calls:
            return 0
        return self._viewers.longest_credit(room.running.seats.remaining)

    def is_idle(self, room: RoomState) -> bool:
        return not self._viewers and self._clock.now() >= self._idle_at(room)

    def time_to_note(self, room: RoomState) -> Ms | None:
        """When the journal should get an entry that holds only the time."""
        play = room.running if self._viewers else None
        is_ticking = play and play.paused_at is None and (play.rules.has_stopwatch or play.deadline)
        return self.stored_until + NOTE_TIME_EVERY if is_ticking else None

    def set_alarm(self, room: RoomState, *, retry: bool) -> None:
        wait = RETRY_AFTER if retry else self._clock.held_for() or self._until_due(room)
        self._alarm.set(wait)

    def stop(self) -> None:
        self._alarm.cancel()

    def _until_due(self, room: RoomState) -> Ms | None:
        window = self.window(room)
        ruled = next_deadline(room), self._inbox.next_stamp(), self.time_to_note(room)
        times = [at + window for at in ruled if at is not None]
        if (presence_at := self._presence.next_due()) is not None:
            times.append(presence_at)
        if not self._viewers:
            times.append(self._idle_at(room))
        return max(0, min(times) - self._clock.now()) if times else None

    def _idle_at(self, room: RoomState) -> Ms:
        return self.last_seen + (ABANDONED_AFTER if room.running else IDLE_AFTER)
