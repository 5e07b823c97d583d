"""A Python for Windows with Recreo and its libraries, put together without running it."""

import shutil
import subprocess
import sys
from pathlib import Path

from environment import ROOT, program

VERSION = "3.11"
SITE = "Lib/site-packages"
# With this file beside it, Python ignores the computer's other Pythons and their variables.
_SEARCH_PATH = "Lib\nDLLs\nimport site\n"
_UNUSED_OF_PYTHON = """DLLs/_t*.pyd DLLs/*_test.pyd DLLs/xx* DLLs/*.ico Lib/ensurepip Lib/idlelib
    Lib/lib2to3 Lib/pydoc_data Lib/site-packages Lib/test Lib/tkinter Lib/turtle* Lib/venv"""
_UNUSED_OF_LIBRARIES = """bin **/*.pyi **/*.lib **/*.dll.a **/*.pxd **/*.pyx numpy/**/tests
    scipy/**/tests pygame/docs pygame/examples pygame/tests pyqtgraph/examples shapely/tests
    recreo/**/*.po */direct_url.json"""
# Recreo uses only some parts of these. Each glob loses all that the patterns beside it do not keep.
_ONLY = {
    "PySide6/*": """*.py plugins translations support msvcp* vcruntime* pyside6.abi3.dll
        Qt*Core.* Qt*Gui.* Qt*Widgets.* Qt*Svg.* Qt*OpenGL* Qt*Test.*""",
    "PySide6/plugins/*": "iconengines imageformats platforms styles",
    "PySide6/plugins/imageformats/*": "qgif* qico* qjpeg* qsvg* qwebp*",
    "PySide6/plugins/platforms/*": "qwindows* qoffscreen*",
    "PySide6/translations/*": "qtbase_es.qm qtbase_en.qm",
    "babel/locale-data/*": "root.dat es.dat en.dat LICENSE*",
    "qtawesome/fonts/*": "materialdesignicons6*",
    "scipy/*/": "_* linalg sparse",
}


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True, cwd=ROOT)


def fetch_conda(prefix: Path, *request: object) -> Path:
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", *options, "--prefix", prefix, *request)
    return prefix


def fetch_python(work: Path) -> Path:
    locked = Path(__file__).with_name("python.txt")
    return fetch_conda(work / "conda", "--platform", "win-64", "--no-deps", "--file", locked)


def copy_python(conda: Path, target: Path) -> None:
    for folder in ("DLLs", "Lib"):
        shutil.copytree(conda / folder, target / folder)
    for pattern in ("python*.exe", "*.dll", "Library/bin/*.dll"):
        for path in conda.glob(pattern):
            shutil.copy(path, target)
    (target / f"python{VERSION.replace('.', '')}._pth").write_text(_SEARCH_PATH)
    _remove(target, _UNUSED_OF_PYTHON)


def install_recreo(target: Path) -> None:
    site = target / SITE
    platform = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION]
    options = ["--quiet", "--link-mode", "copy", "--reinstall-package", "recreo", *platform]
    locked = ["--only-binary", ":all:", "--no-binary", "recreo", "-c", "constraints.txt"]
    run(program("uv"), "pip", "install", *options, *locked, "--target", site, ".[server]")
    _remove(site, _UNUSED_OF_LIBRARIES)
    for pattern, kept in _ONLY.items():
        for path in list(site.glob(pattern)):
            if not any(map(path.match, kept.split())):
                _delete(path)


def compile_modules(target: Path, work: Path) -> None:
    """Pupils may be unable to write the bytecode later, and copying changes the sources' dates."""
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
