"""The history pages over the benchmark's invented past, at sizes small enough for every run."""

import asyncio
from random import Random

from sqlalchemy import delete, select, update

from benchmarks.history import scratch
from benchmarks.history.filling import fill
from benchmarks.history.past import invent_nights, invent_players
from server.storage import tables
from server.storage.history.results import Closing, close_game

WRITTEN_AT_CLOSING = (
    tables.results,
    tables.ratings,
    tables.careers,
    tables.rivalries,
    tables.records,
)


def queries_with(games, folder):
    file = folder / f"{games}.sqlite3"
    scratch.create(file, games)
    paths, _ = scratch.survey(file)
    return asyncio.run(scratch.count_queries(file, paths))


def contents(db):
    everything = *WRITTEN_AT_CLOSING, tables.rooms, tables.games
    return {
        table.name: db.execute(select(table).order_by(*table.primary_key)).all()
        for table in everything
    }


def test_no_history_page_takes_more_queries_with_ten_times_the_games(tmp_path):
    few, many = queries_with(60, tmp_path), queries_with(600, tmp_path)

    assert many == few
    assert 1 <= min(many.values()) <= max(many.values()) <= 11


def test_the_benchmark_stores_what_closing_each_game_would(db):
    rng = Random(1)
    players = invent_players(8, rng)
    nights = list(invent_nights(players, 120, rng))
    fill(db, players, nights)
    in_bulk = contents(db)
    for table in WRITTEN_AT_CLOSING:
        db.execute(delete(table))
    db.execute(update(tables.rooms).values(played_at=None))
    db.execute(update(tables.games).values(finished_at=None, closing_number=None, unrated=None))

    for night in nights:
        for number, game in enumerate(night.games, start=1):
            host, people = night.players[0].id, game.result.standings
            closing = Closing(night.code, number, host, None, game.result, game.unrated, people)
            close_game(db, closing, night.after(number))

    assert all(in_bulk.values())
    assert contents(db) == in_bulk
