"""The hunt for one tile of a sprint: who has found a match, passed, or gone wrong."""

from collections.abc import Mapping
from typing import NamedTuple

from server.games.acuity.board import Match
from server.games.acuity.sprint.events import (
    CameBackIn,
    EarlyLookEnded,
    Found,
    HuntEvent,
    Missed,
    Passed,
    TileEnding,
)
from server.games.acuity.sprint.recording import GhostMove, Steps
from server.games.acuity.tiles import Tile
from server.games.kit.extra_time import TimeAdded
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms


class Find(NamedTuple):
    match: Match
    took: Ms
    """From when the tile was flipped."""
    points: int
    order: int
    """The first to find a match has 1."""


class Hunt(NamedTuple):
    tile_number: int
    tile: Tile
    flipped_at: Ms
    ends_at: Ms
    early_look_ends_at: Ms | None = None
    extra_time: Ms = 0
    finds: Mapping[PlayerId, Find] = {}
    """In the order in which they were made."""
    passed: tuple[PlayerId, ...] = ()
    misses: Mapping[PlayerId, int] = {}
    out_until: Mapping[PlayerId, Ms] = {}
    ending: TileEnding | None = None
    ghost_steps: Steps = ()
    """Those that are still to come, and that no view may show."""

    def unanswered(self, players: frozenset[PlayerId]) -> frozenset[PlayerId]:
        return players.difference(self.finds, self.passed)

    def after(self, event: HuntEvent, now: Ms) -> "Hunt":
        match event:
            case Found(player, match, points):
                find = Find(match, now - self.flipped_at, points, len(self.finds) + 1)
                return self._replace(finds={**self.finds, player: find})
            case Missed(player, _, sits_out_ms):
                return self._replace(
                    misses={**self.misses, player: self.misses.get(player, 0) + 1},
                    out_until={**self.out_until, player: now + sits_out_ms},
                )
            case CameBackIn(player):
                return self._back_in(player)
            case Passed(player):
                return self._back_in(player)._replace(passed=(*self.passed, player))
            case EarlyLookEnded():
                return self._replace(early_look_ends_at=None)
            case TimeAdded(added):
                return self._replace(
                    ends_at=self.ends_at + added, extra_time=self.extra_time + added
                )

    def after_ghost_move(self, move: GhostMove) -> "Hunt":
        """It counts from its recorded moment, even if it comes early because nobody waits."""
        moment = self.flipped_at + self.ghost_steps[0].after_ms
        return self._replace(ghost_steps=self.ghost_steps[1:]).after(move, moment)

    def _back_in(self, player: PlayerId) -> "Hunt":
        out_until = {other: at for other, at in self.out_until.items() if other != player}
        return self._replace(out_until=out_until)
