"""Keeping a club's snapshots so near its present that `read_history` is a small job.

`read_history` is never stale without any of this, which only decides where and when to fold.
"""

from functools import partial

from fastapi import BackgroundTasks, Request
from sqlalchemy import Connection

from server.clubs.tables.snapshots import (
    MOST_RESULTS_IN_A_PAGE,
    Past,
    Renewal,
    read_past,
    renew,
    results_to_fold,
    store,
)
from server.errors import Refusal
from server.i18n.message import message
from server.storage.clubs.roster import read_roster
from server.web.offloading import SMALL
from server.web.site import Site

_EVERYDAY_RESULTS = 200

_MOST_TRIES = 4
"""A repair that is made during a long fold calls for another."""


async def catch_up(site: Site, request: Request, afterwards: BackgroundTasks, club_id: str) -> None:
    """A reader waits for a long fold. A short one is part of their page, and is stored later."""
    shared = site.offloader.shared
    for _ in range(_MOST_TRIES):
        size = await site.offloader.run(request, SMALL, _size_of_fold, club_id)
        if not size:
            return
        renewing = partial(_renew, site, club_id, size)
        if not site.offloader.is_large(size):
            afterwards.add_task(shared.begin, club_id, renewing)
            return
        await shared.wait_for(request, club_id, renewing)
    raise Refusal("busy", message("refused-busy"))


async def _renew(site: Site, club_id: str, size: float) -> None:
    job = _renewal if site.offloader.is_large(size) else _renewal_if_short
    if renewal := await site.offloader.run_for_all(size, job, club_id):
        await site.database.write(store, renewal)


def _size_of_fold(db: Connection, club_id: str) -> float:
    return results_to_fold(db, _past(db, club_id)) / _EVERYDAY_RESULTS


def _renewal(db: Connection, club_id: str) -> Renewal:
    return renew(db, _past(db, club_id))


def _renewal_if_short(db: Connection, club_id: str) -> Renewal | None:
    """Since the fold was measured, a repair may have made it too long for the server's process."""
    past = _past(db, club_id)
    return renew(db, past) if results_to_fold(db, past) <= MOST_RESULTS_IN_A_PAGE else None


def _past(db: Connection, club_id: str) -> Past:
    return read_past(db, club_id, read_roster(db, club_id).member_ids)
