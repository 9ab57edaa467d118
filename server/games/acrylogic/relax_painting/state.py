"""A magazine being painted at leisure, and how each event changes it.

A grid's clock runs only while it is unsolved and someone who is connected has it open.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from server.games.acrylogic.canvas import Canvas, blank
from server.games.acrylogic.magazine import Puzzle
from server.games.acrylogic.magazine_id import FIRST_MAGAZINE, MagazineId
from server.games.acrylogic.relax_painting.events import (
    Checked,
    Event,
    Hinted,
    Looked,
    Solved,
    Stroked,
    Wiped,
)
from server.games.acrylogic.strokes import Painted, after_stroke
from server.games.acrylogic.titles import shown_title
from server.games.kit.contract import Settings
from server.games.kit.lifecycle import GameEnded
from server.games.kit.seats import Abandoned, HostChanged, PlayerId, PresenceChanged, Seats
from server.games.kit.timing import Ms
from server.i18n.message import Text


class RelaxSettings(Settings):
    magazine: MagazineId = FIRST_MAGAZINE

    @property
    def content_id(self) -> str:
        return self.magazine


@dataclass(frozen=True, slots=True)
class GridProgress:
    """One grid and the work on it, which carries over from one sitting to the next."""

    puzzle: Puzzle
    canvas: Canvas
    took_ms: Ms = 0
    solved: bool = False
    helped: bool = False
    best_ms: Ms | None = None


@dataclass(frozen=True, slots=True)
class Sitting:
    title: str
    pages: tuple[GridProgress, ...]


class Cursor(NamedTuple):
    round: int
    row: int = 0
    column: int = 0


class OpenHint(NamedTuple):
    """The latest hint on a grid. It stays on each painter's screen until their own next stroke."""

    hinted: Hinted
    canvas: Canvas
    """The grid as it was when the hint was asked for."""
    painted_since: frozenset[PlayerId] = frozenset()

    def is_outdated(self, canvas: Canvas) -> bool:
        """Whether someone has painted a square that it is about."""
        return any(
            (was.number, was.color) != (dab.number, dab.color)
            for was, dab in ((self.canvas[r][c], canvas[r][c]) for r, c in self.hinted.where)
        )


@dataclass(frozen=True, slots=True)
class State:
    title: Text
    pages: tuple[GridProgress, ...]
    seats: Seats
    opens_at: Cursor
    cursors: Mapping[PlayerId, Cursor] = field(default_factory=dict)
    running_since: Mapping[int, Ms] = field(default_factory=dict)
    advice: Mapping[int, Checked | OpenHint] = field(default_factory=dict)
    last_painted: tuple[int, Ms] | None = None
    solved_now: int = 0
    finished: bool = False
    solvers: Mapping[int, frozenset[PlayerId]] = field(default_factory=dict)
    """For each grid, who was seated both when it was last solved and when its best time was set."""

    def page(self, number: int) -> GridProgress:
        return self.pages[number - 1]

    def cursor(self, player: PlayerId) -> Cursor:
        return self.cursors.get(player, self.opens_at)

    def hint_for(self, player: PlayerId, number: int) -> OpenHint | None:
        hint = self.advice.get(number)
        return hint if isinstance(hint, OpenHint) and player not in hint.painted_since else None

    def took(self, number: int, now: Ms) -> Ms:
        return self.page(number).took_ms + now - self.running_since.get(number, now)


def start(settings: RelaxSettings, sitting: Sitting, seats: Seats, now: Ms) -> State:
    first = next((n for n, page in enumerate(sitting.pages, start=1) if not page.solved), 1)
    # The progress that a sitting opens with is that of the players who begin it.
    solvers = dict.fromkeys(range(1, len(sitting.pages) + 1), seats.remaining)
    title = shown_title(sitting.title, settings.magazine)
    state = State(title, sitting.pages, seats, Cursor(first), solvers=solvers)
    return _with_clocks(state, now)


def apply(state: State, event: Event, now: Ms) -> State:
    return _with_clocks(_changed(state, event, now), now)


def _changed(state: State, event: Event, now: Ms) -> State:
    match event:
        case Stroked(number, stroke):
            page = state.page(number)
            state = _with_page(
                state, number, replace(page, canvas=after_stroke(page.canvas, stroke))
            )
            cursors = {**state.cursors, stroke.player: Cursor(number, stroke.row, stroke.column)}
            state = replace(state, cursors=cursors)
            if isinstance(stroke, Painted):
                state = _advice_after_paint(state, number, stroke.player)
                return replace(state, last_painted=(number, now))
            return state
        case Looked(player, number, row, column):
            return replace(state, cursors={**state.cursors, player: Cursor(number, row, column)})
        case Checked(number) | Hinted(number):
            state = _with_page(state, number, replace(state.page(number), helped=True))
            canvas = state.page(number).canvas
            advice = OpenHint(event, canvas) if isinstance(event, Hinted) else event
            return replace(state, advice={**state.advice, number: advice})
        case Solved(number, timed):
            page, took = state.page(number), state.took(number, now)
            best = min(took, page.best_ms or took) if timed else page.best_ms
            state = _with_page(state, number, replace(page, solved=True, best_ms=best))
            solvers = state.seats.remaining
            if best is not None and best == page.best_ms:
                solvers &= state.solvers[number]
            return replace(
                _without_advice(state, number),
                solved_now=state.solved_now + 1,
                solvers={**state.solvers, number: solvers},
            )
        case Wiped(number):
            state = _without_advice(_retimed(state, set(), now), number)
            page = state.page(number)
            fresh = GridProgress(page.puzzle, blank(page.puzzle.grid.size), best_ms=page.best_ms)
            return _with_page(state, number, fresh)
        case GameEnded():
            return replace(state, finished=True)
        case PresenceChanged() | HostChanged() | Abandoned():
            return replace(state, seats=state.seats.after(event, now))


def _with_page(state: State, number: int, page: GridProgress) -> State:
    return replace(state, pages=(*state.pages[: number - 1], page, *state.pages[number:]))


def _advice_after_paint(state: State, number: int, painter: PlayerId) -> State:
    hint = state.advice.get(number)
    if not isinstance(hint, OpenHint):
        return _without_advice(state, number)
    hint = hint._replace(painted_since=hint.painted_since | {painter})
    return replace(state, advice={**state.advice, number: hint})


def _without_advice(state: State, number: int) -> State:
    return replace(state, advice={n: one for n, one in state.advice.items() if n != number})


def _with_clocks(state: State, now: Ms) -> State:
    looked_at = {state.cursor(one).round for one in state.seats.connected if not state.finished}
    return _retimed(state, {number for number in looked_at if not state.page(number).solved}, now)


def _retimed(state: State, running: set[int], now: Ms) -> State:
    for number in state.running_since.keys() - running:
        state = _with_page(
            state, number, replace(state.page(number), took_ms=state.took(number, now))
        )
    return replace(state, running_since={n: state.running_since.get(n, now) for n in running})
