"""Builds dist/Recreo, which runs with no Python and no network: python3 scripts/build_usb.py

It is built on Debian 12, from which it takes libraries and licence texts. To test it:
RECREO_PROGRAM=$PWD/dist/Recreo/recreo python3 scripts/test.py -k "e2e or server or sample"
"""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

import environment
import system_packages
from environment import ROOT
from portable_files import FONTS, add_docs, add_fonts

WORK = ROOT / "build/usb"
FOLDER = ROOT / "dist/Recreo"


def links_to_libraries(folder: str, names: list[str]) -> list[str]:
    """Lists the links to leave out: a stick cannot hold them, and Linux needs none of them."""
    return [name for name in names if Path(folder, name).is_symlink()]


if __name__ == "__main__":
    if not shutil.which("dpkg"):
        sys.exit("The USB folder is built on Debian. For Windows, see docs/windows.md.")
    if any((FOLDER / "datos").glob("*")):
        sys.exit(f"{FOLDER / 'datos'} holds data. Move it away first.")
    system_packages.provide(["binutils"])  # PyInstaller reads libraries with its objdump.
    environment.prepare(for_tests=False)
    environment.install("usb")
    paths = ["--workpath", WORK / "work", "--distpath", WORK, ROOT / "scripts/recreo.spec"]
    subprocess.run([environment.program("pyinstaller"), "--noconfirm", *paths], check=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    shutil.copytree(WORK / "Recreo", FOLDER, ignore=links_to_libraries)
    add_docs(FOLDER)
    add_fonts(FOLDER, list(FONTS))
    print(f"Copy {FOLDER} to the stick.")
