"""What a win is worth."""

from dataclasses import dataclass

from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.serialization.model import Stage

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
    """The most that a win may cost for two stars and for three, given the solution's cost."""
    return int(par * _SECOND_STAR_MARGIN), par


def stars_for(cost: int, par: int | None) -> int:
    """Stars reward thrift and not haste. With no solution to compare, any win has all three."""
    return 3 if par is None else 1 + sum(cost <= limit for limit in star_costs(par))


def par_of(stage: Stage) -> int | None:
    solution = solution_of(stage)
    return stage.par if solution is None else cost_of(solution, stage)
