"""What stands beside the program in the builds that carry their own Python."""

from __future__ import annotations

import shutil
import subprocess
import sys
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
    shutil.copy(ROOT / "LICENSE", folder)
    shutil.copytree(ROOT / "docs", folder / "docs", ignore=shutil.ignore_patterns("*.py", "__*"))
    guide = [ROOT / "scripts/render_guide.py", folder / "LEEME.html"]
    subprocess.run([environment.program("python"), *guide], check=True)


def add_fonts(folder: Path, packages: list[str]) -> None:
    target = folder / "fonts"
    for package in packages:
        licence = Path("/usr/share/doc", package, "copyright")
        fonts = [Path("/usr/share/fonts/truetype", name) for name in FONTS[package]]
        if all(each.exists() for each in (licence, *fonts)):
            target.mkdir(exist_ok=True)
            shutil.copyfile(licence, target / f"{package}.txt")
            for font in fonts:
                shutil.copy(font, target)
        elif sys.platform == "linux":
            print(f"{package} is not installed: the build will use each computer's own fonts.")
