"""Where a player stands with a day's puzzles. Each query is a look in an index."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection

from server.daily.puzzles import settings_on
from server.games.catalog import daily_games
from server.games.kit.game import Game
from server.games.kit.seats import PlayerId
from server.i18n.message import Text
from server.storage.daily.attempts import Attempt, AttemptState, attempts_between
from server.storage.daily.day_tables import count_listed, rank_on_server


@dataclass(frozen=True, slots=True)
class DailyProgress:
    day: date
    game: Game
    attempt: Attempt | None
    rank: int | None
    """On the server's table."""
    finishers: int
    """How many are on that table."""

    @property
    def state(self) -> AttemptState:
        return self.attempt.state if self.attempt else "new"

    @property
    def is_open(self) -> bool:
        """Whether the player can still set a time."""
        return self.state in ("new", "under-way")

    @property
    def puzzle(self) -> Text:
        """In a few words, such as "4×4, hard"."""
        assert self.game.daily
        return self.game.daily.describe(settings_on(self.day, self.game))

    def may_see_games(self, today: date) -> bool:
        """Whether links to other people's attempts lead anywhere. `Scope` is what guards them."""
        return not self.is_open or (self.state == "new" and self.day < today)


def progress_on(db: Connection, player: PlayerId | None, day: date) -> list[DailyProgress]:
    """For each game that has a daily."""
    attempts = attempts_between(db, player, day, day) if player else {}
    games = daily_games().values()
    return [progress_with(db, day, game, attempts.get((day, game.name))) for game in games]


def progress_with(db: Connection, day: date, game: Game, attempt: Attempt | None) -> DailyProgress:
    rank = rank_on_server(db, attempt) if attempt else None
    return DailyProgress(day, game, attempt, rank, count_listed(db, day, game.name))
