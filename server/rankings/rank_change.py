"""What one game did to a player's rank on an all-time ladder.

No rank is stored. It is worked out from the ladder as it stands, by taking back the games since. So
it stays what it was while others play on, and it follows a merge, a void, a ban or a deletion.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from server.games.kit.seats import PlayerId
from server.i18n.language import Language
from server.rankings.qualifying import Lack
from server.rankings.totals import RatingChange

GameChanges = Mapping[PlayerId, RatingChange]


class Rung(NamedTuple):
    """Where a ranked player stands now."""

    rating: int
    ranked_from: int
    """Which of their rated games earned the rank."""


class RankChange(NamedTuple):
    points: int
    before: int | None = None
    after: int | None = None
    lack: Lack | None = None
    """What they lack now, which may be less than they did then."""

    def in_words(self, words: Language) -> str:
        points = words.signed(self.points)
        if self.lack:
            return words.t("rank-change-lacking", points=points, lack=self.lack.message)
        if self.after is None:
            return points
        rank = words.ordinal(self.after)
        if self.before is None:
            return words.t("rank-change-first", points=points, rank=rank)
        if self.after < self.before:
            return words.t("rank-change-up", points=points, n=self.before - self.after, rank=rank)
        if self.after > self.before:
            return words.t("rank-change-down", points=points, n=self.after - self.before, rank=rank)
        return words.t("rank-change-none", points=points, rank=rank)


def rank_change(
    player: PlayerId,
    games: Sequence[GameChanges],
    rungs: Mapping[PlayerId, Rung],
    count_above: Callable[[int], int],
) -> RankChange:
    """For a player who is ranked now, and the first of these games, which are all that ended since.

    `rungs` has at least the ranked players of those games, and `count_above` says how many on the
    whole ladder are now ranked above a rating.
    """

    def rank(rating: int, number: int, taken_back: Sequence[GameChanges]) -> int | None:
        if number < rungs[player].ranked_from:
            return None
        ahead = count_above(rating)
        earliest = {one: it for game in reversed(taken_back) for one, it in game.items()}
        for one in earliest.keys() & rungs.keys():
            then, now = earliest[one], rungs[one]
            was_ahead = then.rated_number > now.ranked_from and then.rating_before > rating
            ahead += was_ahead - (now.rating > rating)
        return ahead + 1

    own = games[0][player]
    return RankChange(
        own.points,
        before=rank(own.rating_before, own.rated_number - 1, games),
        after=rank(own.rating_after, own.rated_number, games[1:]),
    )
