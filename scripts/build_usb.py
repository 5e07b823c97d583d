"""Builds dist/Recreo, which runs with no Python and no network: python3 scripts/build_usb.py

It runs on the system on which it is built. To test it:
RECREO_PROGRAM=$PWD/dist/Recreo/recreo python3 scripts/test.py -k "e2e or server"
"""

import shutil
import subprocess
import sys
from pathlib import Path

import environment
from environment import ROOT

WORK = ROOT / "build/usb"
FOLDER = ROOT / "dist/Recreo"
# These Debian packages' licences let the fonts travel with their copyright files.
FONTS = {
    "fonts-lato": ["lato/Lato-Regular.ttf", "lato/Lato-Bold.ttf"],
    "fonts-quicksand": ["quicksand/Quicksand-Regular.ttf", "quicksand/Quicksand-Bold.ttf"],
    "fonts-noto-color-emoji": ["noto/NotoColorEmoji.ttf"],
    "fonts-dejavu-core": ["dejavu/DejaVuSans.ttf", "dejavu/DejaVuSansMono-Bold.ttf"],
}


def links_to_libraries(folder: str, names: list[str]) -> list[str]:
    """Lists the links to leave out: a stick cannot hold them, and Linux needs none of them."""
    return [name for name in names if sys.platform == "linux" and Path(folder, name).is_symlink()]


def add_fonts() -> None:
    target = FOLDER / "fonts"
    for package, names in FONTS.items():
        licence = Path("/usr/share/doc", package, "copyright")
        fonts = [Path("/usr/share/fonts/truetype", name) for name in names]
        if all(each.exists() for each in (licence, *fonts)):
            target.mkdir(exist_ok=True)
            shutil.copyfile(licence, target / f"{package}.txt")
            for font in fonts:
                shutil.copy(font, target)
        elif sys.platform == "linux":
            print(f"{package} is not installed: the stick will use each computer's own fonts.")


if __name__ == "__main__":
    if any((FOLDER / "datos").glob("*")):
        sys.exit(f"{FOLDER / 'datos'} holds data. Move it away first.")
    environment.prepare(for_tests=False)
    environment.install("usb")
    paths = ["--workpath", WORK / "work", "--distpath", WORK, ROOT / "scripts/recreo.spec"]
    subprocess.run([environment.program("pyinstaller"), "--noconfirm", *paths], check=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    shutil.copytree(WORK / "Recreo", FOLDER, ignore=links_to_libraries)
    shutil.copy(ROOT / "LICENSE", FOLDER)
    shutil.copytree(ROOT / "docs", FOLDER / "docs", ignore=shutil.ignore_patterns("*.py", "__*"))
    guide = [ROOT / "scripts/render_guide.py", FOLDER / "LEEME.html"]
    subprocess.run([environment.program("python"), *guide], check=True)
    add_fonts()
    print(f"Copy {FOLDER} to the stick.")
