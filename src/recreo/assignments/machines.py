"""Finds the cheapest machine with which each pupil won an assigned stage, for the teacher."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from recreo.assignments.content import SetStage
from recreo.core.database import Database
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.machine_file import decode_machine
from recreo.maquinas.tables import stage_wins
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player


class WinningMachine(NamedTuple):
    pupil: Player
    cost: int
    machine: Machine


def cheapest_machines(
    database: Database, stage: SetStage, pupils: Sequence[Player]
) -> list[WinningMachine]:
    """Returns each pupil's cheapest winning machine for the stage, sorted from the cheapest."""
    owners, found = owners_by_id(pupils), dict[Player, WinningMachine]()
    query = select(*stage_wins.c["player_id", "cost", "machine"]).where(
        stage_wins.c.player_id.in_(owners)
    )
    query = query.filter_by(stage_id=stage.id, stage_version=stage.version).order_by("cost", "id")
    with database.reading() as connection:
        for id, cost, machine in connection.execute(query):
            if (pupil := owners[id]) not in found:
                found[pupil] = WinningMachine(pupil, cost, decode_machine(machine, pupil.name))
    return list(found.values())
