from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE
from recreo.core.log import explain, log_path


def test_a_refusal_is_told_as_it_is_and_is_not_logged():
    assert explain(RecreoError("No cabe.")) == "No cabe."
    assert not log_path().exists()


def test_a_large_log_is_set_aside_before_it_grows(home):
    home.mkdir()
    log_path().write_bytes(b"x" * (2 * MEGABYTE + 1))
    explain(KeyError("fallo"))
    assert (home / "log-old.txt").stat().st_size == 2 * MEGABYTE + 1
    assert log_path().read_text(encoding="utf-8").startswith("[")
