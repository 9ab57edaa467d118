"""Who beats whom. Two hundred members make 40,000 pairs, which load quickly only as plain lists."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from server.games.kit.results import Standing
from server.games.kit.seats import PlayerId


class HeadToHead(NamedTuple):
    rival: PlayerId
    wins: int
    losses: int
    ties: int

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties


@dataclass(slots=True)
class Rivalries:
    """A member's row has a count in each rival's column, and stops after the last that has any."""

    columns: dict[PlayerId, int] = field(default_factory=dict)
    beaten: dict[PlayerId, list[int]] = field(default_factory=dict)
    tied: dict[PlayerId, list[int]] = field(default_factory=dict)

    def copy(self) -> "Rivalries":
        beaten, tied = (
            {one: list(row) for one, row in rows.items()} for rows in (self.beaten, self.tied)
        )
        return Rivalries(dict(self.columns), beaten, tied)

    def add(self, people: Sequence[Standing]) -> None:
        for rival in people:
            column = self.columns.setdefault(rival.player, len(self.columns))
            for one in people:
                if one is not rival and one.rank <= rival.rank:
                    rows = self.beaten if one.rank < rival.rank else self.tied
                    row = rows.setdefault(one.player, [])
                    row += [0] * (column + 1 - len(row))
                    row[column] += 1

    def between(self, member: PlayerId, rival: PlayerId) -> HeadToHead:
        wins = self._count(self.beaten, member, rival)
        losses = self._count(self.beaten, rival, member)
        return HeadToHead(rival, wins, losses, self._count(self.tied, member, rival))

    def _count(self, rows: dict[PlayerId, list[int]], member: PlayerId, rival: PlayerId) -> int:
        row, column = rows.get(member, ()), self.columns.get(rival)
        return row[column] if column is not None and column < len(row) else 0
