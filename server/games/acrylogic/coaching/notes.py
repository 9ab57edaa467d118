"""What the record shows of one painter's work on each grid."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from server.games.acrylogic.canvas import Canvas, right_squares
from server.games.acrylogic.grid import Square
from server.games.acrylogic.speed_painting.round import Round
from server.games.acrylogic.speed_painting.state import State
from server.games.acrylogic.strokes import Painted
from server.games.kit.coaching import Moment
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms


class Brushstroke(NamedTuple):
    at: Ms
    """By the clock of `Work.worked`."""
    square: Square
    before: Canvas
    after: Canvas


class RightSoFar(NamedTuple):
    """How many squares someone had right, from this time on their stopwatch."""

    at: Ms
    right: int


@dataclass(frozen=True, slots=True)
class Work:
    player: PlayerId
    round: Round
    """As it ended."""
    lasted: Ms
    strokes: tuple[Brushstroke, ...]
    worked: Ms
    """For how long the player was there and could paint."""
    levels: Mapping[PlayerId, list[RightSoFar]]
    """For everyone who painted anything, from the start, at each change."""


def observe(moments: Iterable[Moment[State]], player: PlayerId) -> list[Work]:
    """The grids on which the player painted anything."""
    painting = (moment for moment in moments if moment.before.phase == "painting")
    rounds = groupby(painting, key=lambda moment: moment.before.round.number)
    return [work for _, of_round in rounds if (work := _work(of_round, player)).strokes]


def _work(moments: Iterator[Moment[State]], player: PlayerId) -> Work:
    strokes: list[Brushstroke] = []
    levels: dict[PlayerId, list[RightSoFar]] = {}
    worked = lasted = 0
    for at, event, before, after in moments:
        if _is_at_work(before, player):
            worked += at - before.since - lasted
        lasted, this = at - before.since, after.round
        if not isinstance(event, Painted) or _is_hurried(before, event.player):
            continue
        old, new = before.round.canvas(event.player), this.canvas(event.player)
        if event.player == player:
            strokes.append(Brushstroke(worked, (event.row, event.column), old, new))
        so_far = levels.setdefault(event.player, [RightSoFar(0, len(this.starters(event.player)))])
        if (right := right_squares(new, this.puzzle.solution)) != so_far[-1].right:
            so_far.append(RightSoFar(_stopwatch(before, event.player, at), right))
    return Work(player, this, lasted, tuple(strokes), worked, levels)


def _stopwatch(state: State, painter: PlayerId, at: Ms) -> Ms:
    """A ghost's last strokes all come at once, so its time is read from its recording."""
    this = state.round
    if painter in state.ghosts:
        return this.ghost_steps[0].after_ms
    return at - state.since - this.wait(painter) + this.time_penalty


def _is_hurried(state: State, painter: PlayerId) -> bool:
    """A bot speeds up once the people are done, so its pace from then on tells nothing."""
    seats = state.seats
    is_bot = painter in seats.bots and painter not in state.ghosts
    return is_bot and state.still_painting.isdisjoint(seats.connected - seats.bots)


def _is_at_work(state: State, player: PlayerId) -> bool:
    this = state.round
    is_done = player in this.announced or player in this.gave_up
    return player in state.seats.connected and not (is_done or this.holds_back(player))
