"""Plays an evening on a real server, stops it with games under way, and saves its database.

Run `python -m tests.recorded.record_database` for a release with a new schema.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.recorded import evening
from tests.recorded.databases import RESUMED, folder_of
from tests.support.clock import ManualClock
from tests.support.server import Server
from tests.support.short_games import guests_of
from tests.web.browsers import Browser

PASSWORD = "correct horse"


def with_password(guest):
    with Browser(guest.site, guest) as browser:
        browser.submit("/account/password", password=PASSWORD)
        return browser.guest


def play_evening(server):
    """Gives what a later release must still say of it. The answers and pages are Ada's."""
    ada = with_password(server.operator("Ada"))
    ben, cy, twin, new_phone = guests_of(server, "Ben", "Cy", "Ben", "Benny")
    pages = evening.public_night(ada, ben, cy, twin)
    club = evening.repaired_club(ada, ben, new_phone, cy)
    *own_pages, dare = evening.played_alone(ada)
    hosted = evening.hosted_games_under_way(club, ada, ben, cy)
    under_way = evening.hostless_games_under_way(dare, ada, ben, cy) | hosted
    routes = [
        *(f"/api/v1/players/{one.id}/results" for one in (ada, ben, cy, twin)),
        *(f"{within}/rankings/acuity" for within in ("/api/v1", club.api)),
        f"{club.api}/standings",
        f"/api/v1/daily/speed-painting?day={server.clock.date():%Y-%m-%d}",
        "/api/v1/magazines",
    ]
    club_pages = [club.page + page for page in ("", "/champions", "/log", "/export.json")]
    return {
        "players": [{"id": one.id, "name": one.name, "token": one.token} for one in (ada, ben, cy)],
        "password": PASSWORD,
        "elapsed_s": server.clock.now() / 1000,
        "answers": {path: server.http.get(path, headers=ada.headers).json() for path in routes},
        "pages": [*pages, *own_pages, dare, "/account/data.json"],
        "private_pages": [*club_pages, "/operator"],
        "under_way": {name: resumable(seat.fetch()) for name, seat in under_way.items()},
    }


def resumable(view):
    return {field: view[field] for field in ("code", "you", *RESUMED) if field in view}


def record():
    with TemporaryDirectory() as scratch:
        file = Path(scratch) / "database"
        with closing(Server(f"sqlite:///{file}", ManualClock())) as server:
            about = play_evening(server)
            ((revision,),) = server.sql("SELECT version_num FROM alembic_version")
            with closing(sqlite3.connect(file)) as db:  # While all are connected, as in a crash.
                rows = "\n".join(db.iterdump())
    folder = folder_of(revision)
    folder.mkdir()
    (folder / "database.sql").write_text(rows + "\n", encoding="utf-8")
    (folder / "about.json").write_text(json.dumps(about) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record()
