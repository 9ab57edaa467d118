"""Which address phones are given, on made-up laptops with the adapters that real ones have."""

from ipaddress import IPv4Address

import pytest

from server.lan import lan_addresses
from tests.support.adapters import LOOPBACK, Adapter, plug_in, unix

WI_FI_DIRECT = "Microsoft Wi-Fi Direct Virtual Adapter"
HYPER_V = "Hyper-V Virtual Ethernet Adapter"
DOWN = False

# Each adapter has the kind that it should be given, or None if it should be left out. They are in
# the order in which they should be offered.
LAPTOPS = {
    "Windows at work": {
        Adapter("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "10.20.4.77/22"): "wi-fi",
        Adapter(
            "Ethernet 4", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"
        ): "virtual",
        Adapter("vEthernet (WSL)", f"{HYPER_V} #2", "172.27.96.1/20"): "virtual",
        Adapter("Ethernet 2", "TAP-Windows Adapter V9", "192.168.255.6/30"): "vpn",
        Adapter("office", "WireGuard Tunnel", "10.66.0.2/24"): "vpn",
        Adapter("Tailscale", "Tailscale Tunnel", "100.101.7.9/32"): "vpn",
        Adapter("Ethernet", "Realtek PCIe GbE Family Controller", "192.168.0.10/24", DOWN): None,
        Adapter("Ethernet 3", "Realtek USB GbE Family Controller", "169.254.83.107/16"): None,
        Adapter(
            "Loopback Pseudo-Interface 1", "Software Loopback Interface 1", "127.0.0.1/8"
        ): None,
    },
    "Windows in French, sharing its cable as a hotspot": {
        Adapter("Ethernet", "Contrôleur Realtek PCIe GbE Family", "192.168.1.40/24"): "network",
        Adapter(
            "Connexion au réseau local* 2",
            "Carte virtuelle directe Wi-Fi Microsoft",
            "192.168.137.1/24",
        ): "hotspot",
        Adapter(
            "Connexion réseau Bluetooth",
            "Bluetooth Device (Personal Area Network)",
            "192.168.44.2/24",
        ): "bluetooth",
        Adapter("Connexion au réseau local", "Wintun Userspace Tunnel", "10.8.0.6/24"): "vpn",
        Adapter("Connexion au réseau local* 1", WI_FI_DIRECT, "169.254.12.200/16", DOWN): None,
        Adapter("Wi-Fi", "Carte réseau sans fil Qualcomm Atheros", "192.168.1.41/24", DOWN): None,
    },
    "Windows with only its hotspot": {
        Adapter("Local Area Connection* 10", WI_FI_DIRECT, "192.168.137.1/24"): "hotspot",
        Adapter("vEthernet (Default Switch)", HYPER_V, "172.19.48.1/20"): "virtual",
        Adapter("Ethernet 2", "Cisco AnyConnect Virtual Miniport Adapter", "10.1.2.3/24"): "vpn",
    },
    "Windows whose Wi-Fi is behind a Hyper-V switch": {
        Adapter("vEthernet (External)", f"{HYPER_V} #2", "10.0.0.31/24"): "virtual",
        Adapter(
            "VMnet8", "VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1/24"
        ): "virtual",
        Adapter("Local Area Connection* 10", WI_FI_DIRECT, "192.168.137.1/24", DOWN): None,
    },
    "a Mac on an iPhone's hotspot": {
        unix("en0", "172.20.10.2/28"): "network",
        unix("bridge101", "192.168.2.1/24"): "hotspot",
        unix("bridge100", "192.168.64.1/24"): "virtual",
        unix("utun4", "192.168.200.7/24"): "vpn",
        unix("en7", "169.254.201.3/16"): None,
        unix("lo0", "127.0.0.1/8"): None,
    },
    "Linux on a campus": {
        unix("wlp0s20f3", "198.51.100.23/24"): "wi-fi",
        unix("enp0s31f6", "192.168.7.2/24"): "network",
        unix("wlan1", "10.42.0.1/24"): "hotspot",
        unix("virbr0", "192.168.122.1/24"): "virtual",
        unix("br-3f1c9a7e22d0", "172.18.0.1/16"): "virtual",
        unix("tun0", "192.168.99.6/24"): "vpn",
        unix("office", "10.66.0.2/32"): "vpn",
        unix("docker0", "172.17.0.1/16", DOWN): None,
        LOOPBACK: None,
    },
}


@pytest.mark.parametrize("laptop", LAPTOPS)
@pytest.mark.parametrize("order", [list, reversed])
def test_the_likeliest_address_comes_first_and_a_dead_one_never(monkeypatch, laptop, order):
    adapters = LAPTOPS[laptop]
    plug_in(monkeypatch, *order(adapters))
    assert [(one.adapter, one.ip, one.kind) for one in lan_addresses()] == [
        (adapter.name, adapter.address.partition("/")[0], kind)
        for adapter, kind in adapters.items()
        if kind
    ]


def test_this_machines_own_adapters_can_be_read():
    assert not [one for one in lan_addresses() if IPv4Address(one.ip).is_loopback]
