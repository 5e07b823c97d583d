"""Dares (Retos), in which a pupil shares a stage for the class to win with a cheaper machine.

The cost to beat is that of the author's own machine, which has been run to prove that it wins.
"""

from contextlib import suppress
from dataclasses import replace
from uuid import UUID

from sqlalchemy import Connection, select

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.class_stages import ClassStage, read_class_stages
from recreo.maquinas.contest import Order, Win, read_ranking
from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.machine_file import decode_machine, encode_machine, solution_of
from recreo.maquinas.play.run import require_playable, run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import checked_runs, stage_offers, stage_wins
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import read_pupils


def with_best_solution(database: Database, author: Player, stage: Stage) -> Stage:
    """Returns the stage with the author's cheapest winning machine as its solution.

    It runs the stored solution and the machines of the author's recorded wins, from the cheapest,
    and raises if none wins.
    """
    require_playable(stage)
    id, version = BusinessDelegate().identify(stage)
    query = select(stage_wins.c.machine).filter_by(stage_id=id, stage_version=version)
    with database.reading() as connection:
        won = connection.scalars(query.where(stage_wins.c.player_id.in_(author.ids))).all()
    machines = [decode_machine(encoded, author.name) for encoded in won]
    if (solution := solution_of(stage)) is not None:
        machines.append(solution)
    for machine in sorted(machines, key=lambda candidate: cost_of(candidate, stage)):
        with suppress(RecreoError):  # A change to the stage has made it illegal.
            if run_to_end(stage, machine).won:
                return replace(stage, solution=encode_machine(machine))
    raise RecreoError(_("Para retar a la clase, gana primero tu escenario."))


def is_dare(stage: ClassStage) -> bool:
    """Returns whether a shared stage is a dare: a pupil's stage with a cost for others to beat.

    The cost is that of the author's own machine, which must have been shown to win.
    """
    return stage.par is not None and bool(stage.author_ids)


def beaten_by(connection: Connection, owners: dict[UUID, Player], stage: ClassStage) -> Win | None:
    """Returns the cheapest win by a classmate that costs less than the stage's author's machine.

    It returns None if there is none, or if the stage is not a dare, one that a pupil has shared
    with a cost to beat. Only wins that were checked by running them count.
    """
    if stage.par is None or not is_dare(stage):
        return None
    wins = read_ranking(connection, owners, stage.id, stage.version, Order.COST)
    others = (win for win in wins if set(stage.author_ids).isdisjoint(win.player_ids))
    return next((win for win in others if win.cost < stage.par), None)


def describe_beating(win: Win) -> str:
    return _("{name} lo superó con ${cost}").format(name=win.player, cost=win.cost)


def news_of_dare(connection: Connection, author: Player, stage: Stage) -> str:
    """Returns a line that tells a pupil whether a classmate has won their stage more cheaply.

    If their dare, the stage shared with a cost to beat, was rejected or is still on its way, the
    line says so instead. It is "" if they have not dared the class with this stage.
    """
    id = BusinessDelegate().identify(stage).id
    offers = (
        select(checked_runs.c.problem)
        .select_from(stage_offers.outerjoin(checked_runs, checked_runs.c.id == stage_offers.c.id))
        .where(stage_offers.c.stage_id == id, stage_offers.c.player_id.in_(author.ids))
    )
    last = connection.execute(offers.order_by(stage_offers.c.number.desc())).first()
    if last and last.problem != "":
        return str(last.problem or _("Tu reto va con tus resultados, en la memoria."))
    owners = owners_by_id(read_pupils(connection))
    for shared in read_class_stages(connection, owners):
        if shared.id == id and is_dare(shared) and author.id in shared.author_ids:
            win = beaten_by(connection, owners, shared)
            news = describe_beating(win) if win else _("Nadie lo ha superado")
            return _("Tu reto: ${cost}").format(cost=shared.par) + f" · {news}"
    return ""
