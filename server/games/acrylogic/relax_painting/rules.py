"""Every judgment of Relax Painting. A `round` here is a grid's number in the magazine."""

from typing import Literal

from server.errors import Refusal
from server.games.acrylogic.canvas import FASTEST_HUMAN_SQUARE, Canvas, errors
from server.games.acrylogic.explaining import hints
from server.games.acrylogic.relax_painting.events import (
    Checked,
    Event,
    Hinted,
    Looked,
    Solved,
    Stroked,
    Wiped,
)
from server.games.acrylogic.relax_painting.state import GridProgress, OpenHint, State
from server.games.acrylogic.strokes import PaintSquare, PencilSquare, require_square, stroke
from server.games.kit.contract import Input
from server.games.kit.lifecycle import GameEnded
from server.games.kit.results import Result, shared_result
from server.games.kit.seats import PlayerId, require_host
from server.games.kit.timing import AT_ONCE, Deadline, Ms
from server.i18n.message import message


class Look(Input):
    """Turns to a grid, and shows the others where the player's cursor is."""

    type: Literal["look"] = "look"
    round: int
    row: int = 0
    column: int = 0


class Check(Input):
    type: Literal["check"] = "check"
    round: int


class Hint(Input):
    type: Literal["hint"] = "hint"
    round: int


class Wipe(Input):
    type: Literal["wipe"] = "wipe"
    round: int


class Finish(Input):
    type: Literal["finish"] = "finish"


Command = PaintSquare | PencilSquare | Look | Check | Hint | Wipe | Finish


def decide(state: State, player: PlayerId, command: Command, now: Ms) -> Event | None:
    if isinstance(command, Finish):
        require_host(state.seats.host, player)
        return GameEnded()
    state.seats.require_seat(player)
    number = command.round
    if not 1 <= number <= len(state.pages):
        raise Refusal("out-of-range", message("relax-refused-no-grid", count=len(state.pages)))
    page = state.page(number)
    if page.solved and not isinstance(command, Look | Wipe):
        raise Refusal("grid-locked", message("relax-refused-solved"))
    match command:
        case PaintSquare() | PencilSquare():
            made = stroke(page.canvas, player, command)
            return Stroked(number, made) if made else None
        case Look(row=row, column=column):
            require_square(page.puzzle.grid.size, row, column)
            return Looked(player, number, row, column)
        case Check():
            return Checked(number, errors(page.canvas, page.puzzle.solution, so_far=True))
        case Hint():
            return _hint(number, page, state.hint_for(player, number))
        case Wipe():
            return Wiped(number)


def deadline(state: State) -> Deadline[Event] | None:
    if state.finished:
        return None
    if state.seats.empty:
        return Deadline(AT_ONCE, GameEnded)
    if state.last_painted is None:
        return None
    number, at = state.last_painted
    page = state.page(number)
    if page.solved or errors(page.canvas, page.puzzle.solution):
        return None
    is_human = state.took(number, at) >= FASTEST_HUMAN_SQUARE * page.puzzle.grid.size**2
    return Deadline(AT_ONCE, lambda: Solved(number, timed=is_human and not page.helped))


def result(state: State) -> Result | None:
    if not state.finished:
        return None
    return shared_result(state.seats, dict.fromkeys(state.seats.players, state.solved_now))


def _hint(number: int, page: GridProgress, earlier: OpenHint | None) -> Hinted | None:
    if earlier is None or earlier.is_outdated(page.canvas):
        return Hinted(number, _find_hint(page, page.canvas).where)
    if earlier.hinted.conclusion:
        return None
    # The reason has to be for the place that was pointed at, whatever friends have painted since.
    where, conclusion, steps = _find_hint(page, earlier.canvas)
    because = {square for step in steps for square in (*step.squares, *step.because)}
    return Hinted(
        number,
        where,
        because=tuple(sorted(because.difference(where))),
        borders=tuple(sorted({border for step in steps for border in step.borders})),
        conclusion=conclusion,
        steps=steps,
    )


def _find_hint(page: GridProgress, canvas: Canvas) -> hints.Hint:
    painted = [[(dab.number, dab.color) for dab in cells] for cells in canvas]
    found = hints.hint(page.puzzle.grid, page.puzzle.solution, painted)
    assert found, "A grid with nothing left to paint is solved, and takes no hints."
    return found
