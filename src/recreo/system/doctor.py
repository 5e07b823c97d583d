"""What is installed, what is missing, and how the data is. It changes nothing and needs no Qt."""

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

_LOW_DISK_SPACE = 50 * MEGABYTE
_PHYSICS_ENGINE = "pyb2d3"  # The other games run without it.


class Finding(NamedTuple):
    name: str
    status: Literal["ok", "warning", "error"]
    detail: str


def run_checks() -> dict[str, list[Finding]]:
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
        _("Bibliotecas"): [*_packages(), *_linux_libraries()],
        _("Sonido"): [_sound_device(), _voice()],
        _("Bases de datos"): list(map(_database, DATABASE_FILES)),
    }


def _data_folder() -> Finding:
    folder = data_folder().absolute()
    existing = next(each for each in (folder, *folder.parents) if size_of(each) is not None)
    try:
        with writing(folder), TemporaryFile(dir=existing, buffering=0) as probe:
            probe.write(b"recreo")
    except RecreoError as error:
        return Finding("data", "error", str(error))
    free = shutil.disk_usage(existing).free
    detail = _("{path} ({free} MB libres)").format(path=folder, free=free // MEGABYTE)
    return Finding("data", "ok" if free > _LOW_DISK_SPACE else "warning", detail)


def _packages() -> Iterator[Finding]:
    for requirement in metadata.requires("recreo") or ():
        name = re.split(r"[^\w-]", requirement)[0]
        extra = "".join(re.findall(r"extra == .(\w+)", requirement))
        if extra not in ("", "server"):
            continue
        try:
            yield Finding(name, "ok", metadata.version(name))
        except metadata.PackageNotFoundError:
            if extra:
                yield Finding(name, "warning", _("Falta: solo lo necesita el servidor."))
            elif name == _PHYSICS_ENGINE:
                yield Finding(name, "warning", _("Falta: sin él no se puede jugar Máquinas."))
            else:
                detail = _("Falta «{name}». Instala Recreo otra vez.").format(name=name)
                yield Finding(name, "error", detail)


def _linux_libraries() -> Iterator[Finding]:
    """Checks Qt's libraries and the emoji font. Windows and macOS come with both."""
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
            detail = _("Sin fonts-noto-color-emoji, las palabras no tienen dibujo.")
            yield Finding("emoji", "warning", detail)


def _sound_device() -> Finding:
    try:
        from recreo.ui.mixer import Mixer, NoSoundDevice
    except ImportError:
        return Finding(
            "sound",
            "warning",
            _("Falta «{name}». Instala Recreo otra vez.").format(name="pygame-ce"),
        )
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
