"""A room's waiting commands, put in a fair order: the faster eye wins, not the faster connection.

Each command is stamped with the moment at which its player acted. No command that is still on its
way can have a stamp before the *horizon* (see fair_calls.py). The rules live at that horizon, and
these things always hold:

- A command that races others, such as a call, waits until the horizon reaches its stamp. By then
  every command with an earlier stamp has arrived.
- Any other command goes at once, unless its sender has one waiting.
- One player's commands are handled in the order in which they were sent, whatever their stamps.
- No command leaves with a stamp beyond the horizon, so the rules never see time run backward.
"""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from server.errors import Refusal
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rooms.sync.viewers import Viewer


@dataclass(slots=True, eq=False)
class QueuedCommand:
    player: PlayerId
    id: str
    game_number: int | None
    fields: Json
    answer: Callable[[Refusal | None], None]
    answer_is_coming: Callable[[], None] = lambda: None
    """Called just before the step's views are sent, so that they and the answer share one write."""
    sender: Viewer | None = None
    """None for a bot."""
    stamp: Ms = 0
    earliest: Ms | None = None
    """It must never count from before this. None for a bot, which gets no credit."""
    races: bool = False
    is_explained: bool | None = None
    """Whether its socket's pings bear out the delay that it claims, if it claims any."""


class Inbox:
    def __init__(self) -> None:
        self._queue: list[QueuedCommand] = []

    def put(self, queued: QueuedCommand) -> None:
        # A delay can change between two commands, but one player's order must not. Only a racing
        # command's stamp matters, so the others give way to it.
        own = [earlier for earlier in self._queue if earlier.player == queued.player]
        for earlier in own:
            if earlier.races:
                queued.stamp = max(queued.stamp, earlier.stamp)
        for earlier in own:
            earlier.stamp = min(earlier.stamp, queued.stamp)
        self._queue.append(queued)

    def take(self, horizon: Ms) -> list[QueuedCommand]:
        """The commands to handle now, in order, none stamped later than the horizon."""
        ready: list[QueuedCommand] = []
        held: list[QueuedCommand] = []
        waiting: set[PlayerId] = set()
        for queued in self._queue:
            if queued.player in waiting or (queued.races and queued.stamp > horizon):
                waiting.add(queued.player)
                held.append(queued)
            else:
                queued.stamp = min(queued.stamp, horizon)
                ready.append(queued)
        self._queue = held
        return sorted(ready, key=attrgetter("stamp"))

    def rewind(self, to: Ms) -> None:
        """With the clock, or whoever came next would get ahead of those who are waiting."""
        for queued in self._queue:
            queued.stamp = min(queued.stamp, to)

    def next_stamp(self) -> Ms | None:
        return min([queued.stamp for queued in self._queue if queued.races], default=None)
