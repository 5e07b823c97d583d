"""Reads the default routes from the system's routing table. It sends nothing on the network."""

import re
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

if sys.platform == "win32":
    from recreo.core import windows


def default_gateways() -> list[IPv4Address]:
    """Returns the addresses of this computer's routers, the one that the system prefers first.

    The list is empty on a network with no router, and where the table cannot be read.
    """
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        if sys.platform == "win32":
            return list(map(IPv4Address, windows.default_gateways()))
        if sys.platform == "darwin":
            command = ["/usr/sbin/netstat", "-rn", "-f", "inet"]
            return gateways_in_netstat(subprocess.check_output(command, text=True, timeout=5))
        return gateways_in_proc(Path("/proc/net/route").read_text())
    return []


def gateways_in_proc(table: str) -> list[IPv4Address]:
    """Picks the default gateways out of the text of Linux's /proc/net/route."""
    rows = (line.split() for line in table.splitlines()[1:])
    routes = sorted(
        (int(metric), int(gateway, 16))
        for _adapter, destination, gateway, _flags, _refs, _uses, metric, mask, *_rest in rows
        if int(destination, 16) == int(mask, 16) == 0
    )
    return [IPv4Address(gateway.to_bytes(4, sys.byteorder)) for _metric, gateway in routes]


def gateways_in_netstat(table: str) -> list[IPv4Address]:
    """Picks the default gateways out of what `netstat -rn` prints on macOS."""
    return list(map(IPv4Address, re.findall(r"^default +([\d.]+) ", table, re.MULTILINE)))
