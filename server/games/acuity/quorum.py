"""With fewer than two players connected, a game waits a while, so that nobody wins by a blip."""

from server.errors import Refusal
from server.games.kit.seats import Seats
from server.games.kit.timing import Ms
from server.i18n.message import message

LONGEST_WAIT: Ms = 60_000


def waits_until(seats: Seats) -> Ms | None:
    return None if seats.short_since is None else seats.short_since + LONGEST_WAIT


def require_quorum(seats: Seats, now: Ms) -> None:
    if now < (waits_until(seats) or 0):
        raise Refusal("waiting-for-player", message("refused-waiting-for-player"))
