"""A game needs only its first grid to begin, and never waits behind another room's."""

from tests.support.playing import TWO, fill_grid, send

HARD = {"grids": "5x5:30", "level": "expert"}


def lobby(server, **settings):
    return server.seat_players("speed-painting", TWO, start=False, **settings)


def first_size(order):
    return order.plan[0][0]


def waiting_to_start(server, level="easy", **settings):
    host, guest = lobby(server, level=level, **settings)
    send(host, "start")
    guest.until(lambda view: view["dealing"])
    return host, guest


def in_first_review(server, workers, grids="3x3:2"):
    host, guest = waiting_to_start(server, grids=grids)
    workers.succeed()
    assert host.answer()["type"] == "ok"
    host.do("end_round")
    return host, guest


def test_a_default_start_needs_no_worker(server, workers):
    host, _ = lobby(server)
    host.do("start")
    assert (host.view["phase"], host.view["rounds"]) == ("painting", 5)


def test_a_game_begins_with_its_first_grid_alone(server, workers):
    host, _ = waiting_to_start(server, grids="3x3:30")
    workers.succeed()
    assert host.answer()["type"] == "ok"
    assert [host.view[name] for name in ("phase", "rounds", "dealing")] == ["painting", 30, None]


def test_a_waiting_start_shows_its_progress_while_the_room_goes_on(server, workers):
    host, guest = waiting_to_start(server, **HARD)
    workers.fail()
    workers.fail()
    assert guest.until(lambda view: view["dealing"] == {"attempts": 2})
    guest.do("cheer", emoji="👏")
    assert len(server.guest("Cy").join(host.code).view["players"]) == 3


def test_only_the_host_cancels_a_start_and_every_copy_of_it_is_refused(server, workers):
    host, guest = waiting_to_start(server, **HARD)
    send(host, "start")
    assert guest.refused("cancel_start") == "not-host"
    host.post("cancel_start")
    assert [host.answer().get("reason") for _ in range(3)] == ["canceled", "canceled", None]
    assert (guest.catch_up()["phase"], guest.view["dealing"]) == ("lobby", None)


def test_a_game_that_has_started_cannot_be_canceled(server):
    host, _ = server.seat_players("speed-painting", TWO, grids="3x3:1")
    assert host.refused("cancel_start") == "wrong-phase"


def test_what_the_host_sends_after_a_waiting_start_keeps_its_order(server, workers):
    host, _ = waiting_to_start(server)
    send(host, "paint", round=1, row=0, column=0, number=1)
    workers.succeed()
    assert [host.answer()["type"] for _ in range(2)] == ["ok", "ok"]
    assert host.view["squares"][0][0]["number"] == 1


def test_a_small_start_goes_ahead_of_hard_ones_that_came_first(server, workers):
    for _ in range(3):
        waiting_to_start(server, **HARD)
    host, _ = waiting_to_start(server)
    assert [first_size(workers.fail()), first_size(workers.succeed())] == [5, 3]
    assert host.answer()["type"] == "ok"


def test_rooms_that_wait_take_turns_ahead_of_one_that_only_looks_ahead(server, workers):
    waiting_to_start(server, grids="5x5:1", level="expert")
    waiting_to_start(server, grids="5x5:2", level="expert")
    lobby(server)
    assert [len(workers.fail().plan) for _ in range(6)] == [1, 2, 1, 2, 1, 2]


def test_work_is_dropped_when_everyone_leaves_or_the_settings_change(server, workers):
    for seat in waiting_to_start(server, **HARD):
        seat.close()
    host, _ = lobby(server, grids="3x3:1")
    host.do("configure", settings={"grids": "4x4:1"})
    assert [first_size(workers.fail()) for _ in range(4)] == [5, 4, 4, 4]


def test_a_process_that_dies_only_costs_an_attempt(server, workers, caplog):
    host, _ = waiting_to_start(server)
    workers.crash()
    workers.succeed()
    assert host.answer()["type"] == "ok"
    assert "will be made again" in caplog.text
    caplog.clear()


def test_moving_on_waits_for_the_next_grid(server, workers):
    host, guest = in_first_review(server, workers)
    guest.do("ready")
    send(host, "ready")
    assert (guest.catch_up()["phase"], guest.view["dealing"]) == ("review", {"attempts": 0})
    workers.succeed()
    assert (host.answer()["type"], host.view["round"]) == ("ok", 2)


def test_a_review_whose_clock_has_run_out_ends_when_the_next_grid_is_made(server, workers):
    _, guest = in_first_review(server, workers)
    guest.do("ready")
    guest.guest.site.clock.advance(60)
    assert guest.catch_up()["phase"] == "review"
    workers.succeed()
    assert guest.until(lambda view: view["round"] == 2)["phase"] == "painting"


def test_a_host_who_waits_for_the_next_grid_can_still_abandon(server, workers):
    host, _ = in_first_review(server, workers)
    send(host, "next")
    host.post("abandon")
    assert [host.answer().get("reason") for _ in range(2)] == [None, "wrong-phase"]


def test_a_game_goes_on_dealing_after_a_restart_and_keeps_its_whole_magazine(server):
    host, guest = server.seat_players("speed-painting", TWO, grids="3x3:2,4x4:1")
    grids = []
    for _ in range(3):
        fill_grid(host)
        grids.append(host.view["grid"])
        server.restart()
        host, guest = host.rejoin(), guest.rejoin()
        assert host.view["grid"] == grids[-1]
        host.do("announce", round=len(grids))
        host.do("next")
    kept = server.http.get(f"/api/v1/magazines/{host.view['summary']['magazine_id']}").json()
    assert [grid["size"] for grid in kept["grids"]] == [grid["size"] for grid in grids] == [3, 3, 4]
