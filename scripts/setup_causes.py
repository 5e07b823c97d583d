"""Explains why set-up cannot work on a computer, or why pip failed.

This module must run on Python 3.7, so that it can tell the user of an old Python to upgrade.
"""

from __future__ import annotations

import platform
import re
import sys
import sysconfig
from typing import NamedTuple

from setup_language import in_language

_NO_CONNECTION = "Retrying|ConnectionError|connection broken|timed out|ProxyError|SSLError"
# The oldest systems that the locked wheels run on. Python 3.14 needs a newer Qt.
_OLDEST_MACOS, _OLDEST_GLIBC, _OLDEST_WINDOWS = (13,), (2, 28), (10, 0, 17763)
_NEW_QT_MACOS, _NEW_QT_GLIBC, _NEW_QT_GLIBC_ON_ARM = (14,), (2, 34), (2, 39)


class Computer(NamedTuple):
    """The facts about a computer and its Python that decide whether Recreo can be installed."""

    python: tuple[int, ...]
    target: str  # This is what Python was built for, such as "win-arm64" or "linux-x86_64".
    bits: int = 64
    system_version: tuple[int, ...] = ()  # This is the version of Windows, macOS or glibc.


def this_computer() -> Computer:
    is_windows = sys.platform == "win32"
    version = platform.version() if is_windows else platform.mac_ver()[0] or platform.libc_ver()[1]
    numbers = tuple(map(int, re.findall(r"\d+", version)))
    bits = 64 if sys.maxsize > 2**32 else 32
    return Computer(sys.version_info[:2], sysconfig.get_platform(), bits, numbers)


def why_unsupported(computer: Computer) -> str | None:
    """Returns a message that says why Recreo cannot run on the computer, or None if it can."""
    python = "{}.{}".format(*computer.python)
    if computer.python < (3, 11):
        return in_language(
            f"Recreo necesita Python 3.11 o posterior, y este es el {python}.",
            f"Recreo needs Python 3.11 or later, and this is {python}.",
        )
    if computer.bits < 64:
        return in_language(
            "Recreo necesita un Python de 64 bits, y este es de 32.",
            "Recreo needs a 64-bit Python, and this one is 32-bit.",
        )
    if computer.target == "win-arm64":
        return in_language(
            "El motor de física no existe para el Python de Windows en Arm. Usa el Python x86-64.",
            "The physics engine has no build for Windows on Arm's Python. Use the x86-64 Python.",
        )
    if computer.target.startswith("win") and () < computer.system_version < _OLDEST_WINDOWS:
        return in_language(
            "Recreo necesita Windows 10 versión 1809 o posterior.",
            "Recreo needs Windows 10 version 1809 or later.",
        )
    if _is_older(computer, _OLDEST_MACOS, _OLDEST_GLIBC):
        return in_language(
            "Recreo necesita macOS 13, o un Linux con glibc 2.28 como Debian 10, o posteriores.",
            "Recreo needs macOS 13, or a Linux with glibc 2.28 such as Debian 10, or later ones.",
        )
    glibc = _NEW_QT_GLIBC_ON_ARM if "aarch64" in computer.target else _NEW_QT_GLIBC
    if computer.python >= (3, 14) and _is_older(computer, _NEW_QT_MACOS, glibc):
        return in_language(
            f"Python {python} necesita un Qt más nuevo que este sistema. Usa Python 3.11 a 3.13.",
            f"Python {python} needs a Qt that is too new for this system. Use Python 3.11 to 3.13.",
        )
    return None


def _is_older(computer: Computer, macos: tuple[int, ...], glibc: tuple[int, ...]) -> bool:
    """Says whether a Mac is older than `macos`, or a Linux has a glibc older than `glibc`."""
    oldest = macos if computer.target.startswith("macosx") else glibc
    return () < computer.system_version < oldest


def why_pip_failed(output: str) -> str:
    """Returns a message that names the cause of pip's failure, from what pip printed."""
    if re.search(_NO_CONNECTION, output):
        return in_language(
            "No hay conexión con el índice de paquetes. Revísala y repite la orden.",
            "The package index cannot be reached. Check the connection and run the command again.",
        )
    missing = re.search(
        r"(?:No matching distribution found for|\(constraint\)|Failed to build) '?([\w.-]+)", output
    )
    if missing:
        name, python = missing.group(1), f"{platform.python_version()} ({sysconfig.get_platform()})"
        return in_language(
            f"«{name}» no existe para Python {python}. Prueba con Python 3.11 a 3.13.",
            f"“{name}” has no build for Python {python}. Try Python 3.11 to 3.13.",
        )
    return in_language("La causa está en el mensaje de arriba.", "The message above has the cause.")
