"""The address at which phones on the same network find this machine. Nothing is contacted."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|wg|tailscale|.*virtual", re.IGNORECASE
)


def lan_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """The likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        is_virtual = bool(_VIRTUAL.match(adapter.nice_name))
        for ip in (IPv4Address(one.ip) for one in adapter.ips if isinstance(one.ip, str)):
            if not ip.is_loopback:
                is_home = str(ip).startswith("192.168.")
                found.append((is_virtual, ip.is_link_local, not ip.is_private, not is_home, ip))
    return [str(ranked[-1]) for ranked in sorted(found)]
