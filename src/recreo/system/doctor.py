"""The checks of `recreo doctor`: versions, folders, libraries, sound and the databases' health.

They change no data, and run where Qt or any other library is missing or broken.
"""

import platform
import re
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile
from typing import Literal, NamedTuple

from recreo.core import backups
from recreo.core.database_files import DATABASE_FILES, DatabaseFile
from recreo.core.errors import RecreoError, too_new, writing
from recreo.core.files import MEGABYTE, data_folder, size_of
from recreo.core.i18n import _, format_number
from recreo.core.log import log_path
from recreo.core.program import portable_folder
from recreo.core.settings import load_settings
from recreo.core.voices import voice_for
from recreo.system.libraries import loading_failures

_LOW_DISK_SPACE = 50 * MEGABYTE
_PHYSICS_ENGINE, _SOUND_LIBRARY, _QT = "pyb2d3", "pygame-ce", "pyside6-essentials"


class Finding(NamedTuple):
    """One line of the doctor's report. Only an "error" means that Recreo cannot work here."""

    name: str
    status: Literal["ok", "warning", "error"]
    detail: str


def run_checks() -> dict[str, list[Finding]]:
    """Runs every check, and returns the findings under the translated title of their section."""
    of_the_system = list(_linux_libraries())
    # Qt would fail to load without those libraries, and installing Recreo again would not help.
    packages = _packages(loads_qt=all(finding.status != "error" for finding in of_the_system))
    return {
        _("Versiones"): [
            Finding("recreo", "ok", metadata.version("recreo")),
            Finding("python", "ok", platform.python_version()),
            Finding("sqlite", "ok", sqlite3.sqlite_version),
            Finding("system", "ok", platform.platform()),
        ],
        _("Rutas"): [
            Finding("program", "ok", str(portable_folder() or Path(__file__).parent.parent)),
            _data_folder(),
            Finding("log", "ok", str(log_path())),
        ],
        _("Bibliotecas"): [*packages.values(), *of_the_system],
        _("Sonido"): [_sound_device(packages[_SOUND_LIBRARY]), _voice()],
        _("Bases de datos"): list(map(_database, DATABASE_FILES)),
    }


def _data_folder() -> Finding:
    """Checks that the data folder, or its nearest existing parent, is writable and has room."""
    folder = data_folder().absolute()
    existing = next((path for path in (folder, *folder.parents) if size_of(path) is not None), None)
    if existing is None:  # On Windows, the whole drive may be missing.
        detail = _("No se encuentra la unidad de «{path}».").format(path=folder)
        return Finding("data", "error", detail)
    try:
        with writing(folder), TemporaryFile(dir=existing, buffering=0) as probe:
            probe.write(b"recreo")
    except RecreoError as error:
        return Finding("data", "error", str(error))
    free = shutil.disk_usage(existing).free
    detail = _("{path} ({free} MB libres)").format(path=folder, free=free // MEGABYTE)
    return Finding("data", "ok" if free > _LOW_DISK_SPACE else "warning", detail)


def _packages(*, loads_qt: bool) -> dict[str, Finding]:
    """Checks that each package which Recreo or its server needs is installed, and that it loads."""
    findings = {}
    for requirement in metadata.requires("recreo") or ():
        name = re.split(r"[^\w-]", requirement)[0]
        extra = "".join(re.findall(r"extra == .(\w+)", requirement))
        if extra in ("", "server"):
            findings[name] = _installed_version(name, is_for_server=bool(extra))
    installed = [name for name, finding in findings.items() if finding.status == "ok"]
    to_load = [name for name in installed if loads_qt or name != _QT]
    for name, cause in loading_failures(to_load).items():
        findings[name] = Finding(name, "error", cause)
    return findings


def _installed_version(name: str, *, is_for_server: bool) -> Finding:
    try:
        return Finding(name, "ok", metadata.version(name))
    except metadata.PackageNotFoundError:
        if is_for_server:
            return Finding(name, "warning", _("Falta: solo lo necesita el servidor."))
        if name == _PHYSICS_ENGINE:
            return Finding(name, "warning", _("Falta: sin él no se puede jugar Máquinas."))
        detail = _("Falta «{name}». Instala Recreo otra vez.").format(name=name)
        return Finding(name, "error", detail)


def _linux_libraries() -> Iterator[Finding]:
    """On Linux, checks for the system libraries that Qt needs, and for a font with emoji."""
    qt = find_spec("PySide6")
    if sys.platform != "linux" or not (qt and qt.origin):
        return
    plugin = Path(qt.origin).parent / "Qt/plugins/platforms/libqxcb.so"
    with suppress(OSError):
        if missing := sorted(set(re.findall(r"(\S+) => not found", _output("ldd", plugin)))):
            detail = _("Para abrir ventanas faltan: {names}.").format(names=", ".join(missing))
            yield Finding("system-libraries", "error", detail)
        else:
            yield Finding("system-libraries", "ok", _("Están todas."))
    with suppress(OSError):
        if not portable_folder() and not _output("fc-list", ":color=true"):
            detail = _("Sin fonts-noto-color-emoji, los emojis propios no se ven.")
            yield Finding("emoji", "warning", detail)


def _sound_device(sound_library: Finding) -> Finding:
    """Checks that a sound device opens, unless the library that opens it is missing or broken."""
    if sound_library.status != "ok":
        return Finding("sound", "warning", sound_library.detail)
    from recreo.ui.mixer import Mixer, NoSoundDevice

    try:
        with closing(Mixer()) as mixer:
            detail = _("Hay salida de sonido ({driver}).").format(driver=mixer.driver)
    except NoSoundDevice as error:
        detail = _("No hay salida de sonido ({cause}). Todo funciona, en silencio.")
        return Finding("sound", "warning", detail.format(cause=error))
    if load_settings().silenced:
        detail += " " + _("Este equipo está silenciado desde el área de docentes.")
    return Finding("sound", "ok", detail)


def _voice() -> Finding:
    """Checks that the computer has a Spanish voice, and that it can record a word."""
    if not (voice := voice_for("es")):
        detail = _("No hay una voz en español, así que no se leen las palabras ni hay dictado.")
        advice = (
            _("Instala libttspico-utils o espeak-ng.")
            if sys.platform == "linux"
            else _("Agrega una en los ajustes de idioma y voz del sistema.")
        )
        return Finding("voice", "warning", f"{detail} {advice}")
    try:
        voice.recording_of("Hola")
    except RecreoError as error:
        return Finding("voice", "warning", str(error))
    return Finding("voice", "ok", _("Lee las palabras {program}.").format(program=voice.program))


def _output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout


def _database(file: DatabaseFile) -> Finding:
    """Checks that a database is undamaged and not from a newer Recreo, and dates its backup."""
    name, path = file.name, file.path
    copy = backups.describe_latest(path)
    if backups.is_damaged(path):
        return Finding(name, "error", f"{backups.DamagedDatabase(path)} {copy}")
    if not (size := size_of(path)):
        return Finding(name, "ok", _("Aún no se ha usado."))
    try:
        with closing(sqlite3.connect(path, timeout=backups.LOCK_SECONDS)) as connection:
            version = file.version_in(connection)
    except sqlite3.Error as error:
        detail = _("No se pudo leer «{path}»: {cause}.").format(path=path, cause=error)
        return Finding(name, "error", detail)
    if version > file.newest_version:
        return Finding(name, "error", str(too_new(path)))
    detail = _("En buen estado: versión {version}, {size} MB.")
    megabytes = format_number(size / MEGABYTE, 2)
    return Finding(name, "ok", f"{detail.format(version=version, size=megabytes)} {copy}")
