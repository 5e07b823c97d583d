# PyInstaller's recipe for scripts/build_usb.py.
import re

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

SERVER = ["fastapi", "jinja2", "psutil", "segno", "uvicorn"]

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
        # For `recreo doctor`, and for the libraries' licences.
        *(each for name in ["recreo", *SERVER] for each in copy_metadata(name, recursive=True)),
    ],
    # The tests' tools, which libraries import if they happen to be there.
    excludes=["hypothesis", "mypy", "pytest", "selenium", "setuptools", "tkinter"],
)
# Qt's bridge to GTK would mix this GTK with each computer's themes and modules.
GTK = re.compile("libq?(gtk|gdk|atk|atspi|cairo|pango|pixman|epoxy)")
binaries = [each for each in analysis.binaries if not GTK.search(each[0])]
# Babel brings a thousand locales, and Recreo speaks two.
OTHER_LOCALES = re.compile(r"locale-data.(?!(root|es|en)\.dat)\w+\.dat")
datas = [each for each in analysis.datas if not OTHER_LOCALES.search(each[0])]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="recreo",
    hide_console="hide-early",  # on Windows, unless it was started from one
)
COLLECT(program, binaries, datas, name="Recreo")
