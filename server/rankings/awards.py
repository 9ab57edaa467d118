"""Sharing out a night's awards, so that everyone who can have a true one does.

Nobody gets two. They are given in three rounds, each among those who have none yet:

1. Superlatives, to those whom nobody outdid. Whoever cannot win, such as a bot, can still outdo.
2. Plain feats, which claim nothing about anyone else, so that several people may have the same.
3. A word for having taken part.

Within a round, the feats take turns to claim one more person, best feat first and best figure
first. When all of a feat's people are taken, another feat gives one up if it can be made good in
the same way. That is an augmenting path, so the result is a maximum matching in which a feat is
never given twice at the cost of one that could have been given once.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from server.games.kit.feats import Feat, Figures, Picture
from server.games.kit.seats import PlayerId
from server.i18n.message import Text, joined, message
from server.rankings.feats import RESULT_FEATS, TAKING_PART, Results

MOST_SHARING = 3
"""A best that more people share, or everyone, is only a plain feat."""


@dataclass(frozen=True, slots=True)
class Award:
    kind: str
    player: PlayerId
    title: Text
    detail: Text
    """What really happened, with its figure."""
    picture: Picture


class _Field(NamedTuple):
    """Everyone who has one feat."""

    feat: Feat[Any]
    figures: Figures
    """Best first."""

    @property
    def leaders(self) -> list[PlayerId]:
        best = next(iter(self.figures.values()), None)
        return [player for player, figure in self.figures.items() if figure == best]

    def plain_award(self, player: PlayerId) -> Award:
        feat = self.feat
        return Award(feat.name, player, feat.title, feat.detail(self.figures[player]), feat.picture)

    def superlative(self, player: PlayerId) -> Award:
        feat, others = self.feat, len(self.leaders) - 1
        assert feat.best_title
        detail = feat.detail(self.figures[player])
        if others:
            detail = joined([detail, message("award-shared", n=others)], "space")
        return Award(feat.name, player, feat.best_title, detail, feat.picture)


def night_awards(
    results: Results,
    feats_by_game: Iterable[Sequence[Feat[Any]]],
    figures: Mapping[str, Figures],
    eligible: Collection[PlayerId],
) -> list[Award]:
    """Best first. `figures` are those of the games' feats, by name, over the whole night."""
    figures = {**figures, **{feat.name: feat.measure(results) for feat in RESULT_FEATS}}
    in_turn = (feat for row in zip_longest(*feats_by_game, RESULT_FEATS) for feat in row if feat)
    fields = {feat.name: _field(feat, figures.get(feat.name, {})) for feat in in_turn}
    most_sharing = min(MOST_SHARING, len(results.progress) - 1)
    leaders = {name: it.leaders for name, it in fields.items() if it.feat.best_title}
    best = spread({name: it for name, it in leaders.items() if len(it) <= most_sharing}, eligible)

    waiting = set(eligible).difference(best)
    unheard_first = sorted(fields, key=lambda name: name in best.values())
    plain = spread({name: list(fields[name].figures) for name in unheard_first}, waiting)

    waiting.difference_update(plain)
    everyone = _field(TAKING_PART, TAKING_PART.measure(results))
    return [
        *(fields[name].superlative(player) for player, name in best.items()),
        *(fields[name].plain_award(player) for player, name in plain.items()),
        *(everyone.plain_award(player) for player in everyone.figures if player in waiting),
    ]


def spread(
    candidates: Mapping[str, Sequence[PlayerId]], among: Collection[PlayerId]
) -> dict[PlayerId, str]:
    """One kind for each of these people who is a candidate for any, in the order of the turns."""
    people = {kind: [one for one in them if one in among] for kind, them in candidates.items()}
    given: dict[PlayerId, str] = {}

    def claim(kind: str, asked: set[str]) -> bool:
        asked.add(kind)
        player = next((one for one in people[kind] if one not in given), None) or next(
            (one for one in people[kind] if given[one] not in asked and claim(given[one], asked)),
            None,
        )
        if player:
            given[player] = kind
        return player is not None

    turns: list[str] = []
    claiming = list(people)
    while claiming := [kind for kind in claiming if claim(kind, set())]:
        turns += claiming
    winners = {
        kind: iter([one for one in them if given[one] == kind]) for kind, them in people.items()
    }
    return {next(winners[kind]): kind for kind in turns}


def _field(feat: Feat[Any], figures: Figures) -> _Field:
    told = (item for item in figures.items() if item[1] >= feat.minimum)
    return _Field(feat, dict(sorted(told, key=lambda item: item[1], reverse=feat.keeps != "least")))
