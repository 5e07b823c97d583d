"""What it takes to give stars for the campaign's stored wins."""

from functools import cache
from typing import NamedTuple
from uuid import UUID

from recreo.maquinas.play.campaign import CHAPTERS, Chapter, earlier_pars
from recreo.maquinas.play.projects import chapter_of, project_stages
from recreo.maquinas.play.score import par_of
from recreo.maquinas.serialization import BusinessDelegate


class CampaignEntry(NamedTuple):
    number: int
    name: str
    chapter: Chapter
    pars: dict[str, int | None]  # Each version that counts has its three-star cost.


@cache
def campaign_entries() -> dict[UUID, CampaignEntry]:
    """Returns the stages by their ids, in the campaign's order."""
    delegate = BusinessDelegate()
    found: dict[UUID, CampaignEntry] = {}
    for chapter in CHAPTERS:
        for stage in map(delegate.open_stage, chapter.stages):
            id, version = delegate.identify(stage)
            pars: dict[str, int | None] = {**earlier_pars(), version: par_of(stage)}
            found[id] = CampaignEntry(len(found) + 1, str(stage.name), chapter, pars)
    return found


@cache
def project_entries() -> dict[UUID, CampaignEntry]:
    """Returns the projects by their ids. Each has the chapter that opens it."""
    delegate = BusinessDelegate()
    found: dict[UUID, CampaignEntry] = {}
    for number, path in enumerate(project_stages(), 1):
        stage = delegate.open_stage(path)
        id, version = delegate.identify(stage)
        pars: dict[str, int | None] = {**earlier_pars(), version: par_of(stage)}
        found[id] = CampaignEntry(number, str(stage.name), chapter_of(path), pars)
    return found
