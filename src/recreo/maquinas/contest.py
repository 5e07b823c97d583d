"""The leaderboard of a stage shared with the class, for which pupils submit their machines.

A machine counts only after it has been run again, away from the pupil's computer, and has won.
"""

from enum import StrEnum
from typing import NamedTuple
from uuid import UUID, uuid4

from sqlalchemy import Connection, exists, select

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import check_size
from recreo.core.i18n import _
from recreo.maquinas.class_stages import read_class_stages
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import MAX_SUBMITTED_SIZE, decode_machine, encode_machine
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import SUBMISSIONS, checked_runs, submissions
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import read_pupils
from recreo.pupils.roles import Role, role_in


class Order(StrEnum):
    """What a stage's leaderboard is sorted by: the score, the machine's cost or the run's time."""

    SCORE = "score"
    COST = "cost"
    TIME = "time"


class Win(NamedTuple):
    """One line of a stage's leaderboard: a pupil's win, with its score, cost and run time.

    The figures are those found by running the machine again, not those that the pupil reported.
    """

    id: UUID
    player: str
    player_ids: list[UUID]
    score: int | None
    cost: int
    run_seconds: float


def read_ranking(
    connection: Connection, owners: dict[UUID, Player], stage: UUID, version: str, by: Order
) -> list[Win]:
    """Lists each pupil's best win, best first. Of two equal wins, the earlier goes first."""
    merit = {
        Order.SCORE: -checked_runs.c.score,
        Order.COST: checked_runs.c.cost,
        Order.TIME: checked_runs.c.run_seconds,
    }[by]
    query = select(*checked_runs.c["id", "pupil_id", "score", "cost", "run_seconds"])
    query = query.filter_by(stage_id=stage, version=version, problem="").where(merit.is_not(None))
    best: dict[Player, Win] = {}
    for id, pupil_id, *figures in connection.execute(query.order_by(merit, "checked_at", "id")):
        if (pupil := owners.get(pupil_id)) and not pupil.is_removed and pupil not in best:
            best[pupil] = Win(id, pupil.caption, sorted(pupil.ids), *figures)
    return list(best.values())


def why_unranked(by_cost: list[Win]) -> str:
    """Returns the message to show in place of an empty ranking.

    `by_cost` is the same stage's ranking by cost, which also has the wins that earned no score.
    """
    if by_cost:
        return _("Ya lo han ganado, pero sin puntaje. Ordena por costo para ver quiénes.")
    return _("Nadie lo ha ganado todavía.")


class Contest:
    """Submits a pupil's machines to a stage's leaderboard, and reads the results back.

    It covers one version of the stage, and uses only the local database, never the network.
    """

    def __init__(self, database: Database, player: Player, stage: Stage) -> None:
        self.player = player
        self.stage = stage
        self._database = database
        self._id, self._version = BusinessDelegate().identify(stage)
        self._last_entry: UUID | None = None

    def enter(self, attempt: Attempt) -> None:
        """Submits the machine that the pupil has built to the stage's leaderboard.

        It is stored here, and is sent later with the pupil's other results.
        """
        machine = encode_machine(attempt.builder.machine)
        check_size(_("La máquina"), len(machine), MAX_SUBMITTED_SIZE)
        self._last_entry = uuid4()
        row = {
            "id": self._last_entry,
            "player_id": self.player.id,
            "stage_id": self._id,
            "version": self._version,
            "machine": machine,
            "build_seconds": None if attempt.practice else attempt.build_seconds,
        }
        with self._database.transaction() as connection:
            SUBMISSIONS.add(connection, [row])

    def last_verdict(self) -> str | None:
        """Returns why the last machine that the pupil submitted to the leaderboard was rejected.

        The text is empty if the machine was accepted, and None if it has not been checked yet.
        """
        query = select(checked_runs.c.problem).filter_by(id=self._last_entry)
        with self._database.reading() as connection:
            problem: str | None = connection.scalar(query)
        return problem

    def count_unchecked(self) -> int:
        """Counts the pupil's submissions to this stage's leaderboard that are not checked yet."""
        own = select(submissions.c.id).where(submissions.c.player_id.in_(self.player.ids))
        own = own.filter_by(stage_id=self._id).where(
            ~exists().where(checked_runs.c.id == submissions.c.id)
        )
        with self._database.reading() as connection:
            return len(connection.execute(own).all())

    def ranking(self, by: Order) -> list[Win]:
        with self._database.reading() as connection:
            owners = owners_by_id(read_pupils(connection))
            return read_ranking(connection, owners, self._id, self._version, by)

    def is_outdated(self) -> bool:
        """Returns whether the class has since been given another version of this stage."""
        with self._database.reading() as connection:
            current = read_class_stages(connection, {})
        return any(shared.id == self._id and shared.version != self._version for shared in current)

    def is_own(self, win: Win) -> bool:
        return not self.player.ids.isdisjoint(win.player_ids)

    def machine_of(self, win: Win) -> Machine:
        """Returns a ranked machine to watch. It raises for a pupil who has not won the stage."""
        with self._database.reading() as connection:
            is_teachers = role_in(connection) is Role.TEACHER
            machine = connection.scalar(select(submissions.c.machine).filter_by(id=win.id))
        if not (is_teachers or any(map(self.is_own, self.ranking(Order.COST)))):
            raise RecreoError(_("Gana este escenario y podrás ver las máquinas de los demás."))
        if machine is None:
            raise RecreoError(_("Esa máquina aún no ha llegado a este equipo."))
        return decode_machine(machine, win.player)
