"""Assembles the Windows program folder, and packs it as an installer and as a zip."""

import shutil
import sys
from importlib import metadata
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import distlib
from environment import ROOT
from licences import add_licences, conda_parts, wheel_part
from PIL import Image
from portable_files import add_docs, add_fonts
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from recreo.core.chosen_folder import POINTER_FILE
from recreo.core.program import APPLICATION_ID
from recreo.ui.theme import LIGHT
from windows import runtime

WORK = ROOT / "build/windows"
FOLDER = WORK / "Recreo"
PYTHON = FOLDER / "recreo-python"  # core/program.py knows this name.
SETUP = ROOT / "dist/Recreo-Setup.exe"
ZIP = ROOT / "dist/Recreo-Windows.zip"
ICON = WORK / "recreo.ico"
MAX_MEGABYTES = 120
# Qt cannot draw Noto's emoji font on Windows, so it is left out.
FONTS = ["fonts-lato", "fonts-quicksand", "fonts-dejavu-core"]


def make_pictures() -> None:
    """Makes the icon, and the strip at the side of the installer's first and last pages."""
    reader = QImageReader(str(ROOT / "src/recreo/ui/icon.svg"))
    reader.setScaledSize(QSize(256, 256))
    reader.read().save(str(ICON.with_suffix(".png")))
    icon = Image.open(ICON.with_suffix(".png"))
    icon.save(ICON, bitmap_format="bmp")
    side = Image.new("RGB", (328, 628), LIGHT.background)
    side.paste(icon, (36, 150), icon)
    side.resize((164, 314), Image.Resampling.LANCZOS).save(WORK / "side.bmp")


def make_terminal_program() -> None:
    """Writes recreo-terminal.exe as pip would: a launcher, Python's path and a zipped script."""
    script = BytesIO()
    with ZipFile(script, "w") as archive:
        archive.writestr(
            "__main__.py", "from recreo.__main__ import main; raise SystemExit(main())"
        )
    launcher = Path(distlib.__file__).with_name("t64.exe").read_bytes()
    python = f"#!<launcher_dir>\\{PYTHON.name}\\python.exe\n".encode()
    (FOLDER / "recreo-terminal.exe").write_bytes(launcher + python + script.getvalue())


def compile_nsis(script: str, out: Path) -> None:
    """Compiles one of the .nsi scripts beside this file into the program `out`."""
    values = {"FOLDER": FOLDER, "ICON": ICON, "OUT": out, "VERSION": metadata.version("recreo")}
    values |= {"APPLICATION_ID": APPLICATION_ID, "POINTER_FILE": POINTER_FILE}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    source = Path(__file__).with_name(script)
    runtime.run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, source)


def make_folder() -> None:
    """Assembles the folder that the installer and the zip both hold."""
    shutil.rmtree(WORK, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    conda = runtime.fetch_python(WORK)
    runtime.copy_python(conda, PYTHON)
    runtime.install_recreo(PYTHON)
    wheels = metadata.distributions(path=[str(PYTHON / runtime.SITE)])
    add_licences(FOLDER / "licences", [*conda_parts(conda), *map(wheel_part, wheels)])
    runtime.remove_unused(PYTHON)
    runtime.compile_modules(PYTHON, WORK)
    add_docs(FOLDER)
    add_fonts(FOLDER, FONTS)
    make_pictures()
    make_terminal_program()
    compile_nsis("launcher.nsi", FOLDER / "Recreo.exe")


if __name__ == "__main__":
    make_folder()
    SETUP.parent.mkdir(exist_ok=True)
    shutil.make_archive(str(ZIP.with_suffix("")), "zip", WORK, FOLDER.name)
    compile_nsis("installer.nsi", SETUP)
    for path in (SETUP, ZIP):
        print(f"{path}: {path.stat().st_size / 1e6:.0f} MB")
    if SETUP.stat().st_size > MAX_MEGABYTES * 1e6:
        sys.exit(f"The installer is past its limit of {MAX_MEGABYTES} MB.")
