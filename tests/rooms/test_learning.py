"""Who is new to a room's game, and who is ready for it."""

from server.storage.engine.connections import open_engine
from server.storage.history.experience import games_played
from server.storage.people.merges import merge_players
from tests.support.playing import TWO, acuity, vanish, win_tile


def lobby(seat, field):
    seat.catch_up()
    return seat.each(field)


def test_a_finished_game_counts_tonight_and_in_any_later_room(server):
    ada, ben = acuity(server, TWO, pile=1, start=False)
    ada.do("add_bot")
    assert lobby(ada, "is_new") == [True, True, False]
    ada.do("start")
    win_tile(ada)
    ada.do("open_lobby")
    cy = server.guest("Cy").join(ada.code)
    assert lobby(ada, "is_new") == [False, False, False, True]
    assert lobby(ada, "readiness") == ["ready", "ready", "ready", "new"]
    ada.do("configure", game="speed-painting")
    assert lobby(ada, "is_new") == [True, True, False, True]

    elsewhere = cy.guest.open_room("acuity")
    cy.guest.join(elsewhere)
    assert lobby(ben.guest.join(elsewhere), "is_new") == [True, False]


def test_a_game_that_was_called_off_does_not_count(server):
    ada, _ = acuity(server, TWO, countdown_s=3)
    ada.do("abandon")
    ada.do("open_lobby")
    assert lobby(ada, "is_new") == [True, True]


def test_relax_painting_counts_for_speed_painting(server):
    (ada,) = server.seat_players("relax-painting", ["Ada"])
    ada.do("finish")
    ada.do("configure", game="speed-painting")
    assert lobby(ada, "is_new") == [False]


def test_a_guest_who_signs_in_shares_their_accounts_history(server):
    (guest,) = server.seat_players("relax-painting", ["Guest"])
    guest.do("finish")
    account, _ = acuity(server, TWO, pile=1)
    win_tile(account)
    ids, games = [guest.id, account.id], ["acuity", "relax-painting", "speed-painting"]
    engine = open_engine(server.settings.database, writing=True)
    with engine.begin() as db:
        merge_players(db, *ids)
        assert games_played(db, ids, games) == {one: {"acuity", "relax-painting"} for one in ids}
    engine.dispose()


def test_readiness_goes_with_the_game_and_is_never_taken_back(server):
    ada, ben, cy = acuity(server, start=False)
    ben.do("set_readiness", game="acuity", readiness="learning")
    cy.do("set_readiness", game="acuity", readiness="ready")
    cy.rejoin().do("set_readiness", game="acuity", readiness="new")
    assert lobby(ada, "readiness") == ["new", "learning", "ready"]
    ada.do("configure", game="speed-painting")
    ben.do("set_readiness", game="acuity", readiness="ready")
    assert lobby(ada, "readiness") == ["new", "new", "new"]
    ada.do("configure", game="acuity")
    assert lobby(ada, "readiness") == ["new", "ready", "ready"]
    assert lobby(ada, "is_new") == [True, True, True]


def test_nobody_waits_for_a_lesson(server):
    ada, ben, cy = acuity(server, start=False, countdown_s=3)
    for seat in (ben, cy):
        seat.do("set_readiness", game="acuity", readiness="learning")
    vanish(ben, ada)
    assert lobby(ada, "readiness") == ["new", "new", "learning"]
    ada.do("start")
    ada.do("abandon")
    ada.do("open_lobby")
    assert lobby(ada, "readiness") == ["new", "new", "new"]


def test_only_a_member_can_be_ready_and_only_for_a_real_game(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    watcher = server.guest("Wes").join(ada.code, watch=True)
    assert watcher.refused("set_readiness", game="acuity", readiness="ready") == "not-seated"
    assert ada.refused("set_readiness", game="chess", readiness="ready") == "unknown-game"
    assert ada.refused("set_readiness", game="acuity", readiness="keen") == "bad-command"


def test_all_of_it_outlasts_a_restart(server):
    ada, _ = acuity(server, TWO, pile=1)
    win_tile(ada)
    ada.do("open_lobby")
    for name, readiness in [("Cy", "ready"), ("Dee", "learning"), ("Eve", "new")]:
        server.guest(name).join(ada.code).do("set_readiness", game="acuity", readiness=readiness)
    server.restart()
    ada = ada.rejoin()
    assert ada.each("is_new") == [False, False, True, True, True]
    assert ada.each("readiness") == ["ready", "ready", "ready", "learning", "new"]
