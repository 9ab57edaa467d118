"""Games as they were stored. They must replay for good, so never edit or re-record one."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import get_args

import pytest
from pydantic import Field

from server.errors import Refusal
from server.games.acuity.game import ACUITY
from server.games.acuity.settings import AcuitySettings, Variation
from server.games.catalog import GAMES
from server.rooms.model.play import replay
from server.rooms.sync.patches import as_sent
from server.storage.live.journal import Entry, GameSetup
from server.storage.people.players import Player

RECORDINGS = {
    file.stem: json.loads(file.read_text(encoding="utf-8"))
    for file in sorted(Path(__file__).parent.glob("*.json"))
}
each_recording = pytest.mark.parametrize("recording", RECORDINGS.values(), ids=list(RECORDINGS))


def replayed(recording):
    setup = recording["opening"]
    players = tuple(Player(**player) for player in setup["players"])
    entries = [Entry(setup["room_code"], 1, *row) for row in recording["journal"]]
    return replay(GameSetup(**setup | {"players": players}), entries)


def as_of(recorded, today):
    """Today's value without the fields that have been added since."""
    if isinstance(recorded, dict) and isinstance(today, dict):
        return {key: as_of(recorded[key], today[key]) for key in recorded if key in today}
    if isinstance(recorded, list) and isinstance(today, list) and len(recorded) == len(today):
        return list(map(as_of, recorded, today))
    return today


def test_every_mode_has_a_recording():
    modes = (GAMES.keys() - {"acuity"}) | {f"acuity-{name}" for name in get_args(Variation)}
    assert modes <= RECORDINGS.keys(), "Add one with `python -m tests.recorded.record`."


@each_recording
def test_a_recorded_game_replays_to_its_result(recording):
    standings = [asdict(standing) for standing in replayed(recording).result.standings]
    assert as_of(recording["results"], standings) == recording["results"]


@each_recording
def test_a_recorded_game_replays_to_its_final_view(recording):
    play = replayed(recording)
    view = play.rules.shared_view(play.state) | play.rules.own_view(play.state, play.players[0].id)
    _, ended_at, *_ = recording["journal"][-1]
    sent = as_sent(view, play.time(ended_at))
    assert as_of(recording["view"], sent) == recording["view"]


class StricterSettings(AcuitySettings):
    """As a later release might have them."""

    pile: int | None = Field(None, ge=30)
    added_later: int = 7


def test_a_recorded_game_opens_after_a_limit_has_tightened(monkeypatch):
    recording, stricter = (
        RECORDINGS["acuity-standard"],
        replace(ACUITY, settings_type=StricterSettings),
    )
    stored, as_released = recording["opening"]["settings"], replayed(recording).result
    with pytest.raises(Refusal, match="pile"):
        stricter.read_settings(stored)
    monkeypatch.setitem(GAMES, "acuity", stricter)
    assert replayed(recording).result == as_released
    loaded = stricter.load_settings(stored | {"dropped_later": 1})
    assert loaded.model_dump() == StricterSettings().model_dump() | stored
    assert loaded.added_later == 7
