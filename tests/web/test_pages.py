"""The pages that the server renders, and the origins that it trusts."""

import json

import pytest

from tests.support.playing import acuity, win_tile
from tests.support.server import Server


def test_the_home_page_offers_both_games(browser):
    page = browser.read("/")
    assert "Host Speed Painting" in page
    assert "Host Acuity" in page


def test_hosting_takes_a_name_and_the_cookie_then_works_for_the_api(browser):
    page = browser.post("/host/acuity", data={"name": "Ada"})
    view = browser.get(f"/api/v1{page.url.path}").json()
    assert view["host"] == view["you"]
    assert "httponly" in page.history[0].headers["set-cookie"].lower()


def test_an_invitation_takes_one_form_and_a_bad_name_gets_another_try(site, browser):
    link = f"/rooms/{site.guest('Ada').open_room('acuity')}"
    assert 'name="name"' in browser.get(link).text
    again = browser.post(link, data={"name": "x" * 100})
    assert (again.status_code, "too long" in again.text) == (422, True)
    assert 'id="room"' in browser.post(link, data={"name": "Ben"}).text


def test_a_code_may_be_typed_in_any_case_and_with_spaces(site, browser):
    code = site.guest("Ada").open_room("acuity")
    assert browser.get("/join", params={"code": f" {code.lower()} "}).url.path == f"/rooms/{code}"


def test_the_big_screen_needs_no_name(site, browser):
    code = site.guest("Ada").open_room("acuity")
    assert 'id="room"' in browser.get(f"/rooms/{code}/screen").text


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/rooms/BBBBB", "no room with that code"),
        ("/rooms/BBBBB/screen", "no room with that code"),
        ("/join?code=%00%ff<script>", "no room with that code"),
        ("/join", "no room with that code"),
        ("/players/abc", "no such player"),
        ("/rankings/chess", "no such game"),
        ("/nowhere", "nothing at this address"),
    ],
)
def test_a_wrong_address_gets_a_friendly_page(browser, path, words):
    page = browser.get(path)
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert words in page.text
    assert "<script>" not in page.text


def test_empty_lists_say_that_there_are_no_games_yet(site, browser):
    assert "No rated games" in browser.get("/rankings/speed-painting").text
    assert "No games yet" in browser.get(f"/players/{site.guest('Ada').id}").text


def test_rankings_and_histories_show_names_only_as_text(site, browser):
    ada, ben = acuity(site, ("<b>Ada</b>", "Ben"), pile=1)
    win_tile(ada)
    for path in ("/rankings/acuity", f"/players/{ada.id}", f"/players/{ben.id}"):
        page = browser.get(path).text
        assert "&lt;b&gt;Ada" in page
        assert "<b>Ada" not in page


def test_a_history_says_why_a_game_was_unrated(site, browser):
    ada, _ = acuity(site, ("Ada", "Ben"), pile=1, show_s=3)
    win_tile(ada)
    assert "shorter than usual" in browser.get(f"/players/{ada.id}").text


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null", "http://["])
def test_another_sites_page_can_neither_post_nor_open_a_socket(site, origin):
    ada = site.guest("Ada")
    code, headers = ada.open_room("acuity"), {"Origin": origin, **ada.headers}
    assert site.http.post("/host/acuity", headers=headers).status_code == 403
    assert json.loads(site.socket(code, headers).recv(20))["reason"] == "bad-origin"


def test_our_own_page_can_do_both_with_its_cookie(site, browser):
    page = browser.post("/host/acuity", data={"name": "Ada"}, headers={"Origin": site.url})
    headers = {"Origin": site.url, "Cookie": page.request.headers["cookie"]}
    first = json.loads(site.socket(page.url.path.removeprefix("/rooms/"), headers).recv(20))
    assert [player["name"] for player in first["view"]["players"]] == ["Ada"]


def test_behind_a_proxy_links_and_cookies_use_the_public_address(database_url, clock, request):
    site = Server(database_url, clock, public_url="https://night.test/games/")
    request.addfinalizer(site.close)
    hosted = site.http.post(
        "/host/acuity", data={"name": "Ada"}, headers={"Origin": "https://night.test"}
    )
    assert {"Secure", "Path=/games"} <= set(hosted.headers["set-cookie"].split("; "))
    link = hosted.headers["location"]
    page = site.http.get(f"{link.removeprefix('/games')}/screen").text
    assert f'"https://night.test{link}"' in page
    assert '"/static' not in page
