"""A time trial: one player paints against the clock, until the grid is right.

It is the race, but for the judgments here. A wrong announcement says only that it is wrong.
"""

from dataclasses import replace
from functools import partial

from typing_extensions import TypedDict

from server.errors import Refusal
from server.games.acrylogic.canvas import SquareRows, errors, squares_view
from server.games.acrylogic.speed_painting import rules as race
from server.games.acrylogic.speed_painting import view
from server.games.acrylogic.speed_painting.events import Announced, AnnouncedWrong, Ending, Event
from server.games.acrylogic.speed_painting.state import State
from server.games.kit.lifecycle import GameEnded
from server.games.kit.results import Result
from server.games.kit.seats import PlayerId
from server.games.kit.timing import AT_ONCE, Deadline, Ms
from server.i18n.message import message

WRONG_ANNOUNCEMENT: Ms = 30_000
MOST_WRONG_ANNOUNCEMENTS = 120
"""On one grid, after which its time is up. Each is kept, and a race plays them all back."""


class RoundRecap(view.RoundRecap):
    player: PlayerId
    squares: SquareRows
    """As the player left them, whether or not they were right."""
    wrong_announcements: int


class Recap(TypedDict):
    trials: list[RoundRecap]


def decide(state: State, player: PlayerId, command: race.Command, now: Ms) -> Event | None:
    event, this = race.decide(state, player, command, now), state.round
    if not isinstance(event, Announced):
        return event
    canvas = this.canvas(player)
    if not errors(canvas, this.puzzle.solution):
        return event if state.ghosts else Announced(player, points=0)  # Alone, only time counts.
    # A second tap, or a second tab, must not cost the penalty again.
    if squares_view(canvas) in map(squares_view, this.rejected):
        raise Refusal("already-wrong", message("refused-already-wrong"))
    return AnnouncedWrong(player, WRONG_ANNOUNCEMENT)


def deadline(state: State) -> Deadline[Event] | None:
    return race.ghosts_first(state, _own_deadline(state))


def _own_deadline(state: State) -> Deadline[Event] | None:
    if state.phase == "review" and state.round.number == state.rounds:
        return Deadline(AT_ONCE, GameEnded)
    if state.phase != "painting" or state.seats.empty:
        return race.own_deadline(state)
    if not state.still_painting:
        why: Ending = "solved" if state.is_announced else "gave-up"
        return Deadline(AT_ONCE, partial(race.verify, state, why))
    is_spent = len(state.round.rejected) >= MOST_WRONG_ANNOUNCEMENTS
    ends_at = AT_ONCE if is_spent else state.time_is_up_at
    return None if ends_at is None else Deadline(ends_at, partial(race.verify, state, "time"))


def result(state: State) -> Result | None:
    ranked = race.result(state)
    times = [
        one.took
        for past in state.verified
        for player, one in past.announced.items()
        if player not in state.ghosts
    ]
    return replace(ranked, time=sum(times)) if ranked and len(times) == state.rounds else ranked


def recap(state: State) -> Recap:
    (player,) = (one for one in state.seats.players if one not in state.ghosts)
    return {
        "trials": [
            {
                **raced,
                "player": player,
                "squares": squares_view(past.canvas(player)),
                "wrong_announcements": len(past.rejected),
            }
            for past, raced in zip(state.verified, view.recap(state)["rounds"], strict=True)
        ]
    }
