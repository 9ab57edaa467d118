"""A night's table and awards, as its viewers see them."""

from collections.abc import Mapping

from server.games.kit.seats import PlayerId
from server.i18n.message import Text
from server.rooms.model.state import RoomState
from server.rooms.sync.view_types import (
    AwardView,
    NightStandingView,
    NightView,
)


def night_view(room: RoomState, names: Mapping[PlayerId, Text]) -> NightView:
    standings: list[NightStandingView] = [
        {
            "id": one.id,
            "name": names[one.id],
            "bot": one.strength,
            "ghost": one.is_ghost,
            "color": one.color,
            "emblem": one.emblem,
            "rank": row.rank,
            "points": row.points,
            "games": row.games,
            "wins": row.wins,
        }
        for one, row in room.standings
    ]
    people = room.night_players
    awards: list[AwardView] = [
        {
            "kind": one.kind,
            "player": one.player,
            "name": names[one.player],
            "color": people[one.player].color,
            "emblem": people[one.player].emblem,
            "title": one.title,
            "detail": one.detail,
            "picture": one.picture,
        }
        for one in room.awards
    ]
    games = room.games_together
    return {"id": room.night_id, "games": games, "standings": standings, "awards": awards}
