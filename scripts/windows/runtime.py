"""Assembles a Windows Python with Recreo and its libraries. It runs no Windows program."""

import shutil
import subprocess
import sys
from pathlib import Path

from environment import ROOT, program

VERSION = "3.11"
SITE = "Lib/site-packages"
# With a ._pth file beside it, Python ignores the computer's other Pythons and their variables.
# An "import site" line would undo that, by loading the user's own packages before ours.
_SEARCH_PATH = f"Lib\nDLLs\n{SITE}\n"
_UNUSED_OF_PYTHON = """DLLs/_t*.pyd DLLs/*_test.pyd DLLs/xx* DLLs/*.ico Lib/ensurepip Lib/idlelib
    Lib/lib2to3 Lib/pydoc_data Lib/site-packages Lib/test Lib/tkinter Lib/turtle* Lib/venv
    Lib/*/test Lib/*/tests"""
_UNUSED_OF_LIBRARIES = """bin **/*.pyi **/*.lib **/*.dll.a **/*.pxd **/*.pyx numpy/**/tests
    scipy/**/tests pygame/docs pygame/examples pyqtgraph/examples
    recreo/**/*.po */direct_url.json pygame/*font* pygame/_freetype*
    pygame/imageext* pygame/pypm* */tests"""
# Recreo uses only some parts of these libraries. Of the files that a key matches, the build keeps
# only those that match one of its patterns.
_ONLY = {
    "PySide6/*": """*.py plugins translations support msvcp* vcruntime* pyside6.abi3.dll
        Qt*Core.* Qt*Gui.* Qt*Widgets.* Qt*Svg.* Qt*OpenGL* Qt*Test.*""",
    "PySide6/plugins/*": "iconengines imageformats platforms styles",
    "PySide6/plugins/imageformats/*": "qgif* qico* qjpeg* qsvg* qwebp*",
    "PySide6/plugins/platforms/*": "qwindows* qoffscreen*",
    "PySide6/translations/*": "qtbase_es.qm qtbase_en.qm",
    "babel/locale-data/*": "root.dat es.dat en.dat LICENSE*",
    "pygame/*.dll": "SDL2.dll SDL2_mixer.dll",
    "qtawesome/fonts/*": "materialdesignicons6*",
    "scipy/*/": "_* linalg sparse",
}


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True, cwd=ROOT)


def fetch_conda(prefix: Path, *request: object) -> Path:
    """Creates a conda-forge environment in `prefix` from micromamba's arguments, and returns it."""
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", *options, "--prefix", prefix, *request)
    return prefix


def fetch_python(work: Path) -> Path:
    """Downloads the Windows Python that python.txt lists, and returns its conda environment."""
    locked = Path(__file__).with_name("python.txt")
    return fetch_conda(work / "conda", "--platform", "win-64", "--no-deps", "--file", locked)


def copy_python(conda: Path, target: Path) -> None:
    """Copies the interpreter and the needed parts of its standard library to `target`."""
    for folder in ("DLLs", "Lib"):
        shutil.copytree(conda / folder, target / folder)
    for pattern in ("python*.exe", "*.dll", "Library/bin/*.dll"):
        for path in conda.glob(pattern):
            shutil.copy(path, target)
    (target / f"python{VERSION.replace('.', '')}._pth").write_text(_SEARCH_PATH)
    _remove(target, _UNUSED_OF_PYTHON)


def install_recreo(target: Path) -> None:
    """Installs Recreo and the locked Windows wheels into the Python in `target`."""
    site = target / SITE
    platform = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION]
    options = ["--quiet", "--link-mode", "copy", "--reinstall-package", "recreo", *platform]
    locked = ["--only-binary", ":all:", "--no-binary", "recreo", "-c", "constraints.txt"]
    run(program("uv"), "pip", "install", *options, *locked, "--target", site, ".[server]")


def remove_unused(target: Path) -> None:
    """Deletes the parts of the installed libraries that Recreo never loads."""
    site = target / SITE
    _remove(site, _UNUSED_OF_LIBRARIES)
    for pattern, kept in _ONLY.items():
        for path in list(site.glob(pattern)):
            if not any(map(path.match, kept.split())):
                _delete(path)


def compile_modules(target: Path, work: Path) -> None:
    """Compiles every module to bytecode now, since pupils may have no permission to do so later.

    The bytecode is never checked against its source, because copying changes the sources' dates.
    """
    python = Path(sys.executable)
    if "{}.{}".format(*sys.version_info) != VERSION:
        python = fetch_conda(work / "compiler", f"python={VERSION}") / "bin/python"
    _remove(target, "**/__pycache__")
    options = ["-q", "-j0", "--invalidation-mode", "unchecked-hash", "-s", target]
    run(python, "-W", "ignore", "-m", "compileall", *options, target / "Lib")


def _remove(folder: Path, patterns: str) -> None:
    for pattern in patterns.split():
        for path in list(folder.glob(pattern)):
            _delete(path)


def _delete(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
