"""One room for a whole night: the lineup, the standings, and how many it holds."""

from tests.support.playing import TWO, acuity, fill_grid, turned_away, win_tile

QUICK_ACUITY = {"game": "acuity", "settings": {"countdown_s": 0, "pause_s": 0, "pile": 1}}
QUICK_RACE = {"game": "speed-painting", "settings": {"countdown_s": 0, "grids": "3x3:1"}}


def standings(seat):
    rows = seat.catch_up()["night"]["standings"]
    return [(row["name"], row["rank"], row["points"], row["games"]) for row in rows]


def test_the_lineup_is_played_in_order_and_a_rematch_does_not_use_it_up(server):
    ada, ben = acuity(server, TWO, pile=1)
    ada.do("line_up", games=[QUICK_RACE, QUICK_ACUITY])
    win_tile(ada)
    ada.do("start")
    assert (ada.view["game"], len(ada.view["lineup"])) == ("acuity", 2)
    win_tile(ben)
    ada.do("open_lobby")
    view = ben.catch_up()
    assert (view["phase"], view["game"], view["game_number"]) == ("lobby", "speed-painting", 3)
    assert view["settings"]["grids"] == "3x3:1"
    assert [one["game"] for one in view["lineup"]] == ["acuity"]


def test_a_lineup_with_one_bad_game_is_refused_whole(server):
    ada, _ = acuity(server, TWO, start=False)
    too_long = {"game": "acuity", "settings": {"pile": 99}}
    assert ada.refused("line_up", games=[QUICK_RACE, too_long]) == "bad-setting"
    assert ada.refused("line_up", games=[QUICK_RACE, {"game": "chess"}]) == "unknown-game"
    assert ada.view["lineup"] == []


def test_standings_add_up_the_share_of_rivals_beaten_whatever_the_game(server):
    ada, ben = acuity(server, TWO, pile=1)
    cy = server.guest("Cy").join(ada.code)
    win_tile(ada)
    assert standings(cy) == [("Ada", 1, 100, 1), ("Ben", 2, 0, 1)]
    ada.do("configure", **QUICK_RACE)
    ada.do("start")
    for seat in (cy, ada):
        fill_grid(seat)
        seat.do("announce", round=1)
    ada.do("next")
    assert standings(ben) == [("Ada", 1, 150, 2), ("Cy", 2, 100, 1), ("Ben", 3, 0, 2)]


def test_a_game_with_no_rivals_does_not_count_toward_the_standings(server):
    ada, _ = server.seat_players("relax-painting", TWO)
    ada.do("finish")
    assert standings(ada) == []


def test_an_ended_night_keeps_its_podium_and_recap_and_plays_no_more(server):
    ada, ben = acuity(server, TWO, pile=1)
    assert ada.refused("end_night") == "wrong-phase"
    win_tile(ben)
    ada.do("end_night")
    server.restart()
    ada = ada.rejoin()
    assert ada.view["phase"] == "night-over"
    assert standings(ada) == [("Ben", 1, 100, 1), ("Ada", 2, 0, 1)]
    assert ada.refused("start") == "night-over"
    recap = server.http.get(f"/nights/{ada.view['night']['id']}")
    assert "Ben" in recap.text
    assert ada.code not in recap.text
    assert server.guest("Late").join(ada.code).each("name") == ["Ada", "Ben"]


def test_a_room_holds_fifty_players_and_two_hundred_watchers(server):
    host, *_, last = acuity(server, [f"Player {n}" for n in range(50)], start=False)
    watchers = [server.socket(host.code, watch=True) for _ in range(200)]
    assert all('"type":"view"' in watcher.recv(20) for watcher in watchers)
    assert len(host.catch_up()["players"]) == 50
    late = server.guest("Late")
    assert turned_away(late, host.code) == turned_away(late, host.code, watch=True) == "room-full"
    assert last.rejoin().view["you"] == last.id


def test_everyone_sees_a_reaction_and_one_a_second_is_the_most(server):
    ada, ben = acuity(server, TWO)
    screen = server.guest("Screen").join(ada.code, watch=True)
    ben.do("cheer", emoji="🎉")
    assert screen.catch_up()["cheers"] == [{"number": 1, "player": ben.id, "emoji": "🎉"}]
    assert ben.refused("cheer", emoji="👏") == "too-fast"
    ada.do("cheer", emoji="👏")
    ben.wait(1)
    assert ben.refused("cheer", emoji="<b>boo</b>") == "bad-command"
    ben.do("cheer", emoji="🔥")
    assert [cheer["number"] for cheer in screen.catch_up()["cheers"]] == [1, 2, 3]


def test_a_night_of_cooperative_games_counts_them_and_can_be_ended(server):
    ada, ben = server.seat_players("relax-painting", TWO)
    ada.do("finish")
    ada.do("end_night")
    assert (ben.catch_up()["phase"], ben.view["night"]["games"]) == ("night-over", 1)


def test_a_namesake_keeps_their_number_all_night_whoever_comes_and_goes(server):
    ada, first, second = acuity(server, ["Ada", "Sam", "Sam"], pile=1)
    win_tile(second)
    first.do("leave")
    ada.do("start")
    assert ada.each("name") == ["Ada", "Sam (2)"]
    win_tile(second)
    server.restart()
    ada, _, _ = ada.rejoin(), second.rejoin(), first.rejoin()
    ada.do("open_lobby")
    assert ada.each("name") == ["Ada", "Sam (2)", "Sam"]
    assert [row[0] for row in standings(ada)] == ["Sam (2)", "Ada", "Sam"]


def test_a_bot_that_is_added_again_is_the_same_bot(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    ada.do("add_bot")
    before = ada.view["players"]
    ada.do("remove", player=before[1]["id"])
    ada.do("add_bot")
    assert ada.view["players"] == before
