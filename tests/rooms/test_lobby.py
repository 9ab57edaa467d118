"""Gathering, choosing a game, bots, and playing again."""

from tests.support.playing import TWO, acuity, fill_grid, win_tile


def test_connecting_takes_a_seat_and_watching_does_not(server):
    ada, ben = acuity(server, TWO, start=False)
    watcher = server.guest("Wes").join(ada.code, watch=True)
    assert (watcher.view["phase"], watcher.view["host"]) == ("lobby", ada.id)
    assert watcher.each("id") == [ada.id, ben.id]


def test_only_the_host_runs_the_lobby(server):
    ada, ben = acuity(server, TWO, start=False)
    reasons = {ben.refused(kind) for kind in ("start", "configure", "add_bot", "open_lobby")}
    assert reasons == {ben.refused("remove", player=ada.id)} == {"not-host"}


def test_a_game_needs_two_players_and_a_bot_will_do(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    assert ada.refused("start") == "too-few-players"
    ada.do("add_bot", strength="easy")
    ada.do("remove", player=ada.each("id")[1])
    assert ada.refused("start") == "too-few-players"
    ada.do("add_bot")
    ada.do("start")
    assert ada.view["phase"] == "looking"


def test_the_lobby_says_beforehand_whether_the_game_will_be_rated(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    ada.do("add_bot")
    assert ada.view["unrated"]["reason"] == "too-few-people"
    server.guest("Ben").join(ada.code)
    assert ada.catch_up()["unrated"] is None
    ada.do("configure", settings={"challenge_s": 10})
    assert ada.view["unrated"]["reason"] == "short-clock"


def test_the_host_changes_some_settings_or_the_whole_game(server):
    ada, ben = acuity(server, TWO, start=False, rounds=2)
    ada.do("configure", settings={"pile": 5})
    assert ada.refused("configure", settings={"pile": 35}) == "bad-setting"
    assert ben.catch_up()["settings"].items() >= {"rounds": 2, "pile": 5}.items()
    ada.do("configure", game="speed-painting", settings={"grids": "3x3:1"})
    assert ben.catch_up()["game"] == "speed-painting"


def test_a_full_room_takes_no_more_bots_and_newcomers_only_watch(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    for _ in range(49):
        ada.do("add_bot")
    assert ada.refused("add_bot") == "too-many-players"
    late = server.guest("Late").join(ada.code)
    assert late.id not in late.each("id")
    assert len(set(late.each("name"))) == 50


def test_the_countdown_ends_by_itself(server, clock):
    ada, _ = acuity(server, TWO, countdown_s=3)
    assert (ada.view["phase"], ada.view["ends_in_ms"]) == ("countdown", 3000)
    clock.advance(3)
    assert ada.until(lambda view: view["phase"] != "countdown")["phase"] == "looking"


def test_the_lobby_is_closed_while_a_game_is_under_way(server):
    ada, _ = acuity(server, TWO)
    reasons = {ada.refused(kind) for kind in ("start", "configure", "add_bot", "open_lobby")}
    assert reasons == {"wrong-phase"}


def play_with_a_bot(server, game, until, step_s, **settings):
    (ada,) = server.seat_players(game, ["Ada"], start=False, **settings)
    ada.do("add_bot", strength="hard")
    ada.do("start")
    for _ in range(200):
        if ada.wait(step_s)["phase"] == until:
            break
    return ada


def test_a_bot_wins_at_acuity_against_someone_who_does_nothing(server):
    ada = play_with_a_bot(server, "acuity", "finished", step_s=1, pile=1)
    assert ada.each("score") == [0, 1]
    assert [(one["rank"], one["rating_after"]) for one in ada.guest.results()] == [(2, None)]


def test_a_bot_paints_and_announces(server):
    ada = play_with_a_bot(server, "speed-painting", "review", step_s=10, grids="3x3:1")
    assert ada.each("announced") == [False, True]


def test_bots_do_not_keep_a_painter_waiting_who_has_announced(server):
    (ada,) = server.seat_players("speed-painting", ["Ada"], start=False, grids="3x3:1")
    for _ in range(2):
        ada.do("add_bot", strength="easy")
    ada.do("start")
    fill_grid(ada)
    ada.do("announce", round=1)
    # At its usual pace, an easy bot takes over 40 seconds.
    assert "review" in [ada.wait(0.5)["phase"] for _ in range(60)]


def test_a_rematch_has_fresh_grids_and_scores(server):
    ada, ben = server.seat_players("speed-painting", TWO, grids="3x3:1")
    first_grid = ada.view["grid"]
    fill_grid(ben)
    ben.do("announce", round=1)
    ada.do("next")
    assert (ada.view["phase"], ada.each("score")) == ("finished", [0, 1])
    ada.do("start")
    assert (ada.view["game_number"], ada.each("score")) == (2, [0, 0])
    assert ada.view["grid"] != first_grid


def test_a_command_for_the_last_game_is_refused_in_this_one(server):
    ada, ben = acuity(server, TWO, pile=1)
    win_tile(ada)
    assert ben.refused("call", tile_number=1, game_number=1) == "wrong-phase"
    ada.do("start", game_number=1)
    assert ben.refused("call", tile_number=1, game_number=1) == "wrong-game-number"
    ben.do("call", tile_number=1, game_number=2)
