"""All that a club's big screen says, in the shape that static/clubs/screen/scenes.js reads."""

from collections.abc import Sequence

from sqlalchemy import Connection

from server.clubs.pages.race import race_chart
from server.clubs.show.faces import face
from server.clubs.show.plaques import champions, records
from server.clubs.show.season import moved_season
from server.clubs.tables.night import ClubNight
from server.clubs.tables.reading import ClubHistory, read_history
from server.games.catalog import GAMES
from server.games.kit.contract import Json
from server.i18n.language import Language
from server.storage.history.nights import Night
from server.storage.history.past_nights import night_by_id
from server.storage.history.scope import Scope
from server.web.lookups import Membership

_RUNNERS = 6
_RUNGS = 8
_STEPS = 3
_AWARDS = 8


def scenes_of(db: Connection, viewer: Membership, words: Language) -> Json:
    history = read_history(db, viewer)
    latest = _latest(history.all_nights)
    night = night_by_id(db, Scope.of(viewer.player), latest.id) if latest else None
    return {
        "season": _season(history, words),
        "race": _race(history, words),
        "last_night": _night(night, words) if night else None,
        "ladders": _ladders(history, words),
        "records": records(history, words),
        "champions": champions(history, words),
    }


def _latest(nights: Sequence[ClubNight]) -> ClubNight | None:
    """Someone's play on their own during the week does not take the place of the last night."""
    return next((night for night in reversed(nights) if len(night.scores) > 1), None)


def _season(history: ClubHistory, words: Language) -> Json | None:
    """A final table stays up until the next season has had a night."""
    for season in reversed(history.seasons):
        if night := _latest(history.nights(season)):
            return moved_season(history, season, night, None, words)
    return None


def _race(history: ClubHistory, words: Language) -> Json | None:
    season = history.seasons[-1]
    leaders = history.table(season)[:_RUNNERS]
    chart = race_chart(history.race(season, [row.member for row in leaders]))
    if chart is None:
        return None
    runners = [
        face(history.roster.members[row.member], words)
        | {"points": row.points, "line": line.points, "label_y": line.label_y}
        for row, line in zip(leaders, chart.lines, strict=True)
    ]
    return {"runners": runners, "ticks": chart.ticks}


def _night(night: Night, words: Language) -> Json:
    podium = [
        face(player, words) | {"rank": row.rank, "points": row.points}
        for player, row in night.standings
        if row.rank <= _STEPS
    ]
    awards = [
        face(night.players[one.player], words)
        | {"player": one.player, "picture": one.picture}
        | {"title": words.text(one.title), "detail": words.text(one.detail)}
        for one in night.awards[:_AWARDS]
    ]
    return {"podium": podium, "awards": awards}


def _ladders(history: ClubHistory, words: Language) -> list[Json]:
    return [
        {
            "title": words.text(game.title),
            "rows": [
                face(one.player, words) | {"rank": one.rank, "points": one.skill.rating}
                for one in ladder[:_RUNGS]
            ],
        }
        for game in GAMES.values()
        if (ladder := [one for one in history.ladder(game.name) if not one.lack])
    ]
