"""The fixture with which tests read a bank of questions from a file."""

import pytest

from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.teacher.theme_files import read_themes


@pytest.fixture
def read(tmp_path):
    def read(content, name="lista.txt", **choices):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return extract(read_themes(tmp_path / name), Choices(**choices))

    return read
