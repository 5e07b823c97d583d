"""Calls to Windows' own API. On other systems, this module cannot be imported."""

import ctypes
import os
import struct
import sys
import winreg
from contextlib import suppress
from ctypes import wintypes
from pathlib import Path

from recreo.core.program import APPLICATION_ID

assert sys.platform == "win32"  # On other systems, this makes mypy skip the rest.

_WARNING_ICON = 0x30
_DRIVE_REMOTE = 4
_FIREWALL_RULES = (
    r"SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy\FirewallRules",
    r"SOFTWARE\Policies\Microsoft\WindowsFirewall\FirewallRules",  # A domain sets these.
)
# The destination, mask, next hop and first metric of a MIB_IPFORWARDROW.
_ROUTE = struct.Struct("<II4x4s20xI16x")
_KEEP_PROCESS_HANDLE, _NO_ASYNC, _FOR_EVER = 0x40, 0x100, -1


class _ShellExecuteInfo(ctypes.Structure):
    _fields_ = (
        *(("size", wintypes.DWORD), ("mask", wintypes.ULONG), ("window", wintypes.HWND)),
        *((name, wintypes.LPCWSTR) for name in ("verb", "file", "parameters", "directory")),
        ("show", ctypes.c_int),
        *((name, ctypes.c_void_p) for name in ("instance", "id_list", "class_name", "class_key")),
        *(("hot_key", wintypes.DWORD), ("icon", wintypes.HANDLE), ("process", wintypes.HANDLE)),
    )


def show_message(text: str) -> None:
    """Shows a warning in Windows' own message box. It needs no Qt, which may be what failed."""
    ctypes.windll.user32.MessageBoxW(None, text, "Recreo", _WARNING_ICON)


def take_own_taskbar_button() -> None:
    """Keeps the taskbar from showing the window as Python's, with Python's icon."""
    ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APPLICATION_ID)


def has_sound_device() -> bool:
    return bool(ctypes.windll.winmm.waveOutGetNumDevs())


def is_network_drive(root: str) -> bool:
    """Says whether a path's root is a share's name, or a drive letter that is mapped to a share."""
    root = root.replace("\\\\?\\UNC", "\\").removeprefix("\\\\?\\")
    return root.startswith("\\\\") or ctypes.windll.kernel32.GetDriveTypeW(root) == _DRIVE_REMOTE


def default_gateways() -> list[bytes]:
    """Returns the packed IPv4 address of each default route's gateway, the preferred one first."""
    read_table, size = ctypes.windll.iphlpapi.GetIpForwardTable, wintypes.ULONG()
    read_table(None, ctypes.byref(size), False)  # This only asks for the table's size.
    table = ctypes.create_string_buffer(size.value)
    if error := read_table(table, ctypes.byref(size), False):
        raise ctypes.WinError(error)
    count = int.from_bytes(table.raw[:4], "little")
    routes = _ROUTE.iter_unpack(table.raw[4 : 4 + count * _ROUTE.size])
    defaults = [
        (metric, gateway) for target, mask, gateway, metric in routes if target == mask == 0
    ]
    return [gateway for _metric, gateway in sorted(defaults)]


def firewall_rules() -> list[str]:
    """Returns the firewall's rules as the registry stores them, with their %variables% expanded."""
    rules = []
    for name in _FIREWALL_RULES:
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, name) as key:
            for place in range(winreg.QueryInfoKey(key)[1]):
                rules.append(winreg.ExpandEnvironmentStrings(str(winreg.EnumValue(key, place)[1])))
    return rules


def run_powershell_as_administrator(script: str) -> None:
    """Runs PowerShell code, which must have no double quotes, and waits for it to end.

    Windows first asks for permission, unless this process already has it. If the user refuses,
    nothing runs and nothing is raised.
    """
    user32, kernel32 = ctypes.WinDLL("user32"), ctypes.windll.kernel32
    user32.GetForegroundWindow.restype = wintypes.HWND
    program = Path(os.environ["SYSTEMROOT"], "System32/WindowsPowerShell/v1.0/powershell.exe")
    request = _ShellExecuteInfo(
        size=ctypes.sizeof(_ShellExecuteInfo),
        mask=_KEEP_PROCESS_HANDLE | _NO_ASYNC,
        window=user32.GetForegroundWindow(),  # With no owner, the prompt hides in the taskbar.
        verb="runas",
        file=str(program),
        parameters=f'-NoProfile -NonInteractive -Command "{script}"',
    )
    if ctypes.windll.shell32.ShellExecuteExW(ctypes.byref(request)) and request.process:
        kernel32.WaitForSingleObject(wintypes.HANDLE(request.process), _FOR_EVER)
        kernel32.CloseHandle(wintypes.HANDLE(request.process))
