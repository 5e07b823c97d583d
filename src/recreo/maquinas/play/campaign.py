"""Lists the stages of the campaign, the game's built-in series of puzzles, in playing order.

They are ordinary stage files, in a folder for each chapter.
"""

import tomllib
from functools import cache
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
    Chapter("01-rampas", N_("Rampas")),
    Chapter("02-puentes", N_("Puentes y triángulos")),
    Chapter("03-cuerdas", N_("Cuerdas y lonas")),
    Chapter("04-pendulos", N_("Péndulos y contrapesos")),
    Chapter("05-hielo-y-goma", N_("Hielo y goma")),
    Chapter("06-ruedas", N_("Ruedas")),
    Chapter("07-frenar-y-atrapar", N_("Frenar y atrapar")),
    Chapter("08-cohetes", N_("Cohetes")),
    Chapter("09-luna", N_("En la Luna")),
    Chapter("10-inventos", N_("Grandes inventos")),
)


def campaign_stages() -> list[Path]:
    return [path for chapter in CHAPTERS for path in chapter.stages]


@cache
def earlier_pars() -> dict[str, int]:
    """Returns the highest cost that earned three stars on old versions of the campaign's stages.

    Wins on those versions can then keep their stars. The key is the version's fingerprint, a hash
    of the stage's contents.
    """
    pars: dict[str, int] = tomllib.loads((DATA / "earlier-versions.toml").read_text("utf-8"))
    return pars
