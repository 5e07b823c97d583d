"""The readers of rows from another computer, and what Recreo goes on to do with those rows."""

import gzip
import json
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random
from types import SimpleNamespace

from pydantic import ValidationError

from recreo.ahorcado.game import Game
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.session import Session
from recreo.assignments.assignment import Assignments
from recreo.assignments.board import Board, set_missed_again, work_for
from recreo.assignments.content import SetLesson, Stages, Words
from recreo.assignments.machines import cheapest_machines
from recreo.assignments.texts import closed_notice, progress_of
from recreo.replication import wire
from recreo.combate.duel.analysis import analyse
from recreo.combate.duel.best_play import best_play_for
from recreo.combate.duel.match import Match, corner_of
from recreo.combate.duel.results import past_duels
from recreo.combate.fight import FightRun
from recreo.combate.history import FightHistory
from recreo.combate.lessons.catalogue import lessons
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.sheet_writer import to_csv
from recreo.games import standings_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.questions.vocabulary import built_in_themes
from recreo.sync.exchange import Exchange
from recreo.teacher.families import family_letters
from recreo.teacher.handout import open_handout
from recreo.replication.merging import export_progress, merge_progress
from recreo.teacher.reports import build_report
from tests.support.stages import RELEASED_STAGES

SCHOOL = Path(__file__).parents[1] / "formats/v3-school"


def merge(path):
    merge_progress(database := _empty_database(path), [path])
    _use_all(database)


def take_handout(path):
    open_handout(database := _empty_database(path), path)
    _use_all(database)


def servers_answer():
    """Returns the school's rows as a server would send them to the teacher."""
    content = json.loads(gzip.decompress((SCHOOL / "progress.recreo").read_bytes()))
    rows = [
        {"table": name, "format": 3, "values": json.dumps(dict(zip(columns, row, strict=True)))}
        for name, table in content["tables"].items()
        for columns in [table["columns"]]
        for row in table["rows"]
    ]
    return json.dumps({"rows": rows}).encode()


def take_answer(path):
    try:
        answers = [wire.Synced.model_validate_json(path.read_bytes()), wire.Synced()]
    except ValidationError:
        return False  # The client refuses it in the same way.
    client = SimpleNamespace(sync=lambda _request: answers.pop(0))
    Exchange(database := _empty_database(path), "class", "teacher").run(client)
    _use_all(database)
    return True


def _empty_database(path):
    empty = path.with_name("empty.db")
    Database(empty)
    return Database(Path(shutil.copy(empty, path.with_name("merged.db"))))


def _use_all(database):
    try:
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
        Assignments(database).create("Uno más", "", SetLesson(id=lessons()[0].id))
        merge_progress(database, [export_progress(database, database.path.with_name("b.recreo"))])
    except RecreoError as error:
        raise AssertionError(f"refused only after the merge: {error}") from error


def _use_pupil(database, pupil):
    standings_of(database, pupil)
    work_for(database, pupil, today())
    family_letters(database, [pupil])
    corner_of(database, pupil)
    for past in past_duels(database, pupil):
        match = Match.of_past(past, pupil)
        past.rivals_name.encode()
        if match.winner is not None:
            analyse(match.duel, past.side, best_play_for(match.duel.start.kinds))
    Progress(database, pupil, BusinessDelegate().open_stage(RELEASED_STAGES[0])).resume().score(5)
    game = Game(database, pupil, Random(1))
    game.session.subscribe(game.save)
    game.last_choices(game.themes)
    for theme in set(game.themes_to_choose()).difference(built_in_themes()):
        game.start_round(RoundOptions(theme))
        game.session.ask_for_hint()
    game.unfinished()


def _use_board(database, board):
    closed_notice(board.assignment)
    list(map(progress_of, board.work.values()))
    match content := board.assignment.content:
        case Words():
            Session([content.theme]).start_round(RoundOptions(content.theme), content.words)
            if board.missed():
                set_missed_again(database, board)
        case Stages():
            for listed in content.stages:
                wins = cheapest_machines(database, listed, list(board.work))
                # A stage may be of a newer format, so it is refused only when it is opened.
                with suppress(RecreoError):
                    stage = listed.open()
                    for win in wins:
                        progress = Progress(database, win.pupil, stage)
                        progress.best()
                        progress.resume().score(5)
    if board.test:
        to_csv([board.marks_sheet()])
        for pupil in list(board.work)[:1]:
            board.test.answer(pupil, 0, "limón")
            board.test.allow_another_try(pupil)
            assert board.test.places_left(pupil)
