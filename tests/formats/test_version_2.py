"""Progress format 2 and revision 0005 of recreo.db. Never change v2/."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from sqlalchemy import Column, MetaData, Table, Uuid

from recreo.core.database import Database
from recreo.core.replicated_table import ReplicatedTable
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.sync import progress_format
from recreo.sync.progress_format import FORMAT, TABLES, columns_in, tables_in
from recreo.replication.merging import merge_progress
from recreo.replication.old_files import read_progress
from recreo.teacher.reports import build_report

FORMATS = Path(__file__).parent


@pytest.fixture(params=["database", "progress file"])
def database(request, tmp_path):
    if request.param == "database":
        return Database(shutil.copy(FORMATS / "v2/recreo.db", tmp_path / "recreo.db"))
    merge_progress(Database(), [FORMATS / "v2/progress.recreo"])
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
    merge_progress(database, [FORMATS / "v1/progress.recreo"])
    assert Library(database).own_first()[0].name == "Aguas"


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_each_formats_declared_tables_are_those_of_its_sample(number):
    """A table or a column that is added without a new format fails here."""
    sample = json.loads(gzip.decompress((FORMATS / f"v{number}/progress.recreo").read_bytes()))
    stored = {name: set(table["columns"]) for name, table in sample["tables"].items()}
    assert {
        name: set(columns_in(each, number)) for name, each in tables_in(number).items()
    } == stored


def test_nothing_is_declared_for_a_format_that_is_not_written_yet():
    for name, merged in TABLES.items():
        assert name in tables_in(FORMAT)
        assert columns_in(merged, FORMAT) == merged.table.columns.keys()


def test_files_still_open_when_a_later_format_adds_a_table(monkeypatch):
    medals = Table("medals", MetaData(), Column("id", Uuid, primary_key=True))
    monkeypatch.setitem(TABLES, "medals", ReplicatedTable(medals, since=FORMAT + 1))
    monkeypatch.setattr(progress_format, "FORMAT", FORMAT + 1)
    for sample in FORMATS.glob("v?/progress.recreo"):
        tables = list(read_progress(sample, lambda _share: None))
        assert len(tables) == len(tables_in(int(sample.parent.name[1:])))
