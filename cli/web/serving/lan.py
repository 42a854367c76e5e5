"""What a phone needs to reach the page: this machine's address, and a token."""

import os
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

_TOKEN_FILE, _TOKEN_SECONDS = ".lan-token", 24 * 60 * 60
_DEFAULT_ROUTE = re.compile(
    r"""
    ^ \S+ \s 0{8} (?:\s \S+){5} \s 0{8}              # Linux: interface, destination, …, mask
    | ^ default \s+ \d+\.\d .*                       # macOS: destination, gateway, …, interface
    | ^ \s* 0\.0\.0\.0 \s+ 0\.0\.0\.0 \s .*          # Windows: destination, mask, …, own address
    """,
    re.MULTILINE | re.VERBOSE,
)


def own_addresses() -> list[str]:
    """List this machine's IPv4 addresses, the likeliest to reach a phone first. Sends nothing."""
    interfaces = {
        ip.ip: adapter.name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    return likeliest_first(interfaces, _routing_table())


def likeliest_first(interfaces: Mapping[str, str], routing_table: str) -> list[str]:
    """Sort the addresses that a phone could reach. `interfaces` names the interface of each.

    That of the default route comes first, as Docker and most VPNs leave that route to the home
    network. After it, homes use 192.168 or 10, and containers favour 172.
    """
    on_default = {word for route in _DEFAULT_ROUTE.findall(routing_table) for word in route.split()}

    def rank(address: IPv4Address) -> tuple[bool, ...]:
        is_aside = on_default.isdisjoint([str(address), interfaces[str(address)]])
        return is_aside, not address.is_private, address.packed[0] != 192, address.packed[0] != 10

    usable = (a for a in map(IPv4Address, interfaces) if not (a.is_loopback or a.is_link_local))
    return [str(address) for address in sorted(usable, key=rank)]


def _routing_table() -> str:
    """Read the system's routing table. Without it, the addresses are sorted by their numbers."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text("utf-8", "replace")
        return subprocess.check_output(["netstat", "-rn"], errors="replace", timeout=5)
    return ""


def token_for(folder: Path) -> str:
    """A random token, which the saves folder keeps for a day so that a restart locks nobody out."""
    path = folder / _TOKEN_FILE
    with suppress(OSError, ValueError):
        kept = path.read_text("ascii")
        if time.time() - path.stat().st_mtime < _TOKEN_SECONDS and re.fullmatch(r"[\w-]{22}", kept):
            return kept
    token = secrets.token_urlsafe(16)
    with suppress(OSError):  # then it lasts as long as this server
        folder.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            file.write(token)
    return token
