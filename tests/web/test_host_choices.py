"""What a room that is opened from our pages begins with, and what is remembered of its host."""

import json
import re

import pytest
from sqlalchemy import update

from server.storage.engine.connections import open_engine
from server.storage.tables import rooms
from tests.support.playing import TWO


@pytest.fixture
def ada(server):
    return server.guest("Ada")


@pytest.fixture
def host(server, browse, ada):
    """Ada presses Host. It gives her seat, and what her page is told of earlier nights."""
    browser = browse(server, ada)

    def opened(game):
        server.clock.advance(1)
        page = browser.post(f"/host/{game}")
        remembered = re.search('id="remembered".*?>(.*?)</script>', page.text)[1]
        return ada.join(page.url.path.removeprefix("/rooms/")), json.loads(remembered)

    return opened


def rival_in(server, seat):
    return server.guest("Ben").join(seat.code)


def abandon_after(seat, opening):
    seat.do(opening)
    seat.wait(3)
    seat.do("abandon")


@pytest.mark.parametrize("game", ["speed-painting", "acuity"])
def test_a_first_room_is_relaxed_but_a_programs_room_is_as_released(server, host, game):
    assert host(game)[0].view["plan"]["next"]["pace"] == "relaxed"
    settings = server.seat_players(game, TWO, start=False)[0].view["settings"]
    assert [settings.get(name) for name in ("grids", "closing_s", "pile")] == [None] * 3


def test_a_pace_is_rated_by_the_rules_and_the_people_present(server, host):
    seat, _ = host("acuity")

    def reasons():
        return {one["unrated"] for one in seat.catch_up()["plan"]["paces"]}

    assert reasons() == {None}  # No game can start yet, so this is as it will be with a guest.
    seat.do("add_bot")
    assert reasons() == {"too-few-people"}
    ben = rival_in(server, seat)
    assert reasons() == {None}
    seat.do("configure", settings={"helps": {ben.id: ["snatch"]}})
    assert reasons() == {"help-on"}


def test_settings_and_the_plan_outlast_the_night_and_a_change_of_host(server, host):
    seat, _ = host("acuity")
    ben = rival_in(server, seat)
    personal = {"helps": {ben.id: ["snatch"]}, "youngest": ben.id}
    seat.do("configure", settings={"pile": 7, **personal})
    seat.do("line_up", games=[{"game": "speed-painting"}, {"game": "relax-painting"}])
    for opening in ("practice", "start", "start"):
        abandon_after(seat, opening)
    seat.do("hand_over", player=ben.id)
    ben.do("end_night")
    assert ben.view["lineup"] == []

    again, remembered = host("acuity")
    assert again.view["settings"].items() >= {"pile": 7, "helps": {}, "youngest": None}.items()
    games = [one["game"] for one in remembered["night"]]
    assert games == ["acuity", "speed-painting", "relax-painting"]
    assert ben.id not in json.dumps(remembered)
    assert host("speed-painting")[0].view["plan"]["next"]["pace"] == "relaxed"


def test_playing_alone_changes_nothing(server, browse, ada, host):
    host("acuity")[0].do("configure", settings={"pile": 7})
    server.clock.advance(1)
    browse(server, ada).post("/alone/solitaire")
    assert (
        host("acuity")[0].view["settings"].items() >= {"pile": 7, "variation": "standard"}.items()
    )


@pytest.mark.parametrize("stored", [{"magazine": "0" * 12}, {"grids": "3x3:99"}])
def test_what_can_no_longer_be_played_is_forgotten(server, host, stored):
    seat, _ = host("speed-painting")
    engine = open_engine(server.settings.database, writing=True)
    lineup = [{"game": "gone", "settings": {}}, {"game": "acuity", "settings": {}}]
    with engine.begin() as db:
        db.execute(update(rooms).values(settings=stored, lineup=lineup))
    engine.dispose()
    again, remembered = host("speed-painting")
    assert again.code != seat.code
    assert again.view["plan"]["next"]["pace"] == "relaxed"
    assert [one["game"] for one in remembered["night"]] == ["acuity"]
