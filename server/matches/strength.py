"""How strong a player is, and which bots would give them a good game."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import NamedTuple, get_args

from sqlalchemy import Connection, Subquery, select

from server.games.kit.contract import Strength
from server.games.kit.seats import PlayerId
from server.rankings.ratings import ALL_TIME, Skill
from server.storage.history.scope import IS_VOIDED
from server.storage.tables import games, players, ratings, results

NEWCOMERS_RATING = Skill().rating

LINEUPS: Sequence[tuple[Strength, Strength]] = (
    ("easy", "easy"),
    ("easy", "medium"),
    ("medium", "medium"),
    ("medium", "hard"),
    ("hard", "hard"),
)
"""By level, which is the sum of the two bots' places among the strengths."""

_STRENGTHS: tuple[Strength, ...] = get_args(Strength)
_RATING_OF_LEVEL_0 = 1350
_RATING_A_LEVEL = 125
_RECENT_GAMES = 20


class BotGame(NamedTuple):
    """How someone fared against the bots of one game."""

    rank: int
    bots: Sequence[tuple[Strength, int]]
    """The strength and rank of each."""

    @property
    def next_level(self) -> int:
        """One up for beating them all, and one down for losing to them all."""
        level = round(2 * fmean(_STRENGTHS.index(strength) for strength, _ in self.bots))
        ranks = [rank for _, rank in self.bots]
        return level + (self.rank < min(ranks)) - (self.rank > max(ranks))


def lineup(rating: int | None, last: BotGame | None) -> tuple[Strength, Strength]:
    """A rating sets the level, give or take one for how the last game against bots went."""
    level = last.next_level if last else 0
    if rating is not None:
        rated = _within_levels(round((rating - _RATING_OF_LEVEL_0) / _RATING_A_LEVEL))
        level = min(max(level, rated - 1), rated + 1) if last else rated
    return LINEUPS[_within_levels(level)]


def ratings_of(db: Connection, game: str, ids: Collection[PlayerId]) -> dict[PlayerId, int]:
    """Of those who have one."""
    theirs = ratings.c.game == game, ratings.c.period == ALL_TIME, ratings.c.player_id.in_(ids)
    rows = db.execute(select(ratings.c.player_id, ratings.c.mu).where(*theirs))
    return {player: Skill(mu).rating for player, mu in rows}


def latest_results(player: PlayerId) -> Subquery:
    """Their own, in any game and before any audience."""
    newest_first = results.c.finished_at.desc(), results.c.game_id.desc()
    theirs = select(results).where(results.c.player_id == player)
    return theirs.order_by(*newest_first).limit(_RECENT_GAMES).subquery()


def last_bot_game(db: Connection, player: PlayerId, game: str) -> BotGame | None:
    """Among their latest few, leaving out any that they did not play to its end."""
    own = latest_results(player)
    rows = db.execute(
        select(own.c.game_id, own.c.rank.label("own_rank"), players.c.bot, results.c.rank)
        .select_from(results.join(players).join(games).join(own, own.c.game_id == games.c.id))
        .where(own.c.game == game, own.c.departure.is_(None), ~IS_VOIDED)
        .where(players.c.bot.in_(_STRENGTHS))
        .order_by(games.c.closing_number.desc())
    ).all()
    if not rows:
        return None
    bots = [(row.bot, row.rank) for row in rows if row.game_id == rows[0].game_id]
    return BotGame(rows[0].own_rank, bots)


def _within_levels(level: int) -> int:
    return min(max(level, 0), len(LINEUPS) - 1)
