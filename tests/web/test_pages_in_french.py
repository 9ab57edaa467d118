"""The pages around the games in French, and the switch that leads there."""

import html
import re

import pytest

from tests.support.short_games import guests_of, hunt, seated
from tests.web.browsers import problem, words


@pytest.fixture
def french(server, browse):
    browser = browse(server)
    browser.headers["Accept-Language"] = "fr-FR,fr;q=0.9"
    return browser


def switch_to_french(browser, response, **headers):
    """Where the switch on that page leads."""
    back_to = html.unescape(re.search('name="back_to" value="(.*?)"', response.text)[1])
    form = {"language": "fr", "back_to": back_to}
    answer = browser.post("/language", data=form, headers=headers, follow_redirects=False)
    return answer.headers["location"]


def test_what_a_game_leaves_behind_is_in_each_readers_language(server, browse, french):
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    game, english = hunt(ada, ada), browse(server)
    for path, in_english, in_french in (
        (game, r"Ada in \d+\.\d s", r"Ada en \d+,\d s"),
        (f"{game}/replay", "0:00 Go!", "0:00 C’est parti !"),
        (f"/players/{ada.id}", r"1st .* points? against Ben", r"1er .* points? contre Ben"),
        (f"/players/{ben.id}", "0 points against Ada", "0 point contre Ada"),
        (f"/players/{ada.id}/rivals", "Ada, head to head", "Ada en face-à-face"),
        (f"/nights/{ada.view['night']['id']}", "2nd of 2", "2e sur 2"),
        ("/nights", "1 game, 2 players", "1 partie, 2 personnes"),
        (
            "/rankings/acuity",
            r"All time .* Provisional .* Ada 5 more full games and 3",
            r"Depuis le début .* Provisoire .* Ada Encore 5 parties complètes et 3",
        ),
    ):
        for browser, wanted in ((english, in_english), (french, in_french), (english, in_english)):
            assert re.search(wanted, browser.read(path)), path


def test_dates_and_months_are_written_in_french(server, french):
    ada, _ = seated(guests_of(server, "Ada", "Ben"))
    hunt(ada, ada)
    assert re.search(r"\d+ [a-zéû.]+ \d{4}, \d\d:\d\d UTC", french.read("/nights"))
    assert re.search(r"Depuis le début (\d{4}) [a-zéû.]+ \1", french.read("/rankings/acuity"))


def test_refusals_are_in_french(french):
    wrong = french.submit("/sign-in", name="Zoé", password="pas le bon")
    assert problem(wrong)[1] == "Ce nom et ce mot de passe ne vont pas ensemble."
    assert "Oups ! Cette soirée n’existe pas." in words(french.get("/nights/none").text)


def test_a_stored_name_that_is_a_word_is_translated_and_a_chosen_one_is_not(french):
    french.submit("/alone/solitaire")
    assert '<bdi translate="no">Anonyme</bdi>' in french.page("/")
    french.submit("/account/name", name="Rules")
    assert '<bdi translate="no">Rules</bdi>' in french.page("/")


def test_ordinary_pages_load_no_messages(french):
    for path in ("/", "/sign-in", "/nights", "/records"):
        assert "/locales/" not in french.page(path)


@pytest.mark.parametrize("base", ["", "/games"])
def test_the_switch_returns_to_the_same_page(serve, browse, base):
    origin = "http://night.test"
    browser = browse(serve(public_url=f"{origin}{base}"))
    for path, same in (
        ("/rankings/acuity?period=2026", "/rankings/acuity?period=2026"),
        ("/nights?language=en", "/nights"),
        ("/?signed-out=1", "/"),
        ("/nowhere", "/nowhere"),
    ):
        assert switch_to_french(browser, browser.get(path), Origin=origin) == base + same
    headers = {"Origin": origin, "Referer": f"{origin}{base}/sign-in?room=ABCD&language=en"}
    refused = browser.post("/sign-in?room=ABCD", data={"code": "WRONG"}, headers=headers)
    assert problem(refused)[1]
    assert f'action="{base}/language"' in refused.text
    assert switch_to_french(browser, refused, Origin=origin) == f"{base}/sign-in?room=ABCD"


def test_the_switch_returns_to_the_account_after_two_refusals_with_no_script(server, browse):
    browser = browse(server, *guests_of(server, "Ada"))
    again = {"Referer": f"{server.url}/account/name"}
    refused = browser.post("/account/name", data={"name": " "}, headers=again)
    assert switch_to_french(browser, refused) == "/account"
