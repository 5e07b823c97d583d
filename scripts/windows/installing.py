"""The Wine check's steps for the installer, the uninstaller and the zip. They run in order."""

import shutil
import subprocess
from zipfile import ZipFile

import pytest
from environment import ROOT

from recreo.core.database import Database
from tests.support.command import eventually, recreo_json
from tests.support.limits import HANG_SECONDS
from windows.computer import SETUP
from windows.previous_release import previous_installer

ENTRY = r"\Software\Microsoft\Windows\CurrentVersion\Uninstall\Recreo"
IN_USE, BAD_FOLDER, OLD_WINDOWS = 3, 4, 5


@pytest.fixture
def pc(computer):
    """The computer as the last step left it, with its usual data folder."""
    computer.use_data_folder(computer.usual_data)
    return computer


def test_a_windows_10_before_version_1809_is_refused(pc):
    with pc.wine.windows_build(14393):
        pc.wine.run(SETUP, "/S", status=OLD_WINDOWS)
    assert not pc.program.exists()


def test_a_32_bit_windows_is_refused(pc):
    with pc.wine.prefix_of_32_bits() as old:
        old.run(SETUP, "/S", status=OLD_WINDOWS)
        installer = old.start(SETUP, "/NCRC", stderr=subprocess.DEVNULL)
        eventually(lambda: len(old.screen().getcolors(1 << 24)) > 20)
        old.wait_until_calm()
        pc.photograph("32-bits")
        old.act("mousemove", 512, 300, "click", 1)  # A key sent with the click may miss it.
        old.act("key", "Return")
        assert installer.wait(HANG_SECONDS) == OLD_WINDOWS


def test_the_previous_release_is_installed_and_used(pc):
    pc.install(installer=previous_installer())
    (roll := pc.stick / "lista.csv").write_text("nombre;apellido\nSara;Álvarez\nMateo;Núñez\n")
    (words := pc.stick / "aves.csv").write_text("palabra;pista\nñandú;Ave que corre\n")
    pc.recreo("players", "import", roll, "--group", "5A")
    pc.recreo("ahorcado", "import", words, "--theme", "Aves")
    pc.recreo("assignment", "create", "Aves 1", "--theme", "Aves", "--kind", "test")
    pc.recreo("assignment", "take", "Aves 1", "--player", "Sara Álvarez", typed="ñandú\n")
    pc.recreo("combate", "roster", "add", "Ñusta")
    assert "0.1.0" in pc.recreo("--version")


def test_a_double_click_upgrades_it_and_keeps_its_data(pc):
    pupils, stored = pc.json("players")["players"], pc.stored_files()
    installer = pc.wine.start(SETUP, stderr=subprocess.DEVNULL)
    eventually(lambda: pc.wine.screen().getpixel((512, 300)) == (255, 255, 255))
    pc.wine.act("mousemove", 512, 300, "click", 1)
    pc.photograph("installer")
    pc.shortcut.unlink()
    pc.keys("Return")
    eventually(pc.shortcut.exists)
    eventually(lambda: pc.wine.screen().getpixel((512, 300)) == (255, 255, 255))
    pc.wine.wait_until_calm()
    pc.photograph("installed")
    pc.keys("space", "Return")  # The space declines to open Recreo.
    assert installer.wait(HANG_SECONDS) == 0
    assert pc.stored_files() == stored
    assert not list(pc.program.glob("recreo-python/Lib/site-packages/typer*"))

    pc.wine.fill_gaps(pc.program)
    with pc.window("upgraded", pc.shortcut):
        pc.press("Docentes")
        pc.press("Trabajos y notas")
        pc.shows("Nuevo trabajo")
    now = pc.json("players")["players"]
    assert [(p["id"], p["name"], p["group"]) for p in now] == [
        (p["id"], p["name"], p["group"]) for p in pupils
    ]
    assert [row["right"] for row in pc.json("assignment", "marks", "Aves 1")["pupils"]] == [1, None]
    assert pc.json("ahorcado", "words", "--theme", "Aves")["words"][0]["word"] == "ñandú"
    assert "Ñusta" in pc.recreo("combate", "roster")


def test_every_library_has_its_licence(pc):
    def text_of(part):
        return b"".join(path.read_bytes() for path in (pc.program / "licences" / part).iterdir())

    assert b"GNU LESSER GENERAL PUBLIC LICENSE" in text_of("PySide6_Essentials")
    assert b"GNU LESSER GENERAL PUBLIC LICENSE" in text_of("pygame-ce")
    assert b"Sam Lantinga" in text_of("pygame-ce")
    libraries = pc.program.glob("recreo-python/Lib/site-packages/pygame/*.dll")
    assert sorted(path.name for path in libraries) == ["SDL2.dll", "SDL2_mixer.dll"]


def test_an_upgrade_waits_for_recreo_to_close(pc):
    with pc.recreo_window("open-during-upgrade"):
        pc.wine.run(SETUP, "/S", status=IN_USE)
        assert pc.wine.programs("python")


@pytest.mark.parametrize("folder", [r"\\servidor\datos", "datos", r"Q:\datos", ""])
def test_it_refuses_a_data_folder_that_is_not_on_a_disk_of_this_computer(pc, folder):
    pc.wine.run(SETUP, "/S", f"/DATA={folder}", status=BAD_FOLDER)


def test_the_data_moves_to_the_folder_that_the_administrator_chooses(pc):
    pupils = pc.json("players")
    chosen = pc.wine.drive / "no se borra/años"
    pc.wine.run("cmd", "/c", _batch(pc, f'"Z:{SETUP}" /S /DATA="{pc.name_of(chosen)}"'))
    pc.wine.fill_gaps(pc.program)
    assert pc.json("players") == pupils
    stored = pc.stored_files()
    pc.recreo("combate", "roster", "add", "Inti")
    assert pc.stored_files() == stored
    assert b"Inti" in (chosen / pc.user.name / "COMBATE_DB").read_bytes()


def test_a_double_click_says_why_the_file_that_names_the_data_folder_is_unclear(pc):
    pointer = pc.program / "data-folder.txt"
    from_the_installer, stored = pointer.read_bytes(), pc.stored_files()
    empty = pc.wine.screen().getpixel((512, 300))
    pointer.write_text("C:\\no se borra\\años", encoding="cp850")  # As `echo` writes it.
    try:
        pc.wine.double_click(pc.name_of(pc.program / "Recreo.exe"))
        pc.wait_until(lambda: pc.wine.screen().getpixel((512, 300)) != empty)
        pc.wine.act("mousemove", 512, 300, "click", 1)
        pc.photograph("unclear-data-folder")
        pc.keys("Return")
        pc.wait_until(lambda: not pc.wine.programs("python"))
    finally:
        pointer.write_bytes(from_the_installer)
    assert pc.stored_files() == stored
    assert [folder.name for folder in (pc.wine.drive / "no se borra").iterdir()] == ["años"]


def _batch(pc, line):
    """Writes a batch file with this line, so that its quotes arrive as an administrator types."""
    (path := pc.wine.drive / "instalar.bat").write_text(f"@{line}\r\n", encoding="cp437")
    return pc.name_of(path)


def test_uninstalling_leaves_only_the_data_and_the_file_that_says_where_it_is(pc):
    (pc.program / "datos").mkdir()
    (pc.program / "datos/recreo.db").touch()
    stored = pc.stored_files()
    pc.wine.run(pc.program / "Uninstall.exe", "/S")
    eventually(lambda: not pc.shortcut.exists() and not pc.wine.programs("Un"))
    left = sorted(path.name for path in pc.program.rglob("*"))
    assert left == ["data-folder.txt", "datos", "recreo.db"]
    assert pc.stored_files() == stored
    for key in (f"HKCU{ENTRY}", r"HKCU\Software\Classes\.recreo"):
        pc.wine.run("reg", "query", key, status=1)
    shutil.rmtree(pc.program)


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
    assert pc.name_of(program) in pc.wine.run("reg", "query", f"HKLM{ENTRY}", "/reg:64")
    pc.wine.run(program / "Uninstall.exe", "/S")
    eventually(lambda: not (shortcut.exists() or program.exists()))


def test_the_zip_opens_the_first_releases_data_beside_it(pc):
    ZipFile(ROOT / "dist/Recreo-Windows.zip").extractall(pc.stick)
    shutil.copytree(ROOT / "tests/formats/v1/data", data := pc.stick / "Recreo/datos")
    pc.wine.fill_gaps(data.parent)
    on_windows = pc.wine.json(data.parent / "recreo-terminal.exe", "players")
    shutil.copytree(ROOT / "tests/formats/v1/data", Database().path.parent, dirs_exist_ok=True)
    assert on_windows["players"]
    assert on_windows == recreo_json("players")
