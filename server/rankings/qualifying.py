"""Who has a rank on one of the server's ladders, and what the others lack.

Guests are free, so beating them proves nothing. A rank takes games against *established* players,
and a player is established by playing, so that friends on a new server establish one another.

Changing a number here changes what is stored, and so takes a migration.
"""

from collections.abc import Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple

from server.games.kit.seats import PlayerId
from server.i18n.message import Message, message

GAMES_TO_BE_ESTABLISHED = 3
PEOPLE_TO_BE_ESTABLISHED = 2
"""So that nobody is established by losing to one script."""

GAMES_TO_BE_RANKED = 5
PROVING_GAMES_TO_BE_RANKED = 3
"""So many of those games must have had an established opponent in them."""
OPPONENTS_TO_BE_RANKED = 3
"""Different established ones. Four friends have exactly so many."""

HOW_TO_BE_RANKED = message(
    "rankings-how",
    games=GAMES_TO_BE_RANKED,
    proving=PROVING_GAMES_TO_BE_RANKED,
    opponents=OPPONENTS_TO_BE_RANKED,
    establishing=GAMES_TO_BE_ESTABLISHED,
    people=PEOPLE_TO_BE_ESTABLISHED,
)

_PARTS = 30
"""Of a full game. A tile is three and a grid is ten, so that short games add up exactly."""


class Lack(NamedTuple):
    """What stands between a player and a rank."""

    games: int
    opponents: int = 0
    is_unproven: bool = False
    """Whether it matters whom those games are against."""
    is_any_length: bool = False
    """Whether a short game counts as a whole one, as it does in a club."""

    @property
    def message(self) -> Message:
        if self.games and self.opponents:
            return message("rankings-lacks-both", games=self.games, opponents=self.opponents)
        if self.opponents:
            return message("rankings-lacks-opponents", n=self.opponents)
        if self.is_unproven:
            return message("rankings-lacks-proof", n=self.games)
        if self.is_any_length:
            return message("rankings-lacks-any-games", n=self.games)
        return message("rankings-lacks-games", n=self.games)


class RankProgress(NamedTuple):
    """How far a player is toward a rank on one ladder."""

    played: int = 0
    """In parts of a game."""
    proven: int = 0
    """The same, in games with an established opponent."""
    met: str = ""
    """Opponents' ids, joined by commas. No more are kept than are needed."""
    met_established: str = ""

    @property
    def is_established(self) -> bool:
        has_played = self.played >= GAMES_TO_BE_ESTABLISHED * _PARTS
        return has_played and len(_ids(self.met)) >= PEOPLE_TO_BE_ESTABLISHED

    @property
    def lack(self) -> Lack | None:
        """None for a player who is ranked."""
        of_any_kind = ceil(GAMES_TO_BE_RANKED - self.played / _PARTS)
        proving = ceil(PROVING_GAMES_TO_BE_RANKED - self.proven / _PARTS)
        opponents = OPPONENTS_TO_BE_RANKED - len(_ids(self.met_established))
        lack = Lack(max(of_any_kind, proving, 0), opponents, is_unproven=proving > 0)
        return lack if lack.games or lack.opponents else None

    def after(
        self, length: float, opponents: Sequence[PlayerId], established: Sequence[PlayerId] = ()
    ) -> "RankProgress":
        """A game counts by its length, and not by its weight, which friends soon use up."""
        parts = round(length * _PARTS)
        if not parts:
            return self
        return RankProgress(
            self.played + parts,
            self.proven + (parts if established else 0),
            _joined(self.met, opponents, PEOPLE_TO_BE_ESTABLISHED),
            _joined(self.met_established, established, OPPONENTS_TO_BE_RANKED),
        )


def _ids(joined: str) -> list[PlayerId]:
    return joined.split(",") if joined else []


def _joined(known: str, more: Sequence[PlayerId], most: int) -> str:
    return ",".join(islice(dict.fromkeys([*_ids(known), *more[:most]]), most))
