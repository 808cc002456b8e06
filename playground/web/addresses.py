"""A client's address. A proxy names it, so it may be any text."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network


def is_among(address: str, networks: Iterable[str]) -> bool:
    parsed = _parsed(address)
    return parsed is not None and any(parsed in ip_network(network) for network in networks)


def one_machine(address: str) -> str:
    """What limits count by: an IPv6 machine has a whole /64 to itself."""
    parsed = _parsed(address)
    return str(ip_network((int(parsed) >> 64 << 64, 64)) if parsed and int(parsed) >> 64 else parsed or address)


def _parsed(address: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        parsed = ip_address(address)
        return getattr(parsed, "ipv4_mapped", None) or parsed
    return None
