"""Gathers the version and the licence of all that the build carries."""

import json
import shutil
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

# Some wheels, such as Qt's, name their licence and do not carry it.
_COMMON = [Path("/usr/share/common-licenses", name) for name in ("Apache-2.0", "GPL-3", "LGPL-3")]
_HEAD = """Recreo carries the parts below. Each one's licence is in the folder of its name, or
beside this file. Qt is under the LGPL, as libraries that can be replaced, with its source at qt.io.

"""


class Part(NamedTuple):
    name: str
    version: str
    licence: str
    texts: list[Path]


def add_licences(folder: Path, conda: Path, site: Path) -> None:
    parts = sorted([*_conda_parts(conda), *_wheels(site)], key=lambda part: part.name.lower())
    folder.mkdir()
    for text in _COMMON:
        shutil.copy(text, folder / f"{text.name}.txt")
    for part in parts:
        if not (part.licence or part.texts):
            raise SystemExit(f"{part.name} states no licence.")
        for number, text in enumerate(part.texts, 1):
            (folder / part.name).mkdir(exist_ok=True)
            shutil.copyfile(text, folder / part.name / f"{number}-{text.name}")
    lines = (f"{part.name} {part.version}  {part.licence}".strip() + "\n" for part in parts)
    (folder / "README.txt").write_text(_HEAD + "".join(lines), encoding="utf-8")


def _conda_parts(conda: Path) -> Iterator[Part]:
    for path in conda.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        if record["name"] == "pip":  # It comes with every Python, and the build leaves it out.
            continue
        texts = Path(record["extracted_package_dir"], "info/licenses").rglob("*")
        yield Part(
            record["name"],
            record["version"],
            record["license"],
            sorted(filter(Path.is_file, texts)),
        )


def _wheels(site: Path) -> Iterator[Part]:
    for wheel in metadata.distributions(path=[str(site)]):
        fields = wheel.metadata
        classifiers = [each for each in fields.get_all("Classifier", []) if "License ::" in each]
        named = (
            fields.get("License-Expression")
            or ", ".join(each.rpartition(":: ")[2] for each in classifiers)
            or fields.get("License", "").partition("\n")[0]
        )
        files = (site / file for file in wheel.files or [] if _is_licence(str(file).lower()))
        yield Part(wheel.name, wheel.version, named, sorted(filter(Path.is_file, files)))


def _is_licence(path: str) -> bool:
    return any(word in path for word in ("licen", "copying", "notice")) and ".py" not in path
