"""A club's history to take away. Whatever lets anyone into the club or its rooms stays out."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Literal

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection, func, select

from server.clubs.lookups import ClubToRead
from server.clubs.tables.game import ClubGame, by_member
from server.clubs.tables.reading import ClubHistory, read_history
from server.clubs.tables.stored_games import games_of_club, is_of_club
from server.games.catalog import GAMES
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.rankings.night import night_points
from server.rankings.ratings import is_between_rivals
from server.storage.clubs.clubs import Season
from server.storage.people.players import PLAYER_COLUMNS, player_in
from server.storage.tables import games, players, results
from server.web.exports import json_file, spreadsheet, utc_text
from server.web.lookups import Membership
from server.web.offloading import SMALL
from server.web.site import ThisSite

router = APIRouter(prefix="/clubs/{club_id}", include_in_schema=False)

_EVERYDAY_RESULTS = 3000
_GAME_COLUMNS = "night", "finished_at", "season", "game_id", "game"
_RESULT_COLUMNS = "member", "name", "role", "rank", "score", "night_points"
_FLAG_COLUMNS = "voided", "on_paper"
_TABLE_COLUMNS = "rank", "member", "name", "points", "nights"


@router.get("/export.csv")
async def export_csv(
    site: ThisSite,
    request: Request,
    viewer: ClubToRead,
    table: Literal["results", "season"] = "results",
    season: str | None = None,
) -> Response:
    """A row for each result ever, or the table of a season: the current one unless named."""
    if table == "season":
        return await site.offloader.run(request, SMALL, _table_as_csv, viewer, season)
    size = await site.database.read(_size, viewer)
    return await site.offloader.run(request, size, _results_as_csv, viewer)


@router.get("/export.json")
async def export_json(site: ThisSite, request: Request, viewer: ClubToRead) -> Response:
    size = await site.database.read(_size, viewer)
    return await site.offloader.run(request, size, _club_as_json, viewer)


def _size(db: Connection, viewer: Membership) -> float:
    count = select(func.count()).join_from(games, results).where(is_of_club(viewer.club.id))
    return db.execute(count).scalar_one() / _EVERYDAY_RESULTS


def _table_as_csv(db: Connection, viewer: Membership, season_id: str | None) -> Response:
    history = read_history(db, viewer)
    rows = _table(history, history.season(season_id))
    return spreadsheet("season.csv", _TABLE_COLUMNS, (row.values() for row in rows))


def _results_as_csv(db: Connection, viewer: Membership) -> Response:
    columns = *_GAME_COLUMNS, *_RESULT_COLUMNS, *_FLAG_COLUMNS
    rows = (game | one for game in _games(db, read_history(db, viewer)) for one in game["results"])
    return spreadsheet("club.csv", columns, ([row[name] for name in columns] for row in rows))


def _club_as_json(db: Connection, viewer: Membership) -> Response:
    history, club = read_history(db, viewer), viewer.club
    content = {
        "club": {"id": club.id, "name": club.name, "founded_at": utc_text(club.created_at)},
        "members": [
            {"id": one.id, "name": one.public_name, "role": one.role}
            for one in history.roster.members.values()
            if one.role != "visitor"
        ],
        "seasons": [
            {"number": it.number, "id": it.id, "name": it.name, "best_nights": it.best_nights}
            | {"began_at": utc_text(it.began_at), "table": _table(history, it)}
            for it in history.seasons
        ],
        "nights": _nights(history),
        "games": list(_games(db, history)),
        "ladders": {game: _ladder(history, game) for game in GAMES if history.ladder(game)},
        "records": _records(history),
    }
    return json_file("club.json", content)


def _table(history: ClubHistory, season: Season) -> list[Json]:
    members = history.roster.members
    cells = (
        (rank, member, members[member].public_name, points, nights)
        for member, rank, points, nights in history.table(season)
    )
    return [dict(zip(_TABLE_COLUMNS, row, strict=True)) for row in cells]


def _nights(history: ClubHistory) -> list[Json]:
    return [
        {
            "id": night.id,
            "first_result_at": utc_text(night.began_at),
            "games": night.games,
            "standings": [
                {"rank": it.rank, "member": it.player, "points": it.points}
                | {"games": it.games, "wins": it.wins}
                for it in night.standings
            ],
        }
        for night in history.all_nights
    ]


def _games(db: Connection, history: ClubHistory) -> Iterator[Json]:
    """With the voided, so that the file holds all that was played."""
    club_id, numbers = history.roster.club_id, {it.id: it.number for it in history.seasons}
    played = list(games_of_club(db, club_id))
    who = _names_and_roles(db, history, played)
    for game in played:
        about = game.night_id, utc_text(game.at), numbers[game.season_id], game.id, game.game
        flags, points = (game.is_voided, game.is_on_paper), _points_by_seat(game, history)
        cells = ((*who[it.seat], it.rank, it.score, points.get(it.seat)) for it in game.results)
        yield dict(zip((*_GAME_COLUMNS, *_FLAG_COLUMNS), (*about, *flags), strict=True)) | {
            "results": [dict(zip(_RESULT_COLUMNS, row, strict=True)) for row in cells]
        }


def _names_and_roles(
    db: Connection, history: ClubHistory, played: Sequence[ClubGame]
) -> dict[PlayerId, tuple[PlayerId, str, str]]:
    """For each seat. Bots are on no roster."""
    who: dict[PlayerId, tuple[PlayerId, str, str]] = {
        seat: (member.id, member.public_name, member.role)
        for seat in history.roster.member_ids
        if (member := history.roster.member(seat))
    }
    others = {one.seat for game in played for one in game.results}.difference(who)
    for row in db.execute(select(*PLAYER_COLUMNS).where(players.c.id.in_(others))):
        who[row.id] = row.id, player_in(row).public_name, "bot" if row.bot else "visitor"
    return who


def _points_by_seat(game: ClubGame, history: ClubHistory) -> dict[PlayerId, float]:
    """Of the seats that got any from this game, even if that was 0."""
    placed = by_member(game, history.roster.member_ids).values()
    if game.is_voided or not is_between_rivals(game.unrated, len(placed)):
        return {}
    exact = night_points({one.seat: one.rank for one in placed})
    return {seat: round(float(points), 4) for seat, points in exact.items()}


def _ladder(history: ClubHistory, game: str) -> list[Json]:
    return [
        {"rank": one.rank, "member": one.player.id, "name": one.player.public_name}
        | {"rating": one.skill.rating, "games": one.skill.games, "wins": one.wins}
        | {"provisional": one.lack is not None}
        for one in history.ladder(game)
    ]


def _records(history: ClubHistory) -> Json:
    return {
        "house": [
            {"kind": it.kind, "value": it.value, "holders": [one.member for one in it.holders]}
            for it in history.house_records()
        ],
        "contests": [
            asdict(it.attempt) | {"team": it.team, "game_id": it.game_id}
            for board in history.contests().values()
            for it in board
        ],
    }
