"""The stages that come with Recreo: ordinary stage files, in a folder for each chapter."""

from pathlib import Path
from typing import NamedTuple

from recreo.core.i18n import N_

DATA = Path(__file__).resolve().parent.parent / "data"


class Chapter(NamedTuple):
    folder: str
    title: str

    @property
    def stages(self) -> list[Path]:
        return sorted((DATA / self.folder).glob("*.xml"))


CHAPTERS = (
    Chapter("1-rampas", N_("Rampas")),
    Chapter("2-puentes", N_("Puentes y triángulos")),
    Chapter("3-cuerdas", N_("Cuerdas y lonas")),
    Chapter("4-pendulos", N_("Péndulos y contrapesos")),
    Chapter("5-ruedas", N_("Ruedas")),
    Chapter("6-cohetes", N_("Cohetes")),
    Chapter("7-inventos", N_("Grandes inventos")),
)


def campaign_stages() -> list[Path]:
    return [path for chapter in CHAPTERS for path in chapter.stages]
