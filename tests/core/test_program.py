"""The builds that carry their own Python and libraries."""

import os
import sys
from pathlib import Path

import pytest

from recreo.core import files
from recreo.core.chosen_folder import POINTER_FILE, chosen_folder
from recreo.core.errors import RecreoError
from recreo.core.files import data_folder
from recreo.core.program import command_line, portable_folder, system_libraries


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


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8", "utf-8-sig", "cp1252"])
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
