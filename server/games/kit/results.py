"""How a game came out, and the reasons for which it may not count towards ratings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from server.games.kit.seats import Departure, PlayerId, Seats
from server.games.kit.timing import Ms
from server.i18n.message import Text, message

Unrated = str
"""Why a game is not rated: one of the common reasons, or one that its `Game` declares."""

COMMON_UNRATED: Mapping[Unrated, Text] = {
    "too-few-people": message("unrated-too-few-people"),
    "no-rivals": message("unrated-no-rivals"),
    "short-clock": message("unrated-short-clock"),
    "host-stepped-in": message("unrated-host-stepped-in"),
    "everyone-left": message("unrated-everyone-left"),
    "inhuman-speed": message("unrated-inhuman-speed"),
    "called-off": message("unrated-called-off"),
    "practice": message("unrated-practice"),
    "ghosts": message("unrated-ghosts"),
    "players-only": message("unrated-players-only"),
}


@dataclass(frozen=True, slots=True)
class Accuracy:
    """A player's accuracy and speed, in whatever the game counts: squares, or matches."""

    right: int = 0
    wrong: int = 0
    took: Ms = 0

    def __add__(self, other: "Accuracy") -> "Accuracy":
        return Accuracy(self.right + other.right, self.wrong + other.wrong, self.took + other.took)


@dataclass(frozen=True, slots=True)
class Standing:
    player: PlayerId
    score: int
    rank: int
    too_fast: bool = False
    """Played as only a script can, and so is left out of ratings and records."""
    accuracy: Accuracy = field(default_factory=Accuracy)
    departure: Departure | None = None


@dataclass(frozen=True, slots=True)
class RecordAttempt:
    """A result against the clock or for size, which may be a record. Lower is better."""

    contest: str
    value: int
    perfect: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    standings: tuple[Standing, ...]
    """None at all in a game that was called off."""
    attempt: RecordAttempt | None = None
    length: float = 1
    """The share of a full game that was played, up to 1. Ratings count it in proportion."""
    abandoned: bool = False
    time: Ms | None = None
    """With any penalties, for a game that one player has played to its end against the clock."""


def ranks(
    scores: Mapping[PlayerId, int], last: frozenset[PlayerId] = frozenset()
) -> dict[PlayerId, int]:
    """Highest first, with `last` below everyone else. Equal scores share a rank: 1, 1, 3."""
    merit = {**scores, **dict.fromkeys(last & scores.keys(), -inf)} if last else scores
    ordered = sorted(merit.values(), reverse=True)
    return {player: ordered.index(score) + 1 for player, score in merit.items()}


def result_by_score(
    seats: Seats,
    scores: Mapping[PlayerId, int],
    too_fast: frozenset[PlayerId],
    accuracies: Mapping[PlayerId, Accuracy],
    rank: Mapping[PlayerId, int] | None = None,
    *,
    length: float = 1,
) -> Result:
    rank = rank or ranks(scores, last=seats.left)
    return Result(
        tuple(
            Standing(
                player,
                scores[player],
                rank[player],
                player in too_fast,
                accuracies.get(player, Accuracy()),
            )
            for player in seats.players
        ),
        length=min(length, 1),
    )


def shared_result(
    seats: Seats,
    scores: Mapping[PlayerId, int],
    attempt: RecordAttempt | None = None,
    too_fast: frozenset[PlayerId] = frozenset(),
) -> Result:
    """Everyone is on the same side, and so shares the first rank."""
    standings = tuple(
        Standing(player, scores.get(player, 0), 1, player in too_fast) for player in seats.players
    )
    return Result(standings, attempt)
