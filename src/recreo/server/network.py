"""The server's socket, and the addresses at which others can reach it."""

import errno
import ipaddress
import re
import socket

import psutil

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.server.gateways import default_gateways

# These adapters belong to containers and virtual machines. Any other Hyper-V switch ("vEthernet")
# may carry the computer's real network.
_VIRTUAL = re.compile(
    r"docker|br-|veth(?!ernet)|vethernet \((default switch|wsl)|virbr|vbox|virtualbox|vmnet|vmware",
    re.IGNORECASE,
)
# On Windows, VirtualBox's adapter has an ordinary name, such as "Ethernet 2".
_VIRTUALBOX_NETWORK = ipaddress.IPv4Network("192.168.56.0/24")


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
    """Lists this computer's IPv4 addresses, the likeliest to be on the class's network first.

    An address on the same subnet as a default route's gateway comes first, whatever its adapter is
    called. The other addresses of virtual adapters are left out.
    """
    states, gateways = psutil.net_if_stats(), default_gateways()
    ranked = []
    for adapter, entries in psutil.net_if_addrs().items():
        for entry in entries if adapter in states and states[adapter].isup else ():
            if entry.family != socket.AF_INET:
                continue
            address = ipaddress.IPv4Interface(f"{entry.address}/{entry.netmask or 24}")
            routes = [place for place, router in enumerate(gateways) if router in address.network]
            if not address.is_loopback and (routes or not _VIRTUAL.match(adapter)):
                may_be_virtual = address in _VIRTUALBOX_NETWORK or adapter.startswith("vEthernet")
                route = min(routes, default=len(gateways))
                rank = (route, may_be_virtual, address.is_link_local, not address.ip.is_private)
                ranked.append((rank, entry.address))
    return [address for _rank, address in sorted(ranked, key=lambda pair: pair[0])]
