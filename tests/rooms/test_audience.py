"""Outside clubs, a host chooses whether only the room's players see its history."""

from tests.support.short_games import guests_of, hunt, seated


def test_a_room_for_its_players_is_unlisted_and_unrated(server):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    assert (ben.view["audience"], ben.view["club"], ben.view["unrated"]) == ("public", None, None)
    ada.do("set_door", listed=True)
    ada.do("set_audience", audience="players")
    view = ada.view
    assert (view["listed"], view["unrated"]["reason"]) == (False, "players-only")
    assert view["plan"]["next"]["unrated"] == "players-only"
    assert ada.refused("set_door", listed=True) == "not-public"
    assert ada.refused("set_audience", audience="club") == "bad-command"
    page = hunt(ada, ben)
    assert ada.view["unrated"]["reason"] == "players-only"
    assert server.sql("SELECT unrated FROM games") == [(None,)]
    assert server.http.get(page).status_code == 404


def test_the_first_real_game_fixes_the_audience_even_over_a_restart(server):
    ada, _ = seated(guests_of(server, "Ada", "Ben"))
    for command in ("practice", "abandon", "open_lobby"):
        ada.do(command)
    server.restart()
    ada = ada.rejoin()
    ada.do("set_audience", audience="players")
    ada.do("start")
    assert ada.refused("set_audience", audience="public") == "audience-fixed"
    server.restart()
    ada = ada.rejoin()
    assert ada.refused("set_audience", audience="public") == "audience-fixed"
    for command in ("abandon", "open_lobby"):
        ada.do(command)
    server.restart()
    assert (ada.fetch()["audience"], ada.fetch()["is_audience_fixed"]) == ("players", True)


def test_our_pages_remember_the_choice_but_not_for_play_alone_and_the_api_does_not(server):
    (ada,) = seated(guests_of(server, "Ada"))
    ada.do("set_audience", audience="players")

    def opened_by(path):
        server.clock.advance(1)
        place = server.http.post(path, headers=ada.guest.headers).headers["location"]
        return ada.guest.join(place.removeprefix("/rooms/").partition("?")[0])

    alone = opened_by("/alone/solitaire")
    alone.do("start")
    assert alone.view["audience"] == "public"
    following = opened_by("/host/speed-painting")
    assert following.view["audience"] == "players"
    following.do("set_audience", audience="public")
    last = opened_by("/host/acuity")
    assert last.view["audience"] == "public"
    last.do("set_audience", audience="players")
    assert seated([ada.guest])[0].view["audience"] == "public"
