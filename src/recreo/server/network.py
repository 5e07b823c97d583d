"""The server's socket, and the addresses at which others can reach it."""

import errno
import ipaddress
import socket

import psutil

from recreo.core.errors import RecreoError
from recreo.core.i18n import _

# These adapters belong to containers and virtual machines, so no pupil is on them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        message = (
            _("El puerto {port} ya está en uso. Elige otro con --port.")
            if getattr(error, "errno", None) == errno.EADDRINUSE
            else _("No se puede escuchar en {host}, puerto {port}: {cause}")
        )
        raise RecreoError(message.format(host=host, port=port, cause=error)) from error
    return listener


def urls_of(listener: socket.socket) -> list[str]:
    """Returns the URLs at which the listening socket can be reached, the likeliest first.

    On a computer with no network, the only one is the loopback address.
    """
    host, port = listener.getsockname()[:2]
    is_any = ipaddress.ip_address(host).is_unspecified
    if listener.family == socket.AF_INET6:
        return [f"http://[{'::1' if is_any else host}]:{port}"]
    hosts = (_own_addresses() or ["127.0.0.1"]) if is_any else [host]
    return [f"http://{address}:{port}" for address in hosts]


def host_name_of(listener: socket.socket) -> str:
    """Returns the name by which a computer may find this server when its address has changed."""
    is_loopback = ipaddress.ip_address(listener.getsockname()[0]).is_loopback
    return "localhost" if is_loopback else socket.gethostname()


def _own_addresses() -> list[str]:
    states = psutil.net_if_stats()
    found = [
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in states and states[name].isup and not name.lower().startswith(_VIRTUAL)
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    found.sort(key=lambda address: (address.is_link_local, not address.is_private))
    return [str(address) for address in found if not address.is_loopback]
