"""Creates .venv and keeps it up to date, with the standard library alone.

It runs before gettext catalogues exist, so it speaks Spanish. It writes only to standard error,
so that the first `run.py ... --json` still prints nothing but JSON.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def program(name: str) -> str:
    return str(VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name)


def prepare(*, for_tests: bool) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what tells an older Python's user
        sys.exit("Recreo necesita Python 3.11 o posterior.")
    system_packages.install_missing(for_tests=for_tests)
    recipe = _recipe()
    stamps = [VENV / "installed-for-run", *([VENV / "installed-for-tests"] if for_tests else [])]
    if Path(program("python")).exists() and all(_holds(stamp, recipe) for stamp in stamps):
        return
    print("Preparando Recreo. Solo esta vez hace falta conexión a internet…", file=sys.stderr)
    if not _venv_works():
        _run(sys.executable, "-m", "venv", "--clear", str(VENV))
    install("test" if for_tests else "server")
    # pip compiles what it copies, but not an editable package; pupils may be unable to later.
    _run(program("python"), "-m", "compileall", "-q", "src")
    for stamp in stamps:
        stamp.write_text(recipe)


def install(extra: str) -> None:
    _run(
        program("python"),
        "-m",
        "pip",
        "install",
        "-q",
        "-c",
        "constraints.txt",
        "-e",
        f".[{extra}]",
    )


def _recipe() -> str:
    """Returns a hash that changes when the installation must be redone, as after a move."""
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
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) != 0:
        sys.exit(
            f"No se pudo preparar Recreo: falló «{' '.join(command)}».\n"
            "Revisa el mensaje de arriba y la conexión, y repite la orden."
        )
