"""A room's waiting commands, put in a fair order: the faster eye wins, not the faster line.

A tile reaches a player half a round trip late and their call takes as long to come back, so a
command is stamped with its arrival minus its sender's round trip. No stamp can then be earlier
than the *horizon*: now, minus the longest round trip in the room. The rules live at that
horizon. A command that races others waits until the horizon reaches its stamp, by when every
earlier one is in. Any other command goes at once, unless its sender has one waiting.
"""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from server.errors import Refusal
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms


@dataclass(slots=True)
class Letter:
    player: PlayerId
    id: str
    game_number: int | None
    fields: Json
    answer: Callable[[Refusal | None], None]
    stamp: Ms = 0
    races: bool = False


class Inbox:
    def __init__(self) -> None:
        self._letters: list[Letter] = []

    def put(self, letter: Letter) -> None:
        # A round trip can change between two commands, but one player's order must not.
        for earlier in reversed(self._letters):
            if earlier.player == letter.player:
                letter.stamp = max(letter.stamp, earlier.stamp)
                break
        self._letters.append(letter)

    def take(self, horizon: Ms) -> list[Letter]:
        """The letters to judge now, in order, none stamped later than the horizon."""
        ready: list[Letter] = []
        held: list[Letter] = []
        waiting: set[PlayerId] = set()
        for letter in self._letters:
            if letter.player in waiting or (letter.races and letter.stamp > horizon):
                waiting.add(letter.player)
                held.append(letter)
            else:
                letter.stamp = min(letter.stamp, horizon)
                ready.append(letter)
        self._letters = held
        return sorted(ready, key=attrgetter("stamp"))

    def rewind(self, to: Ms) -> None:
        """With the clock, or whoever came next would get ahead of those who are waiting."""
        for letter in self._letters:
            letter.stamp = min(letter.stamp, to)

    def next_stamp(self) -> Ms | None:
        return min([letter.stamp for letter in self._letters if letter.races], default=None)
