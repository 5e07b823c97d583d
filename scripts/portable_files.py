"""Copies the docs and the fonts that the Windows and USB builds ship beside the program."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path

import environment
from environment import ROOT

# These Debian packages' licences let the fonts travel with their copyright files.
FONTS = {
    "fonts-lato": ["lato/Lato-Regular.ttf", "lato/Lato-Bold.ttf"],
    "fonts-quicksand": ["quicksand/Quicksand-Regular.ttf", "quicksand/Quicksand-Bold.ttf"],
    "fonts-noto-color-emoji": ["noto/NotoColorEmoji.ttf"],
    "fonts-dejavu-core": ["dejavu/DejaVuSans.ttf", "dejavu/DejaVuSansMono-Bold.ttf"],
}


def add_docs(folder: Path) -> None:
    """Copies the licence and the docs to a build's folder, with the Spanish guide as LEEME.html."""
    shutil.copy(ROOT / "LICENSE", folder)
    shutil.copytree(ROOT / "docs", folder / "docs", ignore=shutil.ignore_patterns("*.py", "__*"))
    guide = [ROOT / "scripts/render_guide.py", folder / "LEEME.html"]
    subprocess.run([environment.program("python"), *guide], check=True)


def add_fonts(folder: Path, packages: list[str]) -> None:
    """Copies these Debian packages' fonts and copyright files to a build's `fonts` folder."""
    target = folder / "fonts"
    for package in packages:
        licence = Path("/usr/share/doc", package, "copyright")
        fonts = [Path("/usr/share/fonts/truetype", name) for name in FONTS[package]]
        if all(path.exists() for path in (licence, *fonts)):
            target.mkdir(exist_ok=True)
            shutil.copyfile(licence, target / f"{package}.txt")
            for font in fonts:
                shutil.copy(font, target)
        else:
            print(f"{package} is not installed: the build will use each computer's own fonts.")
