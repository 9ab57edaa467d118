"""What an operator can do from a browser."""

import re

from tests.support.clubs import Club, win
from tests.support.short_games import guests_of, seated
from tests.support.waiting import eventually
from tests.web.browsers import links, problem, words


def ladder(server):
    rankings = server.http.get("/api/v1/rankings/acuity").json()["rankings"]
    return [(one["name"], one["games"]) for one in rankings]


def test_live_rooms_are_listed_the_fullest_first_and_idle_ones_are_not(server, operator):
    ada, ben, cy = guests_of(server, "Ada", "Ben", "Cy")
    ben.open_room("acuity")
    (alone,) = seated([cy])
    host, _ = Club(ada, ben, name="<Thursdays>").night(ada, ben)
    host.do("start")
    page = operator.page("/operator")
    assert links(page, "/rooms/.*?") == [f"/rooms/{one.code}/screen" for one in (host, alone)]
    assert "Ada 2 connected In a game <Thursdays> Private results" in words(page)
    assert "Cy 1 connected Between games Watch" in words(page)


def test_a_player_is_found_by_part_of_a_name_or_by_id_and_renamed_in_their_room(server, operator):
    ada, _, _ = guests = guests_of(server, "Ada", "100% Adam", "Ben")

    def found(typed):
        page = operator.get("/operator/players", params={"name": typed}).text
        return {link.rpartition("/")[2] for link in links(page, r"/operator/players/\w+")}

    assert [found(typed) for typed in (" ADA", "%", ada.id, "Zed")] == [
        {ada.id, guests[1].id},
        {guests[1].id},
        {ada.id},
        set(),
    ]
    assert operator.get("/operator/players?name=%00").status_code == 422
    _, ben = seated([ada, guests[2]])
    rename = f"/operator/players/{ada.id}/name"
    assert problem(operator.submit(rename, name="x" * 33))[0] == 422
    assert "Saved" in words(operator.submit(rename, name="Adele").text)
    assert ben.until(lambda view: view["players"][0]["name"] == "Adele")


def test_a_ban_and_a_void_leave_the_ladder_and_can_be_undone(server, operator):
    ada, ben, cy = seated(guests_of(server, "Ada", "Ben", "Cy"))
    game = win(ada, cy)
    win(ada, cy)
    before = ladder(server)
    for is_so, names, games in ((True, {"Ada", "Ben"}, 1), (False, {"Ada", "Ben", "Cy"}, 2)):
        operator.submit(f"/operator/players/{cy.id}/ban", banned=is_so)
        page = operator.submit(f"/operator/games/{game}/void", voided=is_so).text
        assert ("Voided" in words(page)) == is_so
        eventually(lambda wanted={(name, games) for name in names}: set(ladder(server)) == wanted)
    eventually(lambda: ladder(server) == before)
    assert operator.submit("/operator/games/999/void", voided=True).status_code == 404
    assert ben.guest.results()[0]["rating_after"]


def test_a_game_is_found_by_its_number_its_link_or_its_player(server, operator):
    ada, ben, cy = guests_of(server, "Ada", "Ben", "Cy")
    first, second = win(*seated([ada, ben])), win(*seated([ada, cy]))

    def found(**query):
        page = operator.get("/operator/games", params=query).text
        return list(map(int, re.findall(r"/games/(\d+)/void", page)))

    assert found() == [second, first]
    assert found(game=f" {server.url}/games/{first}/replay?step=2") == [first]
    assert found(game=second) == found(player=cy.id) == [second]
    assert found(game="chess") == found(game="9" * 20) == []


def test_a_merge_sent_twice_joins_two_players_once(server, operator):
    ada, sam, new_phone = guests_of(server, "Ada", "Sam", "Sam")
    for guest in (sam, new_phone):
        win(*seated([ada, guest]))
    merge = f"/operator/players/{new_phone.id}/merge"
    assert links(operator.page(merge), r"/operator/players/\w+") == [f"/operator/players/{sam.id}"]
    for _ in range(2):
        assert "The two are now this one player" in operator.submit(merge, into=sam.id).text
    eventually(lambda: ladder(server) == [("Sam", 2), ("Ada", 2)])
    assert operator.submit(merge, into="nobody").status_code == 404


def test_a_return_code_lets_its_player_in_and_signs_their_old_device_out(server, operator, browse):
    ada = server.guest("Ada")
    page = operator.submit(f"/operator/players/{ada.id}/return-code").text
    new_phone = browse(server)
    new_phone.submit("/sign-in", code=re.search('return-code">(.*?)<', page)[1])
    assert (new_phone.guest.id, browse(server, ada).guest) == (ada.id, None)


def test_an_operator_cannot_lock_themselves_out(server, operator):
    own, ada = f"/operator/players/{operator.guest.id}", server.guest("Ada")
    for form in ("return-code", "merge"):
        assert operator.submit(f"{own}/{form}", into=ada.id).status_code == 422
    assert operator.get("/operator").is_success


def test_a_visitor_can_be_made_the_organizer_of_a_club_that_has_lost_its_own(server, operator):
    ada, new_phone, stranger = guests_of(server, "Ada", "Ada", "Cy")
    club = Club(ada)
    club.night(ada, new_phone)
    refused = operator.submit(f"/operator/players/{stranger.id}/organizer", club=club.id)
    page = operator.submit(f"/operator/players/{new_phone.id}/organizer", club=club.id).text
    assert (refused.status_code, "Organizer of Thursdays" in words(page)) == (404, True)
    club.organizer = new_phone
    assert club.begin_season(name="Spring")


def test_to_anyone_else_the_pages_look_like_no_page_at_all(server, browse):
    ada = browse(server, server.guest("Ada"))
    for path in ("/operator", "/operator/players/nobody", "/operator/players?page=0"):
        answer = ada.get(path)
        assert (answer.status_code, words(answer.text)) == (404, words(ada.get("/nowhere").text))
