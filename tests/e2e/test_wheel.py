"""The wheel, installed in an environment of its own and run from outside the checkout."""

import json
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from tests.support.command import environment
from tests.support.limits import HANG_SECONDS

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """Installs the wheel, and borrows the libraries so that the test needs no network.

    Their folder's own .pth files, which lead to the checkout, are not read.
    """
    folder = tmp_path_factory.mktemp("instalación nueva")
    venv.create(folder)
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    pip = [sys.executable, "-m", "pip", "--python", folder, "install", "--no-deps", "--no-index"]
    subprocess.run([*pip, wheel], check=True)
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return Path(paths["scripts"], "recreo")


def test_it_holds_every_file_of_the_package(wheel):
    sources = (path for path in (ROOT / "src").rglob("*.*") if path.suffix != ".pyc")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if name.startswith("recreo/")}
    assert packed == {path.relative_to(ROOT / "src").as_posix() for path in sources}


def test_the_three_games_run_with_their_data_translations_and_migrations(installed, tmp_path):
    def run(*args):
        command = [installed, *args]
        env = environment(PYTHONPATH="")  # It could lead to the checkout.
        return subprocess.check_output(command, cwd=tmp_path, env=env, encoding="utf-8")

    stage = json.loads(run("maquinas", "stages", "--json"))["stages"][0]
    assert Path(stage["path"]).is_relative_to(installed.parent.parent)
    assert json.loads(run("maquinas", "run", stage["path"], stage["solution"], "--json"))["won"]
    assert len(json.loads(run("ahorcado", "words", "--json"))["words"]) > 500
    assert "The winner is" in run("--lang", "en", "combate", "fight", "--fast")


@pytest.mark.parametrize("game", ["ahorcado", "maquinas", "combate"])
@pytest.mark.usefixtures("used_before")
def test_their_windows_open(installed, desktop, game):
    with desktop.running(game, command=installed, PYTHONPATH="") as program:
        desktop.keys("Escape")
        assert program.wait(HANG_SECONDS) == 0
        assert program.stderr.read() == b""
