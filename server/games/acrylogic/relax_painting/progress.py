"""Progress by grid: what each team did in one sitting, and how the sittings add up.

A team is one player or one exact group. Sittings can overlap, as in two tabs, and a friend who
drops in makes a new team out of grids that are half painted. So a sitting never replaces what a
team has. It only adds the changes that it made, square by square, as a three-way merge does.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from server.games.acrylogic.canvas import Canvas, SquareContents, blank, errors
from server.games.acrylogic.magazine import Magazine, Puzzle
from server.games.acrylogic.relax_painting.events import Checked, Hinted, Stroked, Wiped
from server.games.acrylogic.relax_painting.state import GridProgress, Sitting, State
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms

Team = tuple[PlayerId, ...]

_EMPTY = None, ()


class Move(NamedTuple):
    """One event of a sitting, and the state that followed it."""

    player: PlayerId | None
    event: object
    state: State
    at: Ms


@dataclass(frozen=True, slots=True)
class Work:
    """What one team did to one grid in one sitting. It is stored, so its fields are for good."""

    team: Team
    copy: int
    """How many times the same grid comes earlier in the magazine."""
    before: GridProgress
    after: GridProgress
    is_inherited: bool
    """The team formed during the sitting, so `before` is not its own earlier progress."""
    done_after: Ms
    """How far into the sitting the team last touched the grid."""


def work_in(start: Move, moves: Iterable[Move]) -> list[Work]:
    """A move is the work of all who are seated, and also of those of them who are there.

    A team goes on working on a grid, whoever comes or goes, until an outsider touches that grid.
    """
    log, last = _WorkLog(start), start
    for move in moves:
        if isinstance(move.event, Stroked | Checked | Hinted | Wiped):
            log.note(move, move.event.round, _page(last.state, move.event.round, move.at))
        last = move
    return log.finish(last)


class _WorkLog:
    def __init__(self, start: Move) -> None:
        pages, team = _pages(start.state, start.at), start.state.seats.players
        self._started_at = start.at
        self._copies = [copy for _, copy in _identities(page.puzzle for page in pages)]
        self._done: list[Work] = []
        # For each grid, this has the work of every team that is still at it.
        self._open = [
            {team: Work(team, copy, page, page, is_inherited=False, done_after=0)}
            for copy, page in zip(self._copies, pages, strict=True)
        ]

    def note(self, move: Move, number: int, before: GridProgress) -> None:
        seats, at_work = move.state.seats, self._open[number - 1]
        for team in [team for team in at_work if move.player not in team]:
            self._close(at_work.pop(team), before)
        there = seats.connected | {move.player}
        for team in (seats.players, tuple(one for one in seats.players if one in there)):
            self._inherit(team, number, before)
        for team, work in at_work.items():
            at_work[team] = work = replace(work, done_after=move.at - self._started_at)
            if isinstance(move.event, Wiped):  # Or solving it again would look like no change.
                wiped = _page(move.state, number, move.at)
                self._close(work, wiped)
                at_work[team] = replace(work, before=wiped)

    def finish(self, last: Move) -> list[Work]:
        for number, page in enumerate(_pages(last.state, last.at), start=1):
            # All who are seated at the end are told that they will find every grid as it is.
            self._inherit(last.state.seats.players, number, page)
            for work in self._open[number - 1].values():
                self._close(work, page)
        return self._done

    def _inherit(self, team: Team, number: int, page: GridProgress) -> None:
        work = Work(team, self._copies[number - 1], page, page, is_inherited=True, done_after=0)
        self._open[number - 1].setdefault(team, work)

    def _close(self, work: Work, after: GridProgress) -> None:
        if after != work.before or (work.is_inherited and is_begun(after)):
            self._done.append(replace(work, after=after))


def resume(magazine: Magazine, work: Iterable[Work], *, keep_removed: bool = False) -> Sitting:
    """The magazine after one team's work, oldest first, even if it has been edited since.

    With `keep_removed`, the grids that the team had begun and that an edit took out come last.
    """
    kept: dict[Hashable, GridProgress] = {}
    for one in work:
        grid = _marks(one.after.puzzle), one.copy
        kept[grid] = _merged(kept.get(grid) or _fresh(one.after.puzzle), one)
    pages = [
        replace(kept.pop(grid), puzzle=puzzle) if grid in kept else _fresh(puzzle)
        for puzzle, grid in zip(magazine.puzzles, _identities(magazine.puzzles), strict=True)
    ]
    removed = filter(is_begun, kept.values()) if keep_removed else ()
    return Sitting(magazine.title, (*pages, *removed))


def is_begun(page: GridProgress) -> bool:
    return page.canvas != blank(page.puzzle.grid.size) or page.best_ms is not None


def _merged(kept: GridProgress, work: Work) -> GridProgress:
    before, after = work.before, work.after
    times = (kept.best_ms, after.best_ms if after.best_ms != before.best_ms else None)
    return replace(_merged_paint(kept, work), best_ms=min(filter(None, times), default=None))


def _merged_paint(kept: GridProgress, work: Work) -> GridProgress:
    before, after = work.before, work.after
    if work.is_inherited and not is_begun(kept):
        return after
    if work.is_inherited and after.canvas == before.canvas:
        return kept
    if kept.solved:
        # Only a team that saw its grid solved can have meant to start it over.
        return after if before.solved and not work.is_inherited else kept
    if after.solved and not before.solved:
        return after
    canvas = _merged_canvas(kept.canvas, work)
    took = max(after.took_ms, kept.took_ms + after.took_ms - before.took_ms)
    helped = after.helped or (kept.helped and not before.helped)
    return GridProgress(
        after.puzzle, canvas, took, not errors(canvas, after.puzzle.solution), helped
    )


def _merged_canvas(kept: Canvas, work: Work) -> Canvas:
    def part(old: Any, before: Any, after: Any) -> Any:
        if not work.is_inherited:
            return old if before == after else after
        # A team that never saw its own earlier paint cannot have meant to erase it.
        is_new = before != after and after not in _EMPTY
        return after if is_new or old in _EMPTY else old

    rows = zip(kept, work.before.canvas, work.after.canvas, strict=True)
    return tuple(
        tuple(SquareContents._make(map(part, *dabs)) for dabs in zip(*cell_rows, strict=True))
        for cell_rows in rows
    )


def _identities(puzzles: Iterable[Puzzle]) -> Iterator[tuple[Hashable, int]]:
    seen = Counter[Hashable]()
    for marks in map(_marks, puzzles):
        yield marks, seen[marks]
        seen[marks] += 1


def _marks(puzzle: Puzzle) -> Hashable:
    """An edit may list the same marks in another order."""
    return puzzle.grid.size, frozenset(puzzle.grid.marks)


def _fresh(puzzle: Puzzle) -> GridProgress:
    return GridProgress(puzzle, blank(puzzle.grid.size))


def _pages(state: State, now: Ms) -> list[GridProgress]:
    return [_page(state, number, now) for number in range(1, len(state.pages) + 1)]


def _page(state: State, number: int, now: Ms) -> GridProgress:
    return replace(state.page(number), took_ms=state.took(number, now))
