"""When a room must next wake without being sent anything. It has one alarm for all such moments."""

from collections.abc import Callable

from server.games.kit.timing import Ms, sooner
from server.rooms.model.deadlines import next_deadline
from server.rooms.model.state import RoomState
from server.rooms.runtime.clock import MovableAlarm, RoomClock
from server.rooms.runtime.fair_calls import FairCalls
from server.rooms.runtime.inbox import Inbox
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
        fair_calls: FairCalls,
        ring: Callable[[], object],
    ) -> None:
        self.last_seen = self.stored_until = clock.now()
        self._clock = clock
        self._viewers = viewers
        self._presence = presence
        self._inbox = inbox
        self._fair_calls = fair_calls
        self._alarm = MovableAlarm(clock.source, ring)

    @property
    def is_behind(self) -> bool:
        """Something has fallen due, and commands that came before it may still be unread."""
        return self._alarm.is_late

    def earliest_arrival(self, room: RoomState, now: Ms) -> Ms:
        """Of a command that is read now. A busy server gives it the benefit of the doubt."""
        deadline = next_deadline(room) if self.is_behind else None
        if deadline is None:
            return now
        return min(now, self._fair_calls.settled_at(room, deadline) - 1)

    def is_idle(self, room: RoomState) -> bool:
        return not self._viewers and self._clock.now() >= self._idle_at(room)

    def time_to_note(self, room: RoomState) -> Ms | None:
        """When the journal should get an entry that holds only the time."""
        if room.follows_date:
            return None  # It can tell the time from the date when it is read back.
        play = room.running if self._viewers else None
        is_ticking = play and play.paused_at is None and (play.rules.has_stopwatch or play.deadline)
        return self.stored_until + NOTE_TIME_EVERY if is_ticking else None

    def set_alarm(self, room: RoomState, *, retry: bool) -> None:
        wait = RETRY_AFTER if retry else self._clock.held_for() or self._until_due(room)
        self._alarm.set(wait)

    def stop(self) -> None:
        self._alarm.cancel()

    def _until_due(self, room: RoomState) -> Ms | None:
        now, fair_calls = self._clock.now(), self._fair_calls
        ruling = sooner(next_deadline(room), self._inbox.next_stamp())
        note_at = self.time_to_note(room)
        due = self._presence.next_due()
        if (first := sooner(ruling, note_at)) is not None:
            due = sooner(due, fair_calls.settled_at(room, first))
        if ruling is not None and ruling <= now:
            fair_calls.ask_about(room, ruling)
        elif ruling is not None and (due is None or ruling < due) and fair_calls.can_ask(room):
            due = ruling
        if not self._viewers:
            due = sooner(due, self._idle_at(room))
        return None if due is None else max(0, due - now)

    def _idle_at(self, room: RoomState) -> Ms:
        return self.last_seen + (ABANDONED_AFTER if room.running else IDLE_AFTER)
