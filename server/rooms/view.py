"""A room as its viewers see it: one part that all share, and a small part for each."""

from collections.abc import Mapping, Sequence

from server.games.contract import Json
from server.games.results import WHY_UNRATED, Unrated
from server.games.seats import PlayerId
from server.games.timing import Ms
from server.names import distinct_names
from server.rooms.play import Play, unrated_for
from server.rooms.state import RoomState
from server.storage.players import Player

Pings = Mapping[PlayerId, Ms]


def table_view(room: RoomState, pings: Pings) -> Json:
    return {
        "code": room.code,
        "game": room.game.name,
        "game_number": room.game_number,
        "host": room.host,
        "settings": room.settings.model_dump(),
        "locked": room.locked,
        "listed": room.listed,
        "lineup": [planned.stored() for planned in room.lineup],
        "cheers": tuple(
            {"number": cheer.number, "player": cheer.player, "emoji": cheer.emoji}
            for cheer in room.cheers
        ),
        "night": None if room.running else _night(room),
        **(_game(room, room.play, pings) if room.play else _lobby(room, pings)),
    }


def own_view(room: RoomState, viewer: PlayerId | None) -> Json:
    play = room.play
    secrets = play.rules.own_view(play.state, viewer) if play and play.paused_at is None else {}
    return {"you": viewer, **secrets}


def _lobby(room: RoomState, pings: Pings) -> Json:
    return {
        "phase": "night-over" if room.ended else "lobby",
        "unrated": _why(unrated_for(room.rules, room.settings, room.members)),
        "seats": {"least": room.seats[0], "most": room.seats[-1], "bots": bool(room.rules.bot)},
        "players": [{**one, "score": 0, "rank": 1} for one in _people(room, room.members, pings)],
    }


def _game(room: RoomState, play: Play, pings: Pings) -> Json:
    table, summary, seats = play.rules.table_view(play.state), play.summary, play.seats
    if play.paused_at is not None:
        scores = [{key: one[key] for key in ("score", "rank")} for one in table["players"]]
        table = {"phase": "paused", "players": scores}
    late = [member for member in room.members if member.id not in seats.players]
    people = _people(room, [*play.players, *late], pings)
    players = [
        {
            **person,
            **entry,
            "left": person["id"] in seats.left,
            "rating": _rating(play, person["id"]),
        }
        for person, entry in zip(people, table["players"], strict=False)
    ]
    return {
        **table,
        "unrated": _why(summary.unrated if summary else play.unrated),
        "has_rounds": play.rules.end_round is not None,
        "summary": _summary(play),
        "players": players,
        "waiting": people[len(players) :],
    }


def _summary(play: Play) -> Json | None:
    if not (play.summary and play.result):
        return None
    summary, feat, record = play.summary, play.result.feat, None
    if feat and summary.best:
        best, set_in = summary.best
        record = {"contest": feat.contest, "best": best, "is_new": set_in == summary.game_id}
    return {"game_id": summary.game_id, "magazine": summary.magazine_id, "record": record}


def _rating(play: Play, player: PlayerId) -> Json | None:
    change = play.summary.ratings.get(player) if play.summary else None
    if change is None:
        return None
    return {"before": change.rating_before, "after": change.rating_after, "weight": change.weight}


def _night(room: RoomState) -> Json:
    # In the order of the seats, so that a namesake has the same number here as there.
    everyone = list(
        {one.id: one for one in (*room.members, *(p for p, _ in room.standings))}.values()
    )
    names = dict(
        zip((one.id for one in everyone), distinct_names(one.name for one in everyone), strict=True)
    )
    standings = [
        {"id": one.id, "name": names[one.id], "bot": one.bot, "rank": row.rank}
        | {"points": row.points, "games": row.games, "wins": row.wins}
        for one, row in room.standings
    ]
    return {"id": room.night_id, "standings": standings}


def _people(room: RoomState, players: Sequence[Player], pings: Pings) -> list[Json]:
    here = {member.id for member in room.members}.difference(room.away)
    return [
        {
            "id": player.id,
            "name": name,
            "bot": player.bot,
            "connected": player.id in here,
            "ping_ms": pings.get(player.id),
        }
        for player, name in zip(players, distinct_names(one.name for one in players), strict=True)
    ]


def _why(unrated: Unrated | None) -> Json | None:
    return {"reason": unrated, "message": WHY_UNRATED[unrated]} if unrated else None
