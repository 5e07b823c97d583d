"""The address that the class is told, and the disks that may hold the server's database."""

import socket
import sys
from ipaddress import IPv4Address
from types import SimpleNamespace

import psutil
import pytest

from recreo.core.errors import RecreoError
from recreo.server import network
from recreo.server.gateways import gateways_in_netstat, gateways_in_proc
from recreo.server.store import Store

ON_EVERY_ADAPTER = SimpleNamespace(family=socket.AF_INET, getsockname=lambda: ("0.0.0.0", 8765))
WI_FI, VIRTUALBOX = {"Wi-Fi": "192.168.1.20"}, {"Ethernet 2": "192.168.56.1"}
HYPER_V = {"vEthernet (Default Switch)": "172.20.0.1", "vEthernet (Aula)": "10.0.0.7"}


@pytest.mark.parametrize(
    ("adapters", "gateways", "expected"),
    [
        ({"Ethernet": "10.9.0.2"} | WI_FI, ["192.168.1.1"], ["192.168.1.20", "10.9.0.2"]),
        (WI_FI | {"eth0": "10.9.0.2"}, ["10.9.0.1", "192.168.1.1"], ["10.9.0.2", "192.168.1.20"]),
        (VIRTUALBOX | WI_FI, [], ["192.168.1.20", "192.168.56.1"]),
        (HYPER_V, ["10.0.0.1"], ["10.0.0.7"]),
        (HYPER_V | WI_FI, [], ["192.168.1.20", "10.0.0.7"]),
        ({"docker0": "172.17.0.1", "br-lan": "10.0.0.7"}, ["10.0.0.1"], ["10.0.0.7"]),
        ({"docker0": "172.17.0.1", "lo": "127.0.0.1"}, [], ["127.0.0.1"]),
    ],
)
def test_the_adapter_with_the_default_route_comes_first(monkeypatch, adapters, gateways, expected):
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address, netmask="255.255.255.0")]
        for name, address in adapters.items()
    }
    states = dict.fromkeys(adapters, SimpleNamespace(isup=True))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(network, "default_gateways", lambda: list(map(IPv4Address, gateways)))
    assert network.urls_of(ON_EVERY_ADAPTER) == [f"http://{host}:8765" for host in expected]


def test_linuxs_default_routes_are_listed_by_their_metric():
    table = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
wlan0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
eth0 00000000 0100000A 0003 0 0 100 00000000 0 0 0
eth0 0000000A 00000000 0001 0 0 100 00FFFFFF 0 0 0
"""
    assert list(map(str, gateways_in_proc(table))) == ["10.0.0.1", "192.168.1.1"]


def test_a_macs_default_route_is_found():
    table = (
        "default  link#17  UCSIg  utun3\ndefault  192.168.1.1  UGScg  en0\n127  127.0.0.1  UCS\n"
    )
    assert list(map(str, gateways_in_netstat(table))) == ["192.168.1.1"]


@pytest.mark.skipif(sys.platform == "win32", reason="the Wine check tries a mapped drive")
def test_the_database_is_refused_on_a_network_share_only(monkeypatch, tmp_path, home):
    (local := home / "disco").mkdir(parents=True)
    (link := tmp_path / "atajo").symlink_to(home)
    kinds = {"/": "ext4", home.resolve(): "cifs", local.resolve(): "ext4"}
    mounts = [SimpleNamespace(mountpoint=str(path), fstype=kind) for path, kind in kinds.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    for address in (None, f"sqlite:///{link}/clase.db"):
        with pytest.raises(RecreoError, match="carpeta de red"):
            Store(address)
    Store(f"sqlite:///{local}/clase.db").close()
    assert list(home.rglob("*.db")) == [local / "clase.db"]
