"""The examples in these pages run as tests, in a folder of their own."""

import pytest


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RECREO_HOME", str(tmp_path))
