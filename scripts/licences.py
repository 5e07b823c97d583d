"""Writes a build's `licences` folder: the version and licence texts of each part that it ships."""

import json
import platform
import shutil
import subprocess
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

_COMMON = Path("/usr/share/common-licenses")
# Debian's notices refer to these texts instead of quoting them.
_COMMON_TEXTS = ("Apache-2.0", "CC0-1.0", "GPL-2", "GPL-3", "LGPL-2", "LGPL-2.1", "LGPL-3")
# These wheels carry only the terms of Qt's commercial licence. Recreo uses them under the LGPL.
_QT_WHEELS = ("PySide6_Essentials", "shiboken6")
# These wheels include other projects' libraries without their notices. Debian's packages of the
# same libraries have them.
_INCLUDED_LIBRARIES = {
    "PySide6_Essentials": "libqt6core6 libqt6svg6 libfreetype6 libharfbuzz0b libjpeg62-turbo "
    "libpcre2-16-0 libpng16-16 libwebp7",
    "pygame-ce": "libsdl2-2.0-0 libsdl2-mixer-2.0-0",
    "soundfile": "libflac12 libmp3lame0 libmpg123-0 libogg0 libopus0 libvorbis0a",
}
# The wheels for Linux include these as well.
_INCLUDED_ON_LINUX = {
    "PySide6_Essentials": "libicu72",
    "pygame-ce": "libasound2 libflac12 libfluidsynth3 libmpg123-0 libogg0 libopus0 libopusfile0 "
    "libsndfile1 libvorbis0a libwavpack1 libxmp4",
}
_HEAD = """Recreo includes the parts below. Each one's licence is in the folder with its name.
A text that refers to /usr/share/common-licenses means the file of that name beside this one.

Qt and PySide6 (source at qt.io), pygame-ce (pyga.me), libsndfile with LAME and mpg123
(libsndfile.github.io) and GEOS (libgeos.org) are under the LGPL. They are separate, unmodified
libraries, which you may replace. So are the other LGPL libraries that these parts' texts name.
The source of a part that comes from Debian is at sources.debian.org.
The icons are Material Design Icons (pictogrammers.com), under Apache-2.0.

"""


class Part(NamedTuple):
    """A package that a build ships. `texts` has the name and content of each licence file."""

    name: str
    version: str
    licence: str
    texts: list[tuple[str, bytes]]


def add_licences(folder: Path, parts: Iterable[Part]) -> None:
    """Creates the folder, with a subfolder for each part. It stops the build if one has no text."""
    folder.mkdir()
    for name in _COMMON_TEXTS:
        shutil.copy(_COMMON / name, folder / f"{name}.txt")
    lines = []
    for part in sorted(parts, key=lambda part: part.name.lower()):
        if not (part.texts or part.licence == "blessing"):  # SQLite is in the public domain.
            raise SystemExit(f"{part.name} has no licence text. Add one in {__file__}.")
        for number, (name, text) in enumerate(part.texts, 1):
            (folder / part.name).mkdir(exist_ok=True)
            (folder / part.name / f"{number}-{name}").write_bytes(text)
        lines.append(f"{part.name} {part.version}  {part.licence}".strip() + "\n")
    (folder / "README.txt").write_text(_HEAD + "".join(lines), encoding="utf-8")


def conda_parts(prefix: Path) -> Iterator[Part]:
    """Yields the packages of a conda environment, except pip, which the build leaves out."""
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        if record["name"] != "pip":
            texts = _read(Path(record["extracted_package_dir"], "info/licenses").rglob("*"))
            yield Part(record["name"], record["version"], record["license"], texts)


def frozen_parts(files: Iterable[str], libraries: Iterable[str]) -> Iterator[Part]:
    """Yields Python, and the wheels and Debian packages from which PyInstaller takes files.

    Both arguments hold the originals' paths: `libraries` those of shared libraries, and `files`
    those of modules and data.
    """
    text = _read([Path(sysconfig.get_path("stdlib"), "LICENSE.txt")])
    yield Part("python", platform.python_version(), "Python-2.0", text)
    unclaimed = {Path(path) for path in libraries if not Path(path).name.startswith("libpython")}
    shipped = unclaimed | set(map(Path, files))
    for wheel in metadata.distributions(path=[sysconfig.get_path("purelib")]):
        if own := shipped.intersection(Path(file.locate()) for file in wheel.files or []):
            unclaimed -= own
            yield wheel_part(wheel)
    for package in {_debian_package_of(library) for library in unclaimed}:
        query = ["dpkg-query", "--show", "--showformat=${Package} ${Version}", package]
        name, version = subprocess.check_output(query, text=True).split()
        yield Part(name, version, "(from Debian)", debian_notices([name]))


def _debian_package_of(library: Path) -> str:
    # dpkg may know the file under /lib or under /usr/lib, which are the same folder.
    pattern = f"*/{library.parent.name}/{library.name}"
    found = subprocess.run(["dpkg", "--search", pattern], capture_output=True, text=True)
    if found.returncode != 0:
        raise SystemExit(f"{library} has no licence text: no wheel or Debian package holds it.")
    return found.stdout.splitlines()[-1].partition(": ")[0]


def wheel_part(wheel: metadata.Distribution) -> Part:
    """Describes an installed wheel. Call it before removing any of the wheel's files."""
    fields = wheel.metadata
    classifiers = [line for line in fields.get_all("Classifier", []) if "License ::" in line]
    licence = (
        fields.get("License-Expression")
        or ", ".join(line.rpartition(":: ")[2] for line in classifiers)
        or fields.get("License", "").partition("\n")[0]
    )
    texts = _read(Path(file.locate()) for file in wheel.files or [] if _is_licence(str(file)))
    if wheel.name in _QT_WHEELS:
        licence, texts = "LGPL-3.0-only", _read([_COMMON / "LGPL-3", _COMMON / "GPL-3"])
    included = _INCLUDED_LIBRARIES.get(wheel.name, "").split()
    if "manylinux" in (wheel.read_text("WHEEL") or ""):
        included += _INCLUDED_ON_LINUX.get(wheel.name, "").split()
    return Part(wheel.name, wheel.version, licence, texts + debian_notices(included))


def debian_notices(packages: list[str]) -> list[tuple[str, bytes]]:
    """Returns the copyright file of each Debian package. It downloads those not installed."""
    notices = []
    for package in packages:
        path = Path("usr/share/doc", package, "copyright")
        with TemporaryDirectory() as folder:
            root = Path("/")
            if not (root / path).exists():
                root = Path(folder)
                root.chmod(0o777)  # apt downloads as a user of its own.
                subprocess.run(["apt-get", "-qq", "download", package], cwd=root, check=True)
                subprocess.run(["dpkg-deb", "-x", *root.glob("*.deb"), root], check=True)
            notices.append((f"{package}.txt", (root / path).read_bytes()))
    return notices


def _read(paths: Iterable[Path]) -> list[tuple[str, bytes]]:
    return [(path.name, path.read_bytes()) for path in sorted(paths) if path.is_file()]


def _is_licence(path: str) -> bool:
    words = ("licen", "copying", "notice", "lgpl")
    return any(word in path.lower() for word in words) and ".py" not in path
