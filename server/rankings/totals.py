"""Ratings, careers and head to head, as a fold over the games that were played between rivals.

Closing a game adds it to its players' stored totals, and a rebuild adds every game to empty ones.
Fifty players make 2,450 rivalries, so closing a game leaves those to one statement of SQL, which
must do what `add_rivalries` does.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import permutations, product
from typing import NamedTuple

from server.games.kit.results import Accuracy, Standing
from server.games.kit.seats import PlayerId
from server.rankings.qualifying import RankProgress
from server.rankings.ratings import ALL_TIME, Pair, Skill, periods, rate, weights

LEAD_LASTS = timedelta(days=1)


class RatingTotal(NamedTuple):
    mu: float = Skill().mu
    sigma: float = Skill().sigma
    games: int = 0
    wins: int = 0
    peak: int = 0
    is_ranked: bool = False
    ranked_from: int = 0
    """Which of these games earned the rank. The fields that follow stand still after it."""
    played: int = 0
    proven: int = 0
    met: str = ""
    met_established: str = ""

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma, self.games)

    @property
    def progress(self) -> RankProgress:
        return RankProgress(self.played, self.proven, self.met, self.met_established)

    def having(self, progress: RankProgress) -> "RatingTotal":
        is_ranked = progress.lack is None
        ranked_from = self.games if is_ranked else 0
        return self._replace(is_ranked=is_ranked, ranked_from=ranked_from, **progress._asdict())


class CareerTotal(NamedTuple):
    games: int = 0
    wins: int = 0
    right_answers: int = 0
    wrong_answers: int = 0
    took_ms: int = 0

    def plus(self, accuracy: Accuracy, games: int = 0, wins: int = 0) -> "CareerTotal":
        return CareerTotal(
            self.games + games,
            self.wins + wins,
            self.right_answers + accuracy.right,
            self.wrong_answers + accuracy.wrong,
            self.took_ms + accuracy.took,
        )


class RivalryTotal(NamedTuple):
    games: int
    wins: int
    losses: int
    lead: int
    """Rated wins minus losses since `lead_since`."""
    lead_since: datetime


@dataclass(frozen=True, slots=True)
class RatingChange:
    rating_before: int
    rating_after: int
    rated_number: int
    weight: float

    @property
    def points(self) -> int:
        return self.rating_after - self.rating_before


@dataclass(slots=True)
class Totals:
    ratings: dict[tuple[str, str, PlayerId], RatingTotal] = field(default_factory=dict)
    """By game, period and player."""
    careers: dict[tuple[PlayerId, str], CareerTotal] = field(default_factory=dict)
    """By player and game."""
    rivalries: dict[Pair, RivalryTotal] = field(default_factory=dict)
    periods: Callable[[datetime], tuple[str, ...]] = periods
    """The ladders that a game counts on, of which one is for all time."""

    def copy(self) -> "Totals":
        return Totals(dict(self.ratings), dict(self.careers), dict(self.rivalries), self.periods)

    def weigh(
        self, people: Sequence[Standing], at: datetime, length: float
    ) -> dict[PlayerId, float]:
        """How much a rated game that has yet to be added counts for each of its players."""
        pairs = permutations((one.player for one in people), 2)
        leads = {pair: self._rivalry(pair, at).lead for pair in pairs if pair in self.rivalries}
        return {player: length * worth for player, worth in weights(people, leads).items()}

    def add(
        self, game: str, people: Sequence[Standing], at: datetime, weight: Mapping[PlayerId, float]
    ) -> dict[PlayerId, RatingChange]:
        """Gives the changes on the all-time ladder. A game with no weights is unrated."""
        self.add_rivalries(people, at, is_rated=bool(weight))
        return self.add_to_players(game, people, at, weight)

    def add_to_players(
        self, game: str, people: Sequence[Standing], at: datetime, weight: Mapping[PlayerId, float]
    ) -> dict[PlayerId, RatingChange]:
        for one in people:
            career = self.careers.get((one.player, game), CareerTotal())
            self.careers[one.player, game] = career.plus(one.accuracy, 1, one.rank == 1)
        if not weight:
            return {}
        changes = {period: self._rate(game, period, people, weight) for period in self.periods(at)}
        return changes[ALL_TIME]

    def qualify(self, game: str, people: Sequence[Standing], at: datetime, length: float) -> None:
        """Takes those who stayed to the end of a rated game, once it is added, toward a rank.

        Who is established goes by all time, this game included, so nobody is new again each month.
        """
        in_order = sorted(one.player for one in people if not one.departure)
        others = {player: [one for one in in_order if one != player] for player in in_order}
        ever = {player: self.ratings[game, ALL_TIME, player].progress for player in in_order}
        known = [one for one in in_order if ever[one].after(length, others[one]).is_established]
        for player, period in product(in_order, self.periods(at)):
            total = self.ratings[game, period, player]
            if not total.is_ranked:
                established = [one for one in known if one != player]
                progress = total.progress.after(length, others[player], established)
                self.ratings[game, period, player] = total.having(progress)

    def add_rivalries(self, people: Sequence[Standing], at: datetime, *, is_rated: bool) -> None:
        for one, rival in permutations(people, 2):
            won, lost = one.rank < rival.rank, one.rank > rival.rank
            games, wins, losses, lead, since = self._rivalry((one.player, rival.player), at)
            self.rivalries[one.player, rival.player] = RivalryTotal(
                games + 1, wins + won, losses + lost, lead + won - lost if is_rated else lead, since
            )

    def start_afresh(self, game: str, players: Collection[PlayerId], at: datetime) -> None:
        """Forgets their ratings on the ladders that a game at this moment counts on."""
        for player in players:
            for period in self.periods(at):
                self.ratings.pop((game, period, player), None)

    def _rivalry(self, pair: Pair, at: datetime) -> RivalryTotal:
        rivalry = self.rivalries.get(pair) or RivalryTotal(0, 0, 0, 0, at)
        has_lapsed = rivalry.lead_since <= at - LEAD_LASTS
        return rivalry._replace(lead=0, lead_since=at) if has_lapsed else rivalry

    def _rate(
        self, game: str, period: str, people: Sequence[Standing], weight: Mapping[PlayerId, float]
    ) -> dict[PlayerId, RatingChange]:
        old = {
            one.player: self.ratings.get((game, period, one.player), RatingTotal())
            for one in people
        }
        before = {player: it.skill for player, it in old.items()}
        after, best = rate(people, before, weight), min(one.rank for one in people)
        for one in people:
            was, skill = old[one.player], after[one.player]
            wins, peak = was.wins + (one.rank == best), max(was.peak, skill.rating)
            self.ratings[game, period, one.player] = was._replace(
                mu=skill.mu, sigma=skill.sigma, games=skill.games, wins=wins, peak=peak
            )
        return {
            player: RatingChange(before[player].rating, skill.rating, skill.games, weight[player])
            for player, skill in after.items()
        }
