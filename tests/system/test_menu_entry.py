import configparser
import shlex
import subprocess
import sys

import pytest

from recreo.core.errors import RecreoError
from recreo.system.menu_entry import add_menu_entry
from tests.support.command import recreo

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has desktop entries")


@pytest.fixture(autouse=True)
def own_menu(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


@on_linux
def test_special_signs_in_the_programs_path_are_escaped(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/100% $mío/python")
    assert r'Exec="/100%% \\$mío/python"' in add_menu_entry().read_text(encoding="utf-8")


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_other_systems_are_told_to_make_a_shortcut(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(RecreoError, match="acceso directo"):
        add_menu_entry()


@on_linux
def test_the_entry_has_its_icon_and_starts_recreo(tmp_path):
    assert recreo("add-to-menu").returncode == 0
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(tmp_path / "applications/recreo.desktop", encoding="utf-8")
    entry = parser["Desktop Entry"]
    assert "<svg" in (tmp_path / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").read_text()
    version = subprocess.check_output([*shlex.split(entry["Exec"]), "--version"], cwd=tmp_path)
    assert version.startswith(b"recreo ")
