"""Keeping a name and a history, taking them away, and erasing them."""

import itertools
import json
import logging
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.playing import win_tile
from tests.support.short_games import GRID, game_page, guests_of, hunt, seated, store_magazine
from tests.web.browsers import links, problem, reason

PASSWORD = "correct horse"
NUMBERS = itertools.count()


@pytest.fixture
def ada(site):
    """A name with a password is taken for good, so each test has its own."""
    return site.guest(f"Adèle {next(NUMBERS)}")


@pytest.fixture
def laptop(site, browse, ada):
    return browse(site, ada)


@pytest.fixture
def phone(site, browse):
    return browse(site)


def add_password(browser, password=PASSWORD, **fields):
    return browser.submit("/account/password", password=password, **fields)


def return_code(browser):
    return re.search('class="return-code">([A-Z-]+)<', browser.page("/account"))[1]


def test_a_password_brings_the_same_player_to_another_device(ada, laptop, phone):
    assert "Saved." in add_password(laptop).text
    arrived = phone.submit("/sign-in", name=f" {ada.name.upper()} ", password=PASSWORD)
    assert arrived.url.path == f"/players/{ada.id}"
    assert laptop.guest.id == phone.guest.id == ada.id


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(ada, laptop, phone):
    add_password(laptop)
    wrong = problem(phone.submit("/sign-in", name=ada.name, password="incorrect horse"))
    assert wrong == problem(phone.submit("/sign-in", name="Nobody", password=PASSWORD))
    assert (wrong[0], phone.token) == (422, None)


@pytest.mark.parametrize("password", ["", "short", "x" * 201])
def test_a_password_of_the_wrong_length_is_refused(laptop, password):
    assert problem(add_password(laptop, password)) == (
        422,
        "Choose a password of 8 to 200 characters.",
    )


def test_changing_a_password_takes_the_old_one_and_signs_other_devices_out(ada, laptop, phone):
    add_password(laptop)
    phone.submit("/sign-in", name=ada.name, password=PASSWORD)
    assert add_password(laptop, "battery staple").status_code == 422
    assert add_password(laptop, "battery staple", current=PASSWORD).status_code == 200
    assert (laptop.guest.id, phone.guest) == (ada.id, None)
    assert phone.submit("/sign-in", name=ada.name, password=PASSWORD).status_code == 422
    assert phone.submit("/sign-in", name=ada.name, password="battery staple").status_code == 200


def test_a_password_form_that_is_sent_twice_or_not_answered_signs_nobody_out(site, browse, ada):
    lost, laptop = browse(site, ada), browse(site, ada)
    lost.post("/account/password", data={"password": PASSWORD}, follow_redirects=False)
    assert laptop.guest.id == ada.id
    assert add_password(laptop, "another one").status_code == 422
    assert "Saved." in add_password(laptop).text
    assert laptop.guest.id == ada.id


def test_two_password_forms_at_once_are_both_saved(site, browse, ada):
    form = {"url": "/account/password", "data": {"password": PASSWORD}, "follow_redirects": False}
    taps = [browse(site, ada), browse(site, ada)]
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda tap: tap.post(**form), taps))
    assert {answer.headers["location"] for answer in answers} == {"/account?saved=password"}
    (replaced,) = (tap for tap in taps if tap.token != ada.token)
    assert replaced.guest.id == ada.id


def test_only_one_player_can_sign_in_with_a_name(site, browse, ada, laptop):
    add_password(laptop)
    namesake = browse(site, site.guest(ada.name.lower()))
    assert "Someone else" in problem(add_password(namesake))[1]
    namesake.submit("/account/name", name=f"Not {ada.name}")
    assert add_password(namesake).status_code == 200
    assert "Someone else" in problem(namesake.submit("/account/name", name=ada.name))[1]


def test_after_a_rename_the_new_name_signs_in(ada, laptop, phone):
    add_password(laptop)
    laptop.submit("/account/name", name=f"Dr. {ada.name}")
    phone.submit("/sign-in", name=f"Dr. {ada.name}", password=PASSWORD)
    assert phone.guest.id == ada.id


def test_a_return_code_brings_a_guest_back_however_it_is_typed(ada, laptop, phone):
    code = return_code(laptop)
    laptop.post("/sign-out")
    phone.submit("/sign-in", code=f" {code.lower().replace('-', ' ')} ")
    assert phone.guest.id == ada.id


def test_a_used_return_code_goes_on_working_beside_the_new_browsers_own(ada, laptop, phone):
    first = return_code(laptop)
    phone.submit("/sign-in", code=first)
    second = return_code(phone)
    assert second != first
    for code in (first, second):
        phone.post("/sign-out")
        phone.submit("/sign-in", code=code)
        assert phone.guest.id == ada.id


def test_a_return_code_and_a_token_cannot_stand_in_for_each_other(site, ada, laptop, phone):
    headers = {"Authorization": f"Bearer {return_code(laptop).replace('-', '')}"}
    assert reason(site.http.get("/api/v1/magazines", headers=headers)) == (401, "unauthenticated")
    assert "not known here" in problem(phone.submit("/sign-in", code=ada.token))[1]


def test_a_password_voids_the_return_code(laptop, phone):
    code = return_code(laptop)
    assert "return code" not in add_password(laptop).text
    assert phone.submit("/sign-in", code=code).status_code == 422


def test_signing_in_from_an_invitation_leads_back_to_the_room(ada, laptop, phone):
    code = ada.open_room("acuity")
    arrived = phone.submit(f"/sign-in?room={code}", code=return_code(laptop))
    assert arrived.url.path == f"/rooms/{code}"


@pytest.mark.parametrize("room", ["//other.test", "../..//other.test", "https://other.test", "\\"])
def test_signing_in_leads_to_no_other_site(ada, laptop, phone, room):
    form = {"code": return_code(laptop)}
    sent = phone.post("/sign-in", params={"room": room}, data=form, follow_redirects=False)
    assert sent.headers["location"] == f"/players/{ada.id}"


def test_signing_out_leaves_other_devices_signed_in(ada, laptop, phone):
    phone.submit("/sign-in", code=return_code(laptop))
    laptop.post("/sign-out")
    assert (laptop.token, phone.guest.id) == (None, ada.id)


@pytest.mark.parametrize("path", ["/sign-out", "/account/password", "/account/delete"])
def test_a_revoked_token_loses_its_socket_and_gets_no_other(site, ada, laptop, path):
    (seat,) = seated([ada])
    laptop.submit(path, password=PASSWORD)
    with pytest.raises(ConnectionClosed):
        seat.until(lambda _: False)
    assert json.loads(site.socket(seat.code, ada.headers).recv(20))["reason"] == "unauthenticated"


def test_a_new_name_shows_at_once_in_a_live_room_and_in_old_games(site, ada, laptop):
    ben, seat = seated([site.guest("Ben"), ada])
    page = hunt(ben, seat)
    ben.do("start")
    laptop.submit("/account/name", name="Lovelace")
    assert ben.catch_up()["phase"] == "looking"
    assert ben.each("name") == ["Ben", "Lovelace"]
    assert "Lovelace" in laptop.read(page)


def test_a_script_that_changes_a_name_is_answered_with_no_page(site, ada):
    def change(name):
        headers = {**ada.headers, "Accept": "application/json"}
        return site.http.post("/account/name", data={"name": name}, headers=headers)

    assert change("Lovelace").status_code == 204
    assert "message" in change(" ").json()


@pytest.mark.parametrize("name", ["\u202eadA", "Deleted player", "deleted  PLAYER"])
def test_a_name_that_would_mislead_cannot_be_taken(site, ada, laptop, name):
    assert laptop.submit("/account/name", name=name).status_code == 422
    assert reason(site.http.post("/api/v1/players", json={"name": name})) == (422, "bad-name")
    assert laptop.guest.name == ada.name


def test_a_name_cannot_be_changed_to_the_one_that_means_none(ada, laptop):
    assert laptop.submit("/account/name", name="Anonymous").status_code == 422
    assert laptop.guest.name == ada.name


def test_someone_who_only_played_alone_chooses_a_name_before_a_password(phone):
    phone.post("/alone/solitaire")
    assert "Choose your name" in problem(add_password(phone))[1]


def test_my_data_holds_my_games_and_magazines_and_no_secret(site, ada, laptop):
    seat, _ = seated([ada, site.guest("Ben")])
    hunt(seat, seat)
    store_magazine(ada, f"title: Mine\n\n{GRID}")
    add_password(laptop)
    response = laptop.get("/account/data.json")
    data = response.json()
    assert (data["name"], data["magazines"]) == (ada.name, [f"title: Mine\n\n{GRID}"])
    assert [(one["rank"], one["opponents"]) for one in data["results"]] == [(1, ["Ben"])]
    assert [(one["game"], one["wins"]) for one in data["careers"]] == [("acuity", 1)]
    assert "argon2" not in response.text
    assert response.headers["content-disposition"].startswith("attachment")


def test_deleting_an_account_takes_its_password_and_frees_its_name(site, browse, ada, laptop):
    add_password(laptop)
    assert laptop.post("/account/delete").status_code == 422
    laptop.submit("/account/delete", current=PASSWORD)
    assert laptop.submit("/sign-in", name=ada.name, password=PASSWORD).status_code == 422
    assert add_password(browse(site, site.guest(ada.name))).status_code == 200


def test_deleted_players_names_go_everywhere_and_others_games_stay_whole(server, browse):
    ben, *leavers = seated(guests_of(server, "Ben", "Zelda", "Zelda Two"))
    page, magazine = hunt(ben, leavers[0]), store_magazine(leavers[0].guest)
    results, browser = ben.guest.results(), browse(server, ben.guest)
    for seat in leavers:
        browse(server, seat.guest).post("/account/delete")
    assert "Zelda" not in json.dumps(ben.catch_up())
    assert ben.guest.results() == results
    assert browser.read(page).count("Deleted player") >= 2
    for path in (
        *(page, f"{page}/replay?step=99", "/nights", f"/nights/{ben.view['night']['id']}"),
        *(f"/players/{ben.id}{part}" for part in ("", "/rivals", "/results.json")),
        *(f"/api/v1/players/{ben.id}/results.csv", "/account/data.json"),
        *("/rankings/acuity", "/rankings/acuity?period=2030", "/api/v1/rankings/acuity"),
    ):
        assert "Zelda" not in browser.page(path), path
        assert set(links(browser.page(path), r"/players/\w+")) <= {f"/players/{ben.id}"}, path
    for path in (f"/players/{leavers[0].id}", f"/magazines/{magazine}"):
        assert browser.get(path).status_code == 404


def test_someone_deleted_during_a_game_loses_it_and_stays_off_the_leaderboard(server, browse):
    zelda, ben, cy = seated(guests_of(server, "Zelda", "Ben", "Cy"))
    zelda.do("start")
    browse(server, zelda.guest).post("/account/delete")
    win_tile(ben)
    assert "3 Deleted player" in browse(server).read(game_page(ben))
    ranked = server.http.get("/api/v1/rankings/acuity").json()["rankings"]
    assert [one["id"] for one in ranked] == [ben.id, cy.id]


def test_no_secret_is_stored_logged_or_put_in_an_address(server, browse, caplog):
    caplog.set_level(logging.INFO)
    laptop, phone = browse(server), browse(server)
    pages = [laptop.submit("/host/acuity", name="Ada")]
    first, code = laptop.token, return_code(laptop).replace("-", "")
    laptop.guest.join(pages[0].url.path.removeprefix("/rooms/"))
    pages += [phone.submit("/sign-in", code=code), add_password(laptop)]
    stored = repr(server.every_row())
    addresses = [link for page in pages for link in (str(page.url), *links(page.text, '[^"]*'))]
    assert "$argon2" in stored
    for secret in (first, code, phone.token, laptop.token, PASSWORD):
        assert secret not in stored + caplog.text + "".join(addresses)
