"""Finding the way back to a room, and opening no more rooms than were meant."""

from tests.support.playing import TWO, acuity, vanish, win_tile
from tests.web.browsers import links


def rooms_offered(browser):
    return [link.removeprefix("/rooms/") for link in links(browser.page("/"), r"/rooms/\w+")]


def test_the_home_page_leads_back_to_a_room_even_after_the_seat_has_lapsed(server, browse):
    ada, ben = acuity(server, TWO, start=False)
    vanish(ada, ben)
    assert ben.wait(600)["players"] == [ben.entry()]
    assert rooms_offered(browse(server, ada.guest)) == [ada.code]
    assert rooms_offered(browse(server, server.guest("Cy"))) == []


def test_it_leads_nowhere_after_leaving_being_removed_or_the_end_of_the_night(server, browse):
    seats = ada, ben, cy = acuity(server, start=False)
    ben.do("leave")
    ada.do("remove", player=cy.id)
    assert [rooms_offered(browse(server, one.guest)) for one in seats] == [[ada.code], [], []]
    ada.do("end_night")
    assert rooms_offered(browse(server, ada.guest)) == []


def test_it_leads_back_to_a_game_under_way_but_not_to_a_finished_solitaire(server, browse):
    (ada,) = server.seat_players("acuity", ["Ada"], variation="solitaire")
    screen, browser = ada.guest.join(ada.code, watch=True), browse(server, ada.guest)
    vanish(ada, screen)
    assert "Your game is under way. Back to Acuity" in browser.read("/")
    screen.do("give_up")
    assert rooms_offered(browser) == []


def test_it_gives_a_rooms_code_unless_one_has_been_playing_there_with_no_other_person(site, browse):
    (ada,) = acuity(site, ["Ada"], start=False)
    browser = browse(site, ada.guest)
    assert f"Back to {ada.code}" in browser.read("/")
    ada.do("add_bot", strength="easy")
    ada.do("start")
    assert "Back to Acuity" in browser.read("/")
    site.guest("Ben").join(ada.code)
    assert f"Back to {ada.code}" in browser.read("/")


def test_games_played_alone_do_not_crowd_out_the_room_with_friends_in_it(server, browse):
    ada, _ = acuity(server, TWO, start=False)
    for _ in range(3):
        server.clock.advance(1)
        alone = ada.guest.join(ada.guest.open_room("relax-painting"))
        alone.do("start")
    assert rooms_offered(browse(server, ada.guest)) == [ada.code, alone.code]


def test_an_empty_room_is_offered_for_the_evening_and_no_longer(server, browse):
    ada, ben = acuity(server, TWO, pile=1)
    win_tile(ada)
    screen, browser = server.guest("TV").join(ada.code, watch=True), browse(server, ada.guest)
    vanish(ben, screen)
    vanish(ada, screen)
    screen.wait(11 * 3600)
    assert rooms_offered(browser) == [ada.code]
    screen.wait(3600)
    assert rooms_offered(browser) == []


def test_no_page_on_the_way_to_a_first_room_is_the_answer_to_a_form(browser):
    asked = browser.submit("/host/speed-painting", magazine="first-strokes")
    assert (asked.request.method, 'value="first-strokes"' in asked.text) == ("GET", True)
    browser.submit("/host/speed-painting", name="Ada")
    assert browser.get(asked.url).url.path == "/"


def test_asking_again_for_a_room_that_nobody_is_in_yet_gives_the_same_one(site, browse):
    ada = site.guest("Ada")
    browser = browse(site, ada)
    first, again = (browser.post("/host/acuity").url.path for _ in range(2))
    assert first == again != browser.post("/host/speed-painting").url.path
    ada.join(first.removeprefix("/rooms/"))
    assert browser.post("/host/acuity").url.path != first


def test_the_join_page_says_truly_whether_a_latecomer_will_only_watch(site, browser):
    race, relax = (site.seat_players(game, TWO)[0].code for game in ("acuity", "relax-painting"))
    assert "You can watch it" in browser.read(f"/rooms/{race}")
    assert "watch" not in browser.read(f"/rooms/{relax}")
