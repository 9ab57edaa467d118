"""Reading what a game did to a player's rank on the server's all-time ladder."""

from itertools import groupby

from sqlalchemy import Connection, select

from server.games.kit.seats import PlayerId
from server.rankings.rank_change import RankChange, Rung, rank_change
from server.rankings.ratings import ALL_TIME, Skill
from server.rankings.totals import RatingChange, RatingTotal
from server.storage.history.leaderboards import RATING_TOTAL, players_ahead
from server.storage.history.scope import COUNTS_ON_SERVER
from server.storage.history.totals import NOT_RATED
from server.storage.tables import games, ratings, results, rooms

MOST_RESULTS_SINCE = 2000
"""Once more than these have followed a game, only its points are told, so that no page slows."""

_CHANGE = [results.c[name] for name in NOT_RATED]
_ITS_RATING = (
    (ratings.c.game == results.c.game)
    & (ratings.c.period == ALL_TIME)
    & (ratings.c.player_id == results.c.player_id)
)


def find_rank_change(db: Connection, game_id: int, player: PlayerId) -> RankChange | None:
    """None unless it rated them. Only public games are rated, so it takes no scope."""
    own = db.execute(
        select(results.c.game, games.c.closing_number, *_CHANGE, *RATING_TOTAL)
        .select_from(results.join(games).join(rooms).join(ratings, _ITS_RATING))
        .where(games.c.id == game_id, COUNTS_ON_SERVER, results.c.rating_after.is_not(None))
        .where(results.c.player_id == player)
    ).first()
    if own is None:
        return None
    points = own.rating_after - own.rating_before
    if lack := RatingTotal(*own[-len(RATING_TOTAL) :]).progress.lack:
        return RankChange(points, lack=lack)
    since = db.execute(
        select(results.c.game_id, results.c.game, results.c.player_id)
        .add_columns(ratings.c.mu, ratings.c.ranked_from, *_CHANGE)
        .select_from(games.join(results).outerjoin(ratings, _ITS_RATING))
        .where(games.c.closing_number >= own.closing_number)
        .order_by(games.c.closing_number)
        .limit(MOST_RESULTS_SINCE + 1)
    ).all()
    if len(since) > MOST_RESULTS_SINCE:
        return RankChange(points)
    ranked = [row for row in since if row.game == own.game and row.ranked_from and row.rated_number]
    changes = [
        {row.player_id: RatingChange(*row[-len(_CHANGE) :]) for row in rows}
        for _, rows in groupby(ranked, key=lambda row: row.game_id)
    ]
    rungs = {row.player_id: Rung(Skill(row.mu).rating, row.ranked_from) for row in ranked}

    def count_above(rating: int) -> int:
        return db.execute(select(players_ahead(own.game, rating))).scalar_one()

    return rank_change(player, changes, rungs, count_above)
