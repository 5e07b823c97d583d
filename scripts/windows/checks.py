"""A school computer's life, from installing to uninstalling. Each step builds on those before."""

import json
import shutil
import sqlite3
import string
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from zipfile import ZipFile

import httpx
import pypdfium2
import pytest
from environment import ROOT
from PIL import ImageColor

from recreo.core.database import Database
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.ui.theme import LIGHT
from tests.support.command import eventually, recreo, recreo_json
from tests.support.desktop import x_server
from tests.support.server import own_stage
from windows.wine import new_prefix

HERE = Path(__file__).parent
SETUP = ROOT / "dist/Recreo-Setup.exe"
SCREENS = ROOT / "build/windows-screens"
ENTRY = r"\Software\Microsoft\Windows\CurrentVersion\Uninstall\Recreo"
IN_USE, BAD_FOLDER = 3, 4


class Computer:
    def __init__(self, wine):
        self.wine = wine
        (user,) = (each for each in wine.drive.glob("users/*") if each.name != "Public")
        self.program = user / "AppData/Local/Programs/Recreo"
        self.data = user / "AppData/Local/recreo"
        self.shortcut = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Recreo.lnk"
        self.terminal = self.program / "recreo-terminal.exe"
        self.stick = wine.drive / "salón 5.º"
        self.stick.mkdir()

    def name_of(self, path):
        return "C:\\" + str(path.relative_to(self.wine.drive)).replace("/", "\\")

    def in_windows_terms(self, args):
        return [self.name_of(each) if isinstance(each, Path) else each for each in args]

    def recreo(self, *args, **options):
        return self.wine.run(self.terminal, *self.in_windows_terms(args), **options)

    def json(self, *args):
        return json.loads(self.recreo(*args, "--json"))

    def count(self, table):
        with closing(sqlite3.connect(self.data / "recreo.db")) as connection:
            return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    def stored(self):
        return {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}

    def photograph(self, name):
        self.wine.screen().save(SCREENS / f"{name}.png")

    def shows_recreo(self):
        return self.wine.screen().getpixel((8, 300)) == ImageColor.getrgb(LIGHT.background)

    def keys(self, *keys):
        for key in keys:
            self.wine.act("key", key)

    @contextmanager
    def window(self, name, *what):
        """Opens it, and photographs and closes it after the block."""
        self.wine.double_click(*self.in_windows_terms(what))
        try:
            eventually(self.shows_recreo)
            self.wine.act("mousemove", 500, 10, "click", 1)
            assert not self.wine.programs("conhost"), "a console is open"
            yield
        finally:
            self.photograph(name)
            self.keys("alt+F4")
            for each in self.wine.programs("python"):  # It may have asked whether to give up.
                each.kill()
        assert not (self.data / "log.txt").exists(), (self.data / "log.txt").read_text()

    def game(self, name, *args):
        return self.window(name, self.program / "Recreo.exe", *args)


@pytest.fixture(scope="module")
def pc(tmp_path_factory):
    shutil.rmtree(SCREENS, ignore_errors=True)
    SCREENS.mkdir(parents=True)
    with (
        x_server() as (display, _pid),
        new_prefix(tmp_path_factory.mktemp("wine"), display) as wine,
    ):
        yield Computer(wine)


@pytest.fixture(autouse=True)
def linux_home(tmp_path, monkeypatch):
    monkeypatch.setenv("RECREO_HOME", str(tmp_path / "linux"))


def test_a_double_click_installs_it(pc):
    installer = pc.wine.start(SETUP, stderr=subprocess.DEVNULL)
    eventually(lambda: pc.wine.screen().getpixel((512, 300)) == (255, 255, 255))
    pc.wine.act("mousemove", 512, 300, "click", 1)
    pc.photograph("installer")
    pc.keys("Return")
    eventually(pc.shortcut.exists)
    pc.wine.wait_until_calm()
    pc.photograph("installed")
    pc.keys("space", "Return")  # The space declines to open Recreo.
    assert installer.wait(60) == 0
    pc.wine.mend(pc.program)
    pc.wine.adopt_file_types()


def test_the_doctor_finds_it_healthy_and_writes_utf_8(pc):
    report = pc.recreo("doctor")
    assert "✓ Programa" in report
    assert pc.name_of(pc.program) + "\r\n" in report


def test_a_console_would_be_noticed(pc):
    pc.wine.double_click(pc.name_of(pc.terminal), "ahorcado", "--terminal")
    eventually(lambda: pc.wine.programs("conhost") and pc.wine.programs("python"))
    pc.wine.programs("python")[0].kill()
    eventually(lambda: not pc.wine.programs("conhost"))


def test_ahorcado_is_played_from_the_start_menu(pc):
    with pc.window("ahorcado", pc.shortcut):
        pc.photograph("launcher")
        pc.keys("Return")
        pc.wine.act("type", "Ana")
        pc.keys("Return", "Return")
        pc.wine.act("type", "--delay", 100, string.ascii_lowercase)
        assert pc.count("word_results") == 1


def test_a_stage_of_maquinas_is_won(pc, monkeypatch):
    monkeypatch.setenv("RECREO_HOME", str(pc.data))
    stage = BusinessDelegate().open_stage(campaign_stages()[0])
    progress = Progress(Database(), Players(Database()).find_or_add("Ana"), stage)
    progress.save(Attempt(stage, solution_of(stage), 10))
    with pc.game("maquinas", "maquinas"):
        pc.keys("Return", "Return", "space")
        eventually(lambda: pc.count("stage_wins"))
        pc.wine.wait_until_calm()


def test_a_duel_is_played_to_its_end(pc):
    def strike_until_it_ends():
        pc.wine.act("key", "--delay", 300, *(["Left"] * 10 + ["Right"] * 4) * 5)
        return pc.count("duels WHERE cost IS NOT NULL")

    with pc.game("duel-ended", "combate", "duel", "--rival", 1, "--seed", 1):
        pc.keys("Return", "Left")
        pc.photograph("duel")
        eventually(strike_until_it_ends)


def test_the_editor_opens_a_stage_and_searches_with_no_console(pc):
    BusinessDelegate().save_stage(own_stage(), stage := pc.stick / "mi rampa.xml")
    with pc.game("editor-search", "editor", stage):
        pc.photograph("editor")
        subprocess.run(["xdotool", "key", "F6"], env=pc.wine.environment)
        eventually(lambda: len(pc.wine.programs("python")) > 1)
        assert not pc.wine.programs("conhost")
        pc.wine.wait_until_calm()


def test_the_solver_wins_a_stage(pc):
    assert pc.json("maquinas", "solve", pc.stick / "mi rampa.xml", "--runs", 100)["solved"]


def test_a_list_is_imported_and_printed(pc):
    words = "palabra;pista\nñandú;Ave que corre\ncóndor;Ave de los Andes\ntucán;Ave de gran pico\n"
    (listed := pc.stick / "pájaros.csv").write_text(words, encoding="cp1252")
    assert len(pc.json("ahorcado", "import", listed, "--theme", "Con")["words"]) == 3
    pc.recreo("print", "matching", "Con", sheet := pc.stick / "ficha.pdf")
    page = pypdfium2.PdfDocument(sheet)[0]
    page.render().to_pil().save(SCREENS / "sheet.png")
    assert "ñandú" in page.get_textpage().get_text_bounded().lower()


def test_the_teacher_exports_a_report_through_the_systems_dialog(pc):
    with pc.game("report-saved"):
        pc.wine.act("mousemove", 780, 66, "click", 1)  # This is «Docentes».
        pc.wine.act("mousemove", 850, 230, "click", 1)  # This is «Informes».
        pc.photograph("reports")
        pc.wine.act("mousemove", 890, 58, "click", 1)  # This is «Exportar…».
        pc.keys("Return")
        pc.wine.act("key", "End", *["BackSpace"] * 20)
        pc.wine.act("type", "C:\\informe.pdf")
        pc.wine.act("mousemove", 662, 494, "click", 1)  # This is Wine's "Save".
        eventually((pc.wine.drive / "informe.pdf").exists)
        pc.wine.wait_until_calm()
        pc.photograph("report-message")
        pc.keys("Return")
        assert pc.shows_recreo()


def test_wildcards_name_files(pc):
    for name in ("v1/progress", "v1-school/computer"):
        shutil.copy(ROOT / f"tests/formats/{name}.recreo", pc.stick)
    before = pc.count("word_results")
    pc.recreo("progress", "merge", pc.stick / "*.recreo")
    assert pc.count("word_results") > before


def test_a_double_click_opens_a_handout(pc):
    recreo("assignment", "create", "Frutas 1", "--theme", "Frutas")
    recreo("assignment", "export", "Frutas 1", handout := pc.stick / "trabajos de 5.º.recreo")
    with pc.window("handout-opened", handout):
        pc.photograph("handout")
        pc.keys("Return")
        eventually(lambda: pc.count("assignments"))
    assert pc.json("class", "status")["role"] == "pupil"


def test_it_leaves_that_class_once_its_results_are_on_the_stick(pc):
    pc.recreo("progress", "export", pc.stick / "resultados.recreo")
    pc.recreo("class", "leave")
    assert pc.json("class", "status")["role"] == "alone"


def test_a_damaged_file_gets_a_message_with_no_console(pc):
    (damaged := pc.stick / "roto.recreo").write_text("roto")
    empty = pc.wine.screen().getpixel((512, 300))
    pc.wine.double_click(pc.name_of(damaged))
    eventually(lambda: pc.wine.programs("python"))
    pc.wine.wait_until_calm()
    pc.photograph("damaged")
    assert pc.wine.screen().getpixel((512, 300)) != empty
    pc.wine.act("mousemove", 512, 300, "click", 1, "key", "Return")
    eventually(lambda: not pc.wine.programs("python"))


def test_a_linux_computer_joins_its_class(pc):
    note, stage = pc.stick / "class.json", pc.stick / "mi rampa.xml"
    python = pc.name_of(pc.program / "recreo-python/pythonw.exe")
    pc.wine.double_click(python, f"Z:{HERE / 'host_class.py'}", pc.name_of(note))
    eventually(note.exists)
    url, code = json.loads(note.read_text())
    pc.recreo("class", "upload", stage)
    assert recreo("class", "join", url, code).returncode == 0
    machine = stage.with_suffix(".solution.json")
    assert "¡gana!" in recreo("class", "submit", "mi rampa", machine, "--player", "Lina").stdout
    assert (
        recreo_json("class", "ranking", "mi rampa", "--by", "cost")["ranking"][0]["player"]
        == "Lina"
    )
    assert httpx.get(
        pc.json("class", "live", "Frutas")["join_url"], follow_redirects=True
    ).is_success
    assert not pc.wine.programs("conhost")
    note.unlink()
    eventually(lambda: not pc.wine.programs("python"))


def test_every_stage_ends_as_on_linux(pc):
    script = HERE / "run_campaign.py"
    on_linux = subprocess.check_output([sys.executable, script], text=True)
    on_windows = pc.wine.run(pc.program / "recreo-python/python.exe", f"Z:{script}")
    assert on_linux.count('"won": true') >= len(campaign_stages())
    assert on_windows.splitlines() == on_linux.splitlines()


def test_an_upgrade_waits_for_recreo_to_close(pc):
    with pc.game("open-during-upgrade"):
        pc.wine.run(SETUP, "/S", status=IN_USE)
        assert pc.shows_recreo()


def test_an_upgrade_replaces_the_program_and_keeps_the_data(pc):
    (outdated := pc.program / "recreo-python/Lib/outdated.py").touch()
    stored, pupils = pc.stored(), pc.json("players")
    pc.wine.run(SETUP, "/S")
    assert not outdated.exists()
    assert (
        pc.stored().items() >= {k: v for k, v in stored.items() if "backups" not in k.parts}.items()
    )
    pc.wine.mend(pc.program)
    assert pc.json("players") == pupils


def test_uninstalling_leaves_only_the_data(pc):
    (pc.program / "datos").mkdir()
    (pc.program / "datos/recreo.db").touch()
    stored = pc.stored()
    pc.wine.run(pc.program / "Uninstall.exe", "/S")
    eventually(lambda: not pc.shortcut.exists() and not pc.wine.programs("Un"))
    assert [each.name for each in pc.program.rglob("*")] == ["datos", "recreo.db"]
    assert pc.stored() == stored
    for key in (f"HKCU{ENTRY}", r"HKCU\Software\Classes\.recreo"):
        pc.wine.run("reg", "query", key, status=1)


def test_it_refuses_a_folder_with_other_files_of_the_same_names(pc):
    (notes := pc.wine.drive / "escuela/docs/notas.txt").parent.mkdir(parents=True)
    notes.touch()
    pc.wine.run(SETUP, "/S", r"/D=C:\escuela", status=BAD_FOLDER)
    assert notes.exists()


def test_it_is_installed_and_removed_for_all_users(pc):
    program = pc.wine.drive / "Program Files/Recreo"
    shortcut = pc.wine.drive / "ProgramData/Microsoft/Windows/Start Menu/Programs/Recreo.lnk"
    pc.wine.run(SETUP, "/S", "/ALLUSERS")
    assert shortcut.exists()
    assert pc.name_of(program) in pc.wine.run("reg", "query", f"HKLM{ENTRY}")
    pc.wine.run(program / "Uninstall.exe", "/S")
    eventually(lambda: not (shortcut.exists() or program.exists()))


def test_the_zip_opens_the_first_releases_data_beside_it(pc):
    ZipFile(ROOT / "dist/Recreo-Windows.zip").extractall(pc.stick)
    shutil.copytree(ROOT / "tests/formats/v1/data", data := pc.stick / "Recreo/datos")
    pc.wine.mend(data.parent)
    on_windows = pc.wine.json(data.parent / "recreo-terminal.exe", "players")
    shutil.copytree(ROOT / "tests/formats/v1/data", Database().path.parent, dirs_exist_ok=True)
    assert on_windows["players"]
    assert on_windows == recreo_json("players")
