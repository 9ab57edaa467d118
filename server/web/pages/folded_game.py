"""A finished game folded once, so that its recap and any step of its replay cost little after that.

A finished game's journal never changes, and all that is kept here goes by players' ids. Names are
read for each page, so a rename, a deletion or a merge has nothing to invalidate.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection

from server.games.catalog import GAMES
from server.games.kit.contract import Json
from server.games.kit.ghosts import Runs
from server.games.kit.timing import Ms
from server.rooms.model.events import HostSteppedIn, Overclaimed
from server.rooms.model.play import Play, replay
from server.rooms.sync.patches import as_sent
from server.storage.history.finished_games import FinishedGame
from server.storage.history.journals import read_events
from server.storage.live.journal import Entry

EVENTS_A_CHECKPOINT = 100

_GAMES_KEPT = 16
_MINOR_EVENTS = {
    "time-added",
    "presence-changed",
    "host-changed",
    HostSteppedIn.type,
    Overclaimed.type,
}


class Stop(NamedTuple):
    """An event at which a replay stops."""

    seq: int
    at_ms: Ms


class _Checkpoint(NamedTuple):
    seq: int
    play: Play


@dataclass(frozen=True)
class FoldedGame:
    stops: list[Stop]
    checkpoints: list[_Checkpoint]
    """From before the first event to after the last. Their states share most of their parts."""
    _recaps: dict[str, Json] = field(default_factory=dict)

    def recap(self, code: str) -> Json:
        """The rules' recap, worded in the language with that code."""
        if code not in self._recaps:
            play = self.checkpoints[-1].play
            self._recaps[code] = as_sent(play.rules.recap(play.state), code=code)
        return self._recaps[code]

    def runs(self) -> Runs:
        play = self.checkpoints[-1].play
        assert play.rules.ghosts
        return play.rules.ghosts.runs(play.state)

    def at(self, db: Connection, game: FinishedGame, stop: Stop) -> tuple[Play, Entry]:
        """The game just after that event, and the event's entry."""
        before = bisect_right(self.checkpoints, stop.seq - 1, key=lambda one: one.seq) - 1
        seq, play = self.checkpoints[before]
        entries = list(read_events(db, game.setup, after=seq, until=stop.seq))
        return play.after_entries(entries), entries[-1]


def folded(db: Connection, game: FinishedGame) -> FoldedGame:
    kept = _kept(game.night_id, game.id, game.finished_at)
    if not kept:
        kept.append(_fold(db, game))
    return kept[0]


@lru_cache(maxsize=_GAMES_KEPT)
def _kept(*_which: object) -> list[FoldedGame]:
    """A place for one game. Its id alone could be another game's after a backup is restored."""
    return []


def _fold(db: Connection, game: FinishedGame) -> FoldedGame:
    minor = _MINOR_EVENTS | GAMES[game.setup.game].minor_events
    stops, checkpoints = [], [_Checkpoint(-1, replay(game.setup, ()))]
    events = read_events(db, game.setup)
    while entries := list(islice(events, EVENTS_A_CHECKPOINT)):
        stops += [Stop(it.seq, it.at_ms) for it in entries if _is_worth_a_step(it, game, minor)]
        play = checkpoints[-1].play.after_entries(entries)
        checkpoints.append(_Checkpoint(entries[-1].seq, play))
    return FoldedGame(stops, checkpoints)


def _is_worth_a_step(entry: Entry, game: FinishedGame, minor: set[str]) -> bool:
    event = entry.event
    assert event
    if event["type"] == "presence-changed" and event["presence"] == "left":
        placing = game.placings.get(event["player"])
        return placing is not None and placing.departure in ("left", "removed")
    return event["type"] not in minor
