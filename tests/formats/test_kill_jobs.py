import pytest

from tests.support.kills import ALL_JOBS, JOBS, job_named


@pytest.mark.parametrize("name", [name for name in ALL_JOBS if name not in JOBS])
def test_a_job_that_only_the_benchmark_kills_finds_the_step_that_it_stored(home, name):
    home.mkdir()
    job_named(name).step(home, 1)
    assert set(job_named(name).count(home)) == {1}
