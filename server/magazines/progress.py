"""Each team's progress in a magazine, gathered from its sittings of Relax Painting."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from operator import itemgetter

from pydantic import TypeAdapter
from sqlalchemy import Connection

from server.games.acrylogic.games import RELAX_PAINTING
from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.relax_painting.progress import Move, Work, resume, work_in
from server.games.acrylogic.relax_painting.state import Sitting
from server.games.kit.seats import PlayerId
from server.magazines.queries import MagazineSummary
from server.magazines.sittings import StoredSitting, accounts_of, keep_work, kept_work, sittings_of
from server.rooms.model.play import replay
from server.storage.engine.database import Database
from server.storage.engine.writer import Unavailable
from server.storage.live.journal import find_setup, read_entries

log = logging.getLogger(__name__)

_EVERYDAY_ENTRIES = 3000
_EVERYDAY_SITTINGS = 100
_WORK = TypeAdapter(Work)

Team = frozenset[PlayerId]


async def catch_up(database: Database, player: PlayerId, summary: MagazineSummary) -> float:
    """Keeps the work of their newly finished sittings, and gives the size of `progress_of`."""
    sittings = await database.read(sittings_of, player, RELAX_PAINTING.name, summary.id)
    for sitting in sittings:
        if sitting.is_finished and not sitting.is_kept:
            await _keep(database, sitting)
    to_replay = sum(one.journal_length for one in sittings if not one.is_finished)
    return to_replay / _EVERYDAY_ENTRIES + len(sittings) / _EVERYDAY_SITTINGS


async def _keep(database: Database, sitting: StoredSitting) -> None:
    def replay_it(db: Connection) -> list[bytes]:
        return [_WORK.dump_json(one) for one in replayed_work(db, sitting)]

    read = database.read_slowly if sitting.journal_length > _EVERYDAY_ENTRIES else database.read
    # It only saves time, so the next reader can try again. `_by_team` logs what is unreadable.
    with suppress(Unavailable, ValueError, LookupError):
        await database.write(keep_work, sitting.game_id, await read(replay_it))


def progress_of(
    db: Connection, viewer: PlayerId, summary: MagazineSummary, magazine: Magazine
) -> dict[Team, Sitting]:
    """The magazine as each team with the viewer in it has left it, in the rooms that they see."""
    seen = (it for it in sittings_of(db, viewer, RELAX_PAINTING.name, summary.id) if it.is_seen)
    return {
        team: it for team, it in _by_team(db, seen, summary, magazine).items() if viewer in team
    }


def where_left(db: Connection, team: Team, summary: MagazineSummary, magazine: Magazine) -> Sitting:
    """A team that sits down together again goes on with its own work, wherever that was done."""
    sittings = sittings_of(db, min(team), RELAX_PAINTING.name, summary.id)
    return _by_team(db, sittings, summary, magazine).get(team) or resume(magazine, ())


def _by_team(
    db: Connection, sittings: Iterable[StoredSitting], summary: MagazineSummary, magazine: Magazine
) -> dict[Team, Sitting]:
    all_work = list[tuple[datetime, Work]]()
    for sitting in sittings:
        try:
            work = _kept(db, sitting) if sitting.is_kept else replayed_work(db, sitting)
        except (ValueError, LookupError):  # Or this player could never open the magazine again.
            log.exception("The sitting in game %d cannot be read back", sitting.game_id)
            continue
        all_work += [
            (sitting.started_at + timedelta(milliseconds=it.done_after), it) for it in work
        ]

    account = accounts_of(db, {member for _, one in all_work for member in one.team})
    by_team = defaultdict[Team, list[Work]](list)
    for _, one in sorted(all_work, key=itemgetter(0)):  # Sittings in two tabs overlap.
        by_team[Team(account[member] for member in one.team)].append(one)
    # An owner's edit is their own doing, but it must not take a grid away from anyone else.
    return {
        team: resume(magazine, work, keep_removed=summary.owner not in team)
        for team, work in by_team.items()
    }


def _kept(db: Connection, sitting: StoredSitting) -> list[Work]:
    return [_WORK.validate_python(one) for one in kept_work(db, sitting.game_id)]


def replayed_work(db: Connection, sitting: StoredSitting) -> list[Work]:
    setup = find_setup(db, sitting.room_code, sitting.game_number)
    assert setup
    start = replay(setup, ())

    def moves() -> Iterator[Move]:
        play = start
        for entry in read_entries(db, sitting.room_code, sitting.game_number):
            event = None if entry.event is None else play.read(entry.event)
            play = play.after((event, entry.at_ms)) if event else play
            yield Move(entry.player_id, event, play.state, play.time(entry.at_ms))

    return work_in(Move(None, None, start.state, setup.started_ms), moves())
