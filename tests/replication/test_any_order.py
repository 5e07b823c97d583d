"""A teacher and her pupils do whatever Recreo lets them, by stick and by server, in any order."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
import time_machine
from sqlalchemy import select

from recreo.assignments.board import Board
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import Sitting
from recreo.assignments.tables import accepted_answers, allowed_tries
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.replicated_table import rows_of
from recreo.exercises.answers import typed_answers
from recreo.pupils import passwords
from recreo.pupils.groups import groups_of, rename_group
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_of
from recreo.pupils.sign_in import SignIn
from recreo.questions.library import Library
from recreo.replication import membership
from recreo.replication.catalogue import PUPILS_TABLES, TABLES
from recreo.replication.exporting import export_handout, export_progress, export_results
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.status import status_of
from recreo.replication.syncing import sync, sync_if_possible
from tests.support.classroom import play_words
from tests.support.repeatable import seeded_secrets
from tests.support.school import ROLL, WORDS, at, cards, set_words

STEPS = 70
NOW = datetime(2026, 3, 1, tzinfo=UTC)


def boards():
    database = Database()
    everyone = Players(database).with_removed()
    return [Board(database, each, everyone) for each in Assignments(database).all()]


def marks_and_papers():
    """Returns each mark, with the answers that count in each try."""
    found = {}
    for board in boards():
        for pupil in board.work:
            counted = {}
            for paper in board.test.papers.get(pupil, []):
                counted.setdefault(paper.try_number, paper.typed)
            found[board.assignment.id, pupil.id] = (board.marks.of(pupil).right, counted)
    return found


def teachers_word():
    database = Database()
    with database.reading() as connection:
        decisions = [
            set(connection.execute(select(*table.c[:3])))
            for table in (accepted_answers, allowed_tries)
        ]
        pupils = [each for each in Players(database).with_removed() if each.details.on_roll]
        secrets = passwords.passwords_of(connection, pupils)
    work = [(each, each.content) for each in Assignments(database).all()]
    return decisions, work, [(each.id, each.details, each.is_removed) for each in pupils], secrets


def rows_in(tables):
    with Database().reading() as connection:
        return {
            table.name: {table.key_of(row): row for row in rows_of(connection, table.select())}
            for table in tables
        }


class World:
    def __init__(self, folder, server, seed):
        self.folder, self.server, self.random = folder, server, Random(seed)
        self.teacher = folder / "docente"
        self.computers = [folder / f"equipo {number}" for number in range(3)]
        self.handouts, self.returned, self.results = [], [], set()
        self.server_copy = None
        with at(self.teacher):
            set_words()
            self.cards = cards()
            self.hand_out()
            server.take_as_teacher()
        for computer in self.computers:
            with at(computer):
                self.random.choice((self.join, self.open_a_handout))()

    def step(self):
        wrong_time = NOW + timedelta(days=self.random.randint(-4000, 400))
        is_teachers = self.random.random() < 0.4
        with at(self.teacher if is_teachers else self.random.choice(self.computers)) as database:
            if is_teachers:
                actions = [
                    self.receive,
                    self.receive,
                    self.decide,
                    self.hand_out,
                    self.upset_the_server,
                ]
            elif role_of(database) is Role.PUPIL:
                actions = [
                    self.sit,
                    self.sit,
                    self.sit,
                    self.play,
                    self.deliver,
                    self.open_a_handout,
                    self.join,
                    self.leave,
                ]
            else:
                actions = [self.tamper, self.tamper, self.join, self.open_a_handout]
            with time_machine.travel(wrong_time):
                self.random.choice(actions)()
            if not is_teachers:
                made = rows_in(each for each in PUPILS_TABLES if not each.is_editable)
                self.results.update((name, key) for name in made for key in made[name])

    def new_file(self):
        return self.folder / f"{self.random.getrandbits(48):x}.recreo"

    # What a teacher does

    def hand_out(self):
        self.handouts.append(export_handout(Database(), self.new_file()))

    def receive(self):
        before, word = marks_and_papers(), teachers_word()
        if self.returned and self.random.random() < 0.5:
            merge_files(Database(), self.random.choices(self.returned, k=2))
        else:
            sync(Database())
        after = marks_and_papers()
        assert teachers_word() == word
        for key, (right, counted) in before.items():
            assert all(
                typed.items() <= after[key][1][number].items() for number, typed in counted.items()
            )
            assert after[key][0] == right or after[key][1] != counted

    def decide(self):
        database, players = Database(), Players(Database())
        pupil = self.random.choice(
            [each for each in players.with_removed() if each.details.on_roll]
        )
        board = self.random.choice(boards() or [None])
        match self.random.randrange(7):
            case 0 if board and not pupil.is_removed:
                name = f"Prueba {self.random.getrandbits(32)}"
                Assignments(database).create(name, pupil.group, board.assignment.content)
            case 1 if board:
                place = self.random.randrange(len(WORDS))
                board.test.decide(place, "mal", is_right=not board.test.key.is_right(place, "mal"))
            case 2 if board and pupil in board.work:
                board.test.allow_another_try(pupil)
            case 3 if board and (papers := board.test.rival_papers(pupil)):
                board.test.count(pupil, papers[-1])
            case 4:
                (players.restore if pupil.is_removed else players.remove)([pupil])
            case 5:
                (group,) = groups_of(database, [pupil])
                rename_group(database, group, f"{self.random.randrange(6, 9999)}A", [])
            case 6:
                stored = Assignments(database)
                if binned := stored.in_the_bin():
                    stored.take_from_the_bin(binned[0])
                elif board:
                    stored.put_in_the_bin(board.assignment)

    def upset_the_server(self):
        """Changes its code, or takes a copy of it, or puts that copy back."""
        with closing(sqlite3.connect(self.server.home / "classroom-server.db")) as live:
            if self.random.random() < 0.3:
                membership.renew_code(Database())
            elif self.server_copy:
                self.server_copy.backup(live)
            else:
                live.backup(copy := sqlite3.connect(":memory:"))
                self.server_copy = copy
            (self.server.code,) = live.execute("SELECT code FROM classroom").fetchone()

    # What pupils do

    def join(self):
        membership.join_class(Database(), self.server.url, self.server.code)
        sync(Database())

    def open_a_handout(self):
        open_handout(Database(), self.random.choice(self.handouts))

    def sit(self):
        database, sign_in = Database(), SignIn(Database())
        if not (
            pupils := [
                each for each in Players(database).all() if each.details.given_names in self.cards
            ]
        ):
            return
        pupil = self.random.choice(pupils[:3])
        with suppress(RecreoError):  # A tampered roll may have namesakes, who cannot sign in.
            sign_in.start(pupil, self.cards[pupil.details.given_names])
        if self.random.random() < 0.5:
            sync_if_possible(database, sign_in)
        tests = [each for each in Assignments(database).all() if each.is_for(pupil)]
        if tests and not sign_in.is_needed_by(pupil):
            sitting = Sitting(database, self.random.choice(tests), pupil, sign_in)
            for place in sitting.places_left()[: self.random.choice((2, 4))]:
                sitting.answer(place, self.random.choice((WORDS[place], "mal")))
            if not sitting.is_handed_in and self.random.random() < 0.6:
                sitting.hand_in()

    def play(self):
        play_words(Database(), self.random.choice(("Zoe", "Sara Álvarez (9Z)")), won=["pera"])

    def deliver(self):
        if self.random.random() < 0.5:
            sync_if_possible(Database())
        else:
            self.returned.append(export_results(Database(), self.new_file()))

    def leave(self):
        self.returned.append(export_results(Database(), self.new_file()))
        membership.leave_class(Database())

    def tamper(self):
        """Uses the teacher's area of a computer that is alone, and hands its whole progress in."""
        database, players = Database(), Players(Database())
        players.enrol(ROLL)
        first, second, *_others = self.random.sample(players.all(), 2)
        self.random.choice((lambda: players.remove([first]), lambda: players.join(first, second)))()
        with database.transaction() as connection:
            passwords.set_asked(connection, [first], False)
        Library(database).set_hidden(Library(database).all()[:1], True)
        self.returned.append(export_progress(database, self.new_file()))


@pytest.fixture(params=range(4))
def seed(request):
    with seeded_secrets(request.param):
        yield request.param


def test_no_mark_changes_behind_the_teachers_back_and_no_result_is_lost(seed, server, tmp_path):
    world = World(tmp_path, server, seed)
    for _step in range(STEPS):
        world.step()
    if world.server_copy:
        world.server_copy.close()

    with at(world.teacher) as database:
        sync(database)
    for computer in world.computers:
        with at(computer) as database:
            world.join()
            assert status_of(database)[1:3] == (0, None)
            last = export_results(database, world.new_file())
        with at(world.teacher) as database:
            sync(database)
            assert merge_files(database, [last]).total_results == 0  # The server brought it all.
    with at(world.teacher) as database:
        merge_files(database, world.returned)
        sync(database)
        hers, marks = rows_in(TABLES.values()), marks_and_papers()
        backup = export_progress(database, world.new_file())
        world.hand_out()
    assert [(name, key) for name, key in world.results if key not in hers[name]] == []
    assert hers[typed_answers.name]

    with at(tmp_path / "por archivo") as database:
        merge_files(database, [backup])
        by_file = marks_and_papers(), teachers_word()
    with at(tmp_path / "por red"):
        server.take_as_teacher()
        assert (marks_and_papers(), teachers_word()) == by_file
    assert by_file[0] == marks
