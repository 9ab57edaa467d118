"""What is answered `ok` is on disk, takes effect once, and is still there after a restart."""

from datetime import timedelta

from tests.support.playing import TWO, acuity, fill_grid, miss_tile, win_tile


def resend(seat, command_id, kind, **fields):
    seat.post(kind, id=command_id, **fields)
    return seat.answer()


def test_a_resent_command_takes_effect_once_even_after_a_reconnection_or_a_restart(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    answers = [resend(ada, "once", "add_bot"), resend(ada, "once", "add_bot")]
    answers.append(resend(ada.rejoin(), "once", "add_bot"))
    server.restart()
    ada = ada.rejoin()
    answers.append(resend(ada, "once", "add_bot"))
    assert answers == [{"type": "ok", "id": "once"}] * 4
    assert len(ada.view["players"]) == 2


def test_two_copies_that_arrive_together_take_effect_once(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    for _ in range(3):
        ada.post("add_bot", id="once")
    assert [ada.answer()["type"] for _ in range(3)] == ["ok"] * 3
    assert len(ada.view["players"]) == 2


def test_a_resent_stroke_that_changed_nothing_does_not_undo_a_later_one(server):
    ada, _ = server.seat_players("speed-painting", TWO, grids="3x3:1")
    square = {"round": 1, "row": 0, "column": 0}
    resend(ada, "wipe", "paint", **square, number=None)
    ada.do("paint", **square, number=2)
    server.restart()
    ada = ada.rejoin()
    assert resend(ada, "wipe", "paint", **square, number=None)["type"] == "ok"
    assert ada.view["squares"][0][0]["number"] == 2


def test_ids_belong_to_a_player_and_a_refusal_does_not_use_one_up(server):
    ada, ben = acuity(server, TWO)
    assert resend(ben, "same", "call", tile_number=9)["type"] == "refused"
    resend(ada, "same", "call", tile_number=1)
    resend(ben, "same", "call", tile_number=1)
    assert ben.view["call"] is not None


def test_a_resent_rematch_starts_one_game(server):
    ada, _ = acuity(server, TWO, pile=1)
    win_tile(ada)
    resend(ada, "again", "start", game_number=1)
    win_tile(ada)
    assert resend(ada, "again", "start", game_number=1)["type"] == "ok"
    assert (ada.view["game_number"], ada.view["phase"]) == (2, "finished")


def test_a_race_comes_back_with_the_same_squares_and_scores(server):
    seats = ada, ben, cy = server.seat_players("speed-painting", grids="3x3:2")
    for seat in (ada, ben):
        fill_grid(seat, errors=3)
        seat.do("announce", round=1)
    ada.do("next")
    fill_grid(ben)
    ben.do("announce", round=2)
    cy.do("paint", round=2, row=1, column=1, color="red")
    cy.do("pencil", round=2, row=0, column=0, numbers=[1, 2])
    before = [seat.catch_up() for seat in seats]
    server.restart()
    assert [seat.rejoin().view for seat in seats] == before
    assert ben.rejoin().refused("paint", round=2, row=0, column=0, number=1) == "grid-locked"


def test_a_challenge_comes_back_and_downtime_costs_nobody(server, clock):
    seats = ada, ben, cy = acuity(server)
    win_tile(ada)
    ada.do("challenge", tile_number=2)
    ada.wait(10)
    miss_tile(ben)
    before = [seat.fetch() for seat in seats]
    server.stop()
    clock.advance(3600)
    server.start()
    seats = ada, ben, cy = [seat.rejoin() for seat in seats]
    assert [seat.view for seat in seats] == before
    assert cy.wait(19.999)["challenge"] is not None
    cy.wait(0.001)
    assert cy.each("score") == [2, 0, 0]


def test_whoever_does_not_return_after_a_restart_is_marked_away(server):
    ada, _ = acuity(server, TWO)
    server.restart()
    ada = ada.rejoin()
    ada.wait(10)
    assert ada.each("connected") == [True, False]


def test_a_finished_game_comes_back_and_is_not_rated_twice(server):
    ada, _ = acuity(server, TWO, pile=1)
    win_tile(ada)
    before = ada.fetch(), ada.guest.results(), server.http.get("/api/v1/rankings/acuity").json()
    server.restart()
    view = ada.rejoin().catch_up()
    assert (view, ada.guest.results(), server.http.get("/api/v1/rankings/acuity").json()) == before


def test_nothing_is_answered_or_shown_before_it_is_committed(server):
    ada, ben = acuity(server, TWO)
    with server.locked_database():
        call = ada.post("call", tile_number=1)
        assert ben.fetch()["floor"] is None
        ada.socket.send("")  # The socket refuses this without the room, and so at once.
        assert (ada.answer()["id"], ada.view["floor"]) == (None, None)
    assert ada.answer() == {"type": "ok", "id": call}
    assert ben.fetch()["floor"] == ada.id


def test_a_locked_database_refuses_commands_and_play_goes_on_afterwards(server):
    server.limit(lock_wait=timedelta(milliseconds=20))
    ada, _ = acuity(server, TWO)
    with server.locked_database():
        assert resend(ada, "call", "call", tile_number=1)["reason"] == "storage-unavailable"
        assert ada.fetch()["floor"] is None
        response = server.http.post("/api/v1/players", json={"name": "Cy"})
        assert (response.status_code, response.json()["reason"]) == (503, "storage-unavailable")
    assert resend(ada, "call", "call", tile_number=1)["type"] == "ok"
    assert ada.view["floor"] == ada.id


def test_a_deadline_that_could_not_be_stored_is_tried_again(server, clock):
    server.limit(lock_wait=timedelta(milliseconds=20))
    ada, _ = acuity(server, TWO, pile=1)
    ada.do("challenge", tile_number=1)
    with server.locked_database():
        assert ada.wait(30)["phase"] == "looking"
    clock.advance(1)
    ada.until(lambda view: view["phase"] == "finished")
    assert [one["score"] for one in ada.guest.results()] == [1]
