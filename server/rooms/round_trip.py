"""How slow one socket's line is, measured with the server's own clock alone."""

import secrets
from collections import deque
from statistics import median_low

from server.games.timing import Ms

MAX_CREDIT: Ms = 300
"""All that a client can gain by answering pings late."""

_SAMPLES = 5


class RoundTrip:
    __slots__ = ("_pings", "_samples", "median")

    def __init__(self) -> None:
        self._pings: deque[tuple[int, Ms]] = deque(maxlen=_SAMPLES)
        self._samples: deque[Ms] = deque(maxlen=_SAMPLES)
        self.median: Ms | None = None

    def ping(self, now: Ms) -> int:
        """The number to send, which cannot be guessed and so cannot be answered early."""
        number = secrets.randbits(31)
        self._pings.append((number, now))
        return number

    def pong(self, number: object, now: Ms) -> None:
        ping = next((ping for ping in self._pings if ping[0] == number), None)
        if ping:
            self._pings.remove(ping)
            self._samples.append(now - ping[1])
            self.median = median_low(self._samples)
