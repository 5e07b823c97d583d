"""The command `recreo maquinas solve`, which searches for a cheap machine that wins a stage."""

from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.files import saved_to, write_atomically
from recreo.core.i18n import _
from recreo.core.terminal import complain, print_json, progress_bar, say
from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.machine_file import encode_machine, read_machine
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.stage_check import winning_solution
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.solver.search import Effort, Finding, search
from recreo.maquinas.solver.verdict import Verdict, describe_runs


def solve(stage: Stage, effort: Effort, seed: int, out: Path | None, *, as_json: bool) -> None:
    """Searches for a winning machine, prints the verdict, and saves the machine to `out`.

    A winner that `out` already holds is replaced only by a cheaper one. After Ctrl-C it prints what
    it had found, and saves it only if `out` does not exist yet.
    """
    finding = Finding()

    def note(so_far: Finding) -> None:
        nonlocal finding
        finding = so_far
        show(so_far.share_done)

    try:
        with progress_bar(_("Buscando una solución…")) as show:
            finding = search(stage, effort, seed, note)
    except KeyboardInterrupt:
        complain(_("Se detuvo la búsqueda."))
        _tell(stage, finding, seed, out, as_json=as_json, may_write=not (out and out.exists()))
        raise
    _tell(stage, finding, seed, out, as_json=as_json, may_write=True)


def _tell(
    stage: Stage, finding: Finding, seed: int, out: Path | None, *, as_json: bool, may_write: bool
) -> None:
    verdict, winner = Verdict(stage, finding, winning_solution(stage)), finding.winner
    is_matched = bool(winner and out and may_write and _holds_a_winner(out, stage, winner.cost))
    if winner and out and may_write and not is_matched:
        write_atomically(out, encode_machine(winner.machine))
    if as_json:
        print_json(
            {
                "solved": winner is not None,
                "cost": winner.cost if winner else None,
                "runs": finding.runs,
                "solution_cost": verdict.solution_cost,
                "shortcut": verdict.is_shortcut,
            }
        )
        return
    for question, text in verdict.answers:
        say(f"{question} {text}")
    say(_("{runs}, con la semilla {seed}.").format(runs=describe_runs(finding.runs), seed=seed))
    if is_matched:
        say(_("Se conserva «{path}»: su máquina gana y no cuesta más.").format(path=out))
    elif out:
        unwritten = _("No se escribió «{path}».").format(path=out)
        say(saved_to(out) if winner and may_write else unwritten)


def _holds_a_winner(path: Path, stage: Stage, most_cost: int) -> bool:
    """Returns whether the file has a machine that wins the stage for `most_cost` or less."""
    try:
        machine = read_machine(path)
        return cost_of(machine, stage) <= most_cost and run_to_end(stage, machine).won
    except RecreoError:
        return False
