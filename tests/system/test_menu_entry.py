import configparser
import shlex
import subprocess
import sys

import pytest

from tests.support.command import recreo


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has desktop entries")
def test_the_entry_has_its_icon_and_starts_recreo(tmp_path):
    assert recreo("add-to-menu", XDG_DATA_HOME=str(tmp_path)).returncode == 0
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(tmp_path / "applications/recreo.desktop", encoding="utf-8")
    entry = parser["Desktop Entry"]
    assert "<svg" in (tmp_path / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").read_text()
    version = subprocess.check_output([*shlex.split(entry["Exec"]), "--version"], cwd=tmp_path)
    assert version.startswith(b"recreo ")
