import pytest

from tests.support.fuzzing import READERS, is_accepted


@pytest.mark.parametrize("reader", READERS)
def test_a_spoilt_file_gives_a_result_or_a_refusal(tmp_path, reader):
    assert {is_accepted(reader, seed, tmp_path) for seed in range(100)} == {True, False}
