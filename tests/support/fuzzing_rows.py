"""The readers of rows from another computer, and what Recreo goes on to do with those rows."""

import json
import shutil
from contextlib import closing, contextmanager, suppress
from itertools import product
from pathlib import Path
from random import Random
from types import SimpleNamespace
from uuid import UUID

from pydantic import ValidationError

from recreo.ahorcado.game import Game
from recreo.ahorcado.history import memory_of
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.session import Session
from recreo.assignments.board import Board, set_missed_again, work_for
from recreo.assignments.content import Questions, SealedTest, SetLesson, Stages
from recreo.assignments.machines import cheapest_machines
from recreo.assignments.practice_work import items_left
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import Sitting
from recreo.assignments.texts import progress_of, standing_of
from recreo.combate.duel.analysis import analyse
from recreo.combate.duel.best_play import best_play_for
from recreo.combate.duel.match import Match, duelist_of
from recreo.combate.duel.results import past_duels
from recreo.combate.expedition.record import past_expeditions
from recreo.combate.expedition.session import Expedition
from recreo.combate.fight import FightRun
from recreo.combate.history import FightHistory
from recreo.combate.lessons.catalogue import lessons
from recreo.core.database import Database
from recreo.core.database_files import PENDING_MERGE
from recreo.core.errors import RecreoError
from recreo.core.sheet_writer import to_csv
from recreo.exercises.practice import Practice
from recreo.games import standings_of
from recreo.maquinas.class_stages import open_bundle, read_class_stages
from recreo.maquinas.contest import Order, read_ranking
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.score import stars_for
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.passwords import passwords_of
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_of
from recreo.pupils.sign_in import SignIn
from recreo.questions.vocabulary import built_in_themes
from recreo.replication import wire
from recreo.replication.archive import Archive
from recreo.replication.catalogue import FORMAT, TABLES
from recreo.replication.errors import Refusal
from recreo.replication.exchange import Exchange
from recreo.replication.exporting import export_handout, export_progress
from recreo.replication.link import Link
from recreo.replication.merging import finish_interrupted_merge, merge_files, open_handout
from recreo.replication.storing import LostMerge
from recreo.server import syncing
from recreo.server.store import Store
from recreo.teacher.families import family_letters
from recreo.teacher.reports import build_report
from tests.support.class_store import GUEST, TEACHER, StoredClass
from tests.support.direct_sync import sync_as_teacher
from tests.support.recreo_files import unpacked
from tests.support.samples import FORMATS
from tests.support.school import at, rights
from tests.support.stages import RELEASED_STAGES

SCHOOL, TODAYS = FORMATS / "v3-school", FORMATS / "v4"


def _content_of(kind):
    return unpacked((TODAYS / f"{kind}.recreo").read_bytes())


KEYS = _content_of("backup")["keys"]
_INFO = {"id": str(UUID(int=1)), "host": "aula", "url": "", "school": [], "code": "A", "keys": KEYS}


def merge(path):
    with _computer(path) as database:
        merge_files(database, [path])
        use_all(database)


def take_handout(path):
    with _computer(path) as database:
        open_handout(database, path)
        use_all(database)


def take_results(path):
    """Whatever an unsigned file says, the teacher's work and roll stay as they were."""
    with _computer(path, TODAYS / "teacher/recreo.db") as database:
        before = _teachers_word(database)
        merge_files(database, [path])
        assert _teachers_word(database) == before
        use_all(database)


def _teachers_word(database):
    tables = ("assignments", "accepted_answers", "allowed_tries", "passwords", "groups")
    queries = [f"SELECT * FROM {name}" for name in tables]
    queries.append("SELECT id, name, group_id, deleted FROM players WHERE on_roll")
    with database.reading() as connection:
        return [set(connection.exec_driver_sql(query)) for query in queries]


def finish_merge(path):
    """Takes the file for what a merge left behind. No start or later merge may fail for it."""
    with _computer(path, TODAYS / "teacher/recreo.db") as database:
        pending, was_read = Path(shutil.copy(path, database.path.with_name(PENDING_MERGE))), True
        try:
            finish_interrupted_merge(database)
        except LostMerge:
            was_read = False
        except RecreoError as error:
            raise AssertionError(f"it would be refused at every start: {error}") from error
        assert not pending.exists()
        with _refusing_nothing():
            merge_files(database, [TODAYS / "results.recreo"])
        assert rights("Frutas 2")["Luis"] == 3
    return was_read


def _in_order(pages):
    return sorted(pages, key=lambda page: list(TABLES).index(page["table"]))


def servers_answer():
    """Returns the school's rows as a server would send them to the teacher."""
    pages = _in_order(_content_of("backup")["pages"])
    return json.dumps({"info": _INFO, "pages": pages, "receipt": _INFO["id"]}).encode()


def take_answer(path):
    try:
        answer = wire.Synced.model_validate_json(path.read_bytes())
    except ValidationError:
        return False  # The client refuses it in the same way.
    answers, last = iter([answer]), wire.Synced(info=answer.info)
    link = Link(url="http://127.0.0.1:1", class_id=_INFO["id"])  # Nothing connects to it.
    client = SimpleNamespace(link=link, sync=lambda _request, _token: next(answers, last))
    with _computer(path) as database:
        Exchange(database, client).run()
        use_all(database)
    return True


def requests():
    """Returns a teacher's request, which is the one with keys, and a pupil's."""
    contents = map(_content_of, ("backup", "results"))
    bodies = ({"format": FORMAT, "pages": each["pages"], "keys": each["keys"]} for each in contents)
    return [json.dumps(body).encode() for body in bodies]


def take_request(path):
    """Gives it to a server, and then uses on the teacher's computer all that the server has."""
    try:
        request = wire.Sync.model_validate_json(path.read_bytes())
    except ValidationError:
        return False  # The route refuses it in the same way.
    copy = shutil.copy(TODAYS / "server/classroom-server.db", path.with_name("server.db"))
    with closing(Store(f"sqlite:///{copy}")) as store, _computer(path) as database:
        try:
            syncing.sync(StoredClass(store).services, TEACHER if request.keys else GUEST, request)
        except Refusal as refusal:
            if refusal.status >= 500:
                raise AssertionError("the server's database failed") from refusal
            return False
        with _refusing_nothing():
            sync_as_teacher(database, store)
        use_all(database)
    return True


def _computer(path, stored=None):
    """Returns a new data folder's `at`. It starts with that database, or an empty one."""
    shutil.rmtree(home := path.with_name("merged"), ignore_errors=True)
    home.mkdir()
    shutil.copy(stored or Database(path.with_name("empty.db")).path, home / "recreo.db")
    return at(home)


@contextmanager
def _refusing_nothing():
    try:
        yield
    except RecreoError as error:
        raise AssertionError(f"refused only afterwards: {error}") from error


@_refusing_nothing()
def use_all(database):
    pupils = Players(database).all()
    to_csv(build_report(database, pupils))
    for fight in FightHistory(database).all():
        FightRun(fight.setup).replay()
    boards = [Board(database, each, pupils) for each in Assignments(database).all()]
    for board in boards:
        _use_board(database, board)
    # One pupil has nearly all the samples' results, and using them is slow.
    for pupil in [each for each in pupils if each.name.startswith(("Sara", "Ana", "Íñigo"))]:
        _use_pupil(database, pupil)
    _use_stages_and_passwords(database, pupils)
    exported = export_progress(database, database.path.with_name("b.recreo"))
    list(Archive(exported).pages())
    if role_of(database) is not Role.PUPIL:
        Assignments(database).create("Uno más", "", SetLesson(id=lessons()[0].id))
        merge_files(database, [exported, export_handout(database, exported.with_stem("c"))])


def _use_stages_and_passwords(database, pupils):
    with database.reading() as connection:
        stages = read_class_stages(connection, owners := owners_by_id(pupils))
        for stage, by in product(stages, Order):
            for win in read_ranking(connection, owners, stage.id, stage.version, by):
                stars_for(win.cost, stage.par)
        for password in passwords_of(connection, pupils).values():
            password.accepts(password.proof_from([1, 2, 3]))
    for stage in stages:
        with suppress(RecreoError):  # It may not have come yet.
            open_bundle(database, stage.digest, stage.name, stage.par)


def _use_pupil(database, pupil):
    standings_of(database, pupil)
    work_for(database, pupil)
    family_letters(database, [pupil])
    duelist_of(database, pupil)
    for past in past_duels(database, pupil):
        match = Match.of_past(past, pupil)
        past.rivals_name.encode()
        if match.winner is not None:
            analyse(match.duel, past.side, best_play_for(match.duel.start.sides))
    for past in past_expeditions(database, pupil):
        expedition = Expedition.open(database, pupil, past.id)
        for fight in expedition.trail.fights:
            expedition.match_of(fight).duelists[0].fighter.name.encode()
    Progress(database, pupil, BusinessDelegate().open_stage(RELEASED_STAGES[0])).resume().score(5)
    game = Game(database, pupil, Random(1))
    game.session.subscribe(game.save)
    game.last_choices(game.themes)
    for theme in set(game.themes_to_choose()).difference(built_in_themes()):
        game.start_round(RoundOptions(theme))
        game.session.ask_for_hint()
    game.unfinished()
    memory_of(database, pupil, game.themes).due_in(game.themes)


def _use_board(database, board):
    standing_of(board.assignment)
    list(map(progress_of, board.work.values()))
    match content := board.assignment.content:
        case Questions():
            if content.theme.words:
                Session([content.theme]).start_round(
                    RoundOptions(content.theme), content.theme.words
                )
            for pupil in list(board.work)[:1] if content.kind == "practice" else ():
                items = items_left(database, board.assignment.id, content, pupil)
                Practice(database, pupil, board.assignment.id, items, Random(0)).answer("")
            if board.missed() and board.assignment.closed_year is None:
                set_missed_again(database, board)
        case Stages():
            for listed in content.stages:
                wins = cheapest_machines(database, listed, list(board.work))
                # A stage may be of a newer format, so it is refused only when it is opened.
                with suppress(RecreoError):
                    stage = listed.open(database)
                    for win in wins:
                        progress = Progress(database, win.pupil, stage)
                        progress.best()
                        progress.resume().score(5)
        case SealedTest():
            for pupil in list(board.work)[:1]:
                _sit(database, board, pupil)
    if board.test:
        to_csv([board.marks.sheet()])
        for pupil in board.work:
            board.test.flags_of(pupil)
            if papers := board.test.rival_papers(pupil):
                board.test.count(pupil, papers[-1])
        for pupil in list(board.work)[:1]:
            if _sit(database, board, pupil):
                Board(database, board.assignment, [pupil]).test.allow_another_try(pupil)
                assert _sit(database, board, pupil).places_left() or len(board.titles) == 1


def _sit(database, board, pupil):
    """Answers one question, unless the pupil's pictures or the test's sound are lacking."""
    try:
        sitting = Sitting(database, board.assignment, pupil, SignIn(database))
    except RecreoError:
        assert (
            role_of(database) is Role.PUPIL
            or board.assignment.blobs
            or board.assignment.content.is_spoken
        )
        return None
    if sitting.is_handed_in or board.assignment.closed_after is not None:
        return None
    sitting.answer(0, "limón")
    return sitting
