"""Reading the form for a game on paper, which has a place and a score beside every member."""

import hashlib
import re
from collections.abc import Mapping
from datetime import date

from fastapi import Request

from server.clubs.members.changes import MAX_MEMBERS
from server.clubs.repairs.paper import MOST_PLAYERS, PaperGame
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import Message, message

MOST_POINTS = 1_000_000

Typed = Mapping[str, str]
"""The fields that are not empty, by name."""

_MOST_FIELDS = 2 * MAX_MEMBERS + 100
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")


async def typed_in(request: Request) -> Typed:
    form = await request.form(max_files=0, max_fields=_MOST_FIELDS)
    return {name: text for name, value in form.items() if (text := str(value).strip())}


def paper_game(typed: Typed, today: date) -> PaperGame:
    """A day that was typed outweighs the night that is ticked, since one always is."""
    bad_place = message("refused-paper-place", most=MOST_PLAYERS)
    bad_score = message("refused-paper-score", most=MOST_POINTS)
    return PaperGame(
        typed.get("game", ""),
        _numbers(typed, "place-", range(1, MOST_PLAYERS + 1), bad_place),
        _day(typed["day"]) if "day" in typed else typed.get("night", today),
        _numbers(typed, "score-", range(-MOST_POINTS, MOST_POINTS + 1), bad_score),
    )


def fingerprint(typed: Typed) -> str:
    """The same only for the same copy of the form, filled in the same way.

    Each copy has a random field. That alone would not do, since someone who goes back to a copy
    and changes the places means another game.
    """
    return hashlib.sha256(ascii(sorted(typed.items())).encode()).hexdigest()[:32]


def _numbers(typed: Typed, prefix: str, allowed: range, why_not: Message) -> dict[PlayerId, int]:
    texts = {name.removeprefix(prefix): it for name, it in typed.items() if name.startswith(prefix)}
    if not all(_WHOLE_NUMBER.fullmatch(text) and int(text) in allowed for text in texts.values()):
        raise Refusal("bad-request", why_not)
    return {player: int(text) for player, text in texts.items()}


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("bad-request", message("refused-paper-day")) from None
