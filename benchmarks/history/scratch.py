"""A filled database, the pages to ask it for, and how many queries each of them takes."""

from contextvars import ContextVar
from pathlib import Path
from random import Random

import httpx
from sqlalchemy import ColumnElement, Connection, Engine, Table, event, func, make_url, select

from benchmarks.history.filling import fill
from benchmarks.history.past import LAST_NIGHT, invent_nights, invent_players
from server import resources
from server.app import create_app
from server.settings import ServerSettings
from server.storage.engine.connections import open_engine
from server.storage.engine.migrate import migrate
from server.storage.engine.paging import PAGE_SIZE
from server.storage.tables import games, ratings, results, rooms

GAMES_A_PLAYER = 10

_statements: ContextVar[list[str]] = ContextVar("statements")


def url_of(file: Path) -> str:
    return f"sqlite:///{file}"


def create(file: Path, many_games: int) -> None:
    """The file appears only when it is whole, so an interrupted run leaves nothing to reuse."""
    unfinished = file.with_suffix(".filling")
    unfinished.unlink(missing_ok=True)
    url, rng = make_url(url_of(unfinished)), Random(1)
    migrate(url, resources.MIGRATIONS)
    players = invent_players(many_games // GAMES_A_PLAYER, rng)
    engine = open_engine(url, writing=True)
    with engine.begin() as db:
        fill(db, players, invent_nights(players, many_games, rng))
    engine.dispose()
    unfinished.rename(file)


def survey(file: Path) -> tuple[dict[str, str], int]:
    """Each page's path by its name, and how many games the busiest player has."""
    engine = open_engine(make_url(url_of(file)), writing=False)
    with engine.begin() as db:
        played = func.count().label("played")
        by_activity = select(results.c.player_id, played).group_by(results.c.player_id)
        people = db.execute(by_activity.order_by(played, results.c.player_id)).all()
        (typical, _), (busiest, most_games) = people[len(people) // 2], people[-1]
        paths = _leaderboards(db) | {
            "Records": "/records",
            "Median player": f"/players/{typical}",
            "Median player, by date": f"/players/{typical}?by=date",
            "Busiest player": f"/players/{busiest}",
            "Busiest player, by date": f"/players/{busiest}?by=date",
            "Busiest player, oldest games": f"/players/{busiest}?page={max(1, most_games // 20)}",
            "Head to head": f"/players/{busiest}/rivals",
        }
        paths |= _real_games(db) | _nights(db)
    engine.dispose()
    return paths, most_games


async def count_queries(file: Path, paths: dict[str, str]) -> dict[str, int]:
    """The SELECTs behind each page, with the app in this process so that they can be seen."""
    app = create_app(ServerSettings(database_url=url_of(file)))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
    counts = {}
    event.listen(Engine, "before_cursor_execute", _note, named=True)
    try:
        async with app.router.lifespan_context(app), client:
            for name, path in paths.items():
                _statements.set([])  # What the app does by itself runs in another context.
                (await client.get(path)).raise_for_status()
                counts[name] = sum(sql != "BEGIN" for sql in _statements.get())
    finally:
        event.remove(Engine, "before_cursor_execute", _note)
    return counts


def _note(statement: str, **_: object) -> None:
    _statements.get([]).append(statement)


def _leaderboards(db: Connection) -> dict[str, str]:
    ranked = _count(db, ratings, ratings.c.game == "acuity", ratings.c.period == "all")
    return {
        "Leaderboard": "/rankings/acuity",
        "Leaderboard of a year": f"/rankings/acuity?period={LAST_NIGHT:%Y}",
        "Leaderboard of a month": f"/rankings/acuity?period={LAST_NIGHT:%Y-%m}",
        "Leaderboard, last full page": f"/rankings/acuity?page={max(1, ranked // PAGE_SIZE)}",
    }


def _real_games(db: Connection) -> dict[str, str]:
    paths = {}
    last_night = select(games.c.id, games.c.game).order_by(games.c.id.desc()).limit(2)
    for game_id, game in db.execute(last_night):
        paths[f"Game ({game})"] = f"/games/{game_id}"
        paths[f"Replay ({game}), first step"] = f"/games/{game_id}/replay"
        paths[f"Replay ({game}), last step"] = f"/games/{game_id}/replay?step=1000000"
    return paths


def _nights(db: Connection) -> dict[str, str]:
    with_rivals = rooms.c.played_at.is_not(None)
    longest = select(rooms.c.night_id).where(with_rivals).order_by(rooms.c.game_number.desc())
    last_page = max(1, _count(db, rooms, with_rivals) // 10)
    return {
        "Past nights": "/nights",
        "Past nights, last full page": f"/nights?page={last_page}",
        "A night's recap": f"/nights/{db.scalar(longest.limit(1))}",
    }


def _count(db: Connection, table: Table, *conditions: ColumnElement[bool]) -> int:
    return db.execute(select(func.count()).select_from(table).where(*conditions)).scalar_one()
