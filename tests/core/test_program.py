"""The builds that carry their own Python and libraries."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from recreo.core import files
from recreo.core.chosen_folder import POINTER_FILE, chosen_folder
from recreo.core.errors import RecreoError
from recreo.core.files import data_folder
from recreo.core.program import command_line, portable_folder, system_libraries
from tests.support.command import environment
from tests.support.limits import HANG_SECONDS

PYTHON = sys.executable


@pytest.fixture
def stick(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "recreo"))
    monkeypatch.delenv("RECREO_HOME")
    return tmp_path


def test_data_stays_on_a_stick_that_has_a_folder_for_it(stick):
    (stick / "datos").mkdir()
    assert data_folder() == stick / "datos"


def test_data_goes_to_the_computer_if_the_stick_has_no_folder_for_it(stick):
    assert not data_folder().is_relative_to(stick)


def test_the_sticks_libraries_are_hidden_only_while_another_program_starts(stick, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", str(stick))
    with system_libraries():
        assert "LD_LIBRARY_PATH" not in os.environ
    assert os.environ["LD_LIBRARY_PATH"] == str(stick)


def test_the_windows_build_finds_its_folder_and_starts_itself_through_python(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", python := str(tmp_path / "recreo-python/pythonw.exe"))
    assert portable_folder() == tmp_path
    assert command_line() == [python, "-Pm", "recreo"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8", "utf-8-sig"])
def test_an_account_takes_its_data_to_the_folder_that_the_installer_names(
    stick, monkeypatch, encoding
):
    (usual := stick / "congelado").mkdir()
    (usual / "recreo.db").write_text("notas")
    monkeypatch.setattr(files, "user_data_path", lambda *_args, **_options: usual)
    (stick / POINTER_FILE).write_text(f"{stick / 'años'}\r\n", encoding=encoding)
    assert data_folder() == stick / "años" / Path.home().name
    assert (data_folder() / "recreo.db").read_text() == (usual / "recreo.db").read_text()

    (data_folder() / "recreo.db").write_text("más notas", encoding="utf-8")
    chosen_folder.cache_clear()  # This stands for the next start.
    assert (data_folder() / "recreo.db").read_text(encoding="utf-8") == "más notas"


def test_data_never_goes_to_the_usual_folder_when_the_chosen_one_is_out_of_reach(stick):
    (stick / POINTER_FILE).write_text(str(stick / POINTER_FILE / "datos"), encoding="utf-8")
    with pytest.raises(RecreoError, match="datos"):
        files.data_path("recreo.db")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("años\r\n".encode("cp1252"), "Guárdalo como UTF-8"),  # As an old Notepad saves it.
        ("años\r\n".encode("cp850"), "Guárdalo como UTF-8"),  # As `echo` writes it.
        (b"", "una sola línea"),
        (b"uno\r\ndos\r\n", "una sola línea"),
    ],
)
def test_no_folder_is_guessed_from_a_file_that_does_not_name_one_clearly(stick, content, cause):
    (stick / POINTER_FILE).write_bytes(content)
    with pytest.raises(RecreoError, match=f"{POINTER_FILE}.*{cause}"):
        data_folder()
    assert [path.name for path in stick.iterdir()] == [POINTER_FILE]


def test_a_folder_with_no_accents_is_found_however_its_file_was_saved(stick):
    (stick / POINTER_FILE).write_bytes(b'\r\n"notas" \r\n\r\n')
    assert data_folder() == stick / "notas" / Path.home().name


@pytest.mark.parametrize("language", ["", "es"])
def test_recreo_stops_and_says_why_if_it_cannot_read_where_its_data_is(stick, language):
    (stick / POINTER_FILE).mkdir()
    start = (
        f"import sys; sys.frozen, sys.executable = True, {sys.executable!r};"
        "from recreo.__main__ import main; sys.exit(main())"
    )
    stopped = subprocess.run(
        [PYTHON, "-c", start, "players"],
        env=environment(RECREO_LANG=language),
        capture_output=True,
        encoding="utf-8",
        timeout=HANG_SECONDS,
    )
    assert (stopped.returncode, stopped.stdout) == (1, "")
    (message,) = stopped.stderr.splitlines()
    assert message.startswith(f"No se pudo leer «{stick / POINTER_FILE}»")
