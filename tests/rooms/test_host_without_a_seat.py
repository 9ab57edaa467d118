"""Every mode can be run by a host who does not play."""

import pytest

from tests.support.playing import fill_grid, win_tile

THREE = ("Ada", "Ben", "Cy")
MODES = [
    *(("acuity", {"variation": one}) for one in ("standard", "points", "race", "cooperative")),
    *(("acuity", {"variation": one}) for one in ("solitaire", "advanced-solitaire")),
    ("speed-painting", {"grids": "3x3:1"}),
    ("relax-painting", {}),
]


def run_by_ada(server, game, names=THREE, **settings):
    host, *players = server.seat_players(game, names, start=False, **settings)
    host.do("set_seat", playing=False)
    host.do("start")
    for one in (host, *players):
        one.catch_up()
    return host, *players


def test_each_mode_can_be_started_paused_and_abandoned(server):
    for game, settings in MODES:
        is_solo = settings.get("variation", "").endswith("solitaire")
        host, *_ = run_by_ada(server, game, THREE[:2] if is_solo else THREE, **settings)
        host.wait(5)
        for command in ("pause", "resume", "abandon"):
            host.do(command)
        assert (host.view["phase"], host.view["host"]) == ("finished", host.id)
        assert host.guest.results() == []
        for page in ("", "/replay"):
            address = f"/games/{host.view['summary']['game_id']}{page}"
            assert server.http.get(address, headers=host.guest.headers).status_code == 200


def test_the_first_flip_falls_to_a_player_though_the_host_may_make_it(server):
    host, ben, cy = run_by_ada(server, "acuity", pile=1, rounds=2)
    assert host.view["flipper"] == ben.id
    assert cy.refused("flip", tile_number=1) == "not-flipper"
    ben.do("flip", tile_number=1)
    win_tile(cy)
    host.do("flip", tile_number=2)
    assert host.view["phase"] == "looking"


def test_the_host_follows_a_race_gives_more_time_and_moves_it_on(server):
    host, ben, cy = run_by_ada(server, "speed-painting", grids="3x3:2")
    fill_grid(cy, errors=2)
    struggles = host.wait(20)["hosting"]["struggles"]
    told = [(one["player"], one["mistakes"]) for one in struggles]
    assert told == [(ben.id, 0), (cy.id, 2)]
    host.do("add_time")
    server.restart()
    host, ben, cy = host.rejoin(), ben.rejoin(), cy.rejoin()
    assert ben.view["ends_in_ms"] > 600_000
    cy.do("announce", round=1)
    assert host.refused("add_time") == "no-clock"
    assert host.refused("ready") == "not-seated"
    for one in (ben, cy):
        one.do("ready")
    host.do("end_round")
    host.do("next")
    assert (host.view["phase"], host.view["round"]) == ("finished", 2)


@pytest.mark.parametrize(
    ("game", "settings", "command"),
    [
        ("acuity", {"variation": "cooperative"}, "give_up"),
        ("relax-painting", {}, "finish"),
    ],
)
def test_the_host_alone_ends_a_team_s_game(server, game, settings, command):
    host, ben, _ = run_by_ada(server, game, **settings)
    assert ben.refused(command) == "not-host"
    host.do(command)
    assert host.view["phase"] == "finished"
