"""Builds the previous release's installer, so that the Wine check can upgrade over it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import ROOT

COMMIT = "d3b335b"
_CHECKOUT = ROOT / "build/previous-release"
_INSTALLER = ROOT / f"build/Recreo-Setup-{COMMIT}.exe"


def previous_installer() -> Path:
    """Returns the path of the previous release's installer.

    RECREO_PREVIOUS_SETUP may name one. If not, the first call builds it from git, in some minutes.
    """
    if given := os.environ.get("RECREO_PREVIOUS_SETUP"):
        return Path(given).resolve(strict=True)
    if not _INSTALLER.exists():
        shutil.rmtree(_CHECKOUT, ignore_errors=True)
        _CHECKOUT.mkdir(parents=True)
        source = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=source, cwd=_CHECKOUT, check=True)
        subprocess.run([sys.executable, "scripts/build_windows.py"], cwd=_CHECKOUT, check=True)
        shutil.move(_CHECKOUT / "dist/Recreo-Setup.exe", _INSTALLER)
        shutil.rmtree(_CHECKOUT)
    return _INSTALLER
