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
from tests.recorded import hosted_games as hosted
from tests.recorded import hostless_games as hostless
from tests.support.clock import ManualClock
from tests.support.playing import TWO
from tests.support.server import Server

MODES = {
    "speed-painting": hosted.speed_painting,
    "speed-painting-with-helps": hosted.painting_with_helps,
    "speed-painting-time-trial": hosted.time_trial,
    "relax-painting": hosted.relax_painting,
    "acuity-standard": partial(hosted.with_calls, variation="standard"),
    "acuity-points": partial(hosted.with_calls, variation="points"),
    "acuity-with-helps": hosted.with_helps,
    "acuity-with-more-time": hosted.with_more_time,
    "acuity-in-a-club": hosted.in_a_club,
    "acuity-race": hosted.race,
    "acuity-sprint": hosted.sprint,
    "acuity-solitaire": partial(hosted.clearing, variation="solitaire", names=["Ada"]),
    "acuity-cooperative": partial(hosted.clearing, variation="cooperative", names=TWO),
    "acuity-advanced-solitaire": hosted.advanced_solitaire,
    "speed-painting-ghosts": hostless.speed_painting_ghosts,
    "time-trial-ghosts": hostless.time_trial_ghosts,
    "acuity-sprint-ghosts": hostless.sprint_ghosts,
    "speed-painting-match": partial(hostless.match, game="speed-painting", names=["Ada"]),
    "acuity-match": partial(hostless.match, game="acuity", names=TWO),
    "speed-painting-daily": partial(hostless.daily, game="speed-painting"),
    "acuity-daily": partial(hostless.daily, game="acuity"),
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
