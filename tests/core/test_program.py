"""The builds that carry their own Python and libraries."""

import os
import sys

import pytest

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
