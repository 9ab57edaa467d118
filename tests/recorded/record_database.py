"""Plays an evening on a real server, stops it with games under way, and saves its database.

Run it in a checkout of a release: `python -m tests.recorded.record_database FOLDER`.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.answers import right_matches
from tests.support.clock import ManualClock
from tests.support.playing import fill_grid, vanish, win_tile
from tests.support.server import Server
from tests.support.short_games import GRID, HUMAN_S, race_round, seated, store_magazine

NAMES = "Ada", "Ben", "Cy", "Dee", "Eve", "Sam", "Sam"


def started(guests, game="acuity", **settings):
    seats = seated(guests, game, **settings)
    seats[0].do("start")
    return seats


def finished_games(ada, ben, cy, dee, eve, sam, other_sam):
    tie = started([ada, ben, cy, dee], pile=5)
    for winner in (0, 0, 1, 1, 2):
        tie[0].wait(HUMAN_S)
        win_tile(tie[winner])

    host, leaver, removed = started([eve, sam, other_sam, ada], pile=5)[:3]
    leaver.do("leave")
    host.do("remove", player=removed.id)
    host.do("abandon")

    together = started([cy, dee], variation="cooperative", pile=5)
    together[0].do("give_up")
    return {"tie": tie[0], "abandoned": host, "cooperative-night": together[0]}


def lost_progress(ada, ben):
    """Ada solves grid 1 alone and the pair begins grid 2. Then both seem to be gone."""
    relax = {"game": "relax-painting", "magazine": store_magazine(ada, GRID * 2)}
    pair, _ = started([ada, ben], **relax)
    pair.do("paint", round=2, row=0, column=0, color="blue")
    pair.do("finish")
    (alone,) = started([ada], **relax)
    alone.wait(20)
    fill_grid(alone)
    ben.join(alone.code)
    alone.do("finish")
    return relax["magazine"]


def games_under_way(ada, ben, cy, dee):
    painting = seated([ada, ben, cy, dee], "speed-painting", grids="3x3:2")
    vanish(painting[3], painting[0])
    painting[0].do("start")
    race_round(painting[0])
    painting[1].do("paint", round=1, row=0, column=0, number=2)

    review = started([ada, ben], "speed-painting", grids="3x3:2")
    race_round(review[1])
    review[0].do("pause")

    (relax,) = started([cy], "relax-painting")
    relax.do("paint", round=1, row=0, column=0, color="red")
    for _ in range(2):
        relax.do("hint", round=1)

    hosts = {"speed-painting": painting[0], "paused-review": review[0], "relax-painting": relax}
    for variation in ("standard", "points"):
        hosts[variation], rival = started([ada, ben], variation=variation, pile=3)
        win_tile(rival)
        rival.do("challenge", tile_number=2)
    for variation, guests in {
        "race": [ada, ben],
        "cooperative": [ada, ben],
        "solitaire": [ada],
        "advanced-solitaire": [ada],
    }.items():
        host = hosts[variation] = started(guests, variation=variation, pile=6)[0]
        first = host.view["hand"][0] if variation == "race" else host.view
        if found := right_matches({**host.view, "tile": first["tile"]}):
            host.do("show", tile_number=first["tile_number"], **found[0])
    return hosts


def record(folder):
    with TemporaryDirectory() as scratch:
        file = Path(scratch) / "database"
        server = Server(f"sqlite:///{file}", ManualClock())
        guests = list(map(server.guest, NAMES))
        finished = finished_games(*guests)
        about = {
            "players": [{"id": one.id, "name": one.name, "token": one.token} for one in guests],
            "magazine": lost_progress(*guests[:2]),
            "finished": {name: seat.fetch() for name, seat in finished.items()},
            "results": [one.results() for one in guests],
            "rankings": server.http.get("/api/v1/rankings/acuity").json()["rankings"],
        }
        about["under_way"] = {
            name: seat.fetch() for name, seat in games_under_way(*guests[:4]).items()
        }
        with closing(sqlite3.connect(file)) as db:  # While all are connected, as in a crash.
            rows = "\n".join(db.iterdump())
        server.close()
    folder.mkdir(parents=True)
    (folder / "database.sql").write_text(rows + "\n", encoding="utf-8")
    (folder / "about.json").write_text(json.dumps(about) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
