from datetime import UTC, datetime

import pytest
import time_machine

from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.importing.reading import read_list


@pytest.fixture
def read(tmp_path):
    def read(content, name="lista.txt", encoding=None, **choices):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return extract(read_list(tmp_path / name, encoding), Choices(**choices, only_words=True))

    return read


@pytest.fixture
def at_noon():
    """Keeps midnight, when words fall due and pay sweets again, out of a test."""
    with time_machine.travel(datetime(2026, 5, 4, 12).astimezone(UTC)):
        yield
