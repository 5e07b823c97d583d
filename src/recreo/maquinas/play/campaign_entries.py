"""An index of the stages that come with the game, for working out the stars of stored wins.

It covers the campaign and the projects, which are large stages with a vehicle or a cargo.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

from recreo.maquinas.play.campaign import CHAPTERS, Chapter, earlier_pars
from recreo.maquinas.play.projects import chapter_of, project_stages
from recreo.maquinas.play.score import par_of
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage


class CampaignEntry(NamedTuple):
    """A stage that comes with the game, with what is needed to list it and give stars to its wins.

    `pars` has the highest cost that earns three stars on each version of the stage, by that
    version's fingerprint, a hash of its contents.
    """

    number: int
    name: str
    chapter: Chapter
    pars: dict[str, int | None]


@cache
def built_in_stage(path: Path) -> Stage:
    """Returns a stage that comes with the game. Its files are read only the first time."""
    return BusinessDelegate().open_stage(path)


@cache
def campaign_entries() -> dict[UUID, CampaignEntry]:
    """Returns the campaign's stages by their ids, in playing order."""
    return _entries([(path, chapter) for chapter in CHAPTERS for path in chapter.stages])


@cache
def project_entries() -> dict[UUID, CampaignEntry]:
    """Returns the details of each project, a large stage with a vehicle or a cargo, by its id.

    Its `chapter` is the chapter of the campaign whose stages unlock it.
    """
    return _entries([(path, chapter_of(path)) for path in project_stages()])


def _entries(stages: list[tuple[Path, Chapter]]) -> dict[UUID, CampaignEntry]:
    delegate = BusinessDelegate()
    found: dict[UUID, CampaignEntry] = {}
    for number, (path, chapter) in enumerate(stages, 1):
        stage = built_in_stage(path)
        id, version = delegate.identify(stage)
        pars: dict[str, int | None] = {**earlier_pars(), version: par_of(stage)}
        found[id] = CampaignEntry(number, str(stage.name), chapter, pars)
    return found
