"""How slow one socket's connection is, measured with the server's own clock alone."""

import secrets
from statistics import median_low

from server.games.kit.timing import Ms

MAX_CREDIT: Ms = 300
"""All that a client can gain, by answering pings late or by claiming to have acted early."""

_LATEST = 5
_KEPT = 12


def ping_number() -> int:
    """It cannot be guessed, and so cannot be answered early."""
    return secrets.randbits(31)


class Pings:
    __slots__ = ("_samples", "_sent_at")

    def __init__(self) -> None:
        self._sent_at: dict[int, Ms] = {}
        self._samples: list[Ms] = []

    @property
    def slowest(self) -> Ms | None:
        """The longest round trip of about the last minute."""
        return max(self._samples, default=None)

    def ping(self, number: int, now: Ms) -> None:
        if len(self._sent_at) == _LATEST:
            del self._sent_at[next(iter(self._sent_at))]
        self._sent_at[number] = now

    def pong(self, number: object, now: Ms) -> Ms | None:
        """The median of the last few round trips, or None if it answers no ping."""
        if not isinstance(number, int) or number not in self._sent_at:
            return None
        self._samples = [*self._samples[1 - _KEPT :], now - self._sent_at.pop(number)]
        return median_low(self._samples[-_LATEST:])

    def forget_unanswered(self) -> None:
        self._sent_at.clear()
