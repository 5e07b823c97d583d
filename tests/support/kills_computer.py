"""Jobs for `kills.py` that store data on one computer."""

import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from itertools import product

from sqlalchemy import URL, NullPool, create_engine

from recreo.combate.duel.match import Match, duelist_of
from recreo.combate.duel.results import past_duels
from recreo.combate.lessons.catalogue import lessons
from recreo.combate.lessons.record import answers_of, store_answer
from recreo.combate.roster import Roster
from recreo.combate.roster_file import import_roster, read_roster_file
from recreo.core import backups
from recreo.core.database import MIGRATIONS, Database
from recreo.core.database_files import PENDING_MERGE
from recreo.core.migrating import upgrade
from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.importing.reading import read_list
from recreo.maquinas.play.shelf import keep_stage, kept_paths
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.pupils.preferences import preferences_of, store_preferences
from recreo.pupils.pupil_details import Details
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.questions.theme_editing import ThemeEditing
from recreo.replication.exporting import export_progress, export_results
from recreo.replication.merging import finish_interrupted_merge, merge_files
from tests.support.classroom import play_words, predict_fights, win_stage
from tests.support.command import recreo
from tests.support.school import WORDS as TESTS_WORDS
from tests.support.school import answer, at, pupil, rights, set_words
from tests.support.server import own_stage
from tests.support.stages import FORMAT_2_FILE

WORDS = 6000  # more than one batch of the import's
OLD_PLAYERS = 50
CHARACTERS = 100
MERGES = 5  # A worker is killed by about the fourth.
PREFERENCES = [f"option {number}" for number in range(200)]


def scalar(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchone()[0]


class Saving:
    """A pupil's word, a stage and a backup."""

    def step(self, home, number):
        play_words(Database(), "Ana", won=["pera"])
        stage = replace(own_stage(), name=str(number))
        BusinessDelegate().save_stage(stage, home / "stage.xml")
        backups.back_up_changes()

    def count(self, home):
        stage = BusinessDelegate().open_stage(home / "stage.xml")
        assert (stage.image, stage.solution) == (own_stage().image, own_stage().solution)
        places = (Database().path, backups.latest_backup(Database().path))
        words = [scalar(path, "SELECT count(*) FROM word_results") for path in places]
        return [int(stage.name), *words]


class Importing:
    """A word list, and a merge of another computer's players."""

    def step(self, home, number):
        path = home / "list.txt"
        path.write_text("".join(f"casa{word}\n" for word in range(WORDS)))
        found = extract(read_list(path), Choices(f"Lista {number}"))
        Library(Database()).import_themes(found.themes.values())
        other = Database(home / f"other-{number}.db")
        Players(other).enrol(Details(f"Ana {each}", group=str(number)) for each in range(10))
        merge_files(Database(), [export_progress(other, home / "other.recreo")])

    def count(self, home):
        finish_interrupted_merge(Database())
        sizes = [len(each.words) for each in Library(Database()).all() if "Lista" in each.name]
        players = len(Players(Database()).all())
        assert set(sizes) == {WORDS}
        assert players % 10 == 0
        return [len(sizes), players // 10]


class Editing:
    """The editor's save of a new question with its photo, which also moves all the others."""

    def step(self, home, number):
        library = Library(Database())
        theme = library.own_first()[0] if number > 1 else library.create("Mío")
        editing = ThemeEditing(library, theme)
        editing.add(
            Question(
                prompt=str(number), answers=("sol",), picture=editing.keep(b"%d" % number * 9999)
            )
        )
        editing.move(-editing.place)
        editing.save()

    def count(self, home):
        questions = Library(Database()).own_first()[0].questions
        assert [int(each.prompt) for each in questions] == list(range(len(questions), 0, -1))
        assert len(Library(Database()).media_of(questions)) == len(questions)
        return [len(questions)]


class Merging:
    """Two computers' files at once, each with a guest's word, a fight and a test that was sat."""

    def step(self, home, number):
        if number == 1:  # The files are made first, so that every kill falls inside a merge.
            self._make_files(home)
        while number > MERGES:
            time.sleep(1)
        merge_files(Database(), [home / f"{number}-{side}.recreo" for side in "ab"])

    def _make_files(self, home):
        for number in range(1, MERGES + 1):
            set_words(f"Prueba {number}")
        for number, (side, name) in product(range(1, MERGES + 1), (("a", "Sara"), ("b", "Luis"))):
            with at(home / "other") as other:
                shutil.copy(home / "recreo.db", other.path)
                answer(name, *TESTS_WORDS, name=f"Prueba {number}")
                play_words(other, f"Visita {number} {side}", won=["pera"])
                predict_fights(other, name, right=1)
                export_results(other, home / f"{number}-{side}.recreo")

    def count(self, home):
        result = recreo("players")
        assert (result.returncode, result.stderr) == (0, "")
        assert not (home / PENDING_MERGE).exists()
        marks = [rights(f"Prueba {number}") for number in range(1, MERGES + 1)]
        merges = sum(each["Sara"] == each["Luis"] == len(TESTS_WORDS) for each in marks)
        for table in ("word_results", "fights", "sittings", "sitting_ranks"):
            assert scalar(Database().path, f"SELECT count(*) FROM {table}") == 2 * merges, table
        return [merges]


class Migrating:
    """A database of the first revision."""

    def step(self, home, number):
        if number == 1:
            self._make_old(home / "old.db")
        shutil.copy(home / "old.db", home / "next.db")
        Database((home / "next.db").replace(home / f"migrated-{number}.db"))

    def _make_old(self, path):
        engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
        with engine.begin() as connection:
            upgrade(connection, MIGRATIONS, "0001")
            rows = [(f"{each:032}", f"Ana {each}") for each in range(OLD_PLAYERS)]
            connection.exec_driver_sql("INSERT INTO players VALUES (?, ?, '2026-01-01', 0)", rows)

    def count(self, home):
        paths = list(home.glob("migrated-*.db"))
        for path in paths:
            assert len(Players(Database(path)).all()) == OLD_PLAYERS
            assert scalar(path, "SELECT count(*) FROM fights") == 0
        return [len(paths)]


class Playing:
    """A machine and its win, a classic fight, and a lesson's answer."""

    def step(self, home, number):
        win_stage(Database(), "Ana", build_seconds=number)
        predict_fights(Database(), "Ana", right=1)
        store_answer(Database(), pupil("Ana"), lessons()[0].experiments[0], 0)

    def count(self, home):
        queries = (
            "SELECT build_seconds FROM machines",
            "SELECT count(*) FROM stage_wins",
            "SELECT count(*) FROM fights",
        )
        answers = answers_of(Database(), pupil("Ana").ids)
        return [len(answers), *(scalar(Database().path, query) for query in queries)]


class Duelling:
    """A duel between two pupils, which has a row for each, and several preferences at once."""

    def step(self, home, number):
        database, ana = Database(), pupil("Ana")
        match = Match.plain(duelist_of(database, ana), duelist_of(database, pupil("Luis")), number)
        while match.winner is None:
            position = match.duel.position
            match.duel.play(position.choices[0 if position.charge >= 20 else -1])
        match.store(database, None)
        store_preferences(database, ana, dict.fromkeys(PREFERENCES, str(number)))

    def count(self, home):
        ana = pupil("Ana")
        anas, luiss = (past_duels(Database(), each) for each in (ana, pupil("Luis")))
        assert [each.won for each in anas] == [not each.won for each in luiss]
        assert all(Match.of_past(each, ana).winner == (0 if each.won else 1) for each in anas)
        (number,) = {preferences_of(Database(), ana)[name] for name in PREFERENCES}
        return [len(anas), int(number)]


class ImportingCharacters:
    """A file that gives every one of Combate's characters a new title."""

    def step(self, home, number):
        rows = (f"{id},Ñusta {id},1,Guerrero,{number}\n" for id in range(1, CHARACTERS + 1))
        path = home / "characters.csv"
        path.write_text("id,nombre,nivel,clase,titulo\n" + "".join(rows), encoding="utf-8")
        import_roster(Roster(), read_roster_file(path))

    def count(self, home):
        (title,) = {each.titulo for each in Roster().all()}
        assert len(Roster().all()) == CHARACTERS
        return [int(title)]


class SavingStages:
    """A stage of format 2: as XML with its solution, as a bundle, and as a pupil's copy."""

    def step(self, home, number):
        stage = replace(BusinessDelegate().open_stage(FORMAT_2_FILE), name=str(number))
        for name in ("stage.xml", "stage.zip"):
            BusinessDelegate().save_stage(stage, home / name)
        keep_stage(pupil("Ana"), stage)

    def count(self, home):
        delegate = BusinessDelegate()
        whole, (kept,) = delegate.open_stage(FORMAT_2_FILE), kept_paths(pupil("Ana"))
        stages = list(map(delegate.open_stage, (home / "stage.xml", home / "stage.zip", kept)))
        for stage in stages:
            assert delegate.identify(stage) == delegate.identify(whole)
            assert stage.solution == whole.solution
        return [int(stage.name) for stage in stages]


class SavingState:
    """Who plays at this computer: in the database, and in the small file of recent pupils."""

    def step(self, home, number):
        Players(Database()).make_current(pupil(f"Ana {number}"))

    def count(self, home):
        users = scalar(Database().path, "SELECT value FROM local_state WHERE name = 'users'")
        return [len(users.split()), int(Players(Database()).current().name.split()[1])]
