"""How far pupils are with work that is done in a game. It is read from that game's results."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import func, select

from recreo.ahorcado.tables import word_results
from recreo.assignments.cells import Cell, Outcome, Work, work_of
from recreo.assignments.content import SetLesson, SetStage, Stages, Words
from recreo.combate.lessons.record import answers_of
from recreo.core.database import Database
from recreo.core.game_report import owners_by_id
from recreo.core.i18n import _
from recreo.core.identity import Player
from recreo.maquinas.play.score import stars_for
from recreo.maquinas.tables import machines, stage_wins

STUCK_AFTER_MISSES = 2
STUCK_AFTER_MINUTES = 5


def practice_work(
    database: Database, id: UUID, content: Words, pupils: Sequence[Player]
) -> dict[Player, Work]:
    owners = owners_by_id(pupils)
    won, missed = (defaultdict[Player, Counter[str]](Counter) for _each in range(2))
    query = select(*word_results.c["player_id", "word", "won"]).filter_by(round_id=id)
    with database.reading() as connection:
        for player_id, word, has_won in connection.execute(query):
            if pupil := owners.get(player_id):
                (won if has_won else missed)[pupil][word] += 1

    def work(own_wins: Counter[str], own_misses: Counter[str]) -> Work:
        counts = [(own_wins[word.text], own_misses[word.text]) for word in content.words]
        return work_of(
            [_practice_cell(*each) for each in counts],
            sum(wins > 0 for wins, _misses in counts),
            is_stuck=any(not wins and misses >= STUCK_AFTER_MISSES for wins, misses in counts),
        )

    return {pupil: work(won[pupil], missed[pupil]) for pupil in pupils}


def _practice_cell(wins: int, misses: int) -> Cell:
    crosses = "✗" * misses if misses < 4 else f"✗×{misses}"
    if wins:
        return Cell(Outcome.SHAKY if misses else Outcome.RIGHT, crosses + "✓")
    return Cell(Outcome.WRONG if misses else Outcome.EMPTY, crosses)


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
