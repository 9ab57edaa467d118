"""A guest who signs in, and what becomes of their seat and history."""

import asyncio
import re

import pytest
from websockets.exceptions import ConnectionClosed

from server.web import rebuilder
from tests.support.playing import win_tile
from tests.support.short_games import HUMAN_S, game_page, guests_of, hunt, seated, store_magazine
from tests.support.waiting import eventually
from tests.web.browsers import links, words

PASSWORD = "correct horse"


@pytest.fixture
def laptop(server, browse):
    """Signed in to Samantha's account."""
    browser = browse(server, server.guest("Samantha"))
    browser.submit("/account/password", password=PASSWORD)
    return browser


@pytest.fixture
def sam(server):
    return server.guest("Sam")


@pytest.fixture
def phone(server, browse, sam):
    return browse(server, sam)


def sign_in(browser, room=""):
    return browser.submit(f"/sign-in?room={room}", name="Samantha", password=PASSWORD)


def bring_along(browser, room=""):
    return browser.submit(str(sign_in(browser, room).url), bring="yes")


def rankings(server):
    ranked = server.http.get("/api/v1/rankings/acuity").json()["rankings"]
    return {one["name"]: one["games"] for one in ranked}


def test_a_guest_has_a_link_to_sign_in_and_an_account_has_none(laptop, phone):
    assert links(phone.page("/"), "/sign-in") == ["/sign-in"]
    assert links(laptop.page("/"), "/sign-in") == []


def test_a_guest_with_nothing_to_bring_is_asked_nothing(laptop, phone):
    assert sign_in(phone).url.path == f"/players/{laptop.guest.id}"


def test_results_ratings_and_magazines_come_along_and_old_links_work(server, sam, laptop, phone):
    ben, account = server.guest("Ben"), laptop.guest
    for player in (account, sam):
        seat, _ = seated([player, ben])
        page = hunt(seat, seat)
    magazine = store_magazine(sam)
    assert "1 finished game, and a rating 1 magazine" in words((offer := sign_in(phone)).text)
    for _ in range(2):
        assert phone.submit(str(offer.url), bring="yes").url.path == f"/players/{account.id}"
    later, earlier = (one["rating_after"] for one in account.results())
    assert later > earlier > 1500
    assert rankings(server) == {"Samantha": 2, "Ben": 2}
    assert "Won Tied Lost Samantha 0 0 2" in laptop.read(f"/players/{ben.id}")
    assert laptop.read(f"/players/{sam.id}") == laptop.read(f"/players/{account.id}")
    assert f"1 Samantha 1 {later}" in laptop.read(page)
    assert "Won by Samantha" in laptop.read(f"/nights/{seat.view['night']['id']}")
    assert laptop.submit(f"/magazines/{magazine}/rename", title="Mine").status_code == 200
    assert server.http.get("/api/v1/magazines", headers=sam.headers).status_code == 401


def test_signing_in_during_a_game_keeps_the_seat_the_room_and_the_night(server, sam, laptop, phone):
    seat, ben = seated([sam, server.guest("Ben")])
    hunt(seat, seat)
    seat.do("start")
    assert bring_along(phone, seat.code).url.path == f"/rooms/{seat.code}"
    back = phone.guest.join(seat.code)
    assert back.view["you"] == back.view["host"] == back.fetch()["you"] == sam.id
    back.wait(HUMAN_S)
    win_tile(back)
    view = ben.catch_up()
    assert ben.each("name") == ["Samantha", "Ben"]
    assert ben.entry(sam)["rating"]["after"] == laptop.guest.results()[0]["rating_after"]
    assert [one["points"] for one in view["night"]["standings"]] == [200, 0]
    assert rankings(server) == {"Samantha": 2, "Ben": 2}
    phone.post("/sign-out")
    with pytest.raises(ConnectionClosed):
        back.until(lambda _: False)


def test_looking_in_on_the_room_before_answering_does_not_cost_the_seat(server, sam, laptop, phone):
    seat, _ = seated([sam, server.guest("Ben")])
    seat.do("start")
    offer = sign_in(phone, seat.code)
    phone.guest.join(seat.code).close()
    phone.submit(str(offer.url), bring="yes")
    assert phone.guest.join(seat.code).view["you"] == sam.id


def test_a_game_that_both_played_stays_whole_and_counts_once(server, sam, laptop, phone):
    seat, own, ben = seated([sam, laptop.guest, server.guest("Ben")])
    hunt(seat, seat)
    seat.do("start")
    bring_along(phone)
    assert phone.guest.join(seat.code).view["you"] == own.id
    ben.wait(HUMAN_S)
    win_tile(ben)
    assert re.search(r"1 Ben .* 2 Samantha .* 2 Samantha \(2\)", laptop.read(game_page(ben)))
    assert [one["rank"] for one in laptop.guest.results()] == [2, 2]
    assert rankings(server) == {"Samantha": 2, "Ben": 2}


def test_deleting_the_account_takes_the_guest_with_it(server, sam, laptop, phone):
    ben, seat = seated([server.guest("Ben"), sam])
    page = hunt(ben, seat)
    bring_along(phone)
    laptop.submit("/account/delete", current=PASSWORD)
    assert "Sam" not in repr(server.every_row()) + repr(ben.catch_up())
    assert "1 Deleted player" in laptop.read(page)
    assert laptop.get(f"/players/{sam.id}").status_code == 404


def test_a_guest_who_is_kept_separate_comes_back_with_the_code_shown(server, sam, laptop, phone):
    seat, _ = seated([sam, *guests_of(server, "Ben")])
    hunt(seat, seat)
    offer = sign_in(phone)
    assert links(phone.page("/account"), "/account/guest") == ["/account/guest"]
    phone.post(str(offer.url))
    assert links(phone.page("/account"), "/account/guest") == []
    assert laptop.guest.results() == []
    phone.submit("/sign-in", code=re.search('class="return-code">([A-Z-]+)<', offer.text)[1])
    assert (phone.guest.id, len(sam.results())) == (sam.id, 1)


def test_an_account_is_never_offered_to_another(server, browse, laptop):
    other = browse(server, server.guest("Ada"))
    other.submit("/account/password", password=PASSWORD)
    store_magazine(other.guest)
    assert sign_in(other).url.path == f"/players/{laptop.guest.id}"


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_a_merge_in_a_long_history_is_rebuilt_beside_the_server(
    server, sam, laptop, phone, monkeypatch, is_cut_short
):
    ben, account = server.guest("Ben"), laptop.guest
    for player in (account, sam):
        seat, _ = seated([player, ben])
        hunt(seat, seat)
    monkeypatch.setattr(rebuilder, "_VISITOR_WAITS_S", 0)
    server.limit(everyday_size=0)
    with monkeypatch.context() as patch:
        if is_cut_short:
            patch.setattr(rebuilder.Rebuilder, "_rebuild", lambda _: asyncio.Event().wait())
        bring_along(phone)
        if is_cut_short:
            assert rankings(server) == {"Samantha": 1, "Ben": 2}
    if is_cut_short:
        server.restart()
    eventually(
        lambda: not server.sql("SELECT * FROM corrections WHERE is_rebuild_due"), within_s=60
    )
    later, earlier = (one["rating_after"] for one in account.results())
    assert later > earlier > 1500
    assert rankings(server) == {"Samantha": 2, "Ben": 2}
