"""A club's live rooms: tonight's, what it keeps of the last, and changes from outside it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clubs import WEEK_S, Club, win
from tests.support.playing import go_home
from tests.support.repairs import Repairs
from tests.support.short_games import guests_of, seated

FOR_ACUITY = ["early-look", "more-time"]


@pytest.fixture
def club(server):
    ada, ben, cy = guests_of(server, "Ada", "Ben", "Cy")
    club = Club(ada, ben, cy)
    club.ada, club.ben, club.cy = ada, ben, cy
    return club


def tonight(club, guest):
    answer = club.site.http.post(f"{club.page}/nights", headers=guest.headers)
    assert answer.status_code == 303, answer.text
    return answer.headers["location"].removeprefix("/rooms/")


def helps(seat):
    return {one: own for one, own in seat.catch_up()["settings"]["helps"].items() if own}


def test_members_who_ask_at_once_get_one_room_until_it_ends_or_the_evening_does(server, club):
    with ThreadPoolExecutor() as pool:
        (code,) = set(pool.map(lambda one: tonight(club, one), [club.ada, club.ben, club.cy]))
    server.clock.advance(WEEK_S)
    next_week = tonight(club, club.ben)
    ben = club.ben.join(next_week)
    assert (ben.view["club"], ben.view["audience"]) == (
        {"id": club.id, "name": "Thursdays"},
        "club",
    )
    ben.do("end_night")
    assert len({code, next_week, tonight(club, club.ben)}) == 3


def test_a_night_that_nobody_ended_is_over_by_next_week_even_if_a_tab_is_still_open(server, club):
    ada, ben = club.night(club.ada, club.ben)
    win(ada, ben)
    assert tonight(club, club.cy) == ada.code
    go_home(ada, ben)
    server.clock.advance(WEEK_S)
    ben.rejoin().catch_up()
    assert tonight(club, club.ada) != ada.code


def test_tonights_room_is_the_gathering_and_not_someones_game_alone(server, club):
    ada, _ = club.night(club.ada, club.ben)
    server.clock.advance(1)
    (cy,) = club.night(club.cy, variation="solitaire")
    cy.do("start")
    assert tonight(club, club.cy) == ada.code


def test_a_new_room_opens_as_the_last_night_was_whoever_opens_it(club):
    ada, ben = club.night(club.ada, club.ben)
    ada.do("set_options", chat=False, show_season=True)
    ada.do("line_up", games=[{"game": "speed-painting", "settings": {"grids": "3x3:2"}}])
    win(ada, ben)
    ada.do("end_night")
    view = club.cy.join(tonight(club, club.cy)).view
    assert (view["game"], view["settings"]["pile"]) == ("acuity", 1)
    assert [(one["game"], one["settings"]["grids"]) for one in view["lineup"]] == [
        ("speed-painting", "3x3:2")
    ]
    assert (view["options"]["chat"], view["options"]["show_season"]) == (False, False)


def test_helps_follow_a_member_to_other_nights_and_devices_and_stay_in_the_club(server, club):
    ada, ben, cy = club.night(club.ada, club.ben, club.cy)
    ada.do("set_younger", player=cy.id, younger=True)
    ada.do("configure", settings={"helps": helps(ada) | {ben.id: ["count-to-ten"]}})
    ada.do("end_night")

    (ada,) = club.night(club.ada)
    phone = server.guest("Cy").join(ada.code)
    assert helps(phone) == {}
    club.ben.join(ada.code)
    club.merge(phone, into=club.cy)
    ada.until(lambda view: view["settings"]["younger"] == [phone.id])
    expected = {ben.id: ["count-to-ten"], phone.id: FOR_ACUITY}
    assert helps(ada) == expected
    ada.do("configure", game="speed-painting")
    assert helps(ada) == {phone.id: ["starter-squares", "head-start"]}
    ada.do("configure", game="acuity")
    assert helps(ada) == expected
    assert helps(seated([club.ben, club.cy, phone.guest])[0]) == {}

    phone.do("set_younger", player=phone.id, younger=False)
    assert helps(club.night(club.cy, club.ben)[0]) == {ben.id: ["count-to-ten"]}


def test_a_club_keeps_the_helps_of_the_night_on_which_it_was_founded(server):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    ada.do("configure", settings={"helps": {ben.id: ["natural-only"]}})
    win(ada, ada)
    ada.do("end_night")
    night = {"night": ada.view["night"]["id"]}
    form = {"params": night, "data": {"title": "Ours"}, "headers": ada.guest.headers}
    founded = server.http.post("/clubs/new", **form)
    assert founded.status_code == 303, founded.text
    club = ada.until(lambda view: view["club"])["club"]
    opened = server.http.post(f"/clubs/{club['id']}/nights", headers=ben.guest.headers)
    code = opened.headers["location"].removeprefix("/rooms/")
    assert helps(ben.guest.join(code)) == {ben.id: ["natural-only"]}


def test_a_players_own_mark_holds_in_a_club_until_the_club_takes_it_off(club):
    outside, _ = seated([club.ada, club.cy])
    outside.do("set_younger", player=club.cy.id, younger=True)
    ada, cy = club.night(club.ada, club.cy)
    assert helps(ada) == {cy.id: FOR_ACUITY}
    ada.do("set_younger", player=cy.id, younger=False)
    assert helps(club.night(club.cy)[0]) == {}
    assert helps(seated([club.cy])[0]) == {cy.id: FOR_ACUITY}


def test_a_voided_game_leaves_a_live_rooms_standings_and_awards(club):
    ada, ben = club.night(club.ada, club.ben)
    game = win(ada, ben)
    ada.do("end_night")
    assert ada.view["night"]["awards"]
    club.void(game)
    night = ada.until(lambda view: not view["night"]["games"])["night"]
    assert (night["standings"], night["awards"]) == ([], [])


def test_a_paper_game_can_name_a_member_who_never_came_into_the_room(server, club):
    ada, ben = club.night(club.ada, club.ben)
    win(ada, ben)
    Repairs(club).paper(club.ada, club.cy, when=ada.view["night"]["id"])
    ada.until(lambda view: view["night"]["games"] == 2)
    ada.do("end_night")
    server.restart()
    assert {one["name"] for one in ada.fetch()["night"]["standings"]} == {"Ada", "Ben", "Cy"}


def test_a_members_new_name_reaches_the_room(server, club):
    ada, _ = club.night(club.ada, club.ben)
    server.http.post("/account/name", data={"name": "Benny"}, headers=club.ben.headers)
    ada.until(lambda view: view["players"][-1]["name"] == "Benny")
    assert ada.each("name") == ["Ada", "Benny"]


def test_only_a_member_who_hosts_can_show_the_season(server, club):
    (ada,) = club.night(club.ada)
    visitor = server.guest("Vic").join(ada.code)
    ada.do("hand_over", player=visitor.id)
    assert visitor.refused("set_options", show_season=True) == "not-member"
    visitor.do("hand_over", player=ada.id)
    ada.do("end_night")
    ada.do("set_options", show_season=True)
    assert ada.view["options"]["show_season"]
    assert seated([club.ada])[0].refused("set_options", show_season=True) == "not-member"


def test_the_club_decides_its_rooms_audience_and_only_a_public_ones_can_be_listed(club):
    ada, ben = club.night(club.ada, club.ben)
    assert (ben.view["unrated"], ben.view["is_audience_fixed"]) == (None, True)
    assert ada.refused("set_door", listed=True) == "not-public"
    assert ada.refused("set_audience", audience="public") == "audience-fixed"
    (ada,) = Club(club.ada, public=True).night(club.ada)
    ada.do("set_door", listed=True)
    assert ada.refused("set_audience", audience="players") == "audience-fixed"
