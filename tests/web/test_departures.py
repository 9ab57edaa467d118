"""Every page that shows a result says who was not there at the end, and why."""

import pytest

from server.games.kit.results import COMMON_UNRATED
from server.i18n.catalog import language
from tests.support.playing import vanish, win_tile
from tests.support.short_games import HUMAN_S, game_page, guests_of, hunt, seated
from tests.web.browsers import links

SENTENCES = (
    "Ben left early.",
    "Cy was removed by the host.",
    "Eve never came.",
    "Ada abandoned the game.",
)


@pytest.fixture
def browser(server, browse):
    return browse(server)


def night_page(seat):
    return f"/nights/{seat.catch_up()['night']['id']}"


def test_the_game_its_replay_its_night_and_each_player_agree_on_who_went(server, browser):
    ada, ben, cy, dee, eve = seated(guests_of(server, "Ada", "Ben", "Cy", "Dee", "Eve"), pile=5)
    vanish(eve, ada)
    ada.do("start")
    ben.wait(HUMAN_S)
    win_tile(ben)
    ben.do("leave")
    ada.do("remove", player=cy.id)
    ada.do("abandon")
    page = game_page(dee)
    rows = "1 Dee 0 2 Ada Abandoned the game 0 2 Ben Left early 1 2 Cy Removed by the host 0"
    assert f"{rows} Eve never came. Whoever is out before the end ranks last" in browser.read(page)
    for path in (f"{page}/replay", night_page(dee), f"/players/{dee.id}"):
        assert " ".join(SENTENCES) in browser.read(path), path
    assert f"Left early. {' '.join(SENTENCES[1:])}" in browser.read(f"/players/{ben.id}")
    assert "No games yet" in browser.read(f"/players/{eve.id}")
    steps = " ".join(browser.read(f"{page}/replay?bare=1&step={n}") for n in range(15))
    for caption in ("Ben leaves.", "Cy is removed by the host.", "Ada abandons the game."):
        assert caption in steps
    assert "Ada leaves" not in steps
    assert "Eve" not in steps


def test_a_host_with_no_seat_is_named_for_abandoning_a_game(server, browser):
    host, *guests = guests_of(server, "Ada", "Ben", "Cy")
    code = host.open_room("acuity", countdown_s=0, pause_s=0)
    ada, ben, _ = host.join(code, watch=True), *(guest.join(code) for guest in guests)
    ada.do("start")
    ada.do("abandon")
    for path in (game_page(ben), night_page(ben), f"/players/{ben.id}"):
        assert "Ada abandoned the game." in browser.read(path), path


def test_a_game_that_was_called_off_says_just_that_and_is_in_no_night(server, browser):
    ada, ben = seated(guests_of(server, "Ada", "Ben"), "speed-painting", countdown_s=3)
    ada.do("start")
    ada.do("abandon")
    for path in (game_page(ben), f"{game_page(ben)}/replay"):
        assert language().text(COMMON_UNRATED["called-off"]) in browser.read(path)
        assert links(browser.page(path), r"/(?:players|magazines)/\w+") == []
    assert "No game has been finished" in browser.read(night_page(ben))
    assert "No nights yet" in browser.read("/nights")
    assert (ada.guest.results(), server.sql("SELECT id FROM magazines")) == ([], [])


def test_a_game_to_which_only_one_person_came_is_unrated(server, browser):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    vanish(ben, ada)
    ada.do("add_bot", strength="easy")
    hunt(ada, ada)
    page = browser.read(f"/players/{ada.id}")
    assert "Ben never came." in page
    assert language().text(COMMON_UNRATED["too-few-people"]) in page
    assert "Head to head" not in page
