"""Which day it is on this server. The daily goes by it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

A_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Days:
    now: Callable[[], datetime]
    zone: ZoneInfo | None
    """None is the machine's own."""

    def today(self) -> date:
        return self.day_of(self.now())

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def until_tomorrow(self) -> timedelta:
        """Worked out in UTC, since a day on which the clocks change is not 24 hours long."""
        now = self.now()
        return datetime.combine(self.day_of(now) + A_DAY, time(), self.zone).astimezone(UTC) - now
