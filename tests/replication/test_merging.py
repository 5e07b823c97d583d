import gzip
import json
import shutil
from dataclasses import replace
from datetime import UTC, datetime
from itertools import permutations
from pathlib import Path

import pytest
import time_machine

from recreo.combate.character import Character
from recreo.combate.fight import FightResult, FightSetup
from recreo.combate.history import FightHistory
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, theme_named
from recreo.replication import archive, exporting, old_files
from recreo.replication.archive import Archive
from recreo.replication.exporting import export_progress
from recreo.replication.merging import merge_files
from recreo.teacher.reports import build_report
from tests.support.classroom import play_words, win_stage
from tests.support.command import recreo
from tests.support.recreo_files import packed, page_of, unpacked
from tests.support.themes import change_words

FORMATS = Path(__file__).parents[1] / "formats"


def carry(source, target):
    return merge_files(target, [export_progress(source, source.path.with_suffix(".recreo"))])


def theme(database, name):
    return theme_named(name, Library(database).all())


@pytest.fixture
def pair(tmp_path):
    return [Database(tmp_path / f"{name}.db") for name in ("one", "other")]


@pytest.fixture(scope="module")
def computers(tmp_path_factory):
    """Three computers. The third started from the first's file, and then changed things."""
    folder = tmp_path_factory.mktemp("equipos")
    a, b, c = (Database(folder / f"{name}.db") for name in "abc")
    for database, name, words in ((a, "José", ["uno", "dos"]), (b, "José", ["tres"])):
        play_words(database, name, won=["pera"], lost=["lulo"])
        win_stage(database, name, build_seconds=len(words) * 60)
        change_words(Library(database), Library(database).create("Números"), add=map(Word, words))
    play_words(a, "Luis", won=["uva"])
    carry(a, c)
    Players(c).remove([Players(c).find_or_add("Luis")])
    change_words(Library(c), theme(c, "Números"), remove=[Word("dos")])
    for database in (a, b, c):
        export_progress(database, database.path.with_suffix(".recreo"))
    return folder


@pytest.fixture
def files(computers, tmp_path):
    """Each of those computers' backups."""
    shutil.copytree(computers, tmp_path, dirs_exist_ok=True)
    return [tmp_path / f"{name}.recreo" for name in "abc"]


def test_any_order_and_any_repetition_give_the_same_data(files, tmp_path):
    results = set()
    for number, order in enumerate(permutations(files)):
        teacher = Database(tmp_path / f"{number}.db")
        for path in order:
            merge_files(teacher, [path])
        assert not merge_files(teacher, files).changed_anything
        results.add(export_progress(teacher, tmp_path / "all.recreo").read_bytes())
    assert len(results) == 1


def test_a_name_typed_on_two_computers_has_the_results_of_both(files):
    merge_files(Database(), files)
    pupils, *_sheets = build_report(Database(), Players(Database()).all())
    assert pupils.rows == [("José", 4, 2, 1, 3)]


def test_lists_of_one_name_join_and_a_deletion_holds(files):
    merge_files(Database(), files)
    assert [word.text for word in theme(Database(), "Números").words] == ["tres", "uno"]


def test_the_summary_says_whose_results_came(files):
    merge_files(Database(), files[1:2])
    summary = merge_files(Database(), files)
    assert summary.rows == [("José", 3), ("Luis, que se quitó de la lista", 1)]
    assert summary.headline == "Llegaron 4 resultados nuevos."


def test_the_summary_counts_new_pupils_and_questions(pair):
    teacher, other = pair
    Players(teacher).enrol([Details("Sofía", "Peña"), Details("Ana", "Paz")])
    for name in ("Ana", "Sofi", "Mateo"):
        play_words(other, name, won=["pera"])
    summary = carry(other, teacher)
    assert summary.new_pupils == 2
    assert summary.doubts == 1


def test_the_summary_counts_a_fight_that_was_nobodys(pair):
    teacher, other = pair
    duel = FightSetup((Character(1, "A", 1, 1), Character(2, "B", 1, 2)), 2026)
    FightHistory(other).record(duel, FightResult(winner=1, rounds=62))
    summary = carry(other, teacher)
    assert summary.rows == [("Sin nombre", 1)]
    assert summary.headline == "Llegó 1 resultado nuevo."


def test_the_summary_of_an_edit_alone_does_not_say_that_nothing_changed(pair):
    teacher, other = pair
    Library(other).rename(theme(other, "Frutas"), "Mercado")
    assert carry(other, teacher).headline == "No llegó ningún resultado nuevo."


def edit_the_pupil(database, **changes):
    (pupil,) = Players(database).all()
    Players(database).edit(pupil, replace(pupil.details, **changes))


def captions(database):
    return [pupil.caption for pupil in Players(database).all()]


@pytest.fixture
def pair_with_ana(pair):
    for database in pair:
        Players(database).enrol([Details("Ana", "Paz", "5A")])
    return pair


def test_of_two_unseen_edits_the_more_often_edited_stays(pair_with_ana):
    one, other = pair_with_ana
    edit_the_pupil(one, group="7A")
    edit_the_pupil(one, group="6A")
    edit_the_pupil(other, group="9A")
    carry(other, one)
    assert captions(one) == ["Ana Paz (6A)"]


def test_two_corrections_of_a_name_never_mix_into_a_third_name(pair_with_ana):
    one, other = pair_with_ana
    edit_the_pupil(one, given_names="Ana María")
    edit_the_pupil(other, surnames="María Paz")
    carry(other, one)
    assert captions(one) == ["Ana María Paz (5A)"]


def test_a_rename_on_one_computer_and_a_hide_on_another_both_stay(pair):
    one, other = pair
    Library(one).rename(theme(one, "Frutas"), "Mercado")
    Library(other).set_hidden([theme(other, "Frutas")], True)
    carry(one, other)
    assert theme(other, "Mercado").hidden


def test_a_new_hint_does_not_bring_back_a_deleted_word(pair):
    one, other = pair
    word = theme(one, "Frutas").words[0]
    change_words(Library(one), theme(one, "Frutas"), remove=[word])
    change_words(
        Library(other), theme(other, "Frutas"), remove=[word], add=[replace(word, hint="z")]
    )
    carry(one, other)
    assert word.key not in {each.key for each in theme(other, "Frutas").words}


def make_list(database, *words):
    change_words(Library(database), Library(database).create("Semana 1"), add=map(Word, words))


def test_a_deleted_list_stays_deleted_though_another_computer_made_it_too(pair):
    one, other = pair
    for database in pair:
        make_list(database, "sol", "mar")
    Library(one).delete(theme(one, "Semana 1"))
    carry(other, one)
    assert "Semana 1" not in [each.name for each in Library(one).all()]


def test_a_new_list_outlives_the_deletion_elsewhere_of_an_old_one_of_its_name(pair):
    one, other = pair
    make_list(other, "sol", "mar")
    Library(other).delete(theme(other, "Semana 1"))
    make_list(one, "luna")
    carry(other, one)
    assert [word.text for word in theme(one, "Semana 1").words] == ["luna"]


def test_importing_the_roll_elsewhere_undoes_no_correction(pair):
    one, other = pair
    for database in pair:
        Players(database).enrol([Details("Ana", "Nuñes", "5A")])
    (ana,) = Players(one).all()
    Players(one).edit(ana, replace(ana.details, surnames="Núñez"))
    carry(other, one)
    assert [pupil.name for pupil in Players(one).all()] == ["Ana Núñez"]


def test_a_saved_machine_travels_whole_with_its_building_time(pair):
    one, other = pair
    Players(one).find_or_add("Ana")
    carry(one, other)
    progress = win_stage(one, "Ana", build_seconds=500)
    win_stage(other, "Ana").save(Attempt(progress.resume().stage, (), build_seconds=70))
    carry(other, one)
    assert progress.resume().builder.machine == ()
    assert progress.resume().build_seconds == 70


def test_an_old_computers_later_edit_beats_its_earlier_one_but_not_one_made_here():
    earlier, later = (
        FORMATS / f"v1-school/{name}.recreo" for name in ("other-computer", "computer")
    )
    merge_files(Database(), [earlier])
    Library(Database()).rename(theme(Database(), "Ríos"), "Aguas")
    merge_files(Database(), [later, earlier])
    assert [word.text for word in theme(Database(), "Aguas").words] == ["Cauca", "Paraná"]


def old_file(folder, day, name, group):
    """Returns a file of format 1 that has only one pupil, as they were on that day."""
    content = json.loads(gzip.decompress((FORMATS / "v1-school/computer.recreo").read_bytes()))
    for table in content["tables"].values():
        table["rows"] = []
    row = ["1" * 32, name, f"2026-03-{day:02} 12:00:00+00:00", False, group]
    content["tables"]["players"]["rows"] = [row]
    (path := folder / f"{day}.recreo").write_bytes(gzip.compress(json.dumps(content).encode()))
    return path


@pytest.mark.parametrize("days", [(1, 3, 2), (3, 2, 1)], ids=str)
def test_of_an_old_computers_rows_the_latest_wins_whole(tmp_path, days):
    # The latest row has the lesser values, so only its date can make it win.
    versions = {1: ("Zoe", "6A"), 2: ("Eva", "7A"), 3: ("Ana", "5A")}
    for day in days:
        merge_files(Database(), [old_file(tmp_path, day, *versions[day])])
    assert captions(Database()) == ["Ana (5A)"]


def test_an_old_rows_date_does_not_decide_between_edits_made_since(pair, tmp_path):
    one, other = pair
    for database, day, name in ((one, 1, "Zoe"), (other, 2, "Eva")):
        merge_files(database, [old_file(tmp_path, day, "Ana", "5A")])
        edit_the_pupil(database, given_names=name)
    carry(other, one)
    assert captions(one) == ["Zoe (5A)"]


@pytest.fixture
def stage():
    return BusinessDelegate().open_stage(campaign_stages()[0])


def progress_of(database, name, stage):
    return Progress(database, Players(database).find_or_add(name), stage)


def test_a_timed_machine_does_not_become_practice_by_a_merge(pair_with_ana, stage):
    one, other = pair_with_ana
    progress_of(one, "Ana", stage).save(Attempt(stage, practice=True))
    progress_of(other, "Ana", stage).save(Attempt(stage, build_seconds=70))
    carry(other, one)
    resumed = progress_of(one, "Ana", stage).resume()
    assert resumed.build_seconds == 70
    assert not resumed.practice


@pytest.fixture
def joined_progress(stage):
    """Ana saved a machine once, and three times as Anita, who is now joined to her."""
    database = Database()
    for name, seconds in (("Ana", 90), ("Anita", 10), ("Anita", 20), ("Anita", 30)):
        progress_of(database, name, stage).save(Attempt(stage, build_seconds=seconds))
    players = Players(database)
    players.join(players.find_or_add("Ana"), players.find_or_add("Anita"))
    return progress_of(database, "Ana", stage)


def test_a_joined_pupil_resumes_the_machine_that_was_worked_on_most(joined_progress):
    assert joined_progress.resume().build_seconds == 30


def test_a_joined_pupil_resumes_what_they_saved_after_the_join(joined_progress, stage):
    joined_progress.save(Attempt(stage, build_seconds=5))
    assert joined_progress.resume().build_seconds == 5


def test_a_merge_names_who_was_removed_and_renamed(tmp_path):
    here, there = Database(), Database(tmp_path / "there.db")
    for database in (here, there):
        Players(database).enrol([Details("Iván"), Details("Luz")])
    ivan, luz = Players(there).all()
    Players(there).remove([ivan])
    Players(there).edit(luz, Details("Lucía"))
    summary = merge_files(here, [export_progress(there, tmp_path / "a.recreo")])
    assert summary.roll_changes == [
        "Pasan a «Quitados»: Iván.",
        "Cambian de nombre o de grupo, o se unen: Luz → Lucía.",
    ]


def test_a_split_gives_each_record_its_own_machine(joined_progress, stage):
    joined_progress.save(Attempt(stage, build_seconds=5))
    players = Players(Database())
    players.split(players.find_or_add("Ana").records[1].id)
    assert progress_of(Database(), "Ana", stage).resume().build_seconds == 5
    assert progress_of(Database(), "Anita", stage).resume().build_seconds == 30


def test_the_file_is_a_whole_backup_however_many_batches_it_takes(files, tmp_path, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(exporting, "ROWS_AT_ONCE", 1)
        by_rows = export_progress(Database(tmp_path / "a.db"), tmp_path / "by rows.recreo")
    merge_files(Database(), [by_rows])
    again = export_progress(Database(), tmp_path / "again.recreo")
    assert by_rows.read_bytes() != again.read_bytes() == files[0].read_bytes()


def test_an_older_file_is_read_whole_however_many_batches_it_takes(pair, tmp_path, monkeypatch):
    exported = []
    for database, rows in zip(pair, (5000, 1), strict=True):
        monkeypatch.setattr(old_files, "_ROWS_AT_ONCE", rows)
        merge_files(database, [FORMATS / "v3-school/progress.recreo"])
        exported.append(
            list(Archive(export_progress(database, tmp_path / f"{rows}.recreo")).pages())
        )
    assert exported[0] == exported[1]


@pytest.mark.parametrize("year", [1970, 2200])
def test_a_computer_whose_clock_is_far_out_exports_and_merges(pair, year):
    one, other = pair
    play_words(one, "Ana", won=["pera"])
    with time_machine.travel(datetime(year, 1, 2, tzinfo=UTC)):
        assert carry(one, other).total_results == 1


def test_a_game_saves_while_files_are_being_read(files):
    merge_files(Database(), files[:1], lambda _share: play_words(Database(), "Eva", won=["uva"]))
    assert [pupil.name for pupil in Players(Database()).all()] == ["Eva", "José", "Luis"]


def test_a_cancelled_merge_changes_nothing(files):
    def cancel_at_the_end(share):
        if share == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        merge_files(Database(), files, cancel_at_the_end)
    assert Players(Database()).all() == []


def spoil_text(change):
    return lambda packed: gzip.compress(change(gzip.decompress(packed)))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (spoil_text(lambda text: text[:200]), "dañado"),
        (spoil_text(lambda text: text.replace(b'"format": 3', b'"format": 9', 1)), "más nueva"),
        (spoil_text(lambda text: text.replace(b'"format": 3', b'"format": 1', 1)), "dañado"),
        (spoil_text(lambda text: text.replace(b"true", b'"yes"')), "dañado"),
        (spoil_text(lambda text: text.replace(b'"fights"', b'"flights"')), "dañado"),
        (lambda packed: packed[:-8] + bytes(4) + packed[-4:], "dañado"),
    ],
    ids=["cut", "newer", "older", "type", "table", "checksum"],
)
def test_one_bad_older_file_stops_the_whole_merge(files, spoil, message):
    files[1].write_bytes(spoil((FORMATS / "v3/progress.recreo").read_bytes()))
    assert_the_second_stops_the_merge(files, message)


def repacked(change):
    def spoil(data):
        change(content := unpacked(data))
        return packed(content)

    return spoil


def with_manifest(old, new):
    return lambda data: packed(unpacked(data), (), lambda text: text.replace(old, new, 1))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[:-30], "dañado"),
        (lambda data: data[:60] + bytes(9) + data[69:], "dañado"),
        (repacked(lambda content: content.update(format=9, kind="?")), "más nueva"),
        (repacked(lambda content: content.update(format=3)), "dañado"),
        (repacked(lambda content: page_of(content, "themes").update(table="temas")), "dañado"),
        (repacked(lambda content: page_of(content, "themes")["columns"].pop()), "dañado"),
        (repacked(lambda content: page_of(content, "players")["rows"].clear()), "dañado"),
        (with_manifest(b'"sha256": "', b'"sha256": "0'), "dañado"),
        (with_manifest(b'"word_results"', b'"groups"'), "dañado"),
    ],
    ids=["cut", "bytes", "newer", "older", "table", "column", "owner", "hash", "order"],
)
def test_one_bad_file_stops_the_whole_merge(files, spoil, message):
    files[1].write_bytes(spoil(files[1].read_bytes()))
    assert_the_second_stops_the_merge(files, message)


def assert_the_second_stops_the_merge(files, message):
    with pytest.raises(RecreoError, match=r"b\.recreo.*" + message):
        merge_files(Database(), files)
    assert Players(Database()).all() == []


@pytest.mark.parametrize("sample", ["v3/progress.recreo", "v4/backup.recreo"])
def test_a_file_that_unpacks_past_the_limit_is_refused(sample, monkeypatch):
    monkeypatch.setattr(archive, "MAX_SIZE", (FORMATS / sample).stat().st_size + 1)
    with pytest.raises(RecreoError, match=f"{Path(sample).name}» es demasiado grande"):
        merge_files(Database(), [FORMATS / sample])


def test_an_older_files_row_that_no_page_could_hold_is_refused_with_nothing_stored(monkeypatch):
    monkeypatch.setattr(archive, "MAX_PAGE_SIZE", 1500)
    with pytest.raises(RecreoError, match="demasiado grande"):
        merge_files(Database(), [FORMATS / "v1-school/computer.recreo"])
    assert Players(Database()).all() == []
    assert not Database().path.with_name("merging.recreo").exists()


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("fights", "fighters", "[1, 2]"),
        ("fights", "winner", 2),
        ("machines", "machine", "{}"),
        ("stage_wins", "machine", "{}"),
        ("players", "name", " "),
        ("players", "edits", '{"name": "1"}'),
        ("theme_words", "text", "a" * 251),
        ("word_results", "played_at", "9999-12-31T00:00:00+00:00"),
        ("word_results", "player_id", "0" * 32),
    ],
)
@pytest.mark.parametrize("is_old", [True, False], ids=["format 2", "format 4"])
def test_a_row_that_a_game_could_not_use_is_refused(tmp_path, is_old, table, column, value):
    if is_old:
        content = json.loads(gzip.decompress((FORMATS / "v2/progress.recreo").read_bytes()))
    else:
        content = unpacked((FORMATS / "v4/backup.recreo").read_bytes())
    stored = content["tables"][table] if is_old else page_of(content, table)
    stored["rows"][0][stored["columns"].index(column)] = value
    data = gzip.compress(json.dumps(content).encode()) if is_old else packed(content)
    (path := tmp_path / "otro.recreo").write_bytes(data)
    with pytest.raises(RecreoError, match="No se pudo abrir"):
        merge_files(Database(), [path])


def test_the_command_adds_the_extension_and_merges_under_the_name_given(tmp_path):
    play_words(Database(), "Ana", won=["pera", "uva"])
    recreo("progress", "export", tmp_path / "aula")
    assert (tmp_path / "aula.recreo").exists()
    merged = recreo("progress", "merge", tmp_path / "aula", RECREO_HOME=str(tmp_path / "otro"))
    assert merged.stdout.splitlines()[:2] == ["Llegaron 2 resultados nuevos.", "  Ana: 2"]
