"""Sprints on a real server: a full room, a teacher, close finishes, bots, and playing alone."""

import json

from tests.support.answers import right_matches, wrong_match
from tests.support.playing import TWO, acuity, send, vanish
from tests.support.short_games import game_page
from tests.support.waiting import PATIENCE_S
from tests.web.browsers import Browser


def sprint(server, names=TWO, **settings):
    return acuity(server, names, variation="sprint", **settings)


def answer(view):
    return {"tile_number": view["tile_number"], **right_matches(view)[0]}


def find(seat):
    seat.do("show", **answer(seat.catch_up()))


def skip_to_answer(seat):
    """Leaves its frames unchecked, since checking those of fifty seats would take a long time."""
    while (frame := json.loads(seat.socket.recv(PATIENCE_S)))["type"] not in ("ok", "refused"):
        pass
    assert frame["type"] == "ok", frame


def test_fifty_players_answer_one_tile_in_private_and_are_rated(server):
    names = [f"Player {number}" for number in range(50)]
    seats = sprint(server, names, start=False, pile=1, pause_s=1)
    host, last = seats[0], seats[-1]
    host.post("start")
    skip_to_answer(host)
    view = last.wait(1)
    right, wrong = answer(view), {"tile_number": 1, **wrong_match(view)}
    last.frames.clear()
    for seat in seats[1:-1]:
        seat.post("show", **wrong)
    for seat in seats[1:-1]:
        skip_to_answer(seat)
    last.catch_up()
    assert last.each("sitting_out") == [False, *[True] * 48, False]
    last.wait(3)

    for seat in seats[:-1]:
        seat.post("show", **right)
        skip_to_answer(seat)
    last.catch_up()
    assert last.each("found") == [True] * 49 + [False]
    assert '"row"' not in json.dumps(last.frames)
    assert "view" not in {frame["type"] for frame in last.frames}

    last.do("show", **right)
    assert [one["points"] for one in last.catch_up()["last"]["finds"]] == list(range(50, 0, -1))
    assert (last.wait(1)["phase"], last.view["unrated"]) == ("finished", None)
    assert last.each("rank") == list(range(1, 51))
    ratings = [one["after"] for one in last.each("rating")]
    assert ratings == sorted(ratings, reverse=True)
    assert ratings[0] > 1500 > ratings[-1]


def test_a_match_counts_from_its_reaction_time_even_past_the_end_of_the_tile(server, clock):
    ada, ben = sprint(server, pile=1)
    ada.do("show", tile_number=1, reaction_ms=0, **wrong_match(ada.view))
    ben.post("show", tile_number=1, reaction_ms=0, **wrong_match(ben.view))
    right = answer(ada.view)
    clock.advance(29.95)
    send(ada, "show", reaction_ms=29_950, **right)
    clock.advance(0.2)
    send(ben, "show", reaction_ms=29_900, **right)
    clock.advance(0.3)
    finds = ada.rejoin().until(lambda view: view["phase"] == "finished")["last"]["finds"]
    assert [(one["player"], one["took_ms"], one["points"]) for one in finds] == [
        (ben.id, 29_900, 2),
        (ada.id, 29_950, 1),
    ]


def test_a_host_with_no_seat_sees_who_is_stuck_adds_time_and_ends_a_tile(server):
    teacher, ben, cy, di = sprint(server, ("Teacher", "Ben", "Cy", "Di"), start=False, pile=2)
    teacher.do("set_seat", playing=False)
    teacher.do("start")
    find(ben)
    cy.do("show", tile_number=1, **wrong_match(cy.catch_up()))
    assert teacher.refused("show", **answer(teacher.catch_up())) == "not-seated"
    struggles = teacher.view["hosting"]["struggles"]
    assert [(one["player"], one["mistakes"]) for one in struggles] == [(cy.id, 1), (di.id, 0)]
    assert ben.refused("say", text="Top left!")
    teacher.do("add_time")
    assert cy.wait(44)["tile_number"] == 1
    teacher.do("end_round")
    vanish(di, teacher)
    find(cy)
    find(ben)
    assert teacher.catch_up()["unrated"]["reason"] == "host-stepped-in"
    assert (teacher.view["phase"], teacher.each("score")) == ("finished", [5, 3, 0])


def test_bots_do_not_keep_a_person_waiting_who_has_answered(server):
    (ada,) = sprint(server, ["Ada"], start=False, pile=1)
    for _ in range(3):
        ada.do("add_bot", strength="easy")
    ada.do("start")
    find(ada)
    for _ in range(20):
        ada.wait(1)
    assert (ada.view["phase"], ada.view["last"]["ending"]) == ("finished", "all-answered")


def test_a_practice_round_is_two_tiles_with_longer_to_look(server):
    ada, ben = sprint(server, start=False)
    ada.do("practice")
    assert (ada.catch_up()["tile_count"], ada.view["settings"]["tile_s"]) == (2, 45)
    for seat in (ada, ben, ada, ben):
        find(seat)
    assert (ada.catch_up()["phase"], ada.view["unrated"]["reason"]) == ("finished", "practice")


def test_a_sprint_is_started_alone_from_the_home_page_and_sets_a_record(server):
    guest = server.guest("Ada")
    with Browser(server, guest) as browser:
        assert "/alone/sprint" in browser.page("/")
        ada = guest.join(browser.submit("/alone/sprint").url.path.rpartition("/")[2])
        ada.do("start")  # As the page does.
        ada.wait(3)
        for _ in range(10):
            ada.wait(2 + 7)
            find(ada)
        assert (ada.wait(2)["phase"], ada.each("total_ms")) == ("finished", [70_000])
        assert "1:10 ★" in browser.read("/records?contest=sprint")
        assert "The time is 1:10." in browser.read(game_page(ada))
