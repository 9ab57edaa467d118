"""A host at the laptop that runs the server, whose guests' phones cannot get in."""

from playwright.sync_api import expect

from tests.support.adapters import LOOPBACK, VPN, WI_FI, Adapter, plug_in

HOTSPOT = Adapter("Local", "Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1/24")


def test_the_host_joins_a_network_and_picks_another_address(person, server, monkeypatch):
    plug_in(monkeypatch, LOOPBACK)
    server.open_to_lan()
    ada, ben, screen = person("Ada"), person("Ben", "phone"), person("Screen", "tv")
    ada.host("Acuity", home=server.url)
    link = ada.page.url  # The invitation will have made-up addresses, which must not be visited.
    ben.join(link)
    screen.page.goto(f"{link}/screen")
    ada.sees("Phones can’t join this room yet")
    ada.hit(ada.page.get_by_text("Phones can’t get in?"))
    ada.sees("This computer is on no network")
    expect(ben.page.get_by_text("Phones can’t get in?")).to_have_count(0)

    plug_in(monkeypatch, LOOPBACK, VPN, HOTSPOT, WI_FI)
    shown = ada.page.get_by_label("Invitation link", exact=True)
    expect(shown).to_have_value(link.replace("127.0.0.1", "192.168.1.23"))
    screen.sees("192.168.1.23")

    with screen.page.expect_response("**/qr.svg?for=192.168.137.1*"):
        ada.press("This computer’s hotspot")
    expect(shown).to_have_value(link.replace("127.0.0.1", "192.168.137.1"))
    screen.sees("192.168.137.1")
    ada.looks_at("phone-help")
    ada.hit(ada.page.get_by_text("QR code and big screen"))
    ada.sees(f"on the TV, open 192.168.137.1:{server.port}/tv")
