"""The address in an invitation, and who may see and choose among the machine's addresses."""

from types import SimpleNamespace

import pytest
from starlette.requests import Request

from server.lan import EVERY_ADAPTER, Lan
from server.web.address import Address
from server.web.qr_codes import qr_svg
from tests.support.adapters import LOOPBACK, VPN, WI_FI, plug_in, unix
from tests.web.browsers import reason

HERE, PHONE, LAN = "127.0.0.1", "192.168.1.50", "192.168.1.23"


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    plug_in(monkeypatch, LOOPBACK, VPN, WI_FI)


@pytest.mark.parametrize(
    ("public", "client", "asked", "shared", "may_choose"),
    [
        (None, HERE, "localhost", f"http://{LAN}:8000", True),
        (None, HERE, "127.0.0.1", f"http://{LAN}:8000", True),
        (None, "::1", "[::1]", f"http://{LAN}:8000", True),
        (None, HERE, "0.0.0.0", f"http://{LAN}:8000", True),
        (None, HERE, "night.localhost", f"http://{LAN}:8000", True),
        (None, LAN, LAN, f"http://{LAN}:8000", True),
        (None, HERE, "127.night.test", "http://127.night.test:8000", False),
        (None, PHONE, LAN, f"http://{LAN}:8000", False),
        (None, PHONE, PHONE, f"http://{PHONE}:8000", False),
        (None, PHONE, "localhost", "http://localhost:8000", False),
        ("https://night.test/games/", HERE, "localhost", "https://night.test/games", False),
    ],
)
def test_only_the_servers_own_computer_is_told_its_addresses(
    public, client, asked, shared, may_choose
):
    lan = Lan(EVERY_ADAPTER, 8000)
    lan.refresh()
    address = Address(public, lan)
    connection = {"client": (client, 50_000), "server": (HERE if client == HERE else LAN, 8000)}
    headers = [(b"host", f"{asked}:8000".encode())]
    request = Request({"type": "http", "path": "/", "headers": headers, **connection})
    assert address.to_share(request, "/rooms/BCDFG") == f"{shared}/rooms/BCDFG"
    assert (address.lan_for(request) is lan) == may_choose


@pytest.fixture
def room(server, browse):
    server.open_to_lan()
    ada, ben = server.guest("Ada"), server.guest("Ben")
    code = ada.open_room("acuity")
    return SimpleNamespace(
        path=f"/rooms/{code}",
        invitation=f"/rooms/{code}/invitation",
        link=lambda ip: f"http://{ip}:{server.port}/rooms/{code}",
        host=browse(server, ada),
        guest=browse(server, ben),
        screen=browse(server),
    )


def test_the_hosts_choice_changes_the_link_and_the_qr_code(room):
    assert room.host.get(room.invitation).json()["addresses"] == [
        {"ip": LAN, "kind": "wi-fi", "in_use": True},
        {"ip": "10.8.0.2", "kind": "vpn", "in_use": False},
    ]
    link = room.link("10.8.0.2")
    assert room.host.submit(room.invitation, ip="10.8.0.2").json()["link"] == link
    assert link in room.screen.page(f"{room.path}/screen")
    assert room.screen.get(f"{room.path}/qr.svg").content == qr_svg(link)


def test_the_link_follows_the_laptop_from_one_network_to_another(room, monkeypatch):
    room.host.submit(room.invitation, ip=LAN)
    plug_in(monkeypatch, LOOPBACK)
    offline = room.host.get(room.invitation).json()
    assert (offline["link"], offline["obstacle"]) == (room.link(HERE), "no-network")

    plug_in(monkeypatch, VPN, unix("wlan0", "172.20.10.2/28"))
    online = room.host.get(room.invitation).json()
    assert (online["link"], online["obstacle"]) == (room.link("172.20.10.2"), None)


@pytest.mark.parametrize("ip", ["", "192.168.1.99", "127.0.0.1", "other.test", f"{LAN}@other.test"])
def test_a_choice_must_be_one_of_the_machines_addresses(room, ip):
    answer = room.host.post(
        room.invitation, data={"ip": ip}, headers={"Accept": "application/json"}
    )
    assert reason(answer) == (422, "unknown-address")
    assert room.host.get(room.invitation).json()["link"] == room.link(LAN)


def test_nobody_but_the_host_sees_the_other_addresses_or_chooses(room):
    for other in (room.guest, room.screen):
        assert other.get(room.invitation).json()["addresses"] == []
        assert other.submit(room.invitation, ip="10.8.0.2").status_code == 403
    assert room.host.get(room.invitation).json()["link"] == room.link(LAN)


@pytest.mark.parametrize("header", [{"Host": "night.test"}, {"X-Forwarded-For": "203.0.113.9"}])
def test_a_host_who_comes_through_a_proxy_learns_no_address(room, header):
    room.host.headers.update(header)
    for path in (room.path, f"{room.path}/screen", room.invitation):
        assert not [ip for ip in (LAN, "10.8.0.2") if ip in room.host.page(path)]
    assert room.host.submit(room.invitation, ip="10.8.0.2").status_code == 403
