"""Choosing a color and an emblem, and being known by them on every page."""

import re

import pytest

from server.avatars import COLORS, EMBLEMS
from server.limits import AVATAR_CHANGES_A_PLAYER, Limits
from tests.support.short_games import game_page, guests_of, hunt, race_round, seated, store_magazine
from tests.web.browsers import problem, reason
from tests.web.test_history import clear_the_pile

AS_THE_PICKER = {"Accept": "application/json"}


def pick(browser, color, emblem):
    fields = {"color": color, "emblem": emblem}
    return browser.post("/account/avatar", data=fields, headers=AS_THE_PICKER)


def checked(page):
    return re.findall(r'value="(\w+)" required checked', page)


def faces(page):
    """Each name in a page's main part that has an avatar before it, with its color and emblem."""
    face = r'class="avatar (\w+)"[^>]*><svg><use href="#emblem-(\w+)"/></svg></span><bdi[^>]*>(\w+)'
    return {(name, *avatar) for *avatar, name in re.findall(face, page.partition("<main")[2])}


def test_the_accounts_form_offers_every_choice_and_keeps_one(site, browse):
    ada = browse(site, site.guest("Ada"))
    page = ada.submit("/account/avatar", color="teal", emblem="leaf").text
    assert (checked(page), "Saved." in page) == (["teal", "leaf"], True)
    assert re.findall(r'type="radio" name="\w+" value="(\w+)"', page) == [*COLORS, *EMBLEMS]
    assert set(EMBLEMS) < set(re.findall(r'<symbol id="emblem-(\w+)"', page))
    data = ada.get("/account/data.json").json()
    assert (data["color"], data["emblem"]) == ("teal", "leaf")


@pytest.mark.parametrize(
    ("color", "emblem"),
    [("", ""), ("red", ""), ("RED", "cat"), ("gray", "cat"), ("red", "robot"), ("red", "cat\0")],
)
def test_a_choice_that_is_not_on_offer_is_refused_and_the_old_one_stays(
    site, browse, color, emblem
):
    ada = browse(site, site.guest("Ada"))
    pick(ada, "teal", "leaf")
    assert reason(pick(ada, color, emblem)) == (422, "bad-avatar")
    answer = ada.submit("/account/avatar", color=color, emblem=emblem)
    assert problem(answer) == (422, "Pick one of the colors and one of the emblems on offer.")
    assert checked(answer.text) == ["teal", "leaf"]


def test_twenty_changes_reach_the_room_and_its_big_screen_and_close_no_socket(site, browse):
    ada, ben = seated(guests_of(site, "Ada", "Ben"))
    tv, phone = site.guest("TV").join(ada.code, watch=True), browse(site, ben.guest)
    for color in COLORS:
        for emblem in ("cat", "leaf"):
            assert pick(phone, color, emblem).status_code == 204
    for seat in (ada, ben, tv):
        seat.catch_up()
        shown = seat.entry(ben)
        assert (shown["color"], shown["emblem"], shown["connected"]) == ("lime", "leaf", True)


def test_changes_have_a_limit_of_their_own(serve, browse):
    server = serve(limits=Limits(rates={AVATAR_CHANGES_A_PLAYER: "2 per hour"}))
    ada = browse(server, server.guest("Ada"))
    assert [pick(ada, color, "cat").status_code for color in ("red", "blue")] == [204, 204]
    assert reason(pick(ada, "teal", "cat")) == (429, "rate-limited")
    assert checked(ada.submit("/account/name", name="Lovelace").text) == ["blue", "cat"]


def test_every_page_of_history_shows_a_players_latest_choice(serve, browse):
    server = serve()
    guests = guests_of(server, "Ada", "Ben")
    ada, ben = seated(guests)
    acuity = hunt(ada, ada)
    night = ada.catch_up()["night"]["id"]
    painter, _ = seated(guests, "speed-painting", magazine=store_magazine(guests[0]))
    painter.do("start")
    race_round(painter)
    painter.do("abandon")
    painting = game_page(painter)
    (alone,) = seated(guests[:1], variation="solitaire", pile=None)
    clear_the_pile(alone, 1)
    browser = browse(server, ada.guest)
    pick(browser, "teal", "leaf")
    for path in (
        *(f"/players/{ada.id}", f"/players/{ben.id}", f"/players/{ben.id}/rivals"),
        *("/rankings/acuity", "/records", "/nights", f"/nights/{night}"),
        *(acuity, f"{acuity}/replay?step=1", painting, f"{painting}/replay?step=3"),
    ):
        page = browser.page(path)
        assert {one for one in faces(page) if one[0] == "Ada"} == {("Ada", "teal", "leaf")}, path
        assert re.search('class="me".*avatar teal.*#emblem-leaf', page), path
    assert 'class="chart teal"' in browser.page(f"/players/{ada.id}")
