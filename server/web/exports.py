"""Files to take away: JSON, and CSV that opens as it should in a spreadsheet."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from datetime import datetime
from operator import itemgetter
from urllib.parse import quote

import orjson
from fastapi import Response
from sqlalchemy import Connection

from server.games.catalog import all_contests
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.names import look_of
from server.storage.clubs.own_data import Place, acts_of, places_of
from server.storage.daily.attempts import started_attempts
from server.storage.history.careers import careers_of
from server.storage.history.past_games import (
    PastGame,
    all_games_of,
    count_games_of,
    count_own_games,
    own_games,
)
from server.storage.history.records import own_records
from server.storage.history.scope import Scope
from server.storage.people.drill_tries import count_drill_tries, own_drill_tries
from server.storage.people.own_dares import dares_as_json
from server.storage.people.owned_content import count_content
from server.storage.people.players import Listed, Player
from server.storage.people.under_way import under_way_as_json
from server.storage.people.younger import younger_among

_EVERYDAY_GAMES = 500
_EVERYDAY_CONTENT = 5
_OF_AN_ATTEMPT = "day", "game", "game_id", "started_at", "state", "took_ms", "marks", "counts"
_EVERYDAY_TRIES = 5000
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

RESULT_COLUMNS = (
    "game",
    "rank",
    "score",
    "finished_at",
    "rating_after",
    "opponents",
    "game_id",
    "voided",
)


class CsvResponse(Response):
    media_type = "text/csv"


def attachment(filename: str) -> dict[str, str]:
    if filename.isascii() and filename.replace(".", "").replace("-", "").isalnum():
        return {"Content-Disposition": f'attachment; filename="{filename}"'}
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(filename, safe='')}"}


def utc_text(moment: datetime) -> str:
    """A stored moment, which is in UTC, as files give it."""
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"


def result_row(past: PastGame) -> Json:
    return {
        "game": past.game,
        "rank": past.placing.rank,
        "score": past.placing.score,
        "finished_at": utc_text(past.finished_at),
        "rating_after": past.placing.rating_after,
        "departure": past.placing.departure,
        "game_id": past.id,
        "voided": past.voided_by is not None,
    }


def result_rows(player: Player, past: Sequence[PastGame]) -> list[Json]:
    """With opponents, who are numbered as on the pages if the file has a namesake of theirs."""
    everyone = {one.id: one for game in past for one in (player, *game.opponents)}
    alike = Counter(look_of(one.public_name) for one in everyone.values() if not one.is_ghost)

    def name(one: Listed) -> str:
        if one.is_ghost:
            return f"{one.public_name} (ghost)"
        return one.listed_name if alike[look_of(one.public_name)] > 1 else one.public_name

    return [result_row(game) | {"opponents": list(map(name, game.opponents))} for game in past]


def size_of_results(db: Connection, scope: Scope, player: Player) -> float:
    """The size of the job that exports them, as the `Offloader` counts it."""
    return count_games_of(db, scope, player.id) / _EVERYDAY_GAMES


def results_as_json(db: Connection, scope: Scope, player: Player) -> Response:
    return json_file(
        "results.json", {"results": result_rows(player, all_games_of(db, scope, player.id))}
    )


def results_as_csv(db: Connection, scope: Scope, player: Player) -> Response:
    rows = result_rows(player, all_games_of(db, scope, player.id))
    return spreadsheet("results.csv", RESULT_COLUMNS, map(itemgetter(*RESULT_COLUMNS), rows))


def size_of_account(db: Connection, player: Player) -> float:
    games, content = count_own_games(db, player.id), count_content(db, player.id)
    tries = count_drill_tries(db, player.id)
    return games / _EVERYDAY_GAMES + content / _EVERYDAY_CONTENT + tries / _EVERYDAY_TRIES


def account_as_json(
    db: Connection, player: Player, export_content: Callable[[Connection, PlayerId], Json]
) -> Response:
    return json_file("game-night.json", _all_about(db, player) | export_content(db, player.id))


def _all_about(db: Connection, player: Player) -> Json:
    return {
        "id": player.id,
        "name": player.name,
        "color": player.color,
        "emblem": player.emblem,
        "younger": bool(younger_among(db, [player.id])),
        "careers": [
            {"game": one.game, "games": one.games, "wins": one.wins, **asdict(one.accuracy)}
            | {"rating": one.skill.rating if one.skill else None, "peak": one.peak}
            | {"rank": one.rank}
            for one in careers_of(db, player.id)
        ],
        "records": [
            {**asdict(one.attempt), "set_at": one.set_at}
            for one in own_records(db, player.id, all_contests())
        ],
        "results": result_rows(player, own_games(db, player.id)),
        "daily": [
            {name: getattr(one, name) for name in _OF_AN_ATTEMPT}
            for one in started_attempts(db, player.id)
        ],
        "drills": own_drill_tries(db, player.id),
        "dares": dares_as_json(db, player.id),
        "under_way": under_way_as_json(db, player.id),
        "clubs": [_in_club(db, player, place) for place in places_of(db, player.id)],
    }


def _in_club(db: Connection, player: Player, place: Place) -> Json:
    """Whoever is no member is told only what is their own: not the club, and not other people."""
    is_member = place.member.is_admitted
    return {
        "id": place.club.id if is_member else None,
        "name": place.club.name if is_member else None,
        "role": place.member.role,
        "known_as": place.known_as,
        **place.particulars._asdict(),
        "log": [
            {"at": one.at, "kind": one.kind, "details": one.details if is_member else None}
            for one in acts_of(db, player.id, place.club.id)
        ],
    }


def json_file(filename: str, content: Json) -> Response:
    body = orjson.dumps(content, option=orjson.OPT_INDENT_2)
    return Response(body, media_type="application/json", headers=attachment(filename))


def spreadsheet(
    filename: str, columns: Sequence[str], rows: Iterable[Iterable[object]]
) -> CsvResponse:
    text = io.StringIO()
    csv.writer(text).writerow(columns)
    # Quoted, so that a semicolon in a name does not split it where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text, row) for row in rows)
    # Without the byte-order mark, Excel reads accents in its own code page.
    return CsvResponse(text.getvalue().encode("utf-8-sig"), headers=attachment(filename))


def _as_text(cell: object) -> object:
    if isinstance(cell, list):
        cell = ", ".join(cell)
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
