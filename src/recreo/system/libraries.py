"""Finds the compiled libraries that are installed but cannot be loaded on this computer.

A library that was built for a newer processor kills the process that loads it, and Python cannot
catch that. So the libraries are loaded in a child process, `recreo doctor --load MODULE...`.
"""

import os
import signal
import subprocess
from importlib import import_module
from itertools import takewhile

from recreo.core.i18n import _
from recreo.core.program import command_line

COMPILED_MODULES = {
    "charset-normalizer": "charset_normalizer",
    "cryptography": "cryptography.hazmat.primitives.asymmetric.ed25519",
    "ijson": "ijson",
    "lxml": "lxml.etree",
    "numpy": "numpy",
    "pillow": "PIL.ImageFont",
    "psutil": "psutil",
    "pyb2d3": "pyb2d3",
    "pydantic": "pydantic_core",
    "pygame-ce": "pygame.mixer",
    "pypdfium2": "pypdfium2",
    "pyside6-essentials": "PySide6.QtWidgets",
    "scipy": "scipy.sparse.linalg",
    "shapely": "shapely",
    "soundfile": "soundfile",
    "sqlalchemy": "sqlalchemy",
    "zstandard": "zstandard",
}
"""For each package that has machine code, a module whose import runs that code."""

_LOADED, _FINISHED = "loaded:", "finished loading"
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)  # The second exit status is Windows'.


def loading_failures(packages: list[str]) -> dict[str, str]:
    """Loads each of these packages that has machine code. Returns why each failed one failed."""
    waiting = [package for package in packages if package in COMPILED_MODULES]
    failures = {}
    while waiting:
        child = _run_loader([COMPILED_MODULES[name] for name in waiting])
        # The child stops at the first failure, and a new one goes on with the packages after it.
        del waiting[: child.stdout.count(_LOADED)]
        if waiting:
            failures[waiting.pop(0)] = _describe_failure(child)
    return failures


def _run_loader(modules: list[str]) -> subprocess.CompletedProcess[str]:
    """Runs the child process that imports the modules, and returns its status and what it printed.

    It reads up to the child's last line, and not to the end of the pipe. A library may start a
    helper program that outlives the child, and that would keep the pipe open for ever.
    """
    with subprocess.Popen(
        [*command_line(), "doctor", *(f"--load={module}" for module in modules)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as child:
        printed = "".join(takewhile(lambda line: _FINISHED not in line, child.stdout or ()))
    return subprocess.CompletedProcess(modules, child.returncode, printed)


def load_modules(modules: list[str]) -> int:
    """Imports the modules in order and prints a line after each. Returns the exit status.

    This is the child process's side of `loading_failures`.
    """
    try:
        for module in modules:
            import_module(module)
            print(_LOADED, module, flush=True)
    except Exception as error:  # Libraries raise ImportError, OSError and RuntimeError here.
        print(f"\n{' '.join(str(error).split())}")
        return 1
    finally:
        print(_FINISHED, flush=True)
    return 0


def _describe_failure(child: subprocess.CompletedProcess[str]) -> str:
    if child.returncode in _ILLEGAL_INSTRUCTION:
        return _(
            "No funciona con el procesador de este equipo. Instala Recreo otra vez con "
            "Python 3.11 y las versiones de constraints.txt."
        )
    last_line = child.stdout.strip().rpartition("\n")[2]
    cause = last_line if last_line and _LOADED not in last_line else child.returncode
    return _("No se pudo cargar ({cause}). Instala Recreo otra vez.").format(cause=cause)
