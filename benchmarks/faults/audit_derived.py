"""Holding all that is derived to a rebuild. Each audit yields the faults that it finds."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import asdict, astuple
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, select

from server.clubs.tables.snapshots import read_past
from server.clubs.tables.stored_games import games_of_club
from server.clubs.tables.totals import ClubTotals
from server.games.acrylogic.relax_painting.progress import Work
from server.magazines.progress import replayed_work
from server.magazines.sittings import StoredSitting
from server.rooms.model.play import replay
from server.storage import tables
from server.storage.clubs.roster import read_roster
from server.storage.history.nights import FINISHED_GAMES, with_ranks
from server.storage.history.rebuild import is_rebuild_due, plan_rebuild
from server.storage.history.scope import IS_VOIDED
from server.storage.history.tallies import Tally, stored_tallies
from server.storage.live.journal import find_setup, read_entries
from server.storage.people.players import SEAT_ID, owner_id
from server.storage.tables import club_snapshots, daily_attempts, games, players, results, rooms

_FIRST_RATING = 1500
_CLUB_TOTALS = TypeAdapter(ClubTotals)
_WORK = TypeAdapter(list[Work])


def differences(what: str, found: Mapping[Any, Any], expected: Mapping[Any, Any]) -> Iterator[str]:
    for key in found.keys() | expected.keys():
        if found.get(key) != expected.get(key):
            yield f"{what} {key}: {found.get(key)}, but expected {expected.get(key)}"


def replays(db: Connection) -> Iterator[str]:
    """Each game's results, its attempt at a record and its daily's time are its journal's."""
    placed: dict[int, dict[str, object]] = defaultdict(dict)
    outcome = results.c["score", "rank", "right_answers", "wrong_answers", "took_ms"]
    for row in db.execute(select(results.c.game_id, SEAT_ID, *outcome)):
        placed[row[0]][row[1]] = row[2:]
    times = {row.game_id: row.took_ms for row in db.execute(select(daily_attempts))}
    about = games.c["id", "room_code", "game_number", "finished_at", "attempt"]
    for game_id, code, number, finished_at, attempt in db.execute(select(*about)).all():
        setup = find_setup(db, code, number)
        assert setup
        result = replay(setup, read_entries(db, code, number)).result
        stored = {"is over": bool(finished_at), "attempt": attempt, **placed[game_id]}
        stored["time"] = times.get(game_id)
        replayed: dict[str, object] = {"is over": bool(result)}
        if result:
            replayed["attempt"] = result.attempt and asdict(result.attempt)
            replayed["time"] = result.time if result.standings and game_id in times else None
            for one in result.standings:
                replayed[one.player] = one.score, one.rank, *astuple(one.accuracy)
        yield from differences(f"in game {game_id},", stored, replayed)


def rated_once(db: Connection) -> Iterator[str]:
    """Each rated game begins where the player's last one ended."""
    last: dict[tuple[str, str], tuple[int, int]] = defaultdict(lambda: (0, _FIRST_RATING))
    rated = select(results).join(games).where(results.c.rating_after.is_not(None))
    for row in db.execute(rated.order_by(games.c.closing_number)):
        key = row.game, row.player_id
        if (row.rated_number - 1, row.rating_before) != last[key]:
            yield f"the rating of {key} in game {row.game_id} does not follow from {last[key]}"
        last[key] = row.rated_number, row.rating_after
    ladders = db.execute(select(tables.ratings).where(tables.ratings.c.period == "all"))
    stored = {(row.game, row.player_id): row.games for row in ladders}
    yield from differences("the rated games of", stored, {key: it[0] for key, it in last.items()})


def totals(db: Connection) -> Iterator[str]:
    """What `gamenight ratings rebuild` would change."""
    if is_rebuild_due(db):
        yield "a rebuild is still due"
    plan = plan_rebuild(db)
    yield from (f"a rebuild would change {table.name} {key}" for table, key in plan.stale)
    yield from (f"a rebuild would change the result {one}" for one in plan.results)


def nights(db: Connection) -> Iterator[str]:
    """A night's standings, and the awards of its recap, are read from its tally."""
    finished = db.execute(FINISHED_GAMES).all()
    room_of = {row.id: row.room_code for row in finished}
    added_up: dict[str, Tally] = defaultdict(Tally)
    for game in with_ranks(db, finished):
        tally = added_up[room_of[game.id]]
        if not game.voided_by:
            tally.add(game)
    stored = stored_tallies(db, db.scalars(select(tables.night_tallies.c.room_code)).all())
    yield from differences("the tally of", stored, added_up)


def club_totals(db: Connection, club_id: str, *which: ColumnElement[bool]) -> ClubTotals:
    folded, member_ids = ClubTotals(), read_roster(db, club_id).member_ids
    for game in games_of_club(db, club_id, ~IS_VOIDED, *which):
        folded.add(game, member_ids)
    return folded


def snapshots(db: Connection) -> Iterator[str]:
    """Those that a page would use."""
    for club_id, closing, made_from, seats, packed in db.execute(select(club_snapshots)).all():
        past = read_past(db, club_id, read_roster(db, club_id).member_ids)
        if made_from == past.digest(closing, seats, packed):
            folded = club_totals(db, club_id, games.c.closing_number <= closing)
            if _CLUB_TOTALS.validate_json(zlib.decompress(packed)) != folded:
                yield f"the snapshot of {club_id} at {closing} is not what its games add up to"


def sittings(db: Connection) -> Iterator[str]:
    about = games.c["id", "room_code", "game_number", "started_at"]
    for work, *game in db.execute(select(tables.sittings.c.work, *about).join(games)).all():
        sitting = StoredSitting._make((*game, True, True, 0, True))
        if _WORK.validate_python(work) != replayed_work(db, sitting):
            yield f"the work that is kept of game {sitting.game_id} is not its journal's"


def one_attempt_each(db: Connection) -> Iterator[str]:
    """By the rooms and their games, since the key of `daily_attempts` could only hide a second."""
    played = select(rooms).join(games).where(games.c.id.in_(select(results.c.game_id)))
    opened = select(rooms)
    for what, query in {"rooms": opened, "games": played}.items():
        rows = db.execute(query.where(rooms.c.policy["kind"].as_string() == "daily"))
        made = Counter((row.opener_id, row.daily_day, row.game) for row in rows)
        yield from (f"{times} daily {what}: {one}" for one, times in made.items() if times > 1)


def daily_tables(db: Connection) -> Iterator[str]:
    """A day's table is read from `is_listed`, and a streak from `counts`."""
    attempts = (
        select(daily_attempts, owner_id().label("person"), players.c.banned)
        .add_columns(games.c.voided_by_operator)
        .select_from(daily_attempts.join(players).join(games))
        .order_by(games.c.id)
    )
    first: dict[object, int] = {}
    for row in db.execute(attempts):
        is_first = first.setdefault((row.person, row.day, row.game), row.game_id) == row.game_id
        has_time = row.is_on_time and row.took_ms is not None
        counts = is_first and has_time and not row.voided_by_operator
        if (row.counts, row.is_listed) != (counts, counts and not row.banned):
            yield f"the attempt in {row.room_code} is wrongly counted or left out"


AUDITS = replays, rated_once, totals, nights, snapshots, sittings, one_attempt_each, daily_tables

DERIVED = (
    results,
    tables.ratings,
    tables.careers,
    tables.rivalries,
    tables.records,
    tables.night_tallies,
    club_snapshots,
    tables.sittings,
    daily_attempts,
)
"""The tables that these audits work out again."""
