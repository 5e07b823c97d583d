import errno
from pathlib import Path
from types import SimpleNamespace

import pytest

from recreo.core import errors


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_only_on_windows_may_a_refused_file_be_open_elsewhere(monkeypatch, platform):
    monkeypatch.setattr(errors, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(errors.RecreoError) as refusal, errors.writing(Path("notas.xlsx")):
        raise PermissionError(errno.EACCES, "Access is denied")
    assert ("abierto en otro programa" in str(refusal.value)) == (platform == "win32")
