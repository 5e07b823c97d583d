import pytest

from recreo.maquinas.serialization import BusinessDelegate


@pytest.fixture
def read(tmp_path):
    """Opens a stage from the text or the bytes of its file."""

    def read(content):
        path = tmp_path / "in.xml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return BusinessDelegate().open_stage(path)

    return read


@pytest.fixture
def written(tmp_path):
    """Saves a stage and returns the bytes of its file."""

    def written(stage):
        BusinessDelegate().save_stage(stage, tmp_path / "out.xml", draft=True)
        return (tmp_path / "out.xml").read_bytes()

    return written
