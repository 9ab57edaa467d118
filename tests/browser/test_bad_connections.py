"""Dead Wi-Fi, a restarting server, a wrong clock and a proxy."""

import re
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from benchmarks.services import free_port
from tests.support.answers import solve
from tests.support.browsing import HOST_NAME, Person, race
from tests.support.fetched_ahead import wait_for_later_code
from tests.support.playing import fill_grid
from tests.support.programs import Caddy
from tests.support.server import Server
from tests.support.short_games import guests_of, race_round, seated
from tests.support.waiting import eventually

SQUARE = {"row": 1, "column": 2, "number": 3, "color": "red"}


def stored_square(one):
    return one.view()["squares"][SQUARE["row"]][SQUARE["column"]]


def test_squares_painted_on_silently_dead_wifi_show_at_once_and_arrive_later(person):
    ada, ben = person("Ada", "phone"), person("Ben")
    wifi = {"up": True, "alive": []}

    def relay(page_side):
        server_side = page_side.connect_to_server()
        wifi["alive"] += [page_side] * wifi["up"]
        page_side.on_message(lambda frame: page_side in wifi["alive"] and server_side.send(frame))
        server_side.on_message(lambda frame: page_side in wifi["alive"] and page_side.send(frame))

    ada.page.route_web_socket("**/socket?*", relay)
    race(ada, ben)
    wifi.update(up=False, alive=[])
    ada.paint([SQUARE])
    expect(ada.button("Row 2, column 3: 3 red")).to_be_visible()
    ada.sees("Connection lost")
    assert stored_square(ada) == {"number": None, "color": None}
    wifi["up"] = True
    ada.settle()
    assert stored_square(ada) == {"number": 3, "color": "red"}
    expect(ada.page.locator("#notice")).to_be_empty()


class CuttableSocket:
    """A page's socket, which a test can cut and mend."""

    def __init__(self, one):
        self.is_up, self.ends = True, []
        one.page.route_web_socket("**/socket?*", self._relay)

    def _relay(self, page_side):
        if self.is_up:
            page_side.connect_to_server()
        self.ends.append(page_side)

    def cut(self):
        self.is_up = False
        self._drop()

    def mend(self):
        self.is_up = True
        self._drop()

    def _drop(self):
        while self.ends:
            self.ends.pop().close()


def test_a_racer_who_is_offline_is_told_what_is_unsent_and_what_came_too_late(person, server):
    host, seat = seated(guests_of(server, "Ada", "Ben"), "speed-painting", grids="3x3:3")
    host.do("start")
    ben = person("Ben", "phone")
    connection = CuttableSocket(ben)
    ben.sits_at(seat)
    ben.type_in(solve(ben.view()))
    ben.settle()
    connection.cut()
    ben.press("Announce!")
    ben.sees("Sending your grid…")
    expect(ben.page.get_by_text("Announced!")).to_have_count(0)
    ben.looks_at("announcement-unsent")
    race_round(host)
    host.wait(1)
    connection.mend()
    ben.sees(re.compile("Your announcement of grid 1 arrived too late to count.*You get 0"))
    ben.settle()
    ben.looks_at("announcement-too-late")

    connection.cut()
    ben.press("Ready")
    expect(ben.button("Sending…")).to_be_disabled()
    connection.mend()
    expect(ben.button("Waiting for the others")).to_be_visible()
    host.do("next")

    ben.sees("9 squares to go")
    connection.cut()
    ben.press("Menu")
    ben.press("Give up this grid")
    ben.hit(ben.page.get_by_role("button", name="Give up", exact=True))
    ben.sees("Letting the others know…")
    race_round(host)
    host.do("next")
    connection.mend()
    ben.sees("Grid 2 was over before your “Give up” arrived.")
    ben.looks_at("give-up-too-late")


def test_an_announcement_that_got_through_is_not_called_late_though_its_answer_was_lost(
    person, server
):
    host, seat = seated(guests_of(server, "Ada", "Ben"), "speed-painting", grids="3x3:2")
    host.do("start")
    fill_grid(seat)
    ben, heard = person("Ben", "phone"), {"answers": True}

    def relay(page_side):
        server_side = page_side.connect_to_server()
        server_side.on_message(lambda frame: heard["answers"] and page_side.send(frame))

    ben.page.route_web_socket("**/socket?*", relay)
    ben.sits_at(seat)
    heard["answers"] = False
    ben.press("Announce!")
    eventually(lambda: ben.view()["phase"] == "review")
    host.do("next")
    heard["answers"] = True
    ben.page.reload()
    ben.sees("9 squares to go")
    ben.settle()
    expect(ben.page.locator("dialog")).to_be_hidden()


def test_browsers_rejoin_a_restarted_server_with_no_reload(person, server):
    ada, ben = person("Ada", "phone"), person("Ben")
    race(ada, ben)
    for one in (ada, ben):
        wait_for_later_code(one, is_race=True)
    ada.page.evaluate("window.sameDocument = true")
    server.stop()
    ada.sees("Reconnecting")
    ada.looks_at("reconnecting", with_twin=False)
    ada.paint([SQUARE])
    server.start()
    expect(ben.page.locator(".players progress").first).to_have_attribute("value", "1")
    assert ada.page.evaluate("window.sameDocument")
    for one in (ada, ben):
        one.errors = [error for error in one.errors if "WebSocket" not in error]


def test_a_phone_five_minutes_fast_shows_the_same_challenge_clock_as_the_big_screen(person):
    ada, ben, tv = person("Ada", "phone"), person("Ben"), person("TV", "tv")
    ada.page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=5))
    link = ben.opens_room("acuity")
    ada.takes_seat(link)
    tv.page.goto(f"{link}/screen")
    ben.start()
    ben.press("Flip")
    ben.press("Challenge")
    ada.sees("there is no match!")
    tv.sees("Ben challenges!")
    for one, clock in ((ada, ".status time-left.aloud"), (tv, ".spotlight time-left")):
        one.page.reload()  # The server's clock stands still, and this page's has run on.
        expect(one.page.locator(clock)).to_have_text(re.compile(r"^(2\d|30)$"))


@pytest.fixture
def proxied(database_url, clock):
    """A server under /games/ behind Caddy: its https address, and one that blocks sockets."""
    with Caddy() as caddy:
        good, blocking = (f"https://{HOST_NAME}:{port}" for port in (caddy.port, free_port()))
        settings = {"public_url": f"{good}/games/", "trusted_proxies": "127.0.0.1"}
        with closing(Server(database_url, clock, **settings)) as server:
            caddyfile = f"""
                {{
                    admin off
                    auto_https disable_redirects
                    skip_install_trust
                }}
                {good}, {blocking} {{
                    bind 127.0.0.1
                    tls internal
                    handle_path /games/* {{
                        @blocked {{
                            header Upgrade websocket
                            header Origin {blocking}
                        }}
                        respond @blocked 403
                        reverse_proxy 127.0.0.1:{server.port}
                    }}
                }}
            """
            caddy.serve(caddyfile, "releasing lock")  # Which it does once it has a certificate.
            yield server, good, blocking


def test_everything_works_under_a_path_behind_a_tls_proxy(browser, proxied):
    server, good, blocking = proxied
    ada, ben = (
        Person(browser, server, name, "phone", ignore_https_errors=True) for name in ("Ada", "Ben")
    )
    link = ada.host("Acuity", home=f"{good}/games/")
    assert link.startswith(f"{good}/games/rooms/")
    ben.join(link)
    expect(ada.page.locator(".seats bdi")).to_have_text(["Ada", "Ben"])
    ada.hit(ada.page.get_by_text("QR code and big screen"))
    expect(ada.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    cookies = ada.page.context.cookies()
    assert {(one["path"], one["secure"], one["httpOnly"]) for one in cookies} == {
        ("/games", True, True)
    }
    for name in ("Magazines", "Rankings", "Nights", "Rules"):
        ada.page.goto(f"{good}/games/")
        ada.follow(name, exact=True)
        assert ada.page.url.startswith(f"{good}/games/{name.lower()}")
    assert ada.errors + ben.errors == []

    ben.page.goto(link.replace(good, blocking))
    ben.sees("may be blocking WebSockets")
    for one in (ada, ben):
        one.page.context.close()


def test_squares_that_arrive_during_a_pause_are_painted_once_it_ends(person, server):
    host, seat = server.seat_players("speed-painting", ("Ada", "Ben"), grids="3x3:1")
    ben = person("Ben", "phone")
    connection = CuttableSocket(ben)
    ben.sits_at(seat)
    connection.cut()
    ben.paint([SQUARE])
    host.do("pause")
    connection.mend()
    ben.sees("The board is hidden")
    host.do("resume")
    ben.settle()
    assert stored_square(ben) == {"number": 3, "color": "red"}


def test_a_page_whose_game_failed_to_load_mends_itself_though_nobody_moves(person, server):
    _, seat = server.seat_players("speed-painting", ("Ada", "Ben"), grids="3x3:1")
    ben = person("Ben", "phone")
    ben.page.route("**/acrylogic/speed-painting.js", lambda route: route.abort(), times=1)
    ben.sits_at(seat)
    ben.paint([SQUARE])
    ben.settle()
    assert stored_square(ben) == {"number": 3, "color": "red"}
    assert ben.errors.pop() == "Failed to load resource: net::ERR_FAILED"
