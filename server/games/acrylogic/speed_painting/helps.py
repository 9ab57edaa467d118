"""Help for younger painters: squares that come painted, and a head start."""

from collections.abc import Mapping

from server.games.acrylogic.grid import Square
from server.games.acrylogic.speed_painting.events import HelpGiven
from server.games.acrylogic.speed_painting.state import State
from server.games.kit.timing import Ms

HEAD_START: Ms = 30_000

STARTER_SQUARES: Mapping[int, tuple[Square, ...]] = {
    3: ((0, 0), (1, 1)),
    4: ((0, 1), (1, 3), (2, 0), (3, 2)),
    5: ((0, 0), (0, 3), (2, 1), (2, 4), (4, 0), (4, 3)),
}
"""About a quarter of each size, set apart so that each has empty neighbors to work on."""


def help_due(state: State) -> HelpGiven | None:
    """What the coming grid has yet to be given."""
    settings, seats = state.settings, state.seats
    if not settings.helps or state.round.help:
        return None
    squares = STARTER_SQUARES[state.round.puzzle.grid.size]
    starters = dict.fromkeys(settings.given("starter-squares", seats.remaining), squares)
    # Nobody waits for a younger player who is away, nor is there a head start over nobody.
    ahead = settings.given("head-start", seats.remaining)
    if seats.connected.isdisjoint(ahead) or len(ahead) == len(seats.remaining):
        ahead = ()
    return HelpGiven(starters, ahead, HEAD_START if ahead else 0) if starters or ahead else None
