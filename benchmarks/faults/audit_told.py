"""Holding the database to what the players were told. Each audit yields the faults that it finds.

Every command and request must have had its answer by now.
"""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection, Text, cast, func, select

from benchmarks.faults.audit_derived import club_totals, differences
from benchmarks.faults.ledger import CHAT_MARK, Ledger
from server.clubs.tables.reading import ClubHistory
from server.storage.clubs.clubs import seasons_of
from server.storage.clubs.roster import read_roster
from server.storage.people.players import SEAT_ID
from server.storage.tables import games, journal, metadata, ratings, results
from server.web.api import Ranking


def commands(db: Connection, ledger: Ledger) -> Iterator[str]:
    receipts = select(*journal.c["room_code", "player_id", "command_id"])
    stored = Counter(db.execute(receipts.where(journal.c.command_id.is_not(None))))
    yield from (f"lost: {one}" for one in ledger.acknowledged - stored.keys())
    refused = stored.keys() - ledger.acknowledged - ledger.overtaken
    yield from (f"stored but refused: {one}" for one in refused)
    yield from (f"applied twice: {one}" for one, times in stored.items() if times > 1)


def requests(db: Connection, ledger: Ledger) -> Iterator[str]:
    for name, values, times in ledger.written:
        rows = select(func.count()).select_from(metadata.tables[name]).filter_by(**values)
        if (found := db.scalar(rows)) != times:
            yield f"{name} has {found} rows with {values}, but expected {times}"


def chat(db: Connection, ledger: Ledger) -> Iterator[str]:
    """A line is passed on at most once, and only its receipt is stored."""
    yield from (f"heard twice: {one}" for one, times in ledger.heard.items() if times > 1)
    lines = select(journal.c.event).where(cast(journal.c.event, Text).contains(CHAT_MARK))
    yield from (f"chat was stored: {event}" for event in db.scalars(lines))


def placings(db: Connection, ledger: Ledger) -> Iterator[str]:
    rows = db.execute(
        select(games.c.room_code, games.c.game_number, SEAT_ID)
        .add_columns(*results.c["score", "rank", "rating_after"])
        .join_from(results, games)
    )
    stored, told = (
        {key: it[:2] if key[2] in ledger.rated_otherwise else it for key, it in placed.items()}
        for placed in ({row[:3]: row[3:] for row in rows}, ledger.placings)
    )
    yield from differences("the result", stored, told)


def rated_games(db: Connection, ledger: Ledger) -> Iterator[str]:
    rows = db.execute(select(ratings).where(ratings.c.period == "all"))
    stored, told = (
        {key: times for key, times in rated.items() if key[1] not in ledger.rated_otherwise}
        for rated in ({(it.game, it.player_id): it.games for it in rows}, +ledger.rated_games)
    )
    yield from differences("the rated games of", stored, told)


def club_tables(db: Connection, ledger: Ledger) -> Iterator[str]:
    """A season's table and a ladder, as they were served, against a fold with no snapshot."""
    for club_id, shown in ledger.club_tables.items():
        folded = club_totals(db, club_id)
        history = ClubHistory(read_roster(db, club_id), seasons_of(db, club_id), folded)
        served = {
            "season": [
                (it["id"], it["rank"], it["points"], it["nights"]) for it in shown.standings
            ],
            "ladder": shown.rankings,
        }
        rebuilt = {
            "season": history.table(history.season(None)),
            "ladder": [
                Ranking.of(it, it.player.name).model_dump() for it in history.ladder("acuity")
            ],
        }
        yield from differences(f"in club {club_id}, the", served, rebuilt)


AUDITS = commands, requests, chat, placings, rated_games, club_tables
