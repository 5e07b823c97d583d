# PyInstaller's recipe for scripts/build_usb.py.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from licences import add_licences, frozen_parts

# Libraries import these if they happen to be there. Most come with the tests' tools.
UNUSED = """_pytest bs4 hypothesis mypy psycopg psycopg_binary pytest readline selenium setuptools
    tkinter trio wsproto""".split()
# Recreo uses pygame only for sound.
REST_OF_PYGAME = [f"pygame.{name}" for name in ("_freetype", "font", "imageext", "pypm")]
SERVER = ["fastapi", "jinja2", "psutil", "python-multipart", "segno", "uvicorn"]

analysis = Analysis(
    ["frozen_main.py"],
    # Commands and games are imported by name, and Alembic reads its revisions as source files.
    hiddenimports=[
        *collect_submodules("recreo"),
        *collect_submodules("reportlab.graphics.barcode"),  # It loads its kinds of code by name.
        "qtawesome",
    ],
    datas=[
        *collect_data_files("recreo", excludes=["**/*.po"]),
        *collect_data_files("recreo.core.migrations", include_py_files=True),
        *collect_data_files("recreo.server.migrations", include_py_files=True),
        # PDFs use these fonts on a computer that has neither Lato nor DejaVu.
        *collect_data_files("reportlab", includes=["fonts/Vera*", "fonts/*vera-license.txt"]),
        # For `recreo doctor`.
        *(each for name in ["recreo", *SERVER] for each in copy_metadata(name, recursive=True)),
    ],
    excludes=[*UNUSED, *REST_OF_PYGAME],
)
# Qt's bridge to GTK would mix this GTK with each computer's themes and modules.
# libmvec is a part of glibc, and must match the rest of the computer's glibc.
LEFT_OUT = re.compile("libq?(gtk|gdk|atk|atspi|cairo|pango|pixman|epoxy)|libmvec")
binaries = [each for each in analysis.binaries if not LEFT_OUT.search(each[0])]
# Babel brings a thousand locales, and Recreo speaks two.
OTHER_LOCALES = re.compile(r"locale-data.(?!(root|es|en)\.dat)\w+\.dat")
UNUSED_FONTS = re.compile("qtawesome/fonts/(?!materialdesignicons6)|pygame/freesansbold")
datas = [
    each
    for each in analysis.datas
    if not (OTHER_LOCALES.search(each[0]) or UNUSED_FONTS.search(each[0]))
]
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="recreo")
folder = COLLECT(program, binaries, datas, name="Recreo")

files = [source for _name, source, _kind in (*analysis.scripts, *analysis.pure, *binaries, *datas)]
libraries = [source for _name, source, kind in binaries if kind == "BINARY"]
add_licences(Path(folder.name, "licences"), frozen_parts(files, libraries))
