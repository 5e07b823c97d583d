"""Checks the stages and machines that pupils send, by running them.

These functions run in worker processes, of the server or of the teacher's computer, since what was
sent may be slow to simulate or crash the engine.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.files import check_size
from recreo.core.i18n import _
from recreo.core.text import printable, shortened, tidy
from recreo.maquinas.machine import Machine, cost_of
from recreo.maquinas.play.machine_file import (
    MAX_SUBMITTED_SIZE,
    decode_machine,
    solution_of,
)
from recreo.maquinas.play.run import explain_result, run_to_end
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage, StageIdentity
from recreo.maquinas.thumbnail import draw_thumbnail

_LONGEST_NAME = 80


class Inspection(NamedTuple):
    """The result of checking an uploaded stage: what is needed to list it and play it in class.

    `par` is the cost of the author's solution, or None if no solution came with it that wins.
    """

    identity: StageIdentity
    name: str
    par: int | None
    thumbnail: bytes
    bundle: bytes  # It holds no solution.


class CheckedWin(NamedTuple):
    run_seconds: float
    cost: int
    score: int | None


def inspect_stage(bundle: bytes) -> Inspection:
    """Validates an uploaded stage, runs its solution and draws its thumbnail."""
    delegate = BusinessDelegate()
    stage = delegate.unpack(bundle, "stage.zip")
    delegate.require_valid(stage)
    name = shortened(printable(tidy(stage.name or "")), _LONGEST_NAME)
    return Inspection(
        delegate.identify(stage),
        name or _("Escenario sin nombre"),
        _proven_cost(stage),
        draw_thumbnail(stage, delegate.background_picture(stage)),
        delegate.pack(replace(stage, solution=None)),
    )


def _proven_cost(stage: Stage) -> int | None:
    solution = solution_of(stage)
    with suppress(RecreoError):  # An illegal solution proves nothing, and harms nothing.
        if solution is not None and run_to_end(stage, solution).won:
            return cost_of(solution, stage)
    return None


def wins(stage: Stage, machine: Machine) -> bool:
    """Returns whether the machine wins the stage. It raises if the machine is illegal there."""
    return run_to_end(stage, machine).won


def check_machine(bundle: bytes, machine_file: bytes, build_seconds: float | None) -> CheckedWin:
    """Runs a machine that was entered for a ranking, and returns its time, cost and score.

    It raises if the machine is illegal, loses or took too long to build. A machine from practice
    has None for `build_seconds`, and gets no score.
    """
    stage = BusinessDelegate().unpack(bundle, "stage.zip")
    if 0 < stage.maxtime < (build_seconds or 0):
        raise RecreoError(_("El tiempo de construcción pasa del límite del escenario."))
    check_size(_("La máquina"), len(machine_file), MAX_SUBMITTED_SIZE)
    machine = decode_machine(machine_file, "machine.json")
    result = run_to_end(stage, machine)
    if not result.won:
        raise RecreoError(_("La máquina no gana. {cause}").format(cause=explain_result(result)))
    cost = cost_of(machine, stage)
    score = None if build_seconds is None else Score.of(stage, build_seconds, result.time, cost)
    return CheckedWin(result.time, cost, score.total if score else None)
