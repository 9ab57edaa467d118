"""A code as people type and paste it, and the page that leads a TV to its room."""

import pytest

from server.errors import Refusal
from server.web.room_codes import read_code
from tests.web.browsers import problem


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


@pytest.mark.parametrize(
    "typed",
    [
        *("BCKMS", "bckms", "Bckms ", " b c k m s", "BCK-MS", "BCKMS.", "«\u00a0BCKMS\u00a0»"),
        *("\u200ebckms\u200f", "BC\u200bKMS\n", "B\nC\nK\nM\nS", "bçkmš", "8CKM5"),
        full_width("bckms"),
        "\u0432\u0441\u043a\u043cs",  # A Russian keyboard has letters that look the same.
        "\u0392C\u039a\u039cS",  # So has a Greek one.
        "https://games.example.org/rooms/BCKMS",
        "192.168.1.20:8000/rooms/bckms/screen?language=fr",
        "http://xkcdq.example/games/rooms/BCKMS#top",
        "Shhhh, come and play: http://game.test/rooms/BCKMS).",
        "https://mail.example/away?to=http%3A%2F%2Fgame.test%2Frooms%2FBCKMS",
        "http://game.test/join?code=bckms",
        "The code is BCKMS!",
        "Open https://games.example.org and type BCKMS",
    ],
)
def test_a_code_is_understood(typed):
    assert read_code(typed) == "BCKMS"


@pytest.mark.parametrize(
    "typed", ["", "BCKM", "BCKMSS", "BCKMA", "https://example.org", "/rooms/BCKMST", "\0", "%ff"]
)
def test_what_holds_no_code_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        read_code(typed)
    assert refused.value.reason == "unknown-room"


def test_a_pasted_link_joins_and_a_wrong_one_stays_in_the_field(site, browser):
    code = site.guest("Ada").open_room("acuity")
    joined = browser.get("/join", params={"code": f"{site.url}/rooms/{code.lower()}/"})
    assert joined.url.path == f"/rooms/{code}"
    wrong = "https://games.example.org/rooms/BBBB"
    assert f'value="{wrong}"' in browser.get("/join", params={"code": wrong}).text


def test_a_tv_needs_only_the_code_and_is_offered_its_room_until_the_night_ends(site, browser):
    host, _ = site.seat_players("acuity", ("Ada", "Ben"), start=False)
    assert "Back to" not in browser.read("/TV")
    status, why = problem(browser.get("/tv?code=BBBBB"))
    assert (status, "no room with that code" in why) == (404, True)
    shown = browser.get("/tv", params={"code": host.code.lower(), "language": "fr"})
    assert shown.url.raw_path.decode() == f"/rooms/{host.code}/screen?language=fr"
    assert browser.token is None
    assert f"Back to {host.code}" in browser.read("/tv")
    host.do("end_night")
    assert "Back to" not in browser.read("/tv")
