"""Each team's progress in a magazine, gathered from its sittings of Relax Painting."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from operator import itemgetter
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection

from server.games.acrylogic.games import RELAX_PAINTING
from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.relax_painting.progress import Move, Work, resume, work_in
from server.games.acrylogic.relax_painting.state import Sitting
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.magazines.queries import MagazineSummary
from server.magazines.sittings import StoredSitting, accounts_of, keep_work, sittings_of
from server.rooms.model.play import replay
from server.storage.engine.database import Database
from server.storage.engine.writer import Unavailable
from server.storage.live.journal import find_setup, read_entries

log = logging.getLogger(__name__)

_WORK = TypeAdapter(list[Work])

Team = frozenset[PlayerId]


class _Found(NamedTuple):
    sittings: dict[Team, Sitting]
    newly_finished: dict[int, list[Json]]


async def progress_of(
    database: Database, player: PlayerId, summary: MagazineSummary, magazine: Magazine
) -> dict[Team, Sitting]:
    """The magazine as each team with this player in it has left it, if it has ever opened it."""
    found = await database.read(_gather, player, summary, magazine)
    if found.newly_finished:
        with suppress(Unavailable):  # It only saves time, so the next reader can try again.
            await database.write(keep_work, found.newly_finished)
    return found.sittings


async def sitting_for(
    database: Database, seated: set[PlayerId], summary: MagazineSummary, magazine: Magazine
) -> Sitting:
    team = Team((await database.read(accounts_of, seated)).values())
    sittings = await progress_of(database, min(team), summary, magazine)
    return sittings.get(team) or resume(magazine, ())


def _gather(
    db: Connection, player: PlayerId, summary: MagazineSummary, magazine: Magazine
) -> _Found:
    all_work, newly_finished = list[tuple[datetime, Work]](), {}
    for sitting in sittings_of(db, player, RELAX_PAINTING.name, summary.id):
        try:
            is_kept = sitting.work is not None
            work = _WORK.validate_python(sitting.work) if is_kept else _replayed(db, sitting)
        except (ValueError, LookupError):  # Or this player could never open the magazine again.
            log.exception("The sitting in game %d cannot be read back", sitting.game_id)
            continue
        all_work += [
            (sitting.started_at + timedelta(milliseconds=it.done_after), it) for it in work
        ]
        if sitting.is_finished and not is_kept:
            newly_finished[sitting.game_id] = _WORK.dump_python(work, mode="json")

    account = accounts_of(db, {member for _, one in all_work for member in one.team})
    by_team = defaultdict[Team, list[Work]](list)
    for _, one in sorted(all_work, key=itemgetter(0)):  # Sittings in two tabs overlap.
        by_team[Team(account[member] for member in one.team)].append(one)
    # An owner's edit is their own doing, but it must not take a grid away from anyone else.
    sittings = {
        team: resume(magazine, work, keep_removed=summary.owner not in team)
        for team, work in by_team.items()
        if player in team
    }
    return _Found(sittings, newly_finished)


def _replayed(db: Connection, sitting: StoredSitting) -> list[Work]:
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
