import gc

from recreo.core.bulk import in_bulk


def test_the_collector_is_paused_until_the_outermost_block_ends():
    with in_bulk():
        with in_bulk():
            pass
        assert not gc.isenabled()
    assert gc.isenabled()
