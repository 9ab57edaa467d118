"""Each limit is refused clearly, and a full room behind one address meets none."""

import asyncio
import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from server import limits
from server.i18n.catalog import language
from server.limits import WRONG_CODES_AN_ADDRESS, Limits, Rate
from server.web.security import rate_limits
from server.web.security.middleware import MAX_BODY_BYTES
from server.web.socket.endpoint import MAX_FRAME_BYTES
from tests.support.clubs import Club
from tests.support.short_games import GRID, guests_of, race_round, seated
from tests.web.browsers import reason, words

ROOM = "POST", "/api/v1/rooms", {"json": {"game": "acuity"}}
MAGAZINE = "POST", "/api/v1/magazines", {"content": GRID}
CLUB = "POST", "/api/v1/clubs", {"json": {"name": "Ours"}}
BLANK_GRID = {"size": 3, "marks": []}
SPENDING = {
    "GUESTS_AN_ADDRESS": [("POST", "/api/v1/players", {"json": {"name": "Ben"}})],
    "ROOMS_A_PLAYER": [
        ROOM,
        ("POST", "/host/acuity", {}),
        ("POST", "/alone/solitaire", {}),
        ("POST", "/api/v1/daily/acuity", {}),
    ],
    "ROOMS_AN_ADDRESS": [ROOM],
    "WRONG_CODES_AN_ADDRESS": [("GET", "/rooms/BBBBB", {}), ("GET", "/join?code=BBBBB", {})],
    "SIGN_INS_A_NAME": [
        ("POST", "/sign-in", {"data": {"name": name, "password": "a guess"}})
        for name in ("No body", " NO  BODY")
    ],
    "SIGN_INS_AN_ADDRESS": [("POST", "/sign-in", {"data": {"code": "BBBB"}})],
    "ACCOUNT_CHANGES_A_PLAYER": [
        ("POST", "/account/name", {"data": {"name": "Ben"}}),
        ("POST", "/account/password", {"data": {"password": "correct horse"}}),
    ],
    "AVATAR_CHANGES_A_PLAYER": [
        ("POST", "/account/avatar", {"data": {"color": "red", "emblem": "cat"}})
    ],
    "CLAIMS_A_PLAYER": [("POST", "/rooms/BBBBB/claims", {"json": {"name": "Sam"}})],
    "PICTURES_AN_ADDRESS": [("GET", "/nights/abc/picture.png", {})],
    "MAGAZINES_A_PLAYER": [
        MAGAZINE,
        ("POST", "/magazines/import", {"data": {"text": GRID}}),
        ("POST", "/magazines/generate", {"data": {"small": 1}}),
        ("POST", "/magazines/save", {"json": {"id": None, "title": "", "grids": [BLANK_GRID]}}),
    ],
    "MAGAZINES_AN_ADDRESS": [MAGAZINE],
    "BACKUPS_A_PLAYER": [("POST", "/operator/backups", {})],
    "GRID_CHECKS_AN_ADDRESS": [("POST", "/magazines/diagnose", {"json": BLANK_GRID})],
    "DRILLS_A_PLAYER": [("POST", "/drills/edge", {})],
    "DRILLS_AN_ADDRESS": [("POST", "/drills/edge", {})],
    "CLUBS_A_PLAYER": [CLUB, ("POST", "/clubs", {"data": {"title": "Ours"}})],
    "CLUBS_AN_ADDRESS": [CLUB],
    "CLUB_CHANGES_A_PLAYER": [
        ("POST", "/clubs/{club.id}/manage/name", {"data": {"title": "Ours"}}),
        ("POST", "/api/v1/clubs/{club.id}/seasons", {"json": {}}),
        ("POST", "/clubs/join/{club.invitation}", {}),
        ("POST", "/clubs/{club.id}/leave", {}),
    ],
    "WRONG_CLUB_LINKS_AN_ADDRESS": [
        ("GET", "/c/abc", {}),
        ("GET", "/clubs/join/abc", {}),
        ("POST", "/api/v1/clubs/{club.id}/members", {"json": {"invitation": "abc"}}),
    ],
}


def turned_away(socket):
    refusal = json.loads(socket.recv(20))
    with pytest.raises(ConnectionClosed):
        socket.recv(20)
    return refusal["reason"]


@pytest.mark.parametrize("name", [name for name, one in vars(limits).items() if type(one) is Rate])
def test_each_rate_holds_on_each_route_that_spends_it(server, browse, name):
    ada, rate = server.operator("Ada"), getattr(limits, name)
    browser, club = browse(server, ada), Club(ada)
    server.allow_once(rate)
    method, path, parts = SPENDING[name][0]
    assert browser.request(method, path.format(club=club), **parts).status_code != 429
    for method, path, parts in SPENDING[name]:
        answer = browser.request(method, path.format(club=club), **parts)
        assert answer.status_code == 429, path
        assert language().t(f"refused-rate-{rate.name}") in words(answer.text)


def test_an_address_that_guesses_codes_keeps_only_the_rooms_that_it_is_in(server):
    server.allow_once(WRONG_CODES_AN_ADDRESS)
    (ada,) = seated([server.guest("Ada")])
    assert turned_away(server.socket("BBBBB", watch=True)) == "unknown-room"
    assert turned_away(server.socket(ada.code, watch=True)) == "rate-limited"
    assert ada.rejoin().view["you"] == ada.id


@pytest.mark.parametrize("limit", ["sockets", "sockets_a_player", "sockets_an_address"])
def test_one_socket_too_many_is_turned_away(server, limit):
    server.limit(**{limit: 2})
    (ada,) = seated([server.guest("Ada")])
    ada.rejoin()
    assert turned_away(server.socket(ada.code, ada.guest.headers)) == "too-many-sockets"
    assert ada.catch_up()["phase"] == "lobby"


def test_a_closed_socket_gives_its_place_back():
    counter = rate_limits.RateLimiter(Limits(sockets_a_player=1))

    async def drop():
        async with counter.socket("address", "ada"):
            raise ConnectionError

    for _ in range(2):
        with pytest.raises(ConnectionError):
            asyncio.run(drop())


def test_a_full_server_opens_no_more_rooms(server):
    server.limit(live_rooms=1)
    (ada,) = seated([server.guest("Ada")])
    answer = server.http.post("/api/v1/rooms", json={"game": "acuity"}, headers=ada.guest.headers)
    assert reason(answer) == (429, "server-full")


def test_commands_that_come_too_fast_are_refused_until_the_sender_slows_down(server):
    server.limit(frames_at_once=3)
    (ada,) = seated([server.guest("Ada")])
    assert [ada.refused("dance") for _ in range(4)] == [*["unknown-command"] * 3, "too-fast"]
    server.clock.advance(1)
    assert ada.refused("dance") == "unknown-command"


def test_a_flood_is_dropped_and_its_room_goes_on(server):
    server.limit(frames_at_once=10)
    ada, ben = seated(guests_of(server, "Ada", "Ben"))
    for _ in range(21):
        ben.post("dance")
    with pytest.raises(ConnectionClosed):
        ben.until(lambda _: False)
    assert ben.frames[-1]["reason"] == "flooding"
    ada.do("start")


def test_an_oversized_frame_closes_its_socket(site):
    (ada,) = seated([site.guest("Ada")])
    ada.socket.send(" " * (MAX_FRAME_BYTES + 1))
    with pytest.raises(ConnectionClosed) as closed:
        ada.until(lambda _: False)
    assert closed.value.rcvd.code == 1009


def test_json_nested_deep_in_a_setting_is_refused(site):
    (ada,) = seated([site.guest("Ada")])
    for depth, why in ((900, "bad-setting"), (9000, "bad-frame")):
        nest = '{"a":' * depth + "1" + "}" * depth
        ada.socket.send(f'{{"id": "x", "type": "configure", "settings": {{"helps": {nest}}}}}')
        assert ada.answer()["reason"] == why


@pytest.mark.parametrize(
    ("path", "size"),
    [
        *((path, MAX_BODY_BYTES + 1) for path in ("/sign-in", "/magazines/diagnose")),
        *((path, 2**21) for path in ("/api/v1/magazines", "/magazines/import", "/magazines/save")),
    ],
)
@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused(site, path, size, chunked):
    kind = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
    body, headers = b"&" * size, site.guest("Ada").headers | kind
    answer = site.http.post(path, content=iter([body]) if chunked else body, headers=headers)
    assert reason(answer) == (413, "too-large")


def test_fifty_phones_behind_one_address_meet_no_limit(server, browse):
    host = server.guest("Host")
    code = host.open_room("speed-painting", grids="3x3:1", countdown_s=0)
    seats, phones = [host.join(code)], [browse(server) for _ in range(49)]
    for number, phone in enumerate(phones):
        for typo in ("BBBBB", "BBBB"):
            assert phone.get("/join", params={"code": typo}).status_code == 404
        assert phone.submit("/sign-in", code="BBBB").status_code == 422
        assert phone.submit(f"/rooms/{code}", name=f"Guest {number}").status_code == 200
        seats.append(phone.guest.join(code))
    seats[0].do("start")
    race_round(seats[-1])
    seats[0].do("end_round")
    assert len(seats[0].view["players"]) == 50
    for phone in phones:
        assert phone.get(f"/rooms/{code}/reasoning").status_code == 200
        assert phone.post("/alone/solitaire", follow_redirects=False).status_code == 303


@pytest.mark.parametrize("opcode", [Opcode.CONT, Opcode.PING, Opcode.PONG])
def test_a_flood_of_frames_that_never_make_a_message_is_dropped(site, opcode):
    (ada,) = seated([site.guest("Ada")])
    watcher = site.socket(ada.code, watch=True)
    begun = Frame(Opcode.TEXT, b"", fin=False).serialize(mask=True)
    more = Frame(opcode, b"", fin=opcode is not Opcode.CONT).serialize(mask=True)
    watcher.socket.sendall(begun + more * 3000)
    with pytest.raises(ConnectionClosed):
        list(watcher)
    assert ada.catch_up()["phase"] == "lobby"
