"""What a phone needs to reach the page: this machine's address, and a token."""

import os
import re
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

_TOKEN_FILE, _TOKEN_SECONDS = ".lan-token", 24 * 60 * 60


def own_addresses() -> list[str]:
    """Those of the network interfaces, as the system lists them. Nothing is sent."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return likeliest_first(address for address in found if isinstance(address, str))


def likeliest_first(addresses: Iterable[str]) -> list[str]:
    """The ones that a phone could reach. Homes use 192.168 or 10; containers favour 172."""
    usable = [a for a in map(IPv4Address, addresses) if not (a.is_loopback or a.is_link_local)]
    usable.sort(key=lambda a: (not a.is_private, a.packed[0] != 192, a.packed[0] != 10))
    return list(map(str, usable))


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
