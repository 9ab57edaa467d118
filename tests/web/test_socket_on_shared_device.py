"""Several of a device's players in one room, each on a socket of their own."""

import pytest

from server.limits import GUESTS_AN_ADDRESS, SIGN_INS_A_NAME, SIGN_INS_AN_ADDRESS
from server.storage.people.tokens import ROOM_PASS_LASTS
from server.web.security.device import KEY_COOKIE, PLAYERS_A_DEVICE
from server.web.security.identity import COOKIE
from tests.web.browsers import reason
from tests.web.devices import PASSWORD, ask, listed, seat_of, with_password


@pytest.fixture
def ada(server):
    return server.guest("Ada")


@pytest.fixture
def tablet(server, browse, ada):
    return browse(server, ada)


@pytest.fixture
def code(ada):
    return ada.open_room("acuity")


def test_a_socket_chooses_among_the_devices_players_and_nobody_else(server, tablet, ada, code):
    added = ask(tablet, name="Ben")
    ben, stranger = added.json()["id"], server.guest("Cy")
    assert set(added.json()) == {
        *("id", "name", "color", "emblem", "is_current", "needs_password", "return_code")
    }
    assert "HttpOnly" in added.headers["set-cookie"]
    assert added.headers["cache-control"] == "no-store"
    assert listed(tablet) == ["Ada*", "Ben"]
    assert [seat_of(tablet, code, one) for one in (ada.id, ben)] == [ada.id, ben]

    tablet.cookies.set(KEY_COOKIE + stranger.id, f"guest.{ada.token}", domain="127.0.0.1")
    for other in (stranger.id, "", "%00", f"{stranger.id}&watch=1"):
        assert seat_of(tablet, code, other) == "unauthenticated"
    assert seat_of(tablet, code, ben, **stranger.headers) == "unauthenticated"
    assert seat_of(tablet, code, stranger.id, **stranger.headers) == stranger.id


def test_a_password_lets_a_player_into_rooms_for_one_night(server, browse, tablet, code):
    mom = with_password(server, browse, "Mom").guest.id
    wrong = ask(tablet, "/tonight", name="Mom", password="a wrong guess")
    assert (reason(wrong), listed(tablet)) == ((422, "wrong-password"), ["Ada*"])
    ask(tablet, "/tonight", name="Mom", password=PASSWORD)
    assert (listed(tablet), seat_of(tablet, code, mom)) == (["Ada*", "Mom"], mom)

    other = browse(server)
    other.cookies.set(COOKIE, tablet.cookies[KEY_COOKIE + mom].removeprefix("tonight."))
    assert other.guest is None

    server.clock.advance(ROOM_PASS_LASTS.total_seconds())
    assert (listed(tablet), seat_of(tablet, code, mom)) == (["Ada*", "Mom?"], "unauthenticated")
    assert not ask(tablet, "/tonight", player=mom, password=PASSWORD).json()["needs_password"]


def test_a_bad_name_or_a_full_device_adds_nobody(server, browse, tablet):
    with_password(server, browse, "Mom")
    assert reason(ask(tablet, name=" ")) == (422, "bad-name")
    assert reason(ask(tablet, name="ADA")) == (422, "name-taken")
    for number in range(PLAYERS_A_DEVICE - 1):
        ask(tablet, name=f"Child {number}")
    everyone = listed(tablet)
    assert reason(ask(tablet, name="Ben")) == (422, "device-full")
    assert reason(ask(tablet, "/tonight", name="Mom", password=PASSWORD)) == (422, "device-full")
    assert (listed(tablet), len(everyone)) == (everyone, PLAYERS_A_DEVICE)


def test_the_lobbys_picker_changes_the_avatar_of_the_player_it_names(server, tablet):
    def pick(player):
        fields = {"color": "teal", "emblem": "fish", "player": player}
        as_json = {"Accept": "application/json"}
        return tablet.post("/account/avatar", data=fields, headers=as_json).status_code

    assert (pick(ask(tablet, name="Ben").json()["id"]), pick(server.guest("Cy").id)) == (204, 401)
    players = tablet.get("/device/players").json()["players"]
    changed = [one["name"] for one in players if (one["color"], one["emblem"]) == ("teal", "fish")]
    assert changed == ["Ben"]


def test_new_guests_count_against_the_address(server, tablet):
    server.allow_once(GUESTS_AN_ADDRESS)
    assert [ask(tablet, name=name).status_code for name in ("Ben", "Cy")] == [201, 429]


@pytest.mark.parametrize("rate", [SIGN_INS_A_NAME, SIGN_INS_AN_ADDRESS], ids=lambda rate: rate.name)
def test_every_way_of_giving_a_password_counts_as_a_sign_in(server, browse, tablet, rate):
    mom = with_password(server, browse, "Mom").guest.id
    server.allow_once(rate)
    assert ask(tablet, "/tonight", name="Mom", password=PASSWORD).status_code == 200
    for who in ({"name": "Mom"}, {"player": mom}):
        assert reason(ask(tablet, "/tonight", password=PASSWORD, **who)) == (429, "rate-limited")
    assert tablet.submit(f"/device/password/{mom}", password=PASSWORD).status_code == 429
