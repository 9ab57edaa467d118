"""Two runs of one deal, from whichever games, and which of them is the better. Pure."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from server.games.kit.ghosts import Leg, Run, Runs
from server.games.kit.timing import Ms
from server.storage.people.players import Player

Verdict = Literal["friend", "sender", "tie", "walked-off"]

_NOT_REACHED: Leg = {"took_ms": None, "errors": 0, "is_right": False}
_SHOWN_MS = 100
"""Times are shown to a tenth of a second, and those that look the same are the same."""


class Merit(NamedTuple):
    """Lower is better."""

    failed: int
    """The legs that were wrong, or unfinished with no time counted for that."""
    time: Ms
    """The total, or with any failed legs that of the right ones."""


def merit_of(run: Run) -> Merit:
    legs = run["legs"]
    is_any_wrong = any(leg["took_ms"] is not None and not leg["is_right"] for leg in legs)
    if run["total_ms"] is not None and not is_any_wrong:
        return Merit(0, _as_shown(run["total_ms"]))
    times = [leg["took_ms"] or 0 for leg in legs if leg["is_right"]]
    return Merit(len(legs) - len(times), _as_shown(sum(times)))


@dataclass(frozen=True, slots=True)
class Side:
    player: Player
    leg: Literal["grid", "tile"]
    run: Run
    has_left: bool
    is_too_fast: bool
    """To be a person's. Such a run comes last, as it does on the daily's table."""

    @property
    def merit(self) -> Merit:
        return merit_of(self.run)


@dataclass(frozen=True, slots=True)
class Duel:
    token: str
    sender: Side
    friend: Side

    @property
    def runs(self) -> Runs:
        """With as many legs each, though one of the games may have been cut short."""
        both = self.sender.run, self.friend.run
        length = max(len(run["legs"]) for run in both)
        return {"leg": self.sender.leg, "runs": [_lengthened(run, length) for run in both]}

    @property
    def players(self) -> dict[str, Player]:
        return {side.player.id: side.player for side in (self.sender, self.friend)}

    @property
    def verdict(self) -> Verdict:
        senders_run, friends_run = self.runs["runs"]
        senders = self.sender.is_too_fast, merit_of(senders_run)
        friends = self.friend.is_too_fast, merit_of(friends_run)
        if friends < senders:
            return "friend"
        if self.friend.has_left:
            return "walked-off"
        return "tie" if friends == senders else "sender"


def _lengthened(run: Run, length: int) -> Run:
    missing = length - len(run["legs"])
    legs = [*run["legs"], *[_NOT_REACHED] * missing]
    return {**run, "legs": legs, "total_ms": None if missing else run["total_ms"]}


def _as_shown(time: Ms) -> Ms:
    return round(time / _SHOWN_MS) * _SHOWN_MS
