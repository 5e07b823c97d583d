"""Creates .venv and keeps it up to date, with the standard library alone.

It writes only to standard error, so that the first `run.py ... --json` prints nothing but JSON.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

import system_packages
from setup_causes import this_computer, why_pip_failed, why_unsupported
from setup_language import in_language

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def program(name: str) -> str:
    """Returns the path of a program in .venv, such as "python" or "pytest"."""
    return str(VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name)


def prepare(*, for_tests: bool) -> None:
    """Installs the system packages and creates .venv, unless they are already up to date.

    It exits with a message if this computer cannot run Recreo, or if pip fails.
    """
    recipe = _recipe()
    stamps = [VENV / "installed-for-run", *([VENV / "installed-for-tests"] if for_tests else [])]
    is_ready = Path(program("python")).exists() and all(_holds(stamp, recipe) for stamp in stamps)
    cause = None if is_ready else why_unsupported(this_computer())
    if cause:
        sys.exit(cause)
    system_packages.install_missing(for_tests=for_tests)
    if is_ready:
        return
    notice = in_language(
        "Preparando Recreo. Solo esta vez hace falta conexión a internet…",
        "Setting Recreo up. It needs the internet only this once…",
    )
    print(notice, file=sys.stderr)
    if not _venv_works():
        _run(sys.executable, "-m", "venv", "--clear", str(VENV))
    install("test" if for_tests else "server")
    # pip compiles what it copies, but not an editable package; pupils may be unable to later.
    _run(program("python"), "-m", "compileall", "-q", "src")
    for stamp in stamps:
        stamp.write_text(recipe)


def install(extra: str) -> None:
    """Installs Recreo in .venv as an editable package, with one extra, at the locked versions."""
    _run(program("python"), *f"-m pip install -q -c constraints.txt -e .[{extra}]".split())
    make_source_path_relative(ROOT, VENV)


def make_source_path_relative(root: Path, venv: Path) -> None:
    """Rewrites the editable installation's .pth file with a relative path to the source.

    Python 3.11 reads that file in the locale's encoding, so an absolute path with an accent, as in
    a user's name, may not be found.
    """
    for pattern in ("Lib/site-packages/*recreo.pth", "lib/*/site-packages/*recreo.pth"):
        for path in venv.glob(pattern):
            path.write_text(os.path.relpath(root / "src", path.parent))


def _recipe() -> str:
    """Returns a hash of the checkout's path, its dependencies and its translations.

    When the hash changes, .venv must be installed again.
    """
    digest = hashlib.sha256(os.fsencode(ROOT))
    catalogues = sorted((ROOT / "src/recreo/locale").rglob("*.po"))
    for path in [ROOT / "pyproject.toml", ROOT / "constraints.txt", *catalogues]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _holds(stamp: Path, recipe: str) -> bool:
    return stamp.exists() and stamp.read_text() == recipe


def _venv_works() -> bool:
    # pip's launcher has the environment's path written in it, so it fails after a move.
    try:
        return subprocess.run([program("pip"), "--version"], capture_output=True).returncode == 0
    except OSError:
        return False


def _run(*command: str) -> None:
    """Runs a step of set-up. If the step fails, it exits with a message that names the cause."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, cwd=ROOT, errors="replace", **streams)
    print(done.stdout, end="", file=sys.stderr)
    if done.returncode != 0:
        failed = in_language("No se pudo preparar Recreo.", "Recreo could not be set up.")
        sys.exit(f"{failed} {why_pip_failed(done.stdout)}")
