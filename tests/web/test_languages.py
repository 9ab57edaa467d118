"""Which language a reader gets, and that each reader in a room gets their own."""

import json
import re

import pytest

from server.i18n.message import message
from server.names import NAMELESS
from server.rooms.sync.patches import Encoder
from tests.support.playing import acuity
from tests.support.waiting import PATIENCE_S

FRENCH = {"Accept-Language": "fr"}


def language_of(response):
    return re.search('<html lang="(.*?)"', response.text)[1]


@pytest.mark.parametrize(
    ("header", "chosen"),
    [
        ("fr", "fr"),
        ("fr-CA", "fr"),
        ("FR-fr", "fr"),
        ("fr-CH, fr;q=0.9, en;q=0.8, *;q=0.5", "fr"),
        ("de-AT", "de"),
        ("es-419,en;q=0.5", "es"),
        ("en-GB,fr", "en"),
        ("en;q=0.4, fr ; q=0.7", "fr"),
        ("fr;q=0.4,en;q=0.7", "en"),
        ("tlh,fr;q=0.1", "fr"),
        ("fr;q=0", "en"),
        ("tlh,fr;q=0.000", "en"),
        ("tlh", "en"),
        ("*", "en"),
        ("", "en"),
        (";;q=,=,-,../fr,q=1.2.3", "en"),
        ("tlh;q=nan,fr;q=1e999", "fr"),
        pytest.param("x" * 5000, "en", id="long"),
    ],
)
def test_a_page_is_in_the_language_that_the_browser_prefers(browser, header, chosen):
    assert language_of(browser.get("/", headers={"Accept-Language": header})) == chosen


def test_a_program_that_names_no_language_gets_english(browser):
    assert "accept-language" not in browser.headers
    assert language_of(browser.get("/")) == "en"
    assert browser.get("/api/v1/nothing").json()["message"] == "There is nothing at this address."


def test_a_choice_is_kept_and_outweighs_the_browsers_preference(browser):
    answer = browser.submit("/language", language="fr", back_to="/nights?page=1")
    assert (answer.url.raw_path, language_of(answer)) == (b"/nights?page=1", "fr")
    assert language_of(browser.get("/", headers={"Accept-Language": "en"})) == "fr"
    browser.submit("/language", language="xx")
    assert language_of(browser.get("/")) == "fr"
    browser.submit("/language", language="en")
    assert language_of(browser.get("/", headers=FRENCH)) == "en"


def test_an_address_may_name_a_language_for_that_page_alone(browser):
    browser.submit("/language", language="en")
    assert language_of(browser.get("/?language=fr")) == "fr"
    assert language_of(browser.get("/")) == "en"


def test_a_language_that_is_not_on_offer_is_passed_over(browser):
    headers = FRENCH | {"Cookie": "gamenight-language=xx"}
    assert language_of(browser.get("/?language=..", headers=headers)) == "fr"


@pytest.mark.parametrize(
    "back_to",
    ["https://a.invalid", "//a.invalid", "/\\a.invalid", "/\t/a.invalid", "/\n/a.invalid", "a", ""],
)
def test_choosing_a_language_never_leads_to_another_site(browser, back_to):
    fields = {"language": "fr", "back_to": back_to}
    answer = browser.post("/language", data=fields, follow_redirects=False)
    assert answer.status_code == 303
    assert re.fullmatch(r"/([\w%][\w%./]*)?", answer.headers["location"])


@pytest.mark.parametrize(
    ("request_line", "body", "english", "french"),
    [
        ("GET /nothing", None, "There is nothing at", "Il n’y a rien à cette adresse."),
        ("PUT /players", None, "Method Not Allowed.", "Cette méthode n’est pas permise"),
        ("POST /players", b"{", "The body is not valid JSON.", "n’est pas du JSON valide."),
        ("POST /players", b'"\xff"', "error parsing the body.", "n’a pas pu traiter cette requête"),
        ("POST /players", b"{}", "name is missing.", "«\xa0name\xa0» est manquant."),
        ("POST /players", b'{"name": " "}', "Type a name", "Saisissez un nom"),
        ("POST /players", b'{"name": "a", "b": 1}', "no field called 'b'.", "ne s’appelle 'b'."),
        ("POST /rooms", b"{}", "Sign in first", "Connectez-vous d’abord"),
        ("GET /rankings/acuity?page=0", None, "or equal to 1.", "doit valoir au moins 1."),
        ("GET /rankings/relax-painting", None, "Painting has no", "Painting n’a pas de classement"),
    ],
)
def test_the_api_words_its_errors_and_keeps_their_reasons(
    site, request_line, body, english, french
):
    method, path = request_line.split()
    kind = {"Content-Type": "application/json"}
    usual, translated = (
        site.http.request(method, f"/api/v1{path}", content=body, headers=headers)
        for headers in (kind, kind | FRENCH)
    )
    assert english in usual.json()["message"]
    assert french in translated.json()["message"]
    assert translated.status_code == usual.status_code
    assert translated.json()["reason"] == usual.json()["reason"]


@pytest.fixture
def ada_and_zoe(site):
    """Ada hosts and reads English, and Zoé reads French."""
    [ada] = acuity(site, ["Ada"], start=False)
    return ada, site.guest("Zoé").reading("fr").join(ada.code)


def test_each_socket_in_a_room_is_refused_in_its_own_language(ada_and_zoe):
    english, french = (seat.ask("call", tile_number=1) for seat in ada_and_zoe)
    assert english["reason"] == french["reason"] == "wrong-phase"
    assert english["message"] == "The game has not started yet."
    assert french["message"] == "La partie n’a pas encore été lancée."


def test_each_socket_in_a_room_is_shown_its_own_language(ada_and_zoe):
    ada, zoe = ada_and_zoe
    ada.do("configure", settings={"challenge_s": 1})
    assert ada.catch_up()["unrated"]["message"] == "One of the time limits is shorter than usual."
    assert zoe.catch_up()["unrated"] == {
        "reason": "short-clock",
        "message": "L’un des délais est plus court que d’habitude.",
    }
    assert zoe.view == zoe.fetch() == zoe.rejoin().view


def test_a_socket_that_is_turned_away_is_told_in_its_language(site, ada_and_zoe):
    ada, zoe = ada_and_zoe
    ada.do("remove", player=zoe.id)
    again = json.loads(site.socket(ada.code, zoe.guest.headers).recv(PATIENCE_S))
    assert zoe.answer()["message"] == again["message"]
    assert again["message"] == "L’hôte a retiré votre place dans cette salle."


def test_names_that_are_really_words_are_translated_and_keep_their_numbers(site, ada_and_zoe):
    ada, zoe = ada_and_zoe
    for _ in range(2):
        site.guest(NAMELESS).join(ada.code).catch_up()
    for _ in range(2):
        ada.do("add_bot", strength="easy")
    zoe.catch_up()
    ada.catch_up()
    assert ", ".join(ada.each("name")) == (
        "Ada, Zoé, Anonymous, Anonymous (2), Doodle bot, Doodle bot 2"
    )
    assert ", ".join(zoe.each("name")) == (
        "Ada, Zoé, Anonyme, Anonyme (2), Robot Gribouille, Robot Gribouille 2"
    )


def test_a_frame_with_no_message_is_encoded_once_for_every_language():
    encoder = Encoder({"patch": [{"path": "/players/0/name", "value": "Ada"}]}, 0)
    assert encoder.encode("fr") is encoder.encode("en")


def test_a_frame_with_a_message_is_encoded_once_for_each_language():
    encoder = Encoder({"value": message("color-red")}, 0)
    french, english = encoder.encode("fr"), encoder.encode("en")
    assert (french, english) == (b'{"value":"rouge"}', b'{"value":"red"}')
    assert encoder.encode("fr") is french
    assert encoder.encode("en") is english


def test_a_rooms_page_loads_the_messages_of_one_language_only(site, browse, ada_and_zoe):
    _, zoe = ada_and_zoe
    browser = browse(site, zoe.guest)
    page = browser.get(f"/rooms/{zoe.code}", headers=FRENCH).text
    scripts = re.findall('src="([^"]*/locales/[^"]*)"', page)
    assert {path.split("/")[-2] for path in scripts} == {"fr"}
    answers = [browser.get(path) for path in scripts]
    assert all("immutable" in one.headers["cache-control"] for one in answers)
    sent = "".join(one.text for one in answers)
    assert "color-yellow = jaune" in sent
    assert "color-yellow = yellow" not in sent
    assert "refused-removed" not in sent


@pytest.mark.parametrize(
    "path",
    [
        "{static}/locales/fr/server.js",
        "{static}/locales/fr/*.js",
        "{static}/locales/xx/common.js",
        "/static/0000000000/locales/fr/common.js",
    ],
)
def test_no_other_messages_are_served(site, path):
    static = site.app.state.site.assets_path
    assert site.http.get(path.format(static=static)).status_code == 404
