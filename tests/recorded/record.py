"""Plays on a real server, and records, each game here that has no recording yet."""

import json
from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from server.rooms.model.play import replay
from server.storage.engine.connections import open_engine
from server.storage.live.journal import find_setup, read_entries
from tests.support.answers import right_matches, wrong_match
from tests.support.clock import ManualClock
from tests.support.playing import TWO, acuity, fill_grid, miss_tile, vanish, win_tile
from tests.support.server import Server
from tests.support.short_games import game_page


def speed_painting(server):
    ada, ben, cy = server.seat_players("speed-painting", grids="3x3:2")
    cy.do("pencil", round=1, row=0, column=0, numbers=[1, 2], colors=["red"])
    for seat, errors in ((ben, 1), (ada, 0)):
        seat.wait(20)
        fill_grid(seat, errors)
        seat.do("announce", round=1)
    ben.do("ready")
    ada.do("next")
    ada.do("pause")
    ada.wait(60)
    ada.do("resume")
    ben.do("give_up", round=2)
    ada.do("end_round")
    vanish(cy, ada)
    ada.do("hand_over", player=ben.id)
    ben.do("next")
    return ada


def time_trial(server):
    (ada,) = server.seat_players("speed-painting", ["Ada"], grids="3x3:2", time_trial=True)
    for errors in (1, 0):
        ada.wait(20)
        fill_grid(ada, errors)
        ada.do("announce", round=1)
    ada.do("ready")
    ada.wait(15)
    ada.do("give_up", round=2)
    return ada


def relax_painting(server):
    (ada,) = server.seat_players("relax-painting", ["Ada"])
    ada.wait(30)
    fill_grid(ada)
    ada.do("look", round=2)
    ada.wait(10)
    ben = server.guest("Ben").join(ada.code)
    ben.do("paint", round=3, row=0, column=0, number=1)
    ben.do("wipe", round=3)
    ben.do("pencil", round=2, row=1, column=1, numbers=[3])
    for kind in ("check", "hint", "hint"):
        ada.do(kind, round=2)
    ada.do("finish")
    return ada


def with_calls(server, variation):
    ada, ben, cy = acuity(server, variation=variation, pile=2, rounds=2)
    ada.wait(3)
    miss_tile(cy)
    win_tile(ben)
    ben.do("challenge", tile_number=2)
    ada.wait(4)
    win_tile(ada)
    ada.wait(30)
    ben.do("call", tile_number=3)
    ben.do("point", tile_number=3, row=1, column=1)
    ada.wait(6)
    cy.do("challenge", tile_number=3)
    ada.wait(30)
    win_tile(ada)
    return ada


def with_helps(server):
    ada, kid = acuity(server, ("Ada", "Kid"), start=False, pile=3, rounds=2)
    helps = {ada.id: ["count-to-ten"], kid.id: ["early-look", "snatch"]}
    ada.do("configure", settings={"helps": helps})
    ada.do("start")
    ada.wait(10)
    win_tile(ada)
    kid.do("show", tile_number=1, **wrong_match(kid.catch_up()))
    ada.wait(20)
    miss_tile(kid)
    miss_tile(ada)
    ada.do("end_round")
    ada.do("abandon")
    return ada


def show(seat, tile, *, right=True):
    view = seat.wait(2)
    place = right_matches(view, tile["tile"])[0] if right else wrong_match(view, tile["tile"])
    seat.do("show", tile_number=tile["tile_number"], **place)


def race(server):
    ada, ben = acuity(server, TWO, variation="race", pile=4)
    show(ben, ben.view["hand"][0], right=False)
    show(ada, ada.view["hand"][0])
    ada.do("hold", tile_number=ada.view["hand"][0]["tile_number"])
    ada.do("declare")
    ada.wait(30)
    return ada


def clearing(server, variation, names):
    seats = acuity(server, names, variation=variation, pile=3)
    ada = seats[0]
    ada.do("set_aside", tile_number=1)
    show(seats[-1], ada.view, right=False)
    ada.wait(10)
    for seat in (seats[-1], ada):
        show(seat, seat.catch_up())
    show(ada, ada.view["aside"][0])
    return ada


def advanced_solitaire(server):
    (ada,) = acuity(server, ["Ada"], variation="advanced-solitaire", pile=12)
    show(ada, ada.view, right=False)
    for column in range(2, 14):
        ada.do("lay", tile_number=ada.view["tile_number"], row=0, column=column, quarter_turns=1)
        while ada.view["tile"] and right_matches(ada.view):
            show(ada, ada.view)
        if ada.view["phase"] == "finished":
            break
    return ada


def sprint(server):
    ada, ben, cy = acuity(server, start=False, variation="sprint", pile=4, pause_s=2)
    ada.do("configure", settings={"helps": {cy.id: ["early-look"]}})
    ada.do("start")
    show(cy, cy.wait(2))
    show(ben, ben.wait(3), right=False)
    ada.do("pass", tile_number=1)
    ada.do("add_time")
    show(ben, ben.wait(3))
    vanish(cy, ada)
    show(ada, ada.wait(1))
    ada.do("end_round")
    ada.wait(32)
    for seat in (ben, ada):
        show(seat, seat.wait(2))
    ada.wait(2)
    return ada


def against_ghosts(server, earlier):
    """A newcomer's seat in a race on the game that this seat has just finished."""
    dee = server.guest("Dee")
    asked = server.http.post(f"/api/v1{game_page(earlier)}/ghosts", headers=dee.headers)
    seat = dee.join(asked.json()["code"])
    seat.until(lambda view: view["phase"] != "lobby")
    return seat


def speed_painting_ghosts(server):
    dee = against_ghosts(server, speed_painting(server))
    dee.wait(30)
    fill_grid(dee)
    dee.do("announce", round=1)
    dee.do("ready")
    dee.do("give_up", round=2)
    dee.do("ready")
    return dee


def time_trial_ghosts(server):
    def solve_at_second_try(seat, seconds):
        for errors in (1, 0):
            seat.wait(seconds)
            fill_grid(seat, errors)
            seat.do("announce", round=1)
        return seat

    (ada,) = server.seat_players("speed-painting", ["Ada"], grids="3x3", time_trial=True)
    return solve_at_second_try(against_ghosts(server, solve_at_second_try(ada, 20)), 15)


def sprint_ghosts(server):
    dee = against_ghosts(server, sprint(server))
    for _ in range(4):
        show(dee, dee.wait(2))
    dee.wait(2)
    return dee


MODES = {
    "speed-painting": speed_painting,
    "speed-painting-time-trial": time_trial,
    "relax-painting": relax_painting,
    "acuity-standard": partial(with_calls, variation="standard"),
    "acuity-points": partial(with_calls, variation="points"),
    "acuity-with-helps": with_helps,
    "acuity-race": race,
    "acuity-sprint": sprint,
    "speed-painting-ghosts": speed_painting_ghosts,
    "time-trial-ghosts": time_trial_ghosts,
    "acuity-sprint-ghosts": sprint_ghosts,
    "acuity-solitaire": partial(clearing, variation="solitaire", names=["Ada"]),
    "acuity-cooperative": partial(clearing, variation="cooperative", names=TWO),
    "acuity-advanced-solitaire": advanced_solitaire,
}


def recording(server, seat):
    """The rows that were stored, and the game's part of the last view that was sent."""
    view = seat.catch_up()
    assert view["phase"] == "finished"
    engine = open_engine(server.settings.database, writing=False)
    with engine.begin() as db:
        setup, entries = find_setup(db, seat.code, 1), read_entries(db, seat.code, 1)
    engine.dispose()
    play = replay(setup, entries)
    harness = play.rules.shared_view(play.state)
    view = {key: view[key] for key in harness | play.rules.own_view(play.state, seat.id)}
    view["players"] = [{key: one[key] for key in harness["players"][0]} for one in view["players"]]
    results = server.sql(
        "SELECT player_id, score, rank FROM results JOIN seats USING (game_id, player_id)"
        " JOIN games ON games.id = game_id WHERE room_code = :code ORDER BY position",
        code=seat.code,
    )
    return {
        "opening": asdict(setup),
        "journal": [entry[2:] for entry in entries],
        "results": [dict(zip(("player", "score", "rank"), row, strict=True)) for row in results],
        "view": view,
    }


def written(value, depth=0):
    """JSON with a line for each row."""
    flat, inside = json.dumps(value), "\n" + "  " * (depth + 1)
    if depth == 2:
        return flat
    if isinstance(value, dict):
        parts = [f"{json.dumps(key)}: {written(one, depth + 1)}" for key, one in value.items()]
    else:
        parts = [written(one, depth + 1) for one in value]
    return flat[0] + inside + f",{inside}".join(parts) + inside[:-2] + flat[-1]


if __name__ == "__main__":
    for mode, play_through in MODES.items():
        if (file := Path(__file__).with_name(f"{mode}.json")).exists():
            continue
        with (
            TemporaryDirectory() as folder,
            closing(Server(f"sqlite:///{folder}/recording", ManualClock())) as running,
        ):
            text = written(recording(running, play_through(running)))
        file.write_text(text + "\n", encoding="utf-8")
