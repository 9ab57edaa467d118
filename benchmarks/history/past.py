"""An invented past: who met on which night, what they played, and how it came out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import accumulate, product
from random import Random

from benchmarks.history.playing import TimedEvent, play_out
from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acuity.game import ACUITY
from server.games.kit.contract import Json
from server.games.kit.results import Accuracy, RecordAttempt, Result, Standing, Unrated, ranks
from server.storage.live.rooms import CODE_LENGTH, CODE_LETTERS
from server.storage.people.players import Player

FIRST_NIGHT = datetime(2023, 1, 1, tzinfo=UTC)
LAST_NIGHT = datetime(2025, 12, 28, tzinfo=UTC)
GAME_LASTS = timedelta(minutes=15)

_RATED = SPEED_PAINTING, ACUITY
_SOLITAIRE = ACUITY.read_settings({"variation": "solitaire"}).model_dump()
_DEFAULTS = {game.name: game.read_settings({}).model_dump() for game in _RATED}
_NIGHTS_ALONE = 0.1


@dataclass(frozen=True, slots=True)
class PastGame:
    game: str
    settings: Json
    deal: object
    result: Result
    unrated: Unrated | None = None
    events: Sequence[TimedEvent] = ()


@dataclass(frozen=True, slots=True)
class PastNight:
    code: str
    began_at: datetime
    players: tuple[Player, ...]
    games: list[PastGame]

    def after(self, games: int) -> datetime:
        return self.began_at + games * GAME_LASTS


def invent_players(many: int, rng: Random) -> list[Player]:
    return [Player(rng.randbytes(6).hex(), f"Player {number}") for number in range(1, many + 1)]


def invent_nights(players: Sequence[Player], games: int, rng: Random) -> Iterator[PastNight]:
    """The last night has one game of each kind that was really played, the same at any size.

    All the others have only a copy of that game's deal, and invented scores.
    """
    finalists = tuple(players[:4])
    played = {game.name: play_out(game, finalists, Random(1)) for game in _RATED}
    codes = map("".join, product(CODE_LETTERS, repeat=CODE_LENGTH))
    # A long tail: at 10,000 players, the keenest is asked a thousand times as often as the last.
    keenness = list(accumulate(1 / (10 + place) for place in range(len(players))))
    left = games - len(played)
    while left:
        size = 1 if rng.random() < _NIGHTS_ALONE else rng.randint(2, 6)
        attendees = _attendees(players, keenness, size, rng)
        names = rng.choices(list(played), k=min(left, rng.randint(2, 8)))
        tonight = [
            PastGame(name, _DEFAULTS[name], played[name].deal, _contest(attendees, rng))
            if size > 1
            else _solitaire(attendees[0], played[ACUITY.name].deal, rng)
            for name in names
        ]
        began_at = LAST_NIGHT - (LAST_NIGHT - FIRST_NIGHT) * left / games
        yield PastNight(next(codes), began_at, attendees, tonight)
        left -= len(tonight)
    real = [
        PastGame(name, _DEFAULTS[name], one.deal, one.result, events=one.events)
        for name, one in played.items()
    ]
    yield PastNight(next(codes), LAST_NIGHT + timedelta(days=1), finalists, real)


def _attendees(
    players: Sequence[Player], keenness: list[float], size: int, rng: Random
) -> tuple[Player, ...]:
    """The host is anyone at all, so that nearly everybody has played."""
    attendees = {rng.choice(players): None}
    while len(attendees) < size:
        attendees[rng.choices(players, cum_weights=keenness)[0]] = None
    return tuple(attendees)


def _contest(attendees: Sequence[Player], rng: Random) -> Result:
    scores = {player.id: rng.randrange(15) for player in attendees}
    return Result(
        tuple(
            Standing(player, scores[player], rank, accuracy=Accuracy(20, rng.randrange(5), 200_000))
            for player, rank in ranks(scores).items()
        )
    )


def _solitaire(player: Player, deal: object, rng: Random) -> PastGame:
    attempt = RecordAttempt(
        "solitaire-6x6", rng.randrange(120_000, 900_000), perfect=rng.random() < 0.5
    )
    result = Result((Standing(player.id, 34, 1),), attempt)
    return PastGame(ACUITY.name, _SOLITAIRE, deal, result, "no-rivals")
