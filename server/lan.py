"""The addresses at which phones on the same network may find this machine. Nothing is contacted.

ifaddr lists the adapters, with their drivers' descriptions on Windows, and psutil says which are
up. Neither says what an adapter is for, so that is judged by its name and its address. A wrong
guess only changes the order, and the host can choose another.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from ipaddress import IPv4Address, IPv4Interface, IPv4Network

import ifaddr
import psutil

EVERY_ADAPTER = "0.0.0.0"


class Kind(StrEnum):
    """From the likeliest to have phones on it to the least.

    A hotspot comes after the network that it shares, since Windows uses the same adapter and
    address to cast to a TV, with no phone on it.
    """

    WI_FI = "wi-fi"
    NETWORK = "network"
    """A cable, or an adapter whose name does not tell, such as a Mac's en0."""
    HOTSPOT = "hotspot"
    VIRTUAL = "virtual"
    BLUETOOTH = "bluetooth"
    VPN = "vpn"


_WITH_PHONES = Kind.WI_FI, Kind.NETWORK, Kind.HOTSPOT

_NAMES = {
    # The first match counts, as many drivers of VPNs are also called "Virtual".
    Kind.VPN: (
        r"^(u?tun|tap|wg|ppp|ipsec|zt|feth)|vpn|tunnel|wireguard|wintun|tailscale|zerotier"
        r"|hamachi|anyconnect|pangp|fortinet|nordlynx"
    ),
    Kind.BLUETOOTH: r"^bnep|bluetooth",
    Kind.VIRTUAL: r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|cni|vmnet|vbox|vnic)|virtu",
    Kind.WI_FI: r"^wl|wi-?fi|wireless|802\.11",
}
_HOTSPOTS = {
    IPv4Address("192.168.137.1"),  # Mobile hotspot on Windows.
    IPv4Address("192.168.2.1"),  # Internet Sharing on macOS.
    IPv4Address("10.42.0.1"),  # NetworkManager on Linux.
}
_HOME_NETWORKS = IPv4Network("192.168.0.0/16")


@dataclass(frozen=True, slots=True)
class LanAddress:
    ip: str
    kind: Kind
    adapter: str
    """As the system's own settings name it."""

    @property
    def is_likely(self) -> bool:
        return self.kind in _WITH_PHONES


class Lan:
    """Where a server that listens beyond this machine can be reached, and the host's choice."""

    def __init__(self, listens_on: str, port: int) -> None:
        self.addresses: list[LanAddress] = []
        """The likeliest first, as of the last `refresh`."""
        self.chosen: str | None = None
        """It counts only while it is among `addresses`, and again if its network comes back."""
        self._listens_on = listens_on
        self._port = port

    def refresh(self) -> None:
        """This blocks, for as long as the system takes to list its adapters."""
        if self._listens_on == EVERY_ADAPTER:
            self.addresses = lan_addresses()
        else:
            self.addresses = [LanAddress(self._listens_on, Kind.NETWORK, "--host")]

    def has(self, ip: str | None) -> bool:
        return any(address.ip == ip for address in self.addresses)

    def url_for_phones(self, host_in_use: str | None) -> str | None:
        """With the chosen address, or else the one that the host is using, or the likeliest."""
        wanted = self.chosen, host_in_use, *(address.ip for address in self.addresses)
        return next((self.url(ip) for ip in wanted if ip and self.has(ip)), None)

    def url(self, ip: str) -> str:
        return http_url(ip, self._port)


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_addresses() -> list[LanAddress]:
    """The IPv4 addresses of the adapters that are connected to something, the likeliest first."""
    down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            # psutil knows an adapter by the name that ifaddr gives with each of its addresses.
            if not ip.is_IPv4 or ip.nice_name in down:
                continue
            interface = IPv4Interface(f"{ip.ip}/{ip.network_prefix}")
            # An adapter gives itself a link-local address when no network has given it one.
            if not (interface.is_loopback or interface.is_link_local):
                kind = _kind_of(adapter.nice_name, interface)
                found.append(LanAddress(str(interface.ip), kind, ip.nice_name))
    return sorted(found, key=_rank)


def _kind_of(description: str, interface: IPv4Interface) -> Kind:
    if interface.ip in _HOTSPOTS:
        return Kind.HOTSPOT
    for kind, pattern in _NAMES.items():
        if re.search(pattern, description, re.IGNORECASE):
            return kind
    has_no_neighbors = interface.network.num_addresses == 1
    return Kind.VPN if has_no_neighbors else Kind.NETWORK


def _rank(address: LanAddress) -> tuple[object, ...]:
    ip = IPv4Address(address.ip)
    # A machine that has a network's first address has usually made that network itself.
    is_own_network = address.ip.endswith(".1")
    kind = list(Kind).index(address.kind)
    return not address.is_likely, kind, is_own_network, not ip.is_private, ip not in _HOME_NETWORKS
