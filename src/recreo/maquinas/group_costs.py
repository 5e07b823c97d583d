"""Builds the histograms that show a pupil what their group's best machines cost.

Only the teacher's computer has everybody's wins, so it does the counting. Pupils receive the
counts, with no names.
"""

from collections import defaultdict
from uuid import UUID

from sqlalchemy import Connection, func, select

from recreo.core.database import Database
from recreo.core.local_state import read_state, write_state
from recreo.core.replicated_table import Key, rows_of, sequences
from recreo.maquinas.histogram import Histogram
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import COST_HISTOGRAMS, NO_GROUP, cost_histograms, stage_wins
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.player_table import PLAYERS
from recreo.pupils.players import read_pupils

_COUNTED_STATE = "counted costs"


def histogram_for(database: Database, pupil: Player, stage: Stage) -> Histogram | None:
    """Returns the histogram of the best costs in the pupil's group on this stage.

    It returns None if too few of the group have won this version of the stage.
    """
    id, version = BusinessDelegate().identify(stage)
    query = select(cost_histograms.c.histogram).filter_by(
        group_id=pupil.group_id or NO_GROUP, stage_id=id, version=version
    )
    with database.reading() as connection:
        text = connection.scalar(query)
    return Histogram.from_text(text) if text else None


def publish_histograms(database: Database) -> None:
    """Recounts and stores the histograms that let pupils compare their costs with their group's.

    There is one for each group and stage. Every sync with pupils' computers calls this, so it does
    nothing unless a win has arrived or the list of pupils has changed.
    """
    with database.reading() as connection:
        if (inputs := _state_of_inputs(connection)) == read_state(connection, _COUNTED_STATE):
            return
        stored = rows_of(connection, COST_HISTOGRAMS.select())
        texts = dict.fromkeys(map(COST_HISTOGRAMS.key_of, stored), "")
        for key, costs in _best_costs(connection).items():
            if histogram := Histogram.of(costs.values()):
                texts[key] = histogram.as_text()
    rows = (
        {**dict(zip(COST_HISTOGRAMS.key_names, key, strict=True)), "histogram": text}
        for key, text in texts.items()
    )
    with database.transaction() as connection:
        COST_HISTOGRAMS.edit(connection, rows)
        write_state(connection, _COUNTED_STATE, inputs)


def _state_of_inputs(connection: Connection) -> str:
    """Returns a text to compare with the last one, to tell if the cost histograms need a recount.

    It changes whenever the wins, the list of pupils or the stored histograms change.
    """
    names = sequences.c.table_name.in_([PLAYERS.name, COST_HISTOGRAMS.name])
    edits = connection.scalar(select(func.sum(sequences.c.last)).where(names))
    return f"{connection.scalar(select(func.count()).select_from(stage_wins))} {edits}"


def _best_costs(connection: Connection) -> dict[Key, dict[UUID, int]]:
    """Returns the cost of each pupil's cheapest winning machine, by group, stage and version."""
    owners, best = owners_by_id(read_pupils(connection)), defaultdict[Key, dict[UUID, int]](dict)
    columns = stage_wins.c["player_id", "stage_id", "stage_version"]
    query = select(*columns, func.min(stage_wins.c.cost).label("least")).group_by(*columns)
    for win in connection.execute(query.where(stage_wins.c.cost.between(0, 2**31))):
        if not (pupil := owners[win.player_id]).is_removed:
            costs = best[pupil.group_id or NO_GROUP, win.stage_id, win.stage_version]
            costs[pupil.id] = min(win.least, costs.get(pupil.id, win.least))
    return best
