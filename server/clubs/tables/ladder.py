"""A club's ladder. Its roster vouches for everyone on it, so a rank takes only enough games.

A club of two would never have one if it took several opponents, as the server's does.
"""

from collections.abc import Mapping, Sequence

from server.games.kit.seats import PlayerId
from server.rankings.qualifying import GAMES_TO_BE_RANKED, Lack
from server.rankings.rank_change import GameChanges, RankChange, Rung, rank_change
from server.rankings.totals import RatingTotal
from server.storage.clubs.roster import Member
from server.storage.history.leaderboards import Ranked
from server.storage.people.players import Listed


def club_ladder(
    totals: Mapping[PlayerId, RatingTotal], admitted: Mapping[PlayerId, Member]
) -> list[Ranked]:
    rated = [(total, admitted[member]) for member, total in totals.items() if member in admitted]
    rated.sort(key=lambda one: (not _lack(one[0]), one[0].mu, one[1].id), reverse=True)
    shown = [(not _lack(total), total.skill.rating) for total, _ in rated]
    return [
        Ranked(
            shown.index(place) + 1,
            Listed(one.id, one.name, None, one.color, one.emblem),
            total.skill,
            total.wins,
            _lack(total),
        )
        for place, (total, one) in zip(shown, rated, strict=True)
    ]


def club_rank_change(
    ladder: Sequence[Ranked], member: PlayerId, games: Sequence[GameChanges]
) -> RankChange:
    """For the first of these games, which are all that have been on this ladder since."""
    if lack := next(one.lack for one in ladder if one.player.id == member):
        return RankChange(games[0][member].points, lack=lack)
    rungs = {
        it.player.id: Rung(it.skill.rating, GAMES_TO_BE_RANKED) for it in ladder if not it.lack
    }
    return rank_change(
        member, games, rungs, lambda rating: sum(one.rating > rating for one in rungs.values())
    )


def _lack(total: RatingTotal) -> Lack | None:
    games = GAMES_TO_BE_RANKED - total.games
    return Lack(games, is_any_length=True) if games > 0 else None
