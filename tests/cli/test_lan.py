"""What `serve` says about phones. The adapters and the listener are fakes: nothing is opened."""

import io
import socket
from unittest.mock import MagicMock

import pytest
import segno

from server import app as wiring
from tests.support.adapters import LOOPBACK, VPN, WI_FI, plug_in, unix


@pytest.fixture
def serve(gamenight, monkeypatch):
    def listener(address, **_):
        fake = MagicMock()
        fake.__enter__().getsockname.return_value = address
        return fake

    def run(adapters, *options):
        plug_in(monkeypatch, *adapters)
        return gamenight("serve", *options).stdout

    monkeypatch.setattr(socket, "create_server", listener)
    monkeypatch.setattr(wiring, "create_app", MagicMock())
    monkeypatch.setattr("server.web.http_server.create_server", MagicMock())
    return run


def lan_of_the_app():
    return wiring.create_app.call_args.kwargs["lan"]


@pytest.mark.parametrize("options", [(), ("--host", "192.168.1.23")])
def test_lan_prints_the_address_for_phones_and_its_qr_code(serve, options):
    printed = serve([LOOPBACK, WI_FI], "--lan", *options)
    qr_code = io.StringIO()
    segno.make_qr("http://192.168.1.23:8000").terminal(qr_code, compact=True, border=2)
    assert f"http://192.168.1.23:8000\n{qr_code.getvalue()}" in printed
    assert "firewall" in printed
    assert lan_of_the_app().has("192.168.1.23")


def test_lan_offers_the_other_addresses_that_it_listens_on(serve):
    adapters = [unix("eth0", "10.0.0.5/24"), WI_FI]
    assert "try http://10.0.0.5:8000 (eth0)\n" in serve(adapters, "--lan")
    assert "10.0.0.5" not in serve(adapters, "--lan", "--host", "192.168.1.23")


def test_lan_says_why_phones_cannot_get_in(serve):
    assert "no network" in serve([LOOPBACK], "--lan")
    assert "on wg0, which phones may not reach" in serve([VPN], "--lan")
    assert "Leave out --host" in serve([WI_FI], "--lan", "--host", "127.0.0.1")
    assert "Leave out --host" in serve([WI_FI], "--lan", "--host", "::")


def test_without_lan_only_this_machine_is_let_in(serve):
    assert serve([WI_FI]) == "Game Night is at http://127.0.0.1:8000\n"
    assert lan_of_the_app() is None


@pytest.mark.parametrize(
    ("options", "keeps_awake"),
    [
        ("", False),
        ("--lan", True),
        ("--host 192.168.1.23", True),
        ("--keep-awake", True),
        ("--lan --no-keep-awake", False),
    ],
)
def test_a_computer_that_lets_others_in_is_kept_awake(serve, options, keeps_awake):
    serve([WI_FI], *options.split())
    assert wiring.create_app.call_args.args[0].keeps_awake == keeps_awake
