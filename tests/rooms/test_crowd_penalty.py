"""In a crowd, our pages have Speed Painting switch to `forfeit`, unless its host has chosen."""

from tests.support.playing import fill_grid
from tests.support.speed_painting import FIRST, SpeedHarness


def penalty(seat):
    return seat.catch_up()["settings"]["penalty"]


def painters(server, **settings):
    """Twelve players, of whom only the host needs a socket."""
    (host,) = server.seat_players("speed-painting", ["Ada"], start=False, grids="3x3:1", **settings)
    for _ in range(11):
        host.do("add_bot")
    return host


def test_of_29_players_one_who_announces_junk_at_once_comes_last():
    players = [f"p{n}" for n in range(29)]
    chosen = SpeedHarness(auto_penalty=True).settings.tailored(players, frozenset())
    ranks = {}
    for name in ("per-error", chosen.penalty):
        game = SpeedHarness(players, (FIRST,), penalty=name)
        game.finish("p0", errors=8)
        game.wait(60)
        game.finish(*players[1:-1])
        game.do("p0", "next")
        ranks[name] = game.ranks[0]
    assert ranks == {"per-error": 8, "forfeit": 29}


def test_a_room_that_no_page_of_ours_has_opened_keeps_its_penalty_at_any_size(server):
    host = painters(server)
    server.guest("Thirteenth").join(host.code)
    assert penalty(host) == "per-error"
    offered = host.view["plan"]["night_choice"]
    assert offered == {"settings": {"auto_penalty": True}, "is_hosts": False}
    host.do("configure", settings=offered["settings"])
    assert penalty(host) == "forfeit"


def test_the_penalty_follows_the_room_s_size_but_a_game_keeps_the_one_it_began_with(server):
    host = painters(server, auto_penalty=True)
    assert penalty(host) == "per-error"
    ben = server.guest("Ben").join(host.code)
    assert penalty(ben) == "forfeit"
    ben.do("set_seat", playing=False)
    assert penalty(ben) == "per-error"
    ben.do("set_seat", playing=True)
    host.do("configure", settings=host.view["plan"]["paces"][-1]["settings"])
    server.restart()
    host, ben = host.rejoin(), ben.rejoin()
    host.do("start")
    fill_grid(host, errors=1)
    host.do("announce", round=1)
    ben.do("leave")
    host.do("end_round")
    assert [one["penalty"] for one in host.view["review"]["verdicts"]] == [13]
    host.do("abandon")
    host.do("start")
    assert penalty(host) == "per-error"


def test_whoever_names_a_penalty_has_chosen_it(server):
    named = painters(server, penalty="per-error")
    assert named.view["plan"]["night_choice"]["is_hosts"]

    host = painters(server, auto_penalty=True)
    ben = server.guest("Ben").join(host.code)
    host.do("configure", settings={"penalty": "per-error"})
    host.do("configure", settings=host.view["plan"]["paces"][-1]["settings"])
    server.restart()
    host, ben = host.rejoin(), ben.rejoin()
    choice = host.view["plan"]["night_choice"]
    assert choice == {"settings": {"penalty": "per-error"}, "is_hosts": True}
    for command in ("start", "abandon", "start"):
        host.do(command)
        assert penalty(ben) == "per-error"
