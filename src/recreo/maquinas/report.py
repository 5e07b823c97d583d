"""Builds this game's part of the teacher's class report: the stages that pupils won, with stars."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet
from recreo.core.text import spanish_order
from recreo.maquinas.play.campaign_entries import campaign_entries, project_entries
from recreo.maquinas.play.score import stars_for
from recreo.maquinas.serialization.model import StageIdentity
from recreo.maquinas.tables import stage_wins
from recreo.pupils.game_report import GameReport, owners_by_id
from recreo.pupils.identity import Player


class _WonStage(NamedTuple):
    name: str
    stars: Counter[Player]
    least_costs: dict[Player, int]
    scores: list[int]


def build_report(database: Database, pupils: Sequence[Player]) -> GameReport:
    stages = _won_stages(database, pupils)
    won = Counter(pupil for stage in stages for pupil in stage.least_costs)
    stars = sum((stage.stars for stage in stages), Counter[Player]())
    rows = [
        (
            stage.name,
            len(stage.least_costs),
            min(stage.least_costs.values()),
            max(stage.scores, default=None),
        )
        for stage in stages
    ]
    header = (_("Escenario"), _("Lo ganaron"), _("Menor costo"), _("Mejor puntaje"))
    return GameReport(
        (_("Escenarios"), _("Estrellas")),
        {pupil: (won[pupil], stars[pupil]) for pupil in pupils},
        [Sheet(_("Máquinas"), header, rows, charted=1)],
        stars,
    )


def _won_stages(database: Database, pupils: Sequence[Player]) -> list[_WonStage]:
    """Returns the stages that any of these pupils has won.

    The campaign's stages and the projects come first, in their order, and then the others by name.
    """
    owners = owners_by_id(pupils)
    columns = stage_wins.c[
        "player_id", "stage_id", "stage_version", "stage_name", "cost", "score", "stars"
    ]
    query = select(*columns).where(stage_wins.c.player_id.in_(list(owners)))
    with database.reading() as connection:
        wins = connection.execute(query.order_by("stage_name", "id")).all()
    entries = campaign_entries() | project_entries()
    campaign = {id: _WonStage(_(entry.name), Counter(), {}, []) for id, entry in entries.items()}
    others: dict[StageIdentity, _WonStage] = {}
    for player_id, stage_id, version, name, cost, score, stars in wins:
        key, pupil = StageIdentity(stage_id, version), owners[player_id]
        pars = entries[stage_id].pars if stage_id in entries else {}
        if version in pars:
            stage, earned = campaign[stage_id], stars_for(cost, pars[version])
        else:
            other = _WonStage(name or _("Escenario sin nombre"), Counter(), {}, [])
            stage = others.setdefault(key, other)
            earned = min(stars or 1, 3)  # A win from before stars were stored is sure of only one.
        stage.stars[pupil] = max(stage.stars[pupil], earned)
        stage.least_costs[pupil] = min(cost, stage.least_costs.get(pupil, cost))
        if score is not None:
            stage.scores.append(score)
    return [
        *(stage for stage in campaign.values() if stage.least_costs),
        *sorted(others.values(), key=lambda stage: spanish_order(stage.name)),
    ]
