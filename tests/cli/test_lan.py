"""Finding the address for phones. The adapters and the listener are fakes: nothing is opened."""

import io
import socket
from unittest.mock import MagicMock

import ifaddr
import pytest
import segno

from server import app as wiring
from server.cli.lan import lan_addresses


def adapter(name, *addresses):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])


LOOPBACK = adapter("lo", "127.0.0.1", ("::1", 0, 0))
WI_FI = adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.23")


def test_a_home_network_comes_first_and_loopback_never():
    others = [adapter("eth1", "169.254.0.9"), adapter("eth0", "10.0.0.5")]
    assert lan_addresses([LOOPBACK, *others, WI_FI]) == ["192.168.1.23", "10.0.0.5", "169.254.0.9"]


@pytest.mark.parametrize(
    "name",
    [
        "docker0",
        "vboxnet0",
        "bridge100",
        "tailscale0",
        "Hyper-V Virtual Ethernet Adapter",
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
    ],
)
def test_a_virtual_network_comes_after_a_real_one(name):
    adapters = [adapter(name, "192.168.56.1"), adapter("en0", "10.0.0.5")]
    assert lan_addresses(adapters) == ["10.0.0.5", "192.168.56.1"]


@pytest.fixture
def serve(gamenight, monkeypatch):
    """What `serve` prints, and the address that it gives the lobby for invitations."""

    def listener(address, **_):
        fake = MagicMock()
        fake.__enter__().getsockname.return_value = address
        return fake

    def run(adapters, *options):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        printed = gamenight("serve", *options).stdout
        return printed, wiring.create_app.call_args.kwargs["lan_url"]

    monkeypatch.setattr(socket, "create_server", listener)
    monkeypatch.setattr(wiring, "create_app", MagicMock())
    monkeypatch.setattr("server.web.http_server.create_server", MagicMock())
    return run


@pytest.mark.parametrize("options", [(), ("--host", "192.168.1.23")])
def test_lan_prints_the_address_for_phones_and_its_qr_code(serve, options):
    printed, invitation = serve([LOOPBACK, WI_FI], "--lan", *options)
    assert invitation == "http://192.168.1.23:8000"
    qr_code = io.StringIO()
    segno.make_qr(invitation).terminal(qr_code, compact=True, border=2)
    assert f"{invitation}\n{qr_code.getvalue()}" in printed


def test_lan_offers_the_other_addresses_too(serve):
    printed, _ = serve([adapter("eth0", "10.0.0.5"), WI_FI], "--lan")
    assert printed.endswith("try http://10.0.0.5:8000\n")


def test_lan_says_why_phones_cannot_get_in(serve):
    assert "no network" in serve([LOOPBACK], "--lan")[0]
    assert "--host" in serve([WI_FI], "--lan", "--host", "127.0.0.1")[0]


def test_without_lan_only_this_machine_is_let_in(serve):
    assert serve([WI_FI]) == ("Game Night is at http://127.0.0.1:8000\n", None)
