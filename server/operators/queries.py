"""What an operator is shown. They can download everything, so none of this takes a scope."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.storage.engine.paging import PAGE_SIZE, Page, fetch_page
from server.storage.live.journal import HAS_GAMES
from server.storage.live.rooms import HAS_HOST, LIVE_ROOMS, Audience
from server.storage.people.players import (
    IS_PERSON,
    LISTED_COLUMNS,
    Listed,
    ids_of,
    players_of,
)
from server.storage.tables import clubs, games, players, results, rooms, roster


class LiveRoom(NamedTuple):
    host: Listed
    code: str
    game: str
    settings: Json
    present: int
    is_playing: bool
    audience: Audience
    club: str | None


class Person(NamedTuple):
    player: Listed
    created_at: datetime
    has_password: bool
    banned: bool
    is_operator: bool
    is_invited: bool
    games: int


class KnownClub(NamedTuple):
    id: str
    name: str
    is_organizer: bool


class KnownGame(NamedTuple):
    id: int
    game: str
    settings: Json
    finished_at: datetime
    is_voided: bool
    players: list[Listed]


_WIDTH = len(LISTED_COLUMNS)
_GAMES_PLAYED = select(func.count()).where(results.c.player_id == players.c.id).scalar_subquery()
_PEOPLE = (
    select(*LISTED_COLUMNS, players.c.created_at, players.c.password_hash.is_not(None))
    .add_columns(players.c.banned, players.c.is_operator, players.c.is_invited, _GAMES_PLAYED)
    .where(IS_PERSON)
)


def live_rooms(db: Connection, page: int) -> Page[LiveRoom]:
    """Those with a host, the fullest first, on whichever server they run."""
    is_playing = HAS_GAMES.where(games.c.finished_at.is_(None))
    query = (
        select(*LISTED_COLUMNS, rooms.c.code, rooms.c.game, rooms.c.settings, rooms.c.present)
        .add_columns(is_playing, rooms.c.audience, clubs.c.name)
        .select_from(rooms.join(players).outerjoin(clubs, clubs.c.id == rooms.c.club_id))
        .where(rooms.c.code.in_(LIVE_ROOMS), HAS_HOST)
        .order_by(rooms.c.present.desc(), rooms.c.code)
    )
    rows, has_more = fetch_page(db, query, page)
    return Page([LiveRoom(Listed(*row[:_WIDTH]), *row[_WIDTH:]) for row in rows], page, has_more)


def count_hostless_rooms(db: Connection) -> int:
    """Of those with people in them. Every attempt at a daily has one, so they are not listed."""
    return db.execute(select(func.count()).where(rooms.c.present > 0, ~HAS_HOST)).scalar_one()


def find_people(db: Connection, typed: str, page: int, but: PlayerId | None = None) -> Page[Person]:
    """By a part of their name or their whole id, the newest first."""
    # SQLite knows the case of no accented letter, but the key of a name is in lower case already.
    is_named = players.c.name.icontains(typed, autoescape=True) | players.c.name_key.contains(
        typed.casefold(), autoescape=True
    )
    query = _PEOPLE.where(is_named | (players.c.id == typed), players.c.id.is_distinct_from(but))
    rows, has_more = fetch_page(db, query.order_by(players.c.created_at.desc(), players.c.id), page)
    return Page([Person(Listed(*row[:_WIDTH]), *row[_WIDTH:]) for row in rows], page, has_more)


def about_person(db: Connection, player: PlayerId) -> Person:
    row = db.execute(_PEOPLE.where(players.c.id == player)).one()
    return Person(Listed(*row[:_WIDTH]), *row[_WIDTH:])


def clubs_known_to(db: Connection, player: PlayerId) -> list[KnownClub]:
    """Those that they have joined or visited."""
    theirs = roster.c.club_id == clubs.c.id, roster.c.player_id.in_(ids_of(player))
    their_clubs = select(roster.c.club_id).where(roster.c.player_id.in_(ids_of(player)))
    query = select(clubs.c.id, clubs.c.name, exists().where(*theirs, roster.c.role == "organizer"))
    rows = db.execute(query.where(clubs.c.id.in_(their_clubs)).order_by(clubs.c.name))
    return list(map(KnownClub._make, rows))


def known_games(db: Connection, player: PlayerId, game_id: int | None) -> list[KnownGame]:
    """One game, or else the latest of one player, or else the latest that were hosted or rated."""
    query = select(games.c.id, games.c.game, games.c.settings, games.c.finished_at).add_columns(
        games.c.voided_by_operator
    )
    theirs = [results.c.player_id == player] if player else []
    query = query.where(exists().where(results.c.game_id == games.c.id, *theirs))
    if game_id is not None:
        query = query.where(games.c.id == game_id)
    elif not player:
        query = query.join(rooms).where(HAS_HOST | games.c.unrated.is_(None))
    rows = db.execute(query.order_by(games.c.id.desc()).limit(PAGE_SIZE)).all()
    everyone = players_of(db, [row.id for row in rows], given={})
    return [KnownGame._make((*row, everyone[row.id])) for row in rows]
