import json

import pytest

from recreo.core.errors import RecreoError
from recreo.core.settings import Settings, load_settings, save_settings


@pytest.mark.parametrize("content", ["", "[1]", '{"language": "xx", "text_size": [3]}', "\xff"])
def test_damaged_settings_give_the_defaults(home, content):
    home.mkdir()
    (home / "settings.json").write_text(content, encoding="latin-1")
    assert load_settings() == Settings()


def test_newer_settings_are_not_overwritten(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2}')
    with pytest.raises(RecreoError, match="más nueva"):
        save_settings(Settings(dark=True))
    assert (home / "settings.json").read_text() == '{"format": 2}'


def test_saving_keeps_settings_that_this_version_does_not_know(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "mascot": 3}')
    save_settings(Settings(dark=True))
    assert json.loads((home / "settings.json").read_text())["mascot"] == 3
