"""A merge that is cut short is finished by the next start, and never holds up a later one."""

import shutil
from itertools import count

import pytest

from recreo.assignments.marking import Flag
from recreo.core.database import Database
from recreo.core.database_files import PENDING_MERGE
from recreo.replication import storing
from recreo.replication.exporting import export_progress
from recreo.replication.merging import finish_interrupted_merge, merge_files
from tests.support.command import recreo
from tests.support.samples import FORMATS
from tests.support.school import at, board, pupil, rights

RESULTS = FORMATS / "v4/results.recreo"


def cut_short(monkeypatch, path, pages):
    """Stops the merge once it has stored that many pages. Says whether it had more."""
    accept, stored = storing.accept_noting_clashes, count()

    def accept_or_stop(*args):
        if next(stored) == pages:
            raise KeyboardInterrupt
        return accept(*args)

    with monkeypatch.context() as patched:
        patched.setattr(storing, "accept_noting_clashes", accept_or_stop)
        try:
            merge_files(Database(), [path])
        except KeyboardInterrupt:
            return True
    return False


@pytest.fixture
def pending(home, monkeypatch):
    shutil.copytree(FORMATS / "v4/teacher", home)
    assert cut_short(monkeypatch, RESULTS, pages=1)
    return home / PENDING_MERGE


def test_it_ends_the_same_wherever_it_was_cut(tmp_path, monkeypatch):
    upgraded = Database(shutil.copy(FORMATS / "v3-marks/teacher/recreo.db", tmp_path / "old.db"))
    export_progress(upgraded, tmp_path / "copy.recreo")  # This makes its key, which is random.
    endings, was_cut = [], True
    while was_cut:
        with at(tmp_path / str(len(endings))) as database:
            shutil.copy(upgraded.path, database.path)
            was_cut = cut_short(monkeypatch, FORMATS / "v3-marks/returned.recreo", len(endings))
            finish_interrupted_merge(database)
            endings.append(export_progress(database, database.path.with_name("a")).read_bytes())
    assert len(endings) > 2
    assert len(set(endings)) == 1


def test_an_older_files_answers_are_adopted_alike_in_any_batches(tmp_path, monkeypatch):
    endings = set()
    for size in (1, 5000):
        monkeypatch.setattr(storing, "_ROWS_AT_ONCE", size)
        with at(tmp_path / str(size)) as database:
            merge_files(database, [FORMATS / "v3-marks/backup.recreo"])
            test = board("Huerta 5A").test
            assert test.flags_of(pupil("Luis")) == [Flag.SAT_AGAIN]
            papers = (paper for own in test.papers.values() for paper in own)
            assert all(sitting.is_reviewed is False for each in papers for sitting in each.sittings)
            endings.add(str(rights("Huerta 5A")))
    assert len(endings) == 1


def test_any_command_finishes_it(pending):
    assert rights("Frutas 2")["Luis"] is None
    result = recreo("players")
    assert (result.returncode, result.stderr) == (0, "")
    assert rights("Frutas 2")["Luis"] == 3
    assert not pending.exists()


def test_a_damaged_scratch_file_is_told_of_once_and_kept(pending, home):
    pending.write_bytes(damaged := pending.read_bytes()[:-40])
    first, second = recreo("players"), recreo("players")
    assert (first.returncode, second.stderr) == (0, "")
    assert "Une otra vez" in first.stderr
    assert [path.read_bytes() for path in home.glob("damaged/*/*")] == [damaged]


@pytest.mark.parametrize(
    "spoil", [lambda _data: b"", lambda data: data[:60] + bytes(9) + data[69:]], ids=["all", "page"]
)
def test_a_damaged_scratch_file_does_not_stop_the_next_merge(pending, spoil):
    pending.write_bytes(spoil(pending.read_bytes()))
    assert "Une otra vez" in merge_files(Database(), [RESULTS]).remarks[0]
    assert rights("Frutas 2")["Luis"] == 3
    assert not pending.exists()
