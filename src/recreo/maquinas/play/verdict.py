"""What running a stage shows about it, and score constants that suit its solution."""

from collections.abc import Callable
from dataclasses import dataclass

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.machine_file import decode_machine
from recreo.maquinas.play.run import Result, explain_ending, run_to_end
from recreo.maquinas.serialization.model import Problem, Stage

TYPICAL_BUILD_SECONDS = 120
TYPICAL_SCORE = 1000
_BUILD_OFFSET = 60
_BUILDING_SHARE = 0.6


@dataclass(frozen=True)
class Verdict:
    problems: tuple[Problem, ...] = ()
    win: Result | None = None  # the solution's run, if it still wins
    cost: int = 0


def judge(stage: Stage, between_steps: Callable[[], object] = lambda: None) -> Verdict:
    """Runs a valid stage with no machine, and with its solution."""
    problems = []
    if run_to_end(stage, (), between_steps).won:
        problems.append(Problem(_("La pelota llega a la salida sola, sin ninguna máquina.")))
    if stage.solution is None:
        return Verdict(tuple(problems))
    try:
        machine = decode_machine(stage.solution, "solution.json")
        result = run_to_end(stage, machine, between_steps)
    except RecreoError as error:
        cause = str(error)
    else:
        if result.won:
            return Verdict(tuple(problems), result, cost_of(machine, stage))
        cause = explain_ending(result.ending)
    return Verdict((*problems, Problem(_("La solución ya no gana. {cause}").format(cause=cause))))


def propose_constants(run_seconds: float, cost: int) -> dict[str, float]:
    """With them, that machine earns about TYPICAL_SCORE if built in TYPICAL_BUILD_SECONDS."""
    points = TYPICAL_SCORE + cost
    d = max(1, round(run_seconds))
    a = points * _BUILDING_SHARE * (TYPICAL_BUILD_SECONDS + _BUILD_OFFSET)
    c = points * (1 - _BUILDING_SHARE) * (run_seconds + d)
    return {"a": min(round(a), 1e9), "b": _BUILD_OFFSET, "c": min(round(c), 1e9), "d": d}
