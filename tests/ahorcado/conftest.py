import pytest

from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.importing.reading import read_list


@pytest.fixture
def read(tmp_path):
    def read(content, name="lista.txt", encoding=None, **choices):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return extract(
            read_list(tmp_path / name, encoding).listings, Choices(**choices, only_words=True)
        )

    return read
