import os

import pytest

from recreo.core.errors import RecreoError
from recreo.core.files import read_limited, write_atomically


def test_a_write_that_fails_halfway_keeps_the_old_file_and_leaves_no_other(tmp_path):
    resource = pytest.importorskip("resource")
    path = tmp_path / "a.txt"
    path.write_bytes(b"old")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, before[1]))
    try:
        with pytest.raises(RecreoError, match=r"a\.txt.*no cabe"):
            write_atomically(path, b"x" * 100)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert real.read_bytes() == b"new"
    assert real.stat().st_mode & 0o777 == 0o640


def test_a_users_missing_folder_is_refused_with_the_file_and_the_cause(tmp_path):
    with pytest.raises(RecreoError, match=r"a\.txt.*no existe"):
        write_atomically(tmp_path / "missing" / "a.txt", b"")


def test_a_file_of_exactly_the_limit_is_read(tmp_path):
    (tmp_path / "full").write_bytes(b"x" * 10)
    assert read_limited(tmp_path / "full", 10) == b"x" * 10


def test_a_file_over_the_limit_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(b"x" * 11)
    with pytest.raises(RecreoError, match=r"big.*demasiado grande"):
        read_limited(tmp_path / "big", 10)


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    path = tmp_path / "a.txt"
    path.write_bytes(b"old")
    path.chmod(0o444)
    if os.access(path, os.W_OK):  # Root ignores modes.
        monkeypatch.setattr(os, "access", lambda _path, _mode: False)
    with pytest.raises(RecreoError, match="no hay permiso"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
