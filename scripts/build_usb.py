"""Builds dist/Recreo, which runs with no Python and no network: python3 scripts/build_usb.py

It runs on the system on which it is built. To test it:
RECREO_PROGRAM=$PWD/dist/Recreo/recreo python3 scripts/test.py -k "e2e or server or sample"
"""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

import environment
from environment import ROOT
from portable_files import FONTS, add_docs, add_fonts

WORK = ROOT / "build/usb"
FOLDER = ROOT / "dist/Recreo"


def links_to_libraries(folder: str, names: list[str]) -> list[str]:
    """Lists the links to leave out: a stick cannot hold them, and Linux needs none of them."""
    return [name for name in names if sys.platform == "linux" and Path(folder, name).is_symlink()]


if __name__ == "__main__":
    if any((FOLDER / "datos").glob("*")):
        sys.exit(f"{FOLDER / 'datos'} holds data. Move it away first.")
    environment.prepare(for_tests=False)
    environment.install("usb")
    paths = ["--workpath", WORK / "work", "--distpath", WORK, ROOT / "scripts/recreo.spec"]
    subprocess.run([environment.program("pyinstaller"), "--noconfirm", *paths], check=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    shutil.copytree(WORK / "Recreo", FOLDER, ignore=links_to_libraries)
    add_docs(FOLDER)
    add_fonts(FOLDER, list(FONTS))
    print(f"Copy {FOLDER} to the stick.")
