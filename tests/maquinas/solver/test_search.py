import json
import signal
import subprocess
from dataclasses import replace
from random import Random

import psutil
import pytest

from recreo.__main__ import main
from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.machine_file import encode_machine, read_machine, solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import ExitArea, Kind
from recreo.maquinas.solver import command as solve_command
from recreo.maquinas.solver import trial
from recreo.maquinas.solver.distance_map import DistanceMap
from recreo.maquinas.solver.mutations import mutate
from recreo.maquinas.solver.search import Effort, Finding, search
from recreo.maquinas.solver.verdict import Verdict
from tests.support.command import RECREO, environment, eventually, recreo, recreo_json
from tests.support.machines import ring, wall
from tests.support.stages import FORMAT_2_FILE, RELEASED_STAGES, valid_stage

delegate = BusinessDelegate()
RAMP, ISLANDS, STRUT = (delegate.open_stage(RELEASED_STAGES[n]) for n in (0, 1, 4))
HOPELESS = replace(RAMP.with_properties(Kind.PLATFORM, maxlength=41, number=1), solution=None)


def run(stage, machine, *, exactly=True):
    return trial.Tester(stage, lambda: False).run(machine, exactly=exactly)


def saved(stage, tmp_path):
    delegate.save_stage(stage, tmp_path / "stage.xml")
    return tmp_path / "stage.xml"


def test_a_seed_and_a_number_of_runs_repeat_whatever_the_workers_or_the_stored_solution():
    first = search(ISLANDS, Effort(runs=50), 2, workers=1)
    assert first.runs == 50
    assert first.winner
    assert search(replace(ISLANDS, solution=None), Effort(runs=50), 2, workers=2) == first


def test_a_winner_holds_in_an_ordinary_run_where_pieces_break():
    winner = search(STRUT, Effort(runs=80, cost=10**6), 3, workers=1).winner
    assert run_to_end(STRUT, winner.machine).won
    assert winner.cost == cost_of(winner.machine, STRUT)


def test_a_quick_run_is_marked_when_it_ignores_breaks():
    planks = tuple(piece for piece in solution_of(STRUT) if piece.kind is Kind.PLATFORM)
    quick = run(STRUT, planks, exactly=False)
    assert quick.won
    assert not quick.is_exact
    assert not run(STRUT, planks).won


@pytest.mark.parametrize("path", [*RELEASED_STAGES[1::4], FORMAT_2_FILE], ids=lambda p: p.stem)
def test_every_change_is_legal_and_within_the_cost(path):
    stage, random = delegate.open_stage(path), Random(1)
    parent = run(stage, ())
    machines = []
    for _generation in range(60):
        if machine := mutate(stage, parent, random, 260):
            machines.append(machine)
            parent = parent._replace(machine=machine)
    assert len(set(machines)) > 30
    assert not any(any(violations(machine, stage)) for machine in machines)
    assert max(cost_of(machine, stage) for machine in machines) <= 260


def test_the_way_goes_round_a_wall_and_climbing_counts_more():
    stage = valid_stage(wall((700, 300), (700, 600)))
    distance = DistanceMap(stage).distance
    assert distance(Point(660, 500), ()) > distance(Point(660, 200), ()) + 200
    assert distance(Point(800, 590), ()) > 2 * distance(Point(800, 410), ())


def test_passing_a_ring_is_always_progress():
    stage = valid_stage(ring((100, 500)))
    distance = DistanceMap(stage).distance
    assert distance(Point(0, 600), ()) < distance(Point(100, 500), stage.elements.checkpoints)


def test_a_shortcut_says_what_it_saves_and_what_it_skips():
    planks = tuple(piece for piece in solution_of(STRUT) if piece.kind is Kind.PLATFORM)
    verdict = Verdict(STRUT, Finding(run(STRUT, planks, exactly=False)), solution_of(STRUT))
    assert verdict.answers[2].text == (
        "Sí: cuesta $25 menos que tu solución, de $105. Prescinde de: barra."
    )


def test_a_second_search_keeps_the_first_one_s_better_machine():
    first = Finding(run(RAMP, solution_of(RAMP)), 10, 1, jittered_wins=9)
    assert Finding(run(RAMP, ()), 5, 0.5).after(first) == first._replace(runs=15, share_done=0.5)


def test_the_command_writes_a_winner_and_reports_a_shortcut(tmp_path):
    (plank,) = solution_of(RAMP)
    spare = replace(plank, at=Point(800, 20), to=Point(850, 20))
    costly = RAMP.with_elements(RAMP.elements.adding(wall((780, 45), (870, 45))))
    path = saved(replace(costly, solution=encode_machine((plank, spare))), tmp_path)
    answer = recreo_json("maquinas", "solve", path, "--runs", 5000, "--out", tmp_path / "m.json")
    assert answer.pop("runs") > 0
    assert answer == {"solved": True, "cost": 50, "solution_cost": 100, "shortcut": True}
    assert run_to_end(costly, read_machine(tmp_path / "m.json")).won


def test_finding_nothing_is_no_error_and_writes_nothing(tmp_path):
    path, out = saved(HOPELESS, tmp_path), tmp_path / "m.json"
    result = recreo("maquinas", "solve", path, "--runs", 30, "--out", out, "--json")
    assert result.returncode == 0
    assert json.loads(result.stdout).items() >= {"solved": False, "cost": None, "runs": 30}.items()
    assert not out.exists()


@pytest.fixture
def interrupted(monkeypatch, tmp_path):
    """Runs the command, with Ctrl-C pressed once the search has found the ramp's solution."""

    def search_until_ctrl_c(stage, _effort, _seed, report):
        report(Finding(run(stage, solution_of(stage)), runs=7))
        raise KeyboardInterrupt

    monkeypatch.setattr(solve_command, "search", search_until_ctrl_c)

    def solve(*flags):
        args = ["recreo", "maquinas", "solve", saved(RAMP, tmp_path), *flags]
        monkeypatch.setattr("sys.argv", list(map(str, args)))
        return main()

    return solve


def test_ctrl_c_tells_and_saves_what_was_found(interrupted, tmp_path, capsys):
    assert interrupted("--out", tmp_path / "m.json") == 130
    printed = capsys.readouterr()
    assert "Se detuvo" in printed.err
    assert "7 pruebas" in printed.out
    assert read_machine(tmp_path / "m.json") == solution_of(RAMP)


def test_ctrl_c_replaces_no_file(interrupted, tmp_path, capsys):
    (tmp_path / "m.json").write_text("mine")
    interrupted("--out", tmp_path / "m.json")
    assert "No se escribió" in capsys.readouterr().out
    assert (tmp_path / "m.json").read_text() == "mine"


@pytest.mark.parametrize(("old", "is_kept"), [("as cheap", True), ("dearer", False), ("", False)])
def test_a_files_winner_is_replaced_only_by_a_cheaper_one(tmp_path, monkeypatch, old, is_kept):
    (plank,) = solution_of(RAMP)
    found = Finding(run(RAMP, (plank,)))
    monkeypatch.setattr(solve_command, "search", lambda *_arguments: found)
    moved = replace(plank, to=plank.to.plus(Point(0, 1)))
    spare = replace(plank, at=Point(60, 570), to=Point(110, 570))
    machine = {"as cheap": (moved,), "dearer": (moved, spare), "": ()}[old]
    assert run_to_end(RAMP, machine).won == bool(old)
    (out := tmp_path / "m.json").write_bytes(encode_machine(machine))
    solve_command.solve(RAMP, Effort(), 0, out, as_json=False)
    assert read_machine(out) == (machine if is_kept else (plank,))


def test_a_stage_that_wins_by_itself_costs_nothing():
    finding = search(valid_stage(ExitArea.at(Point(100, 300))), Effort(runs=50), 1, workers=1)
    assert finding.runs == 1
    assert finding.winner.machine == ()


@pytest.mark.parametrize(
    "flags", [("--seconds", "0"), ("--seconds", "nan"), ("--runs", "-1"), ("--out", "stage.xml")]
)
def test_a_bad_flag_is_refused_by_name(flags):
    result = recreo("maquinas", "solve", RELEASED_STAGES[0], *flags)
    assert result.returncode in (1, 2)
    assert flags[0] in result.stderr or flags[1] in result.stderr


@pytest.mark.parametrize("victim", ["command", "worker"])
def test_no_process_outlives_a_kill(tmp_path, victim):
    command = [RECREO, "maquinas", "solve", saved(HOPELESS, tmp_path), "--seconds", "300"]
    with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE) as process:
        parent = psutil.Process(process.pid)
        workers = eventually(
            lambda: [each for each in parent.children() if each.cpu_times().user > 1.5]
        )
        (parent if victim == "command" else workers[0]).send_signal(signal.SIGKILL)
        complaint = process.stderr.read().decode()  # It ends when all that share it have gone.
    assert ("se interrumpió" in complaint) == (victim == "worker")
