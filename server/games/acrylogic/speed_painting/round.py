"""One grid of a game at one moment, and what painting does to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from server.games.acrylogic.canvas import Canvas, begun, blank, is_wrong, right_squares
from server.games.acrylogic.grid import Square
from server.games.acrylogic.magazine import Magazine, Puzzle
from server.games.acrylogic.speed_painting.events import (
    AnnouncedWrong,
    GaveUp,
    HeadStartEnded,
    HelpGiven,
    RoundEnded,
)
from server.games.acrylogic.speed_painting.recording import GhostMove, RecordedMagazine
from server.games.acrylogic.strokes import Painted, Penciled, Stroke, after_stroke
from server.games.kit.extra_time import TimeAdded
from server.games.kit.ghosts import Step
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms

Outcome = Literal["announced", "gave-up", "left", "away", "painting"]
"""Where a player stood when a round ended."""


@dataclass(frozen=True, slots=True)
class Announcement:
    points: int
    took: Ms
    """From the start of the round, and so with any wait for a head start and any time penalty."""


class Headway(NamedTuple):
    """The most squares that a player has had right at once, and when they first had them."""

    right: int
    at: Ms


class Round(NamedTuple):
    number: int
    puzzle: Puzzle
    canvases: Mapping[PlayerId, Canvas] = {}
    announced: Mapping[PlayerId, Announcement] = {}
    gave_up: frozenset[PlayerId] = frozenset()
    half_announced_at: Ms | None = None
    ending: RoundEnded | None = None
    outcomes: Mapping[PlayerId, Outcome] = {}
    just_missed: tuple[PlayerId, Ms] | None = None
    """Who announced just after the round had ended, and how long after."""
    help: HelpGiven | None = None
    is_head_start: bool = False
    """Whether only those who are ahead have the grid so far."""
    extra_time: Ms = 0
    headway: Mapping[PlayerId, Headway] = {}
    mistakes: Mapping[PlayerId, int] = {}
    """How many squares each has wrong now. A host may be told everyone's after every stroke."""
    rejected: tuple[Canvas, ...] = ()
    """In a time trial, the grids that were announced and were wrong."""
    time_penalty: Ms = 0
    announced_wrong: tuple[PlayerId, ...] = ()
    """Who made each wrong announcement. A ghost's are in neither of the two fields above."""
    ghost_steps: tuple[Step[GhostMove], ...] = ()
    """Those that are still to come, and that no view may show."""

    def canvas(self, player: PlayerId) -> Canvas:
        if canvas := self.canvases.get(player):
            return canvas
        starters = self.starters(player)
        return begun(self.puzzle.solution, starters) if starters else blank(self.puzzle.grid.size)

    def starters(self, player: PlayerId) -> tuple[Square, ...]:
        return self.help.starters.get(player, ()) if self.help else ()

    def own_squares(self, player: PlayerId) -> int:
        """How many squares this player has to paint."""
        return self.puzzle.grid.size**2 - len(self.starters(player))

    def wait(self, viewer: PlayerId | None) -> Ms:
        """How long after the round's start this player, or a watcher, gets the grid."""
        return self.help.wait(viewer) if self.help else 0

    def holds_back(self, viewer: PlayerId | None) -> bool:
        return self.is_head_start and self.wait(viewer) > 0

    def painting_time(self, player: PlayerId) -> Ms:
        """For how long someone who has announced had the grid."""
        return self.announced[player].took - self.wait(player)


def fresh_round(magazine: Magazine, number: int) -> Round:
    fresh = Round(number, magazine.puzzles[number - 1])
    if not isinstance(magazine, RecordedMagazine):
        return fresh
    recorded = magazine.rounds[number - 1]
    return fresh._replace(help=HelpGiven(recorded.starters, (), 0), ghost_steps=recorded.steps)


def round_after(
    this: Round,
    event: Stroke | AnnouncedWrong | GaveUp | HelpGiven | HeadStartEnded | TimeAdded,
    now: Ms,
) -> Round:
    match event:
        case Painted() | Penciled():
            return _stroked(this, event, now)
        case AnnouncedWrong(player):
            return this._replace(announced_wrong=(*this.announced_wrong, player))
        case GaveUp(player):
            return this._replace(gave_up=this.gave_up | {player})
        case HelpGiven(ahead=ahead):
            return this._replace(help=event, is_head_start=bool(ahead))
        case HeadStartEnded():
            return this._replace(is_head_start=False)
        case TimeAdded(added):
            return this._replace(extra_time=this.extra_time + added)


def _stroked(this: Round, stroke: Stroke, now: Ms) -> Round:
    player, row, column = stroke.player, stroke.row, stroke.column
    before, solution = this.canvas(player), this.puzzle.solution
    canvas, headway, mistakes = after_stroke(before, stroke), this.headway, this.mistakes
    if isinstance(stroke, Painted):
        paint = solution[row][column]
        was_wrong = is_wrong(before[row][column], paint, so_far=True)
        if change := is_wrong(canvas[row][column], paint, so_far=True) - was_wrong:
            mistakes = {**mistakes, player: mistakes.get(player, 0) + change}
        if (stroke.number, stroke.color) == paint:
            right = right_squares(canvas, solution)
            if player not in headway or right > headway[player].right:
                headway = {**headway, player: Headway(right, now)}
    canvases = {**this.canvases, player: canvas}
    return this._replace(canvases=canvases, headway=headway, mistakes=mistakes)
