"""Eventful games in rooms with a host. Each is played to its end, and gives the first seat."""

from tests.support.answers import right_matches, solve, wrong_match
from tests.support.clubs import Club
from tests.support.playing import TWO, acuity, fill_grid, miss_tile, vanish, win_tile
from tests.support.short_games import guests_of


def speed_painting(server):
    ada, ben, cy = server.seat_players("speed-painting", grids="3x3:2")
    cy.do("pencil", round=1, row=0, column=0, numbers=[1, 2], colors=["red"])
    for seat, errors in ((ben, 1), (ada, 0)):
        seat.wait(20)
        fill_grid(seat, errors)
        seat.do("announce", round=1)
    ben.do("ready")
    ada.do("next")
    ada.do("pause")
    ada.wait(60)
    ada.do("resume")
    ben.do("give_up", round=2)
    ada.do("end_round")
    vanish(cy, ada)
    ada.do("hand_over", player=ben.id)
    ben.do("next")
    return ada


def painting_with_helps(server):
    names = "Ada", "Kid", "Cy", "Dee"
    seats = server.seat_players("speed-painting", names, start=False, grids="3x3:2", closing_s=30)
    ada, kid, cy, dee = seats
    ada.do("configure", settings={"helps": {kid.id: ["starter-squares", "head-start"]}})
    ada.do("start")
    kid.wait(35)
    for square in solve(kid.view):
        if [square["row"], square["column"]] not in kid.view["starters"]:
            kid.do("paint", round=1, **square)
    fill_grid(ada, errors=2)
    for seat in (kid, ada):
        seat.do("announce", round=1)
    ada.do("add_time")
    ada.wait(90)
    dee.do("leave")
    kid.do("ready")
    ada.wait(45)
    ada.wait(50)
    fill_grid(ada)
    ada.do("announce", round=2)
    kid.do("give_up", round=2)
    vanish(cy, ada)
    ada.wait(30)
    ada.do("next")
    return ada


def time_trial(server):
    (ada,) = server.seat_players("speed-painting", ["Ada"], grids="3x3:2", time_trial=True)
    for errors in (1, 0):
        ada.wait(20)
        fill_grid(ada, errors)
        ada.do("announce", round=1)
    ada.do("ready")
    ada.wait(15)
    ada.do("give_up", round=2)
    return ada


def relax_painting(server):
    (ada,) = server.seat_players("relax-painting", ["Ada"])
    ada.wait(30)
    fill_grid(ada)
    ada.do("look", round=2)
    ada.wait(10)
    ben = server.guest("Ben").join(ada.code)
    ben.do("paint", round=3, row=0, column=0, number=1)
    ben.do("wipe", round=3)
    ben.do("pencil", round=2, row=1, column=1, numbers=[3])
    for kind in ("check", "hint", "hint"):
        ada.do(kind, round=2)
    ada.do("finish")
    return ada


def with_calls(server, variation):
    ada, ben, cy = acuity(server, variation=variation, pile=2, rounds=2)
    ada.wait(3)
    miss_tile(cy)
    win_tile(ben)
    ben.do("challenge", tile_number=2)
    ada.wait(4)
    win_tile(ada)
    ada.wait(30)
    ben.do("call", tile_number=3)
    ben.do("point", tile_number=3, row=1, column=1)
    ada.wait(6)
    cy.do("challenge", tile_number=3)
    ada.wait(30)
    win_tile(ada)
    return ada


def with_helps(server):
    ada, kid = acuity(server, ("Ada", "Kid"), start=False, pile=3, rounds=2)
    helps = {ada.id: ["count-to-ten"], kid.id: ["early-look", "snatch"]}
    ada.do("configure", settings={"helps": helps})
    ada.do("start")
    ada.wait(10)
    win_tile(ada)
    kid.do("show", tile_number=1, **wrong_match(kid.catch_up()))
    ada.wait(20)
    miss_tile(kid)
    miss_tile(ada)
    ada.do("end_round")
    ada.do("abandon")
    return ada


def with_more_time(server):
    ada, kid, cy = acuity(server, ("Ada", "Kid", "Cy"), start=False, pile=2)
    ada.do("configure", settings={"helps": {kid.id: ["more-time"]}})
    ada.do("start")
    kid.do("call", tile_number=1)
    kid.wait(7)
    kid.do("show", tile_number=1, **right_matches(kid.view)[0])
    ada.do("remove", player=cy.id)
    ada.do("challenge", tile_number=2)
    ada.do("add_time")
    ada.wait(60)
    return ada


def in_a_club(server):
    """Ben plays under a name from the host, and Cy leaves while in the lead."""
    guests = guests_of(server, "Ada", "Ben", "Cy")
    ada, ben, cy = Club(*guests).night(*guests, pile=2)
    ada.do("rename", player=ben.id, name="Benjamin")
    ada.do("start")
    cy.wait(10)
    win_tile(cy)
    cy.do("leave")
    win_tile(ben)
    return ada


def show(seat, tile, *, right=True):
    view = seat.wait(2)
    place = right_matches(view, tile["tile"])[0] if right else wrong_match(view, tile["tile"])
    seat.do("show", tile_number=tile["tile_number"], **place)


def race(server):
    ada, ben = acuity(server, TWO, variation="race", pile=4)
    show(ben, ben.view["hand"][0], right=False)
    show(ada, ada.view["hand"][0])
    ada.do("hold", tile_number=ada.view["hand"][0]["tile_number"])
    ada.do("declare")
    ada.wait(30)
    return ada


def clearing(server, variation, names):
    seats = acuity(server, names, variation=variation, pile=3)
    ada = seats[0]
    ada.do("set_aside", tile_number=1)
    show(seats[-1], ada.view, right=False)
    ada.wait(10)
    for seat in (seats[-1], ada):
        show(seat, seat.catch_up())
    show(ada, ada.view["aside"][0])
    return ada


def advanced_solitaire(server):
    (ada,) = acuity(server, ["Ada"], variation="advanced-solitaire", pile=12)
    show(ada, ada.view, right=False)
    for column in range(2, 14):
        ada.do("lay", tile_number=ada.view["tile_number"], row=0, column=column, quarter_turns=1)
        while ada.view["tile"] and right_matches(ada.view):
            show(ada, ada.view)
        if ada.view["phase"] == "finished":
            break
    return ada


def sprint(server):
    ada, ben, cy = acuity(server, start=False, variation="sprint", pile=4, pause_s=2)
    ada.do("configure", settings={"helps": {cy.id: ["early-look"]}})
    ada.do("start")
    show(cy, cy.wait(2))
    show(ben, ben.wait(3), right=False)
    ada.do("pass", tile_number=1)
    ada.do("add_time")
    show(ben, ben.wait(3))
    vanish(cy, ada)
    show(ada, ada.wait(1))
    ada.do("end_round")
    ada.wait(32)
    for seat in (ben, ada):
        show(seat, seat.wait(2))
    ada.wait(2)
    return ada
