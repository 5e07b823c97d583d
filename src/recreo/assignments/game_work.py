"""Reads pupils' progress in assigned stages and lessons from the results of those games."""

from collections.abc import Sequence

from sqlalchemy import func, select

from recreo.assignments.cells import Cell, Outcome, Work, work_of
from recreo.assignments.content import SetLesson, SetStage, Stages
from recreo.combate.lessons.record import answers_of
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.maquinas.play.score import stars_for
from recreo.maquinas.tables import machines, stage_wins
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player

STUCK_AFTER_MINUTES = 5


def stages_work(
    database: Database, content: Stages, pupils: Sequence[Player]
) -> dict[Player, Work]:
    """Returns each pupil's progress in an assignment of Máquinas stages.

    A stage that the pupil won before the assignment was set counts too.
    """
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
    """Returns each pupil's progress in a lesson, with their first prediction in each experiment."""
    owners, experiments = owners_by_id(pupils), content.lesson.experiments
    options = {experiment.id: dict(enumerate(experiment.options)) for experiment in experiments}
    first = {pupil: dict[str, Cell]() for pupil in pupils}
    for prediction in answers_of(database, owners):
        if prediction.question in options:
            outcome = Outcome.RIGHT if prediction.is_right else Outcome.WRONG
            cell = Cell(outcome, options[prediction.question].get(prediction.answer, "?"))
            first[owners[prediction.player_id]].setdefault(prediction.question, cell)
    return {
        pupil: work_of([cells.get(question, Cell()) for question in options], len(cells))
        for pupil, cells in first.items()
    }
