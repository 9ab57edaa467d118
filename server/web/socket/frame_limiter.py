"""How fast one socket may send."""

from server.games.kit.timing import Ms
from server.limits import DEFAULT_LIMITS


class FrameLimiter:
    """One socket's frames. It is asked for each of them, so it is plain arithmetic."""

    __slots__ = ("_at", "_burst", "_left")

    A_SECOND = 50
    BYTES_A_FRAME = 1024

    def __init__(self, now: Ms, burst: int = DEFAULT_LIMITS.frames_at_once) -> None:
        self._burst = burst
        self._left: float = burst
        self._at = now

    def spend(self, now: Ms, size: int) -> bool:
        """Refused frames are counted too, so a client that keeps on goes ever deeper in debt."""
        cost = 1 + size // self.BYTES_A_FRAME
        self._left = min(self._burst, self._left + (now - self._at) * self.A_SECOND / 1000) - cost
        self._at = now
        return self._left >= 0

    @property
    def is_flooding(self) -> bool:
        return self._left < -self._burst
