"""Where a pupil's cost falls among their group's, with nobody's name."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recreo.core.database import Database
from recreo.maquinas.group_costs import histogram_for, publish_histograms
from recreo.maquinas.histogram import Histogram
from recreo.maquinas.presentation.game.cost_histogram import cost_histogram
from recreo.maquinas.tables import COST_HISTOGRAMS
from recreo.pupils.players import Players
from recreo.replication.archive import Archive
from recreo.replication.exporting import export_handout, export_results
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.syncing import sync
from tests.support.callers import guest_of
from tests.support.challenges import STAGE, cost, record_win, winner
from tests.support.computers import elsewhere
from tests.support.school import ROLL, pupil

WINS = (("Sara", 4), ("Sara", 0), ("Mateo", 1), ("Luis", 1), ("Iván", 2))
EXPECTED = Histogram.of([cost(0), cost(1), cost(1)])


def win_all():
    for name, spares in WINS:
        record_win(name, winner(spares))


@given(st.lists(st.integers(0, 2**31), min_size=3, max_size=40))
def test_every_cost_is_counted_once_and_the_text_reads_back(costs):
    histogram = Histogram.of(costs)
    assert sum(histogram.counts) == len(costs)
    assert Histogram.from_text(histogram.as_text()) == histogram


def test_an_absurd_cost_does_not_flatten_the_rest():
    assert Histogram.of([50, 100, 150, 10**9]).counts == (1, 1, 1, 0, 0, 0, 0, 1)


@pytest.mark.parametrize("text", ["", "0 0 3 0 0 0 0 0 0 0", "0 5 3", "0 5 1 1 0 0 0 0 0 0", "a"])
def test_a_text_that_could_not_be_drawn_is_refused(text):
    with pytest.raises(ValueError, match=r".*"):
        Histogram.from_text(text)


def test_it_takes_three_of_the_group_and_goes_when_one_is_removed(qtbot):
    Players(database := Database()).enrol(ROLL)
    win_all()
    publish_histograms(database)
    assert cost_histogram(database, pupil("Iván"), STAGE, cost()) is None
    chart = cost_histogram(database, pupil("Eva"), STAGE, cost())
    assert chart.sizeHint().toTuple() == (290, 90)
    assert "2 de 3" in chart.accessibleDescription()
    Players(database).remove([pupil("Luis")])
    publish_histograms(database)
    assert cost_histogram(database, pupil("Eva"), STAGE, cost()) is None


def test_a_handout_brings_counts_and_no_wins(tmp_path):
    Players(Database()).enrol(ROLL)
    handout = export_handout(Database(), tmp_path / "ida.recreo")
    with elsewhere(tmp_path / "sala") as database:
        open_handout(database, handout)
        win_all()
        results = export_results(database, tmp_path / "vuelta.recreo")
    merge_files(Database(), [results])
    handout = export_handout(Database(), handout, "5A")
    assert not {"stage_wins", "machines"} & {page.table.name for page in Archive(handout).pages()}
    with elsewhere(tmp_path / "otra sala") as database:
        open_handout(database, handout)
        assert histogram_for(database, pupil("Eva"), STAGE) == EXPECTED


def test_the_server_brings_counts_and_no_wins(server, tmp_path):
    Players(Database()).enrol(ROLL)
    server.take_as_teacher()
    with elsewhere(tmp_path / "sala") as database:
        server.take_as_pupil()
        win_all()
        sync(database)
    sync(Database())
    assert sync(Database()) == 0
    rows = guest_of(server).rows(pupils=[pupil("Sara").id], groups=[pupil("Sara").group_id])
    assert [row["histogram"] for row in rows[COST_HISTOGRAMS.name]] == [EXPECTED.as_text()]
    assert not {"stage_wins", "machines"} & rows.keys()
    with elsewhere(tmp_path / "sala") as database:
        Players(database).make_current(pupil("Eva"))
        sync(database)
        assert histogram_for(database, pupil("Eva"), STAGE) == EXPECTED
