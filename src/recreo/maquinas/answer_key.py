"""Keeps the editor from being an answer key to the campaign and the projects.

Their solutions show only on a teacher's computer, or once the current pupil has won the stage.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.piece import Piece
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.campaign_entries import built_in_stage
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.projects import project_stages, solutions_of
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage


def without_answer_key(stage: Stage) -> Stage:
    """Returns the stage without its solution, if that would give away a stage of the game.

    A solution gives one away if its stage has the id of a campaign stage or a project, or if it is
    the same machine as one of their solutions. So a copy with another id, name or landscape loses
    it too, while a different machine that an author built for a copy stays. A teacher, or a pupil
    who has won the original, gets the stage unchanged.
    """
    if stage.solution is None:
        return stage
    originals = list(_stages_answered_by(stage))
    return replace(stage, solution=None) if originals and not _may_see(originals) else stage


def require_may_solve(stage: Stage) -> None:
    """Raises if running the solver on this stage would give away a stage of the game.

    That is so for an unchanged copy of a campaign stage or a project, unless this is a teacher's
    computer or the current pupil has won the original.
    """
    identify = BusinessDelegate().identify
    shipped = map(built_in_stage, (*campaign_stages(), *project_stages()))
    version = identify(stage).version
    originals = [original for original in shipped if identify(original).version == version]
    if originals and not _may_see(originals):
        message = _(
            "Este escenario es del juego. Gánalo primero, y podrás buscar otras soluciones."
        )
        raise RecreoError(message)


def _stages_answered_by(stage: Stage) -> Iterator[Stage]:
    machine, projects = _pieces_of(stage), project_stages()
    for path in (*campaign_stages(), *projects):
        original = built_in_stage(path)
        versions = [original]
        if path in projects:
            files = filter(Path.exists, solutions_of(path))
            versions = [replace(original, solution=file.read_bytes()) for file in files]
        if stage.id == original.id or (machine and machine in map(_pieces_of, versions)):
            yield original


def _pieces_of(stage: Stage) -> frozenset[Piece]:
    return frozenset(solution_of(stage) or ())


def _may_see(originals: list[Stage]) -> bool:
    """Returns whether the user is a teacher, or a pupil who has won any of these stages.

    It returns False if the database cannot be read. The database's modules are imported here
    because they are slow to load.
    """
    from recreo.core.database import Database
    from recreo.maquinas.play.progress import Progress
    from recreo.pupils.players import Players
    from recreo.pupils.roles import Role, role_of

    with suppress(RecreoError):
        database = Database()
        if role_of(database) is Role.TEACHER:
            return True
        if pupil := Players(database).current():
            return any(Progress(database, pupil, original).best().stars for original in originals)
    return False
