"""Reads and writes .recreo files, which carry assignments, results or backups between computers.

Such a file is a ZIP with a manifest, its teacher's signatures, and a member for each batch of
database rows. The manifest has every batch's hash, so its signature covers the whole file.
"""

import hashlib
import json
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field, TypeAdapter

from recreo.core.archives import ZIP_ERRORS
from recreo.core.edits import Row
from recreo.core.errors import RecreoError, newer_format, opening, reading
from recreo.core.files import MEGABYTE, atomic_file, check_size
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.core.replicated_table import ReplicatedTable
from recreo.replication import old_files
from recreo.replication.catalogue import FORMAT, TABLES
from recreo.replication.intake import Sender
from recreo.replication.pages import MAX_PAGE_SIZE, Page
from recreo.replication.school import MOST_KEYS, HexKey, signatures_for, signers_of

SUFFIX = ".recreo"
MAX_SIZE = 500 * MEGABYTE  # This limit is on the unpacked size.
ROWS_AT_ONCE = 5000

_MANIFEST, _SIGNATURES = "manifest.json", "signatures.json"
_MAX_INDEX_SIZE = 2 * MEGABYTE  # This limits those two members. A page adds 130 bytes.
_DAMAGE = (*ZIP_ERRORS, *old_files.DAMAGE, KeyError, TypeError, OverflowError)
_SIGNED = TypeAdapter(dict[HexKey, str])


class Kind(StrEnum):
    HANDOUT = "handout"  # It has what some pupils may read.
    RESULTS = "results"  # It has what pupils did on one computer.
    THEMES = "themes"  # It has questions and their media, for a colleague.
    BACKUP = "backup"  # It has everything.


class _Entry(BaseModel):
    table: str
    sha256: str
    sender: Sender = Sender.PUPIL  # Only a merge's own scratch file is believed about this.


class _Manifest(BaseModel):
    format: int = Field(default=FORMAT, gt=old_files.LAST_FORMAT)
    kind: Kind
    keys: list[HexKey] = Field(default=[], max_length=MOST_KEYS)  # Only a backup has them.
    inventory: list[str] = Field(default=[], fail_fast=True)  # A handout's: see `old_rows.py`.
    pages: list[_Entry] = Field(default=[], fail_fast=True)


class Rows(NamedTuple):
    table: ReplicatedTable
    rows: Sequence[Row]
    sender: Sender = Sender.PUPIL


@contextmanager
def writing_archive(
    path: Path, kind: Kind, keys: Sequence[str] = (), inventory: Sequence[str] = ()
) -> Iterator[Callable[[Rows], None]]:
    """Writes a .recreo file, and gives the block a function that adds a page of rows to it.

    The file is signed with `keys`, and a backup also contains them. It appears whole when the block
    ends, or not at all.
    """
    secrets = list(keys) if kind is Kind.BACKUP else []
    manifest = _Manifest(kind=kind, keys=secrets, inventory=list(inventory))
    size = 0
    with atomic_file(path) as file, zipfile.ZipFile(file, "w") as archive:

        def add(page: Rows) -> None:
            nonlocal size
            data = Page.of(page.table, page.rows).model_dump_json().encode()
            check_size(path.name, size := size + len(data), MAX_SIZE)
            _write_member(archive, path, f"pages/{len(manifest.pages)}.json", data)
            digest = hashlib.sha256(data).hexdigest()
            manifest.pages.append(_Entry(table=page.table.name, sha256=digest, sender=page.sender))

        yield add
        text = manifest.model_dump_json().encode()
        _write_member(archive, path, _MANIFEST, text)
        _write_member(archive, path, _SIGNATURES, json.dumps(signatures_for(text, keys)).encode())


def _write_member(archive: zipfile.ZipFile, path: Path, name: str, data: bytes) -> None:
    """Adds a member to the ZIP, with no date.

    ZIP refuses years before 1980, which is where the clock of a computer with a dead battery may
    be.
    """
    _check_member(path, name, len(data))
    archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=1)


def _check_member(path: Path, name: str, size: int) -> None:
    check_size(path.name, size, MAX_PAGE_SIZE if name.startswith("pages/") else _MAX_INDEX_SIZE)


class Archive:
    """Reads a .recreo file, which carries assignments, results or a backup between computers.

    It reads every version of the format. A file from before version 4 has no `kind`, `keys` or
    `signers`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.kind: Kind | None = None
        self.keys: list[str] = []
        self.signers: set[str] = set()
        self.inventory: list[str] = []
        with reading(path), path.open("rb") as file, opening(path), _refusing_damage():
            check_size(path.name, path.stat().st_size, MAX_SIZE)
            if file.read(2) == b"PK":
                with zipfile.ZipFile(file) as archive:
                    self._read_manifest(archive)

    def _read_manifest(self, archive: zipfile.ZipFile) -> None:
        check_size(self.path.name, sum(member.file_size for member in archive.infolist()), MAX_SIZE)
        text = self._member(archive, _MANIFEST)
        if json.loads(text)["format"] > FORMAT:
            raise newer_format()
        manifest = _Manifest.model_validate_json(text)
        signatures = _SIGNED.validate_json(self._member(archive, _SIGNATURES))
        if len(signatures) > MOST_KEYS:
            raise ValueError(len(signatures))
        self.kind, self.keys, self._entries = manifest.kind, manifest.keys, manifest.pages
        self.signers, self.inventory = signers_of(text, signatures), manifest.inventory

    def pages(self, report: Report = unreported) -> Iterator[Rows]:
        """Yields the file's rows a page at a time, checked and converted to the present format.

        Raises RecreoError, naming the file, at the first row that is not valid.
        """
        path = self.path
        with reading(path), path.open("rb") as file, opening(path), _refusing_damage():
            if self.kind is None:
                for page in old_files.OldFile(file, path.name, MAX_SIZE).pages():
                    report(file.tell() / path.stat().st_size)
                    yield Rows(TABLES[page.table], page.read())
                return
            order = list(TABLES)
            entries = sorted(enumerate(self._entries), key=lambda pair: order.index(pair[1].table))
            with zipfile.ZipFile(file) as archive:
                for done, (number, entry) in enumerate(entries):
                    report(done / len(entries))
                    data = self._member(archive, f"pages/{number}.json")
                    if hashlib.sha256(data).hexdigest() != entry.sha256:
                        raise ValueError(number)
                    if (page := Page.parse(data)).table != entry.table:
                        raise ValueError(number)
                    yield Rows(TABLES[page.table], page.read(), entry.sender)

    def _member(self, archive: zipfile.ZipFile, name: str) -> bytes:
        _check_member(self.path, name, size := archive.getinfo(name).file_size)
        if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(name)  # Python unpacks the other kinds with no limit.
        with archive.open(name) as member:
            return member.read(size + 1)  # A member may unpack to far more than it declares.


def with_extension(path: Path) -> Path:
    return path if path.suffix.lower() == SUFFIX else Path(f"{path}{SUFFIX}")


def export_path(typed: Path) -> Path:
    """Returns the path for an export: the typed one, with .recreo added if it has no extension."""
    return typed if typed.suffix else with_extension(typed)


def exported_as(path: Path) -> Path:
    """Returns the file that a typed path means: itself, or else the same name with .recreo added.

    An export adds that extension, and the user may type the name without it again.
    """
    with reading(path):
        if not path.is_file() and with_extension(path).is_file():
            return with_extension(path)
    return path


def damaged() -> RecreoError:
    return RecreoError(_("Está dañado o no es un archivo de progreso de Recreo."))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise damaged() from error
