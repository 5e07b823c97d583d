"""Works out the stars and medals that a pupil has earned in this game, and their next stage."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import select

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.standing import Medal, Standing
from recreo.maquinas.play.campaign_entries import CampaignEntry, campaign_entries, project_entries
from recreo.maquinas.play.projects import SAFE_SHARE
from recreo.maquinas.play.score import stars_for
from recreo.maquinas.tables import stage_wins
from recreo.pupils.identity import Player


class _Win(NamedTuple):
    stage_id: UUID
    stage_version: str
    cost: int
    peak_load: float | None


def standing_of(database: Database, pupil: Player) -> Standing:
    wins = _wins_of(database, pupil)
    stars = _stars_by_stage(wins, campaign_entries())
    # Reading the projects takes a moment, and most pupils have won none.
    has_others = any(win.stage_id not in campaign_entries() for win in wins)
    projects = _stars_by_stage(wins, project_entries()) if has_others else {}
    safe = {
        win.stage_id for win in wins if win.peak_load is not None and win.peak_load <= SAFE_SHARE
    }
    won, three_stars = len(stars), list(stars.values()).count(3)
    medals = (
        Medal(_("Primer invento"), _("Gana un escenario de la campaña."), "cog", won),
        Medal(
            _("Otra vuelta de tuerca"),
            _("Vuelve a ganar un escenario, gastando menos."),
            "wrench",
            _improved(wins),
        ),
        Medal(
            _("Con poco basta"),
            _("Gana tres estrellas en 5 escenarios."),
            "piggy-bank",
            three_stars,
            5,
        ),
        Medal(
            _("Capítulo cerrado"),
            _("Gana todos los escenarios de un capítulo."),
            "flag-checkered",
            _whole_chapters(stars),
        ),
        Medal(_("Taller en marcha"), _("Gana 20 escenarios de la campaña."), "bridge", won, 20),
        Medal(_("Hasta la Luna"), _("Gana 60 escenarios de la campaña."), "rocket-launch", won, 60),
        Medal(_("Gran obra"), _("Gana un proyecto."), "crane", len(projects)),
        Medal(
            _("Obra segura"),
            _("Gana 3 proyectos con la insignia de seguridad."),
            "shield-check",
            len(safe.intersection(projects)),
            3,
        ),
        Medal(_("Ingeniería mayor"), _("Gana los 12 proyectos."), "train", len(projects), 12),
    )
    return Standing(sum(stars.values()) + sum(projects.values()), medals, _next_stage(stars))


def has_won_the_campaign(database: Database, pupil: Player) -> bool:
    return (
        _stars_by_stage(_wins_of(database, pupil), campaign_entries()).keys()
        == campaign_entries().keys()
    )


def _wins_of(database: Database, pupil: Player) -> list[_Win]:
    query = select(*stage_wins.c[_Win._fields]).where(stage_wins.c.player_id.in_(pupil.ids))
    with database.reading() as connection:
        return [_Win(*row) for row in connection.execute(query.order_by("won_at", "id"))]


def _stars_by_stage(wins: Iterable[_Win], entries: Mapping[UUID, CampaignEntry]) -> dict[UUID, int]:
    """Returns the most stars that a pupil's wins have earned on each stage, by the stage's id.

    Only the built-in stages in `entries` count. The stage that was won last comes last.
    """
    stars: dict[UUID, int] = {}
    for id, version, cost, _peak_load in wins:
        if (entry := entries.get(id)) and version in entry.pars:
            stars[id] = max(stars.pop(id, 0), stars_for(cost, entry.pars[version]))
    return stars


def _improved(wins: Iterable[_Win]) -> int:
    """Counts the wins that cost less than the pupil's first win of the same stage."""
    first_costs: dict[tuple[UUID, str], int] = {}
    return sum(
        cost < first_costs.setdefault((id, version), cost) for id, version, cost, _load in wins
    )


def _whole_chapters(stars: Mapping[UUID, int]) -> int:
    won = Counter(campaign_entries()[id].chapter for id in stars)
    return sum(count == len(chapter.stages) for chapter, count in won.items())


def _next_stage(stars: Mapping[UUID, int]) -> str:
    if not stars:
        return ""
    last = campaign_entries()[list(stars)[-1]]
    pending = [entry for id, entry in campaign_entries().items() if id not in stars]
    if not pending:
        return _("¡Campaña completa!")
    entry = next((later for later in pending if later.number > last.number), pending[0])
    return _("Sigue: {place}").format(place=f"{entry.number}. {_(entry.name)}")
