"""What goes wrong on a school's computers."""

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from recreo.combate.history import FightHistory
from recreo.core.backups import back_up_changes
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.questions.library import Library
from tests.support.classroom import play_words
from tests.support.command import RECREO, environment, eventually, recreo, require
from tests.support.kills import JOBS, trial

linux_only = pytest.mark.skipif(not shutil.which("prlimit"), reason="needs util-linux")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def names():
    return [player.name for player in Players(Database()).all()]


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "mis palabras ñ.csv"
    path.write_text("palabra;pista\nñandú;Ave que corre\n", encoding="utf-8")
    return path


@pytest.mark.parametrize("job", JOBS)
def test_a_kill_loses_nothing_that_was_confirmed(home, job):
    trial(job, home, Random(job))


def test_copies_that_start_at_once_on_a_new_folder_all_keep_their_work(words):
    commands = [("ahorcado", "import", words, "--theme", name) for name in ("Uno", "Dos")]
    commands += [("combate", "fight", "--fast")] * 2
    with ThreadPoolExecutor(len(commands)) as pool:
        results = list(pool.map(lambda args: recreo(*args), commands))
    for result in results:
        assert result.stderr == ""
        assert result.returncode == 0
    assert {"Uno", "Dos"} <= {theme.name for theme in Library(Database()).all()}
    assert len(FightHistory(Database()).all()) == 2


def test_a_window_and_a_command_share_a_folder(desktop):
    with desktop.running("ahorcado"):
        desktop.keys("Return")
        assert recreo("combate", "fight", "--fast").returncode == 0
        desktop.type("Ana")
        desktop.keys("Return")
        eventually(lambda: names() == ["Ana"])
    assert len(FightHistory(Database()).all()) == 1


def on_a_read_only_disk(home):
    for path in (home, *home.rglob("*")):
        path.chmod(0o555)
    if os.geteuid() != 0:
        return []
    setpriv = require(shutil.which("setpriv"), "setpriv")  # Root ignores modes.
    return [setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override"]


def on_a_full_disk(_home):
    return ["prlimit", "--fsize=0"]


@linux_only
@pytest.mark.parametrize("block_writes", [on_a_read_only_disk, on_a_full_disk])
def test_a_folder_that_takes_no_writes_is_named_and_can_still_be_read(home, words, block_writes):
    play_words(Database(), "Ana", won=["pera"])
    before, prefix = contents(home), block_writes(home)

    def run(*args):
        command = [*prefix, RECREO, *args]
        return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment())

    assert "pera" in run("ahorcado", "words").stdout
    for args in (("ahorcado", "import", words), ("combate", "roster", "add", "Ñusta")):
        result = run(*args)
        assert result.returncode == 1
        assert result.stderr.startswith("No se pudo")
        assert "datos del sal" in result.stderr
    assert "✗ Datos" in run("doctor").stdout
    assert {path: data for path, data in contents(home).items() if data} == before


def test_a_c_locale_keeps_accents_in_paths_and_names(tmp_path, words):
    plain = {"LC_ALL": "C", "PYTHONIOENCODING": ""}
    out = tmp_path / "informe de Íñigo.csv"
    play_words(Database(), "Íñigo Peña", won=["pera"])
    assert recreo("ahorcado", "import", words, "--theme", "Año 5", **plain).returncode == 0
    assert "ñandú" in recreo("ahorcado", "words", "--theme", "año 5", **plain).stdout
    assert recreo("report", out, "--player", "Íñigo Peña", **plain).returncode == 0
    assert "Íñigo Peña" in out.read_text(encoding="utf-8")


@pytest.mark.usefixtures("used_before")
def test_a_window_takes_an_accented_name_in_a_c_locale(desktop):
    with desktop.running("maquinas", LC_ALL="C"):
        desktop.type("Jos")
        desktop.keys("dead_acute", "e", "Return")
        eventually(names)
    assert names() == ["José"]


@pytest.mark.parametrize("args", [(), ("ahorcado",)], ids=["launcher", "game"])
def test_a_window_offers_the_backup_of_a_damaged_database(desktop, home, args):
    play_words(Database(), "Ana", won=["pera"])
    back_up_changes()
    (home / "recreo.db").write_bytes(b"basura" * 999)
    with desktop.running(*args) as program:
        desktop.focus_dialog()
        desktop.keys("Return")
        eventually(lambda: (home / "recreo.db").read_bytes().startswith(b"SQLite"))
        desktop.focus_dialog()
        desktop.keys("Return")
        desktop.focus("Recreo")
        if not args:
            desktop.keys("Return")
        desktop.focus("Ahorcado")
        assert program.poll() is None
    assert names() == ["Ana"]
    assert list(contents(home / "damaged").values()) == [b"basura" * 999]
    assert not (home / "log.txt").exists()


def test_the_doctor_finds_damage_and_repairs_it_only_when_asked(home):
    assert recreo("combate", "roster", "add", "Ñusta").returncode == 0
    (home / "COMBATE_DB").write_bytes(b"")
    for args in (("combate", "roster"), ("doctor",)):
        result = recreo(*args)
        assert result.returncode == 1
        assert "doctor --repair" in result.stdout + result.stderr
    assert "Se recuperó la copia" in recreo("doctor", "--repair").stdout
    assert "Ñusta" in recreo("combate", "roster").stdout
