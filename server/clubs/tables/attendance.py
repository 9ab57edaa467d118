"""Who comes, and how faithfully."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from server.clubs.tables.night import ClubNight
from server.games.kit.seats import PlayerId


class Attendance(NamedTuple):
    member: PlayerId
    nights: int
    streak: int
    """Nights in a row, up to and including the last."""
    best_streak: int


def attendance(nights: Sequence[ClubNight], listed: Collection[PlayerId]) -> list[Attendance]:
    """The most faithful first. Any result counts as having come."""
    marks = {member: bytearray(b"-" * len(nights)) for member in listed}
    came = ord("x")
    for number, night in enumerate(nights):
        for member in night.scores.keys() & marks.keys():
            marks[member][number] = came
    rows = []
    for member, theirs in marks.items():
        runs = list(map(len, theirs.split(b"-")))
        rows.append(Attendance(member, sum(runs), runs[-1], max(runs)))
    return sorted(rows, key=lambda row: (row.nights, row.streak), reverse=True)
