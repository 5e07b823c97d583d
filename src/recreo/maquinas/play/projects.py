"""Lists the projects: large built-in stages in which a vehicle or a cargo must reach the exit.

Each is unlocked by winning stages of one chapter of the campaign, the main series of puzzles.
"""

import tomllib
from functools import cache
from pathlib import Path

from recreo.maquinas.play.campaign import CHAPTERS, DATA, Chapter

FOLDER = DATA / "proyectos"
WINS_TO_OPEN = 2  # A project opens when this many stages of its chapter are won.
SAFE_SHARE = 0.7  # A win earns the badge if no piece's load passed this share of what breaks it.


def project_stages() -> list[Path]:
    return sorted(FOLDER.glob("*.xml"))


def chapter_of(project: Path) -> Chapter:
    """Returns the chapter of the campaign that a pupil must play to unlock a project, which is
    one of the large built-in stages.

    Each chapter unlocks one project, in order, and the last also unlocks those left over.
    """
    return CHAPTERS[min(project_stages().index(project), len(CHAPTERS) - 1)]


@cache
def project_pars() -> dict[str, int]:
    """Returns the highest cost that earns three stars on each project, a large built-in stage.

    The key is the stage's fingerprint, a hash of its contents.
    """
    pars: dict[str, int] = tomllib.loads((DATA / "project-costs.toml").read_text("utf-8"))
    return pars


def solutions_of(project: Path) -> list[Path]:
    """Returns the files of the winning machines that come with a project, a large built-in stage.

    The first is the one that the stage's hints describe.
    """
    others = sorted(project.parent.glob(f"{project.stem}.solution-*.json"))
    return [project.with_suffix(".solution.json"), *others]
