"""Works out the points and the stars, from one to three, that a player earns by winning a stage."""

from dataclasses import dataclass

from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.projects import project_pars
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.serialization.model.remembering import once_for_each_stage

TYPICAL_BUILD_SECONDS = 120
TYPICAL_SCORE = 1000
_BUILD_OFFSET = 60
_BUILDING_SHARE = 0.6
_SECOND_STAR_MARGIN = 1.5


@dataclass(frozen=True)
class Score:
    building: int
    running: int
    cost: int

    @classmethod
    def of(cls, stage: Stage, build_seconds: float, run_seconds: float, cost: int) -> "Score":
        return cls(stage.building_points(build_seconds), stage.running_points(run_seconds), cost)

    @property
    def total(self) -> int:
        return max(0, self.building + self.running - self.cost)


def star_costs(par: int) -> tuple[int, int]:
    """Returns the highest costs that earn two stars and three, given the three-star cost."""
    return int(par * _SECOND_STAR_MARGIN), par


def stars_for(cost: int, par: int | None) -> int:
    """Returns the stars, from 1 to 3, for a win at that cost.

    `par` is the highest cost that earns three. If it is None, any win earns three.
    """
    if par is None:
        return 3
    for_two, for_three = star_costs(par)
    if cost <= for_three:
        return 3
    return 2 if cost <= for_two else 1


@once_for_each_stage
def par_of(stage: Stage) -> int | None:
    """Returns the highest cost that earns three stars on the stage, or None if it has none.

    That is the cost of its stored solution. The projects, the large built-in stages with a vehicle,
    set a lower cost, since their solution is only the plain design that the hints lead to.
    """
    if (solution := solution_of(stage)) is None:
        return stage.par
    cost = cost_of(solution, stage)
    if stage.vehicle is None:
        return cost
    return min(cost, project_pars().get(BusinessDelegate().identify(stage).version, cost))


def propose_constants(run_seconds: float, cost: int) -> dict[str, float]:
    """Suggests the constants of a stage's score formula, from its solution's run time and cost.

    `a` and `b` set the points for building quickly, and `c` and `d` those for a quick run. With
    them, building that solution in TYPICAL_BUILD_SECONDS scores about TYPICAL_SCORE.
    """
    points = TYPICAL_SCORE + cost
    d = max(1, round(run_seconds))
    a = points * _BUILDING_SHARE * (TYPICAL_BUILD_SECONDS + _BUILD_OFFSET)
    c = points * (1 - _BUILDING_SHARE) * (run_seconds + d)
    return {"a": min(round(a), 1e9), "b": _BUILD_OFFSET, "c": min(round(c), 1e9), "d": d}
