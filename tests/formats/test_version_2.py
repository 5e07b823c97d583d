"""Progress format 2 and revision 0005 of recreo.db. Never change v2/."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from sqlalchemy import Column, MetaData, Table, Uuid

from recreo.core.database import Database
from recreo.core.replicated_table import ReplicatedTable
from recreo.core.table_access import Writer, its_pupil
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.replication.archive import Archive
from recreo.replication.catalogue import FORMAT, TABLES
from recreo.replication.merging import merge_files
from recreo.teacher.reports import build_report
from tests.support.recreo_files import unpacked

FORMATS = Path(__file__).parent


@pytest.fixture(params=["database", "progress file"])
def database(request, tmp_path):
    if request.param == "database":
        return Database(shutil.copy(FORMATS / "v2/recreo.db", tmp_path / "recreo.db"))
    merge_files(Database(), [FORMATS / "v2/progress.recreo"])
    return Database()


def test_codes_joins_and_removals_are_in_place(database):
    pupils = build_report(database, Players(database).all())[0]
    assert [row[:3] for row in pupils.rows] == [
        ("Íñigo Peña", "5A", 2),
        ("Ana", "5B", 0),
        ("José García López (1001)", "6A", 0),
        ("José García López (1002)", "6A", 1),
    ]


def test_an_edit_outlasts_the_older_file_that_it_was_made_on(database):
    merge_files(database, [FORMATS / "v1/progress.recreo"])
    assert Library(database).own_first()[0].name == "Aguas"


def declared_in(number):
    return {
        name: {column.name for column in table.columns if column.info.get("since", 1) <= number}
        for name, table in TABLES.items()
        if table.since <= number
    }


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_each_formats_declared_tables_are_those_of_its_sample(number):
    """A table or a column that is added without a new format fails here."""
    if number < 4:
        data = gzip.decompress((FORMATS / f"v{number}/progress.recreo").read_bytes())
        stored = {name: set(each["columns"]) for name, each in json.loads(data)["tables"].items()}
        stored.get("assignments", set()).discard("group_name")  # It is read as the group's id.
    else:
        pages = unpacked((FORMATS / f"v{number}/backup.recreo").read_bytes())["pages"]
        stored = {page["table"]: set(page["columns"]) for page in pages}
    assert declared_in(number) == stored


def test_nothing_is_declared_for_a_format_that_is_not_written_yet():
    assert declared_in(FORMAT) == declared_in(FORMAT + 99)


def test_files_still_open_when_a_later_format_adds_a_table(monkeypatch):
    samples = list(FORMATS.glob("v?/*.recreo"))
    before = [list(Archive(sample).pages()) for sample in samples]
    medals = Table("medals", MetaData(), Column("id", Uuid, primary_key=True))
    later = ReplicatedTable(medals, Writer.ITS_PUPIL, its_pupil, since=FORMAT + 1)
    monkeypatch.setitem(TABLES, "medals", later)
    assert [list(Archive(sample).pages()) for sample in samples] == before
