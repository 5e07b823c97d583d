import pytest

from tests.support.fuzzing import READERS, is_accepted

# The rest are read into a database, or a copy of a data folder, which takes far longer.
QUICK = ("stage", "stage-2", "bundle", "machine", "word-list", "document", "deck", "roll", "roster")


@pytest.mark.parametrize("reader", QUICK)
def test_a_spoilt_file_gives_a_result_or_a_refusal(tmp_path, reader):
    assert {is_accepted(reader, seed, tmp_path) for seed in range(100)} == {True, False}


@pytest.mark.parametrize("reader", [each for each in READERS if each not in QUICK])
def test_a_slow_reader_goes_on_to_use_a_spoilt_file(tmp_path, reader):
    assert any(is_accepted(reader, seed, tmp_path) for seed in range(100))
