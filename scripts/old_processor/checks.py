"""Uses each compiled library under qemu's Core 2 Duo. scripts/check_old_processor.py runs this."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from recreo.maquinas.play.campaign import campaign_stages
from recreo.system.libraries import COMPILED_MODULES
from tests.support.command import recreo_json
from tests.support.limits import HANG_SECONDS
from tests.support.questions import picture, tone

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def old_python():
    """Yields a program that runs this Python on the old processor.

    qemu emulates one process, and its children would run on the real processor. So Python is told
    that this program is its executable, and then starts its children through it as well.
    """
    program = Path(sys.executable).with_name("python-core2duo")
    emulate = f'qemu-x86_64 -cpu core2duo -0 "$0" {shlex.quote(sys.executable)} "$@"'
    # OPENBLAS_CORETYPE would make NumPy use code for the real processor, and crash.
    program.write_text(f"#!/bin/sh\nulimit -c 0\nunset OPENBLAS_CORETYPE\nexec {emulate}\n")
    program.chmod(0o755)
    yield program
    program.unlink()


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RECREO_HOME", str(tmp_path / "datos"))
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)


def output_of(*command, status=0, **variables):
    done = subprocess.run(
        list(map(str, command)),
        capture_output=True,
        text=True,
        env={**os.environ, **variables},
        timeout=2 * HANG_SECONDS,
    )
    assert done.returncode == status, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


@pytest.fixture
def on_old(old_python):
    """Returns a function that runs a `recreo` command on the old processor."""
    return lambda *args, **options: output_of(old_python, "-m", "recreo", *args, **options)


def test_the_doctor_loads_every_library_and_names_one_that_needs_a_newer_processor(on_old):
    # This module stands in for ijson, and runs POPCNT and then RET.
    Path("ijson.py").write_text(
        "import ctypes, mmap\n"
        "code = mmap.mmap(-1, 5, prot=7)\n"
        "code.write(bytes.fromhex('f30fb8c0c3'))\n"
        "ctypes.CFUNCTYPE(None)(ctypes.addressof(ctypes.c_char.from_buffer(code)))()\n"
    )
    output_of(sys.executable, "ijson.py")  # The real processor has that instruction.
    report = json.loads(on_old("doctor", "--json", status=1, PYTHONPATH=str(Path.cwd())))
    findings = {finding["name"]: finding for finding in report["findings"]}
    assert [name for name in COMPILED_MODULES if findings[name]["status"] != "ok"] == ["ijson"]
    assert "procesador" in findings["ijson"]["detail"]
    assert findings["sound"]["status"] == "ok"


def test_a_project_of_maquinas_ends_as_on_this_processor(on_old):
    project = recreo_json("maquinas", "stages", "--projects")["stages"][0]
    run = ("maquinas", "run", project["path"], project["solution"])
    on_core_2, here = json.loads(on_old(*run, "--json")), recreo_json(*run)
    assert on_core_2["won"]
    for key in ("time", "ball", "broken", "score"):
        assert on_core_2[key] == here[key]


def test_the_solver_wins_a_stage(on_old):
    solve = ("maquinas", "solve", campaign_stages()[0], "--runs", 60, "--seconds", 500, "--seed", 1)
    assert json.loads(on_old(*solve, "--json"))["solved"]


def test_a_teachers_files_are_read_and_written(old_python):
    Path("sol.png").write_bytes(picture())
    Path("sol.wav").write_bytes(tone())
    rows = "palabra;pista;imagen;audio\nsol;Ilumina el día;sol.png;sol.wav\nñandú;Ave que corre;;\n"
    Path("lista.csv").write_text(rows, encoding="cp1252")
    Path("clase.csv").write_text("nombre;apellido\nSara;Ortiz\nMateo;Ruiz\n")
    commands = [
        "players import clase.csv --group 5A",
        "questions import lista.csv --theme Cielo --encoding cp1252",
        "ahorcado export Frutas frutas.xlsx",
        "questions import frutas.xlsx --theme Mercado",
        "print quiz Cielo ficha.pdf",
        "assignment create Cielo --theme Cielo",
        "assignment export Cielo casa.html",
        "progress export copia.recreo",
        "progress merge copia.recreo",
        "report informe.xlsx",
        "combate simulate 1 2",
    ]
    output_of(old_python, HERE / "run_commands.py", *commands)
    listed = recreo_json("questions", "list", "--theme", "Cielo")["questions"]
    assert any(question["picture"] and question["recording"] for question in listed)
    assert recreo_json("questions", "list", "--theme", "Mercado")["questions"]
    text = pypdfium2.PdfDocument("ficha.pdf")[0].get_textpage().get_text_bounded()
    assert "Ilumina el día" in text


def test_windows_are_drawn(old_python):
    assert output_of(old_python, HERE / "draw_windows.py", campaign_stages()[0]) == "drawn\n"


def test_it_serves_a_class_over_tls(old_python, tmp_path):
    command = [old_python, "-m", "recreo", "server", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            started = json.loads(server.stdout.readline())
            join = ("class", "join", started["urls"][0], started["code"])
            output_of(sys.executable, "-m", "recreo", *join, RECREO_HOME=str(tmp_path / "otro"))
        finally:
            server.kill()
