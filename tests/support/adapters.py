"""Network adapters as ifaddr and psutil report them, in place of this machine's own."""

from types import SimpleNamespace
from typing import NamedTuple

import ifaddr
import psutil


class Adapter(NamedTuple):
    name: str
    description: str
    address: str
    is_up: bool = True


def unix(name, address, is_up=True):
    """Only Windows describes its adapters."""
    return Adapter(name, name, address, is_up)


LOOPBACK = unix("lo", "127.0.0.1/8")
WI_FI = unix("wlan0", "192.168.1.23/24")
VPN = unix("wg0", "10.8.0.2/24")


def plug_in(monkeypatch, *adapters):
    listed = []
    for name, description, address, _ in adapters:
        ip, prefix = address.split("/")
        ips = [ifaddr.IP(("fe80::1", 0, 3), 64, name), ifaddr.IP(ip, int(prefix), name)]
        listed.append(ifaddr.Adapter(name, description, ips))
    stats = {adapter.name: SimpleNamespace(isup=adapter.is_up) for adapter in adapters}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
