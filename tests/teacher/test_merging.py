import gzip
import json
from itertools import permutations
from pathlib import Path

import pytest

from recreo.ahorcado.library import Library
from recreo.ahorcado.vocabulary import Word, theme_named
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.players import Players
from recreo.teacher.merging import export_progress, merge_progress
from recreo.teacher.reports import build_report
from tests.support.classroom import play_words, win_stage


@pytest.fixture
def files(tmp_path):
    """Three computers. The third started from the first's file, and then changed things."""
    a, b, c = (Database(tmp_path / f"{name}.db") for name in "abc")
    for database, name, words in ((a, "José", ["uno", "dos"]), (b, "JOSE", ["tres"])):
        play_words(database, name, won=["pera"], lost=["lulo"])
        win_stage(database, name, build_seconds=len(words) * 60)
        Library(database).change_words(Library(database).create("Números"), add=map(Word, words))
    play_words(a, "Luis", won=["uva"])
    merge_progress(c, [export_progress(a, tmp_path / "a.recreo")])
    Players(c).remove([Players(c).find_or_add("Luis")])
    Library(c).change_words(theme_named("Números", Library(c).all()), remove=[Word("dos")])
    return [export_progress(each, each.path.with_suffix(".recreo")) for each in (a, b, c)]


def test_any_order_and_any_repetition_give_the_same_data(files, tmp_path):
    results = set()
    for number, order in enumerate(permutations(files)):
        teacher = Database(tmp_path / f"{number}.db")
        for path in order:
            merge_progress(teacher, [path])
        assert merge_progress(teacher, files) == 0
        results.add(export_progress(teacher, tmp_path / "all.recreo").read_bytes())
    assert len(results) == 1


def test_namesakes_become_one_lists_join_and_deletions_hold(files):
    teacher = Database()
    merge_progress(teacher, files)
    (jose,) = Players(teacher).all()
    assert build_report(teacher, [jose]).pupils.rows[0][2:] == (4, 2, 50, 1, 3)
    assert [word.text for word in theme_named("Números", Library(teacher).all()).words] == [
        "tres",
        "uno",
    ]


def test_the_file_is_a_whole_backup(files, tmp_path):
    merge_progress(Database(), files[:1])
    assert export_progress(Database(), tmp_path / "again").read_bytes() == files[0].read_bytes()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:200], "dañado"),
        (lambda text: text.replace(b'"format": 1', b'"format": 2', 1), "más nueva"),
        (lambda text: text.replace(b"true", b'"yes"'), "dañado"),
        (lambda text: text.replace(b'"rows": [["', b'"rows": [], "x": [["', 1), "dañado"),
    ],
)
def test_one_bad_file_stops_the_whole_merge(files, spoil, message):
    files[1].write_bytes(gzip.compress(spoil(gzip.decompress(files[1].read_bytes()))))
    with pytest.raises(RecreoError, match=r"b\.recreo.*" + message):
        merge_progress(Database(), files)
    assert Players(Database()).all() == []


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("fights", "fighters", "[1, 2]"),
        ("fights", "winner", 2),
        ("machines", "machine", "{}"),
        ("theme_words", "text", " "),
        ("word_results", "played_at", "9999-12-31T00:00:00+00:00"),
    ],
)
def test_a_row_that_a_game_could_not_use_is_refused(tmp_path, table, column, value):
    sample = Path(__file__).parents[1] / "formats/v1/progress.recreo"
    content = json.loads(gzip.decompress(sample.read_bytes()))
    stored = content["tables"][table]
    stored["rows"][0][stored["columns"].index(column)] = value
    (path := tmp_path / "otro.recreo").write_bytes(gzip.compress(json.dumps(content).encode()))
    with pytest.raises(RecreoError, match="No se pudo abrir"):
        merge_progress(Database(), [path])
