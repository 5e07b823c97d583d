"""Tests a stage for its author, by simulating it with no machine and with its stored solution.

It warns if the ball wins with nothing built, or if the solution does not win.
"""

from collections.abc import Callable
from dataclasses import dataclass

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.machine import Machine, cost_of
from recreo.maquinas.play.machine_file import decode_machine, solution_of
from recreo.maquinas.play.run import Result, explain_result, run_to_end
from recreo.maquinas.serialization.model import Problem, Stage


@dataclass(frozen=True)
class StageCheck:
    problems: tuple[Problem, ...] = ()
    win: Result | None = None  # This is the solution's run, if it still wins.
    cost: int = 0


def check_by_running(
    stage: Stage, between_steps: Callable[[], object] = lambda: None
) -> StageCheck:
    """Runs a valid stage with no machine and with its solution, and returns any warnings."""
    problems = []
    if run_to_end(stage, (), between_steps).won:
        problems.append(Problem(_("La pelota llega a la salida sola, sin ninguna máquina.")))
    if stage.solution is None:
        return StageCheck(tuple(problems))
    try:
        machine = decode_machine(stage.solution, "solution.json")
        result = run_to_end(stage, machine, between_steps)
    except RecreoError as error:
        cause = str(error)
    else:
        if result.won:
            return StageCheck(tuple(problems), result, cost_of(machine, stage))
        cause = explain_result(result)
    return StageCheck(
        (*problems, Problem(_("La solución ya no gana. {cause}").format(cause=cause)))
    )


def winning_solution(
    stage: Stage, between_steps: Callable[[], object] = lambda: None
) -> Machine | None:
    return solution_of(stage) if check_by_running(stage, between_steps).win else None
