"""A club's records and titles, as static/clubs/screen/plaque.js hangs them up."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from server.clubs.show.faces import face
from server.clubs.tables.reading import ClubHistory
from server.clubs.tables.records import Kind
from server.games.catalog import all_contests
from server.games.kit.contract import Json
from server.games.kit.feats import Picture
from server.games.kit.seats import PlayerId
from server.i18n.language import Language
from server.i18n.message import Text, message
from server.web.pages.templating import minutes

_LATEST_TITLES = 12

_PICTURES: dict[Kind, Picture] = {
    "best-night": "rosette",
    "most-wins-in-a-night": "flag",
    "winning-streak": "flame",
    "most-wins": "climb",
}


class _Plaque(NamedTuple):
    title: Text
    figure: Text
    picture: Picture
    holders: Iterable[PlayerId]

    def shown(self, history: ClubHistory, words: Language) -> Json:
        return {
            "title": words.text(self.title),
            "figure": words.text(self.figure),
            "picture": self.picture,
            "holders": [face(history.roster.members[one], words) for one in self.holders],
        }


def records(history: ClubHistory, words: Language) -> list[Json]:
    plaques = []
    for kind, value, holders in history.house_records():
        title = message("plaque-record", kind=kind)
        figure = (
            message("plaque-points", n=value)
            if kind == "best-night"
            else message("plaque-wins", n=value)
        )
        plaques.append(_Plaque(title, figure, _PICTURES[kind], [it.member for it in holders]))
    for name, (best, *_) in history.contests().items():
        contest, value = all_contests()[name], best.attempt.value
        if contest.reading:
            plaques.append(_Plaque(contest.title, contest.reading(value), "tiles", best.team))
        else:
            plaques.append(_Plaque(contest.title, minutes(value), "stopwatch", best.team))
    return [one.shown(history, words) for one in plaques]


def champions(history: ClubHistory, words: Language) -> list[Json]:
    """Newest first."""
    plaques = [
        _Plaque(
            season.title,
            message("plaque-points", n=rows[0].points),
            "trophy",
            [row.member for row in rows],
        )
        for season, rows in islice(history.titles(), _LATEST_TITLES)
    ]
    return [one.shown(history, words) for one in plaques]
