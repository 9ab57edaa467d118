"""A club's figures worked out plainly from the rules, with none of the code that serves them.

Ratings alone are left to the server's own fold, since a club's must be like those.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction
from itertools import permutations
from math import floor

from server.games.kit.results import Standing
from server.rankings.totals import Totals


@dataclass
class Played:
    night: str
    season: str
    at: datetime
    scores: dict
    unrated: str | None = None


class Oracle:
    def __init__(self, games, member_ids, bot):
        self.present, self.ahead, self.ladders = defaultdict(set), Counter(), Totals()
        self.points = defaultdict(lambda: defaultdict(list))
        for game in games:
            place = {}
            for seat, score in game.scores.items():
                member, rank = member_ids.get(seat, seat), 1 + _above(score, game.scores.values())
                place[member] = min(rank, place.get(member, rank))
                self.present[game.night, game.season].add(member)
            if len(place) > 1 and game.unrated != "no-rivals":
                self._add_points(game, place)
                self._rate(game, {one: rank for one, rank in place.items() if one != bot})

    def nights_of(self, member):
        together = [key for key, who in self.present.items() if member in who and len(who) > 1]
        return len({night for night, _ in together})

    def table(self, season, listed):
        """Each member's rank, points and nights."""
        sums, nights = {}, {}
        for member in listed:
            if theirs := self.points[season.id, member].values():
                worths = sorted((sum(night) / len(night) for night in theirs), reverse=True)
                sums[member], nights[member] = sum(worths[: season.best_nights]), len(worths)
        return {
            member: (1 + _above(it, sums.values()), floor(it + Fraction(1, 2)), nights[member])
            for member, it in sums.items()
        }

    def _add_points(self, game, place):
        for member, own in place.items():
            others = [rank for one, rank in place.items() if one != member]
            beaten = _above(own, others) + Fraction(others.count(own), 2)
            self.points[game.season, member][game.night].append(100 * beaten / len(others))

    def _rate(self, game, place):
        self.ahead.update((a, b) for a, b in permutations(place, 2) if place[a] < place[b])
        people = [Standing(member, 0, rank) for member, rank in place.items()]
        # A lead that has lapsed does not come back for a paper game that is dated earlier.
        for pair, rivalry in list(self.ladders.rivalries.items()):
            if game.at - rivalry.lead_since >= timedelta(days=1):
                del self.ladders.rivalries[pair]
        is_rated = len(people) > 1 and not game.unrated
        weight = self.ladders.weigh(people, game.at, 1) if is_rated else {}
        self.ladders.add("acuity", people, game.at, weight)


def _above(own, everyone):
    return sum(other > own for other in everyone)
