"""Format 4 of the .recreo file, revision 0009 of recreo.db and format 5 of the server's database.

Never change v4/. The teacher wrote its handout and backup, and the results came from that handout.
"""

import json
import shutil

import pytest

from recreo.assignments.cells import Outcome, State
from recreo.assignments.results import result_for
from recreo.assignments.scales import PRESETS
from recreo.assignments.school_settings import settings_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.maquinas.class_stages import open_bundle, shared_stages
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.guesses import WrongPictures
from recreo.pupils.roles import Role, role_of
from recreo.pupils.sign_in import SignIn
from recreo.questions.library import Library
from recreo.questions.question import QuestionKind
from recreo.questions.vocabulary import theme_named
from recreo.replication.archive import Archive, Kind
from recreo.replication.exchange import Exchange
from recreo.replication.exporting import export_handout
from recreo.replication.link import link_of
from recreo.replication.merging import merge_files, open_handout
from recreo.teacher.comments import comments_on
from recreo.teacher.theme_files import read_themes
from tests.support.class_store import StoredClass
from tests.support.direct_sync import client_of, sync_as_teacher
from tests.support.samples import FORMATS, opened_server
from tests.support.school import at, board, cards, pupil, rights, sitting

SAMPLES = FORMATS / "v4"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
LAKE_VERSION = "98734163549548efe64d984119c33edb"


@pytest.fixture
def store(tmp_path):
    with opened_server(SAMPLES / "server/classroom-server.db", tmp_path) as store:
        yield store


@pytest.fixture(params=["database", "backup", "server"])
def teachers(request, home):
    if request.param == "database":
        shutil.copytree(SAMPLES / "teacher", home)
    elif request.param == "backup":
        merge_files(Database(), [SAMPLES / "backup.recreo"])
    else:
        sync_as_teacher(Database(), request.getfixturevalue("store"))
    return Database()


def test_each_file_says_what_it_is_and_who_signed_it():
    handout, results, themes, backup = (Archive(SAMPLES / f"{kind}.recreo") for kind in Kind)
    assert [handout.kind, results.kind, themes.kind, backup.kind] == list(Kind)
    assert (len(backup.signers), handout.signers, results.signers) == (1, backup.signers, set())
    assert (len(backup.keys), handout.keys, results.keys) == (1, [], [])


def test_the_teacher_has_every_mark_card_and_stage_and_takes_the_results(teachers):
    assert rights() == {"Sara": 3, "Mateo": None, "Luis": None, "Eva": 1}
    assert cards() == EXPECTED["pictures"]
    assert board("El lago").work[pupil("Sara")].cells == [(Outcome.RIGHT, "★★★ $50")]
    (shared,) = shared_stages(teachers)
    stage = open_bundle(teachers, shared.digest, shared.name, shared.par)
    assert BusinessDelegate().identify(stage).version == LAKE_VERSION
    summary = merge_files(teachers, [SAMPLES / "results.recreo"])
    assert (dict(summary.rows), summary.left_out) == ({"Luis Ñáñez (5A)": 5, "Invitada": 1}, [])
    assert rights("Frutas 2") == {"Sara": None, "Mateo": 3, "Luis": 3, "Eva": None}
    assert board("Frutas 2").test.flags_of(pupil("Luis")) == []


def test_the_teacher_has_every_kind_of_question_with_its_media_and_its_answers(teachers):
    theme = theme_named("Ciencias", Library(teachers).all())
    assert {question.kind for question in theme.questions} == set(QuestionKind)
    assert len(Library(teachers).media_of(theme.questions)) == 3
    assert rights("Ciencias")["Eva"] == 5
    cells = board("Repaso de ciencias").work[pupil("Eva")].cells
    assert [cell.text for cell in cells] == [*"✗✓✓✓✓", "", "", ""]


def test_the_teacher_has_the_scale_the_typed_marks_the_draft_and_the_comment(teachers):
    assert settings_of(teachers)[:2] == ("Escuela 12", PRESETS["1-7"])
    marks = board("Maqueta").marks
    assert [marks.caption_of(pupil(name)) for name in ("Eva", "Sara")] == ["6,5", "Exento"]
    assert (marks.assignment.weight, board("Borrador").assignment.is_draft) == (2, True)
    assert board("Ciencias").work[pupil("Eva")].state is State.DONE
    assert comments_on(teachers, [pupil("Eva")]) == {pupil("Eva"): "Pregunta mucho, y bien."}


def test_the_handouts_result_opens_with_its_pupils_card():
    open_handout(database := Database(), SAMPLES / "handout.recreo")
    (sign_in := SignIn(database)).start(pupil("Eva"), EXPECTED["pictures"]["Eva"])
    test, code = Assignments(database).named("Ciencias"), EXPECTED["marks_codes"]["Eva"]
    result = result_for(database, test, pupil("Eva"), sign_in, code)
    assert (str(result.mark), result.right, len(result.mistakes)) == ("4.2", 5, 3)


def test_a_colleague_reads_the_themes_with_their_media():
    (listing,) = read_themes(SAMPLES / "themes.recreo")
    assert (listing.name, len(listing.entries), len(listing.media)) == ("Ciencias", 8, 3)


def test_the_teacher_is_still_of_the_school_that_the_handout_names(teachers, tmp_path):
    later = export_handout(teachers, tmp_path / "later.recreo", "5B")
    with at(tmp_path / "pupil") as database:
        open_handout(database, SAMPLES / "handout.recreo")
        assert open_handout(database, later).new_pupils == 1


def test_the_handout_has_the_work_and_asks_for_the_cards_pictures():
    summary = open_handout(database := Database(), SAMPLES / "handout.recreo")
    assert (role_of(database), summary.new_pupils, summary.total_results) == (Role.PUPIL, 4, 0)
    (listed,) = Assignments(database).named("El lago").content.stages
    assert BusinessDelegate().identify(listed.open(database)).version == LAKE_VERSION
    assert board("Frutas 2").work[pupil("Luis")].state is State.NOT_STARTED
    with pytest.raises(WrongPictures):
        sitting("Luis", "Frutas 2", EXPECTED["pictures"]["Eva"])
    assert len(sitting("Luis", "Frutas 2", EXPECTED["pictures"]["Luis"]).places_left()) == 4


def test_a_pupils_computer_goes_on_syncing_from_where_it_was(home, store):
    shutil.copytree(SAMPLES / "pupil", home)
    classroom = StoredClass(store).services.classroom
    assert classroom.identify(EXPECTED["teacher_token"]).kind == "teacher"
    assert link_of(Database()).code == EXPECTED["code"]
    exchange = Exchange(Database(), client_of(store, classroom.identify(link_of(Database()).token)))
    exchange.run()
    assert (role_of(Database()), exchange.received, exchange.refusal) == (Role.PUPIL, 0, "")
