"""Installs the Debian packages that Recreo and its tests need. With no apt, it does nothing."""

from __future__ import annotations

import importlib.util
import os
import shutil
import subprocess
import sys

from setup_language import in_language

QT_LIBRARIES = [
    "libdbus-1-3",
    "libegl1",
    "libfontconfig1",
    "libgl1",
    "libglib2.0-0",
    "libx11-xcb1",
    "libxcb-cursor0",
    "libxcb-icccm4",
    "libxcb-image0",
    "libxcb-keysyms1",
    "libxcb-randr0",
    "libxcb-render-util0",
    "libxcb-shape0",
    "libxcb-xkb1",
    "libxkbcommon-x11-0",
]
FONTS = ["fonts-dejavu-core", "fonts-lato", "fonts-noto-color-emoji", "fonts-quicksand"]
# Pico is the clearer voice, but Debian offers it only where its non-free packages are enabled.
PICO, ESPEAK = "libttspico-utils", "espeak-ng"
TEST_TOOLS = [
    "chromium",
    "chromium-driver",
    "eslint",
    "hunspell",
    "hunspell-es",
    "poppler-utils",
    "postgresql",
    "wamerican",
    "wspanish",
    "xdotool",
    "xvfb",
]


def install_missing(*, for_tests: bool) -> None:
    """Installs whichever of Qt's libraries, the fonts, a voice and the tests' tools are missing."""
    wanted = ["ca-certificates", *QT_LIBRARIES, *FONTS, *(TEST_TOOLS if for_tests else [])]
    if importlib.util.find_spec("ensurepip") is None:
        wanted.append(f"python3.{sys.version_info.minor}-venv")
    provide(wanted if shutil.which("pico2wave") else [*wanted, ESPEAK])


def provide(packages: list[str]) -> None:
    """Installs the Debian packages that are missing, or prints the command to do so if it fails."""
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    missing = sorted(set(packages) - _installed())
    if missing and not _install(missing):
        advice = in_language("Se sigue sin ellos. Para instalarlos", "Going on. To install them")
        _say(f"{advice}: sudo apt-get install {' '.join(missing)}")


def _installed() -> set[str]:
    listing = subprocess.run(
        ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"],
        capture_output=True,
        text=True,
    ).stdout
    # What a package provides counts: newer releases rename some, such as libglib2.0-0t64.
    rows = (line.replace(",", " ").split() for line in listing.splitlines())
    return {name for status, *names in rows if status == "installed" for name in names}


def _install(packages: list[str]) -> bool:
    """Runs apt-get, with sudo if the user agrees. Returns whether the packages were installed."""
    lacking = in_language("Faltan paquetes del sistema", "System packages are missing")
    _say(f"{lacking}: {', '.join(packages)}.")
    is_root = os.geteuid() == 0
    if not is_root and not (shutil.which("sudo") and _user_agrees()):
        return False
    apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    streams = {"stdin": subprocess.DEVNULL, "stdout": sys.stderr}
    subprocess.call([*apt, "update"], **streams)  # One dead mirror must not stop the install.
    if ESPEAK in packages and _is_offered(PICO):
        packages = [*packages, PICO]
    install = [*apt, "install", "-y", "--no-install-recommends", *packages]
    return subprocess.call(install, **streams) == 0


def _is_offered(package: str) -> bool:
    """Says whether any of apt's sources has the package."""
    return bool(subprocess.run(["apt-cache", "madison", package], capture_output=True).stdout)


def _user_agrees() -> bool:
    if not sys.stdin.isatty():
        return False
    _say(in_language("¿Instalarlos con sudo? [s/N] ", "Install them with sudo? [y/N] "), end="")
    return sys.stdin.readline().strip().lower() in {"s", "si", "sí", "y", "yes"}


def _say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)
