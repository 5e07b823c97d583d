"""How far pupils are with work that is done in a game. It is read from that game's results."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from uuid import UUID

from sqlalchemy import func, select

from recreo.ahorcado.tables import word_results
from recreo.assignments.cells import Cell, Outcome, Work, work_of
from recreo.assignments.content import SetLesson, SetStage, Stages, Words
from recreo.combate.lessons.record import answers_of
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.maquinas.play.score import stars_for
from recreo.maquinas.tables import machines, stage_wins
from recreo.pupils.game_report import as_stored, owners_by_id
from recreo.pupils.identity import Player

STUCK_AFTER_MISSES = 2
STUCK_AFTER_MINUTES = 5


def practice_work(
    database: Database, assignment_id: UUID, content: Words, pupils: Sequence[Player]
) -> dict[Player, Work]:
    plays = {pupil: defaultdict[str, tuple[bool, ...]](tuple) for pupil in pupils}
    by_id = {id.hex: own for pupil, own in plays.items() for id in pupil.ids}
    query = select(as_stored(word_results.c.player_id), *word_results.c["word", "won"])
    query = query.where(word_results.c.round_id == assignment_id)
    with database.reading() as connection:
        for player_id, word, has_won in connection.execute(query).all():
            if player_id in by_id:
                by_id[player_id][word] += (has_won,)

    def work(own: Mapping[str, tuple[bool, ...]]) -> Work:
        results = [own[word.text] for word in content.words]
        is_stuck = any(len(each) >= STUCK_AFTER_MISSES and not any(each) for each in results)
        guessed = sum(any(each) for each in results)
        return work_of(list(map(_practice_cell, results)), guessed, is_stuck=is_stuck)

    return {pupil: work(own) for pupil, own in plays.items()}


@lru_cache
def _practice_cell(results: tuple[bool, ...]) -> Cell:
    misses = results.count(False)
    crosses = "✗" * misses if misses < 4 else f"✗×{misses}"
    if any(results):
        return Cell(Outcome.SHAKY if misses else Outcome.RIGHT, crosses + "✓")
    return Cell(Outcome.WRONG if misses else Outcome.EMPTY, crosses)


def live_work(
    database: Database, assignment_id: UUID, content: Words, pupils: Sequence[Player]
) -> dict[Player, Work]:
    """Whoever answered anything is done, since a live game cannot be finished later."""
    owners, given = owners_by_id(pupils), {pupil: dict[str, Cell]() for pupil in pupils}
    query = select(*word_results.c["player_id", "word", "guesses", "won"])
    query = query.filter_by(round_id=assignment_id)
    with database.reading() as connection:
        for player_id, word, text, has_won in connection.execute(query):
            if player_id in owners:
                cell = Cell(Outcome.RIGHT if has_won else Outcome.WRONG, text)
                given[owners[player_id]][word] = cell
    words = [word.text for word in content.words]
    return {
        pupil: work_of([own.get(word, Cell()) for word in words], len(words) if own else 0)
        for pupil, own in given.items()
    }


def stages_work(
    database: Database, content: Stages, pupils: Sequence[Player]
) -> dict[Player, Work]:
    """Counts a win from before the work was set, too."""
    columns = [_stage_cells(database, stage, pupils) for stage in content.stages]

    def work(cells: list[Cell]) -> Work:
        outcomes = [cell.outcome for cell in cells]
        return work_of(cells, outcomes.count(Outcome.RIGHT), is_stuck=Outcome.WRONG in outcomes)

    return {pupil: work([column.get(pupil, Cell()) for column in columns]) for pupil in pupils}


def _stage_cells(
    database: Database, stage: SetStage, pupils: Sequence[Player]
) -> dict[Player, Cell]:
    owners = owners_by_id(pupils)
    building = select(*machines.c["player_id", "build_seconds"]).filter_by(stage_id=stage.id)
    least_cost = func.min(stage_wins.c.cost)
    wins = select(stage_wins.c.player_id, least_cost).where(stage_wins.c.player_id.in_(owners))
    wins = wins.filter_by(stage_id=stage.id, stage_version=stage.version).group_by("player_id")
    cells = {}
    with database.reading() as connection:
        for id, seconds in connection.execute(building.where(machines.c.player_id.in_(owners))):
            minutes = int(seconds // 60)
            outcome = Outcome.WRONG if minutes >= STUCK_AFTER_MINUTES else Outcome.SHAKY
            cells[owners[id]] = Cell(outcome, _("Lleva {minutes} min").format(minutes=minutes))
        for id, cost in connection.execute(wins.order_by(least_cost.desc())):
            cells[owners[id]] = Cell(Outcome.RIGHT, f"{'★' * stars_for(cost, stage.par)} ${cost}")
    return cells


def lesson_work(
    database: Database, content: SetLesson, pupils: Sequence[Player]
) -> dict[Player, Work]:
    """Shows each pupil's first prediction."""
    owners, experiments = owners_by_id(pupils), content.lesson.experiments
    options = {each.id: dict(enumerate(each.options)) for each in experiments}
    first = {pupil: dict[str, Cell]() for pupil in pupils}
    for each in answers_of(database, owners):
        if each.question in options:
            outcome = Outcome.RIGHT if each.is_right else Outcome.WRONG
            cell = Cell(outcome, options[each.question].get(each.answer, "?"))
            first[owners[each.player_id]].setdefault(each.question, cell)
    return {
        pupil: work_of([own.get(question, Cell()) for question in options], len(own))
        for pupil, own in first.items()
    }
