"""The fixture with which tests carry work and results by stick or by server."""

import pytest

from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.replication.exporting import export_handout, export_results
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.syncing import sync
from tests.support.computers import elsewhere
from tests.support.school import (
    pupil,
)


@pytest.fixture(params=["stick", "server"])
def carry(request, tmp_path):
    """Gives a way to bring the teacher's computer and Sara's, in `lab`, up to date."""
    server = request.getfixturevalue("server") if request.param == "server" else None
    lab = tmp_path / "lab"
    handout, results = tmp_path / "ida.recreo", tmp_path / "vuelta.recreo"

    def by_stick():
        export_handout(Database(), handout)
        with elsewhere(lab) as database:
            open_handout(database, handout)
            if not Players(database).current():
                Players(database).make_current(pupil("Sara"))
            export_results(database, results)
        merge_files(Database(), [results])
        export_handout(Database(), handout)  # It carries whatever follows from those results.
        with elsewhere(lab) as database:
            open_handout(database, handout)

    def by_server():
        if not lab.exists():
            server.take_as_teacher()
            with elsewhere(lab) as database:
                server.take_as_pupil()
                Players(database).make_current(pupil("Sara"))
        for _round in range(2):
            sync(Database())
            with elsewhere(lab) as database:
                sync(database)

    carry = by_server if server else by_stick
    carry.lab = lab
    return carry
