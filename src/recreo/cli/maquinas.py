"""`recreo maquinas`: plays the game, and simulates, solves, checks and converts its stages."""

import math
from dataclasses import replace
from pathlib import Path

from recreo.cli.checks import (
    require_machine_name,
    require_positive,
    require_seconds,
    require_stage_name,
)
from recreo.cli.options import (
    JSON,
    OPTIONAL_STAGE,
    SEED,
    STAGE_HELP,
)
from recreo.cli.parsing import Group, argument, flag, option
from recreo.cli.windows import open_game
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_number
from recreo.core.terminal import complain, print_json, say
from recreo.games import MAQUINAS
from recreo.maquinas.machine import Machine, cost_of
from recreo.maquinas.physics.readings import Load
from recreo.maquinas.piece import LINEAR
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import read_machine
from recreo.maquinas.play.projects import project_stages, solutions_of
from recreo.maquinas.play.run import Run, explain_result, require_playable
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind, Problem

_STAGE = argument(_("ESCENARIO"), STAGE_HELP, type=Path)

commands = Group(
    _("Construye máquinas que lleven la pelota a la salida. Sin orden, hace «play»."),
    default="play",
)


@commands.command("play", _("Juega la campaña, o un solo escenario."))
def play(stage: Path | None = OPTIONAL_STAGE) -> int:
    return open_game(MAQUINAS, stage)


@commands.command("stages", _("Muestra los escenarios de la campaña."))
def stages(
    projects: bool = flag("--projects", _("Muestra los proyectos.")), as_json: bool = JSON
) -> None:
    delegate = BusinessDelegate()
    rows: list[dict[str, object]] = [
        {
            "name": _(delegate.open_stage(path).name or path.stem),
            "path": str(path),
            "solution": str(path.with_suffix(".solution.json")),
            **({"solutions": list(map(str, solutions_of(path)))} if projects else {}),
        }
        for path in (project_stages() if projects else campaign_stages())
    ]
    if as_json:
        print_json({"stages": rows})
    else:
        for number, row in enumerate(rows, 1):
            say(f"{number:>2}. {row['name']}\n    {row['path']}")


@commands.command("run", _("Simula una máquina, sin ventana."))
def simulate(
    stage: Path = _STAGE,
    machine: Path | None = argument(
        _("MÁQUINA"), _("Un .json; sin él, no hay piezas."), type=Path, nargs="?"
    ),
    build_time: float = option(
        "--build-time", "S", _("Segundos de construcción."), type=float, default=0
    ),
    as_json: bool = JSON,
) -> None:
    require_seconds(build_time)
    opened = BusinessDelegate().open_stage(stage)
    pieces = read_machine(machine) if machine else ()
    run = Run(opened, pieces, measure_all=as_json)
    result = run.finish()
    score = Score.of(opened, build_time, result.time, cost_of(pieces, opened))
    points = score.total if result.won else 0
    figures = {"cost": score.cost, "score": points, "broken": len(result.broken)}
    if as_json:
        outcome = {"won": result.won, "time": result.time, **figures, "ball": result.ball}
        print_json({**outcome, "loads": _loads(run, pieces)})
    else:
        say(explain_result(result), "green" if result.won else "red")
        summary = _("Tiempo: {time} s. Costo: ${cost}. Puntaje: {score}. Piezas rotas: {broken}.")
        say(summary.format(time=format_number(result.time, 2), **figures))


def _loads(run: Run, pieces: Machine) -> list[dict[str, float] | None]:
    peaks, lasts = run.simulation.peaks, run.simulation.loads()
    rows: list[dict[str, float] | None] = []
    for index, piece in enumerate(pieces):
        peak, last = peaks.get(index, Load()), lasts.get(index, Load())
        row = {"peak": peak.along, "last": last.along}
        if piece.kind is Kind.PLATFORM:
            row |= {"peak_bending": peak.across, "last_bending": last.across}
        # Adding 0.0 turns a negative zero into a plain one.
        rows.append(
            {key: round(row[key], 2) + 0.0 for key in row} if piece.kind in LINEAR else None
        )
    return rows


@commands.command("solve", _("Busca la máquina más barata que gane un escenario."))
def solve(
    stage: Path = _STAGE,
    seconds: float | None = option(
        "--seconds", "S", _("Cuánto busca; sin --runs, 30 segundos."), type=float
    ),
    runs: int | None = option("--runs", "N", _("Cuántas máquinas prueba."), type=int),
    seed: int | None = SEED,
    out: Path | None = option(
        "--out", _("ARCHIVO"), _("Un .json, para la máquina que gane."), type=Path
    ),
    as_json: bool = JSON,
) -> None:
    require_positive("--seconds", seconds)
    require_positive("--runs", runs)
    if out:
        require_machine_name(out)
    opened = BusinessDelegate().open_stage(stage)
    require_playable(opened)
    from recreo.maquinas.solver import command, search

    effort = (
        search.Effort(seconds or math.inf, runs or math.inf)
        if seconds or runs
        else search.USUAL_EFFORT
    )
    command.solve(opened, effort, seed or 0, out, as_json=as_json)


@commands.command("check", _("Dice si un escenario es válido y qué le falta."))
def check(stage: Path = _STAGE, as_json: bool = JSON) -> int:
    delegate = BusinessDelegate()
    try:
        problems = delegate.validate(delegate.open_stage(stage))
    except RecreoError as error:
        problems = [Problem(str(error), is_error=True)]
    errors = [problem.text for problem in problems if problem.is_error]
    warnings = [problem.text for problem in problems if not problem.is_error]
    if as_json:
        print_json({"valid": not errors, "errors": errors, "warnings": warnings})
    else:
        for warning in warnings:
            say(_("Aviso: {text}").format(text=warning), "yellow")
        if not errors:
            say(_("El escenario es válido."), "green")
    if errors:
        complain(" ".join(errors))
    return 1 if errors else 0


@commands.command("convert", _("Abre un escenario y lo guarda como lo haría el editor."))
def convert(
    stage: Path = _STAGE,
    out: Path = argument(_("SALIDA"), _("Un .xml, con su imagen al lado, o un .zip."), type=Path),
    draft: bool = flag("--draft", _("Lo guarda aunque no sea válido.")),
    with_solution: bool = flag("--with-solution", _("Incluye la solución en el .zip.")),
) -> None:
    require_stage_name(out)
    delegate = BusinessDelegate()
    opened = delegate.open_stage(stage)
    if out.suffix.lower() == ".zip" and not with_solution:
        opened = replace(opened, solution=None)
    delegate.save_stage(opened, out, draft=draft)
    for problem in delegate.validate(opened):
        complain(_("Aviso: {text}").format(text=problem.text))
    say(saved_to(out))
