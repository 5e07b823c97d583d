"""Spoilt files must be used or refused with a message: `is_accepted` raises for any other error."""

import pytest

from tests.support.fuzzing import READERS, is_accepted

QUICK = (
    *("stage", "stage-2", "bundle", "machine", "word-list", "document", "deck", "roll", "roster"),
    *("question-bank", "colleagues-themes", "photo", "recording"),
)
SKIP_BAD_QUESTIONS = ("gift", "aiken")  # So they hardly ever refuse a whole file.
# These are read into a database, or a copy of a data folder, which takes up to a second each time.
SLOW = [reader for reader in READERS if reader not in (*QUICK, *SKIP_BAD_QUESTIONS)]
SEEDS, SEEDS_IF_SLOW = 100, 2  # benchmarks/fuzz.py goes on for as long as it is told.


@pytest.mark.parametrize("reader", QUICK)
def test_a_spoilt_file_gives_a_result_or_a_refusal(tmp_path, reader):
    assert {is_accepted(reader, seed, tmp_path) for seed in range(SEEDS)} == {True, False}


@pytest.mark.parametrize("reader", SKIP_BAD_QUESTIONS)
def test_what_is_left_of_a_spoilt_question_bank_can_be_asked(tmp_path, reader):
    assert sum(is_accepted(reader, seed, tmp_path) for seed in range(SEEDS)) > SEEDS / 2


@pytest.mark.parametrize("reader", SLOW)
def test_a_slow_reader_takes_several_spoilt_files_and_goes_on_to_use_one(tmp_path, reader):
    accepted = [seed for seed in range(SEEDS_IF_SLOW) if is_accepted(reader, seed, tmp_path)]
    # Nearly any damage makes a signed file invalid, so its reader needs more seeds to use one.
    later = range(SEEDS_IF_SLOW, SEEDS)
    assert accepted or any(is_accepted(reader, seed, tmp_path) for seed in later)
