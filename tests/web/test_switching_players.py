"""A device that remembers several players, used with no scripts at all."""

import html
import re

import pytest
from websockets.exceptions import ConnectionClosed

from server.storage.people import tokens
from server.web.security.device import KEY_COOKIE, PLAYERS_A_DEVICE
from server.web.security.identity import COOKIE
from tests.support.short_games import store_magazine
from tests.web.browsers import links, problem, words
from tests.web.devices import PASSWORD, ask, listed, seat_of, with_password


@pytest.fixture
def ada(server):
    return server.guest("Ada")


@pytest.fixture
def tablet(server, browse, ada):
    return browse(server, ada)


@pytest.fixture
def phone(server, browse):
    """Mom's own."""
    return with_password(server, browse, "Mom")


@pytest.fixture
def mom(phone):
    return phone.guest.id


def switch(tablet, player):
    return tablet.submit("/device/switch", player=player)


def add_mom(tablet, **fields):
    return tablet.submit("/sign-in?add=1", name="Mom", password=PASSWORD, **fields)


def tokens_in(browser):
    return {value.rpartition(".")[2] for value in browser.cookies.values()} - {""}


def opened_by(server, browse, tokens):
    """Whose accounts these tokens open."""
    names = set()
    for token in tokens:
        browser = browse(server)
        browser.cookies.set(COOKIE, token)
        if guest := browser.guest:
            names.add(guest.name)
    return names


def test_a_name_adds_a_player_and_each_keeps_their_own_things(tablet, ada):
    magazine = f"/magazines/{store_magazine(ada)}/rename"
    assert links(tablet.page("/"), "/device") == []
    added = tablet.submit("/device/add", name="<b>Ben")
    assert "You are now playing as <b>Ben." in words(added.text)
    assert all("HttpOnly" in one for one in added.history[0].headers.get_list("set-cookie"))
    assert links(tablet.page("/nights"), "/device") == ["/device"]
    assert tablet.submit(magazine, title="Mine").status_code == 403
    assert not any(token in tablet.page("/device") for token in tokens_in(tablet))

    assert "You are now playing as Ada." in words(switch(tablet, ada.id).text)
    assert (tablet.token, listed(tablet)) == (ada.token, ["<b>Ben", "Ada*"])
    assert tablet.submit(magazine, title="Mine").status_code == 200


def test_a_switch_leads_back_to_the_room_and_never_to_another_site(tablet, ada):
    code = ada.open_room("acuity")
    assert tablet.submit(f"/device/add?room={code}", name="Ben").url.path == f"/rooms/{code}"
    assert tablet.submit("/device/switch?room=../x", player=ada.id).url.path == "/"


def test_a_switch_leaves_no_token_of_a_player_with_a_password(server, browse, tablet, ada, mom):
    add_mom(tablet)
    code, before = ada.open_room("acuity"), tokens_in(tablet)
    seat = tablet.guest.join(code)
    assert seat_of(tablet, code, ada.id) == ada.id
    switch(tablet, ada.id)
    assert opened_by(server, browse, before | tokens_in(tablet)) == {"Ada"}
    assert seat_of(tablet, code, mom) == "unauthenticated"
    with pytest.raises(ConnectionClosed):
        seat.until(lambda _: False)

    asking = switch(tablet, mom).url.path
    assert problem(tablet.submit(asking, password="a wrong guess"))[0] == 422
    assert listed(tablet) == ["Ada*", "Mom?"]
    tablet.submit(asking, password=PASSWORD)
    assert listed(tablet) == ["Ada", "Mom*"]


def test_a_pass_for_tonight_allows_no_switch_and_does_not_outlast_one(tablet, ada, mom):
    ask(tablet, "/tonight", name="Mom", password=PASSWORD)
    held = tablet.cookies[KEY_COOKIE + mom]
    assert switch(tablet, mom).url.path == f"/device/password/{mom}"
    tablet.submit("/device/add", name="Ben")
    tablet.cookies.set(KEY_COOKIE + mom, held, domain="127.0.0.1")
    assert listed(tablet) == ["Ada", "Ben*", "Mom?"]


def test_being_remembered_is_a_choice_that_can_be_taken_back(tablet, ada, mom):
    add_mom(tablet, remember="yes")
    for remember, then in (("yes", "Mom"), ("", "Mom?")):
        switch(tablet, ada.id)
        switch(tablet, mom)
        assert listed(tablet) == ["Ada", "Mom*"]
        tablet.submit("/device/remember", remember=remember)
        switch(tablet, ada.id)
        assert listed(tablet) == ["Ada*", then]


def test_a_guest_who_adds_a_password_is_asked_for_it(tablet, ada):
    tablet.submit("/device/add", name="Ben")
    tablet.submit("/account/password", password=PASSWORD)
    switch(tablet, ada.id)
    assert listed(tablet) == ["Ada*", "Ben?"]


def test_a_new_password_is_remembered_only_where_it_was_set(tablet, phone, ada, mom):
    add_mom(tablet, remember="yes")
    tablet.submit("/account/password", current=PASSWORD, password="second password")
    switch(tablet, ada.id)
    assert listed(tablet) == ["Ada*", "Mom"]
    phone.submit("/sign-in", name="Mom", password="second password")
    phone.submit("/account/password", current="second password", password="third password")
    assert listed(tablet) == ["Ada*", "Mom?"]


@pytest.mark.parametrize("fate", ["deleted", "merged", "signed out everywhere"])
def test_a_player_who_is_gone_elsewhere_leaves_the_device(server, browse, tablet, ada, mom, fate):
    tablet.submit("/device/add", name="Ben")
    elsewhere = browse(server, ada)
    if fate == "deleted":
        elsewhere.post("/account/delete")
    elif fate == "merged":
        store_magazine(ada)
        offer = elsewhere.submit("/sign-in", name="Mom", password=PASSWORD)
        elsewhere.submit(str(offer.url), bring="yes")
    else:
        server.sql("DELETE FROM tokens WHERE player_id = :player", player=ada.id)
    assert switch(tablet, ada.id).status_code == 404
    assert (listed(tablet), links(tablet.page("/"), "/device")) == (["Ben*"], [])


def test_a_merge_takes_only_the_guest_on_offer_and_keeps_their_seat(server, tablet, ada, mom):
    ask(tablet, name="Ben")
    code = ada.open_room("acuity")
    ada.join(code)
    offer = tablet.submit("/sign-in", name="Mom", password=PASSWORD)
    tablet.submit(str(offer.url), bring="yes", shown=f"{server.guest('Cy').id} {mom}")
    assert listed(tablet) == ["Ada", "Ben", "Mom*"]
    shown = re.search('name="shown" value="(.*?)"', offer.text)[1]
    tablet.submit(str(offer.url), bring="yes", shown=shown)
    assert listed(tablet) == ["Ben", "Mom*"]
    assert [seat_of(tablet, code, one) for one in (ada.id, mom)] == [ada.id, ada.id]


@pytest.mark.parametrize("step", ["/account/guest", "/sign-out", "/device/add"])
def test_a_guest_who_is_not_brought_along_stays_on_the_device(tablet, ada, mom, step):
    store_magazine(ada)
    tablet.submit("/sign-in", name="Mom", password=PASSWORD)
    tablet.submit(step, name="Ben")
    assert "/account/guest" not in tablet.page("/account")
    switch(tablet, ada.id)
    assert tablet.guest.id == ada.id


def test_forgetting_a_guest_shows_a_code_that_brings_them_back(server, browse, tablet, ada):
    tablet.submit("/device/add", name="Ben")
    asking = tablet.page(f"/device/forget/{ada.id}")
    assert listed(tablet) == ["Ada", "Ben*"]
    for _ in range(2):
        assert tablet.post(f"/device/forget/{ada.id}").url.path == "/device"
    assert (listed(tablet), opened_by(server, browse, [ada.token])) == (["Ben*"], set())
    tablet.submit("/sign-in?add=1", code=re.search('class="return-code">([A-Z-]+)<', asking)[1])
    assert (tablet.guest.id, listed(tablet)) == (ada.id, ["Ada*", "Ben"])


@pytest.mark.parametrize("path", ["/sign-out", "/account/delete"])
def test_leaving_takes_one_player_and_the_last_leaves_no_cookie(tablet, ada, path):
    tablet.submit("/device/add", name="Ben")
    assert (tablet.post(path).url.path, listed(tablet)) == ("/device", ["Ada"])
    switch(tablet, ada.id)
    assert (tablet.post(path).url.path, dict(tablet.cookies)) == ("/", {})


def test_a_full_device_turns_every_newcomer_away_and_loses_nobody(tablet, phone, mom):
    add_mom(tablet, remember="yes")
    for number in range(PLAYERS_A_DEVICE - 2):
        ask(tablet, name=f"Child {number}")
    phone.submit("/account/password", current=PASSWORD, password="second password")
    everyone, cy = listed(tablet), tablet.site.guest("Cy")
    for path, fields in {
        "/device/add": {"name": "Ben"},
        "/host/acuity": {"name": "Ben"},
        "/sign-in": {"code": tokens.return_code(cy.token)},
    }.items():
        answer = tablet.submit(path, **fields)
        assert (answer.status_code, "holds up to 8 players" in answer.text) == (422, True)
        assert listed(tablet) == everyone
    tablet.submit("/sign-in", name="Mom", password="second password")
    assert (tablet.guest.id, len(listed(tablet))) == (mom, PLAYERS_A_DEVICE)


def test_a_page_left_open_in_another_tab_changes_nothing_of_the_next_players(tablet):
    pages = tablet.page("/account") + tablet.page("/")
    actions = re.findall('method="post"[^>]* action="(/(?:account|sign-out|host)[^"]*)"', pages)
    tablet.submit("/device/add", name="Ben")
    assert len(actions) == 7
    for action in actions:
        answer = tablet.submit(html.unescape(action), name="Eve", password=PASSWORD)
        assert "This device has switched to Ben" in words(answer.text)
    assert listed(tablet) == ["Ada", "Ben*"]
