"""A room as its viewers see it: one part that all share, and a small part for each."""

import re
from collections import Counter
from collections.abc import Sequence

from server.games.contract import Json
from server.games.results import WHY_UNRATED, Unrated
from server.games.seats import PlayerId
from server.rankings.ratings import unrated_at_start
from server.rooms.play import Play
from server.rooms.state import RoomState
from server.storage.players import Player

# Joiners, variation selectors and tags: emoji and some scripts need them, but they draw nothing.
_UNSEEN = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")


def table_view(room: RoomState) -> Json:
    return {
        "code": room.code,
        "game": room.game.name,
        "game_number": room.game_number,
        "host": room.host,
        "settings": room.settings.model_dump(),
        **(_game(room, room.play) if room.play else _lobby(room)),
    }


def own_view(room: RoomState, viewer: PlayerId | None) -> Json:
    secrets = room.play.rules.own_view(room.play.state, viewer) if room.play else {}
    return {"you": viewer, **secrets}


def _lobby(room: RoomState) -> Json:
    rules = room.rules
    people = sum(not member.bot for member in room.members)
    return {
        "phase": "lobby",
        "unrated": _why(unrated_at_start(rules.unrated(room.settings), people)),
        "seats": {"least": rules.seats[0], "most": rules.seats[-1], "bots": bool(rules.bot)},
        "players": [{**entry, "score": 0, "rank": 1} for entry in _people(room, room.members)],
    }


def _game(room: RoomState, play: Play) -> Json:
    table = play.rules.table_view(play.state)
    summary, seats = play.summary, play.seats
    ratings = summary.ratings if summary else {}
    late = [member for member in room.members if member.id not in seats.remaining]
    people = _people(room, [*play.players, *(one for one in late if one.id not in seats.left)])
    players = []
    for person, entry in zip(people, table["players"], strict=False):
        change = ratings.get(person["id"])
        players.append(
            {
                **person,
                **entry,
                "left": person["id"] in seats.left,
                "rating": change and {"before": change[0], "after": change[1]},
            }
        )
    return {
        **table,
        "unrated": _why(summary.unrated if summary else play.unrated),
        "game_id": summary and summary.game_id,
        "players": players,
        "waiting": people[len(players) :],
    }


def _people(room: RoomState, players: Sequence[Player]) -> list[Json]:
    """Namesakes are numbered in order of arrival, so that they can be told apart."""
    members = {member.id for member in room.members}
    seen: Counter[str] = Counter()
    entries = []
    for player in players:
        name = player.name
        while seen[_look(name)]:
            seen[_look(player.name)] += 1
            name = f"{player.name} ({seen[_look(player.name)]})"
        seen[_look(name)] = 1
        connected = player.id in members and player.id not in room.away
        entries.append({"id": player.id, "name": name, "bot": player.bot, "connected": connected})
    return entries


def _look(name: str) -> str:
    return " ".join(_UNSEEN.sub("", name).casefold().split())


def _why(unrated: Unrated | None) -> Json | None:
    return {"reason": unrated, "message": WHY_UNRATED[unrated]} if unrated else None
