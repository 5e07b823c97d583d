"""Two teachers change the same thing before their computers meet, by stick or by server."""

import random
from dataclasses import replace

import pytest

from recreo.assignments.content import OnPaper
from recreo.assignments.marking import Flag
from recreo.assignments.results import NeedsMarksCode, result_for
from recreo.assignments.scales import PRESETS
from recreo.assignments.school_settings import change_settings, school_settings
from recreo.assignments.setting import Assignments
from recreo.core import edits
from recreo.core.blobs import digest_of
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.local_state import write_state
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.pupils.role import ROLE_STATE, Role
from recreo.pupils.sign_in import SignIn
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.questions.vocabulary import theme_named
from recreo.replication.clashes import keep_as_they_are, open_clashes, take_the_other
from recreo.replication.exporting import export_handout, export_progress
from recreo.replication.membership import become_pupil, become_teacher
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.upkeep import prepare_to_hand_out
from recreo.replication.void_cards import pupils_with_void_cards
from recreo.server.store import Store
from recreo.teacher.cards import cards_for
from recreo.teacher.clash_texts import texts_of
from recreo.teacher.comments import comment_on
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.command import recreo
from tests.support.direct_sync import sync_as_teacher
from tests.support.school import answer, at, board, cards, marks_code, pupil, set_words


@pytest.fixture(params=["stick", "server"])
def meet(request, tmp_path):
    """Gives a way to exchange everything with a colleague, whose folder is `meet.colleague`."""
    store, file = Store(f"sqlite:///{tmp_path / 'server.db'}"), tmp_path / "copia.recreo"

    def by_stick():
        export_progress(Database(), file)
        with at(meet.colleague) as database:
            merge_files(database, [file])
            export_progress(database, file)
        merge_files(Database(), [file])

    def by_server():
        sync_as_teacher(Database(), store)
        with at(meet.colleague) as database:
            sync_as_teacher(database, store)
        sync_as_teacher(Database(), store)

    meet = by_stick if request.param == "stick" else by_server
    meet.colleague = tmp_path / "colega"
    set_words()
    become_teacher(Database())
    Assignments(Database()).create("Maqueta", "5A", OnPaper())
    answer("Sara", "lima", "piña", "pera", "banano")
    meet()
    yield meet
    store.close()


def type_marks(*marks):
    for mark in marks:
        board("Maqueta").marks.enter(pupil("Eva"), mark)


def evas_mark():
    return board("Maqueta").marks.caption_of(pupil("Eva"))


def told():
    return set(texts_of(Database(), open_clashes(Database())))


@pytest.mark.parametrize("theirs", [["6"], ["9", "4"]])
def test_the_teacher_whose_mark_lost_is_told_and_can_put_it_back(meet, theirs):
    type_marks("5")
    with at(meet.colleague):
        type_marks(*theirs)
    meet()
    assert told() == {("Nota de Eva Ortiz (5A) en «Maqueta»", f"{theirs[-1]},0", "5,0")}
    assert "la otra versión es «5,0»" in recreo("gradebook", "5A").stderr
    take_the_other(Database(), *open_clashes(Database()))
    meet()
    assert (evas_mark(), told()) == ("5,0", set())
    with at(meet.colleague):
        assert (evas_mark(), told()) == ("5,0", set())
        type_marks("8")
        assert told() == set()


def test_a_correction_of_a_mark_that_was_seen_asks_nothing(meet):
    type_marks("5", "7")
    meet()
    with at(meet.colleague):
        type_marks("3", "2")
    meet()
    assert (evas_mark(), told()) == ("2,0", set())


def test_a_file_whose_mark_loses_is_told_of_once(meet, tmp_path):
    type_marks("8")
    with at(meet.colleague) as database:
        type_marks("5")
        file = export_progress(database, tmp_path / "suya.recreo")
    assert merge_files(Database(), [file], as_teacher=True).clashes == 1
    with Database().transaction() as connection:
        become_pupil(connection)
    assert told() == set()
    with Database().transaction() as connection:
        write_state(connection, ROLE_STATE, Role.TEACHER)
    keep_as_they_are(Database(), open_clashes(Database()))
    assert merge_files(Database(), [file], as_teacher=True).clashes == 0
    assert evas_mark() == "8,0"


def test_verdicts_weights_the_scale_comments_names_and_questions_clash_too(meet):
    def change(is_right, weight, scale, text):
        database = Database()
        board().test.decide(0, "lima", is_right=is_right)
        Assignments(database).change(board().assignment, weight=weight)
        change_settings(database, scale=PRESETS[scale])
        comment_on(database, pupil("Eva"), text)
        Players(database).edit(pupil("Luis"), replace(pupil("Luis").details, surnames=text))
        theme = theme_named("Frutas", Library(database).all())
        first, *rest = theme.questions
        Library(database).change(theme, [first._replace(explanation=text), *rest])

    change(False, 2, "0-20", "Bien.")
    with at(meet.colleague):
        change(True, 3, "1-7", "Muy bien.")
    meet()
    with at(meet.colleague):
        theirs = told()
    versions = {subject: {kept, other} for subject, kept, other in told() | theirs}
    assert versions.pop("«lima» en la pregunta 1 de «Frutas 1»") == {"Vale", "No vale"}
    assert versions.pop("Frutas 1 · Peso") == {"2", "3"}
    assert "1–7: 10 de 20 dan 3,5, y 16 dan 5,5" in versions.pop("Escala")
    assert versions.pop("Comentario para la familia de Eva Ortiz (5A)") == {"Bien.", "Muy bien."}
    assert versions.pop("Nombre de Luis Muy bien. (5A)") == {"Luis Bien.", "Luis Muy bien."}
    (question,) = versions.values()
    assert sorted("Muy bien." in text for text in question) == [False, True]


def test_the_grid_asks_again_if_two_teachers_counted_different_sittings(meet):
    def count(place):
        test = board().test
        test.count(pupil("Sara"), test.rival_papers(pupil("Sara"))[place])
        assert Flag.SAT_AGAIN not in board().test.flags_of(pupil("Sara"))

    answer("Sara", "x", "x", "x", "x")
    meet()
    count(0)
    with at(meet.colleague):
        count(1)
    meet(), meet()
    assert Flag.SAT_AGAIN in board().test.flags_of(pupil("Sara"))
    count(0)
    meet()
    with at(meet.colleague):
        assert Flag.SAT_AGAIN not in board().test.flags_of(pupil("Sara"))


@pytest.mark.parametrize("meet", ["stick"], indirect=True)
def test_the_gradebook_shows_both_marks_and_takes_her_choice(meet, open_window):
    type_marks("5")
    with at(meet.colleague):
        type_marks("6")
    meet()
    user = open_window(TeacherActivity)
    assert "tiene dos versiones" in user.text
    user.click("Trabajos y notas")
    user.click("Ver las versiones…")
    assert all(text in user.text for text in ("Eva Ortiz", "5,0", "6,0"))
    user.click("Cambiar a esta")
    assert (evas_mark(), user.buttons("Ver las versiones…")) == ("5,0", [])


def test_each_teachers_whole_question_can_be_chosen(meet):
    def first():
        return theme_named("Frutas", Library(Database()).all()).questions[0]

    def write(prompt, word):
        theme = theme_named("Frutas", Library(Database()).all())
        changed = first()._replace(prompt=prompt, answers=(word,))
        Library(Database()).change(theme, [changed, *theme.questions[1:]])

    write("Fruta roja", "fresa")
    with at(meet.colleague):
        write("Fruta verde", "aguacate")
    meet()
    (hers,) = (each for each in open_clashes(Database()) if each.other["hint"] == "Fruta roja")
    take_the_other(Database(), hers)
    assert (first().prompt, first().answer) == ("Fruta roja", "fresa")


def change_first(**fields):
    """Edits the first question of the teachers' own theme. With no fields, it deletes it."""
    theme = theme_named("Cuerpo", Library(Database()).all())
    first, *rest = theme.questions
    Library(Database()).change(theme, [first._replace(**fields), *rest] if fields else rest)
    return first._replace(**fields)


@pytest.mark.parametrize(
    "edits", [["prompt"], ["explanation"], ["prompt", "prompt"], ["explanation", "explanation"]]
)
def test_a_question_deleted_while_she_edited_it_can_come_back_whole(meet, edits):
    theme = Library(Database()).create("Cuerpo")
    photo = b"a photo"
    heart = Question(prompt="Late", answers=("corazón",), picture=digest_of(photo), id="a")
    lung = Question(prompt="Respira", answers=("pulmón",), id="b")
    Library(Database()).change(theme, [heart, lung], {digest_of(photo): photo})
    meet()
    for number, field in enumerate(edits):
        hers = change_first(**{field: f"Bombea {number}"})
    with at(meet.colleague):
        change_first()
    meet()
    ((subject, kept, other),) = told()
    assert (subject, kept, "Bombea" in other) == ("Una pregunta de «Cuerpo»", "Se eliminó.", True)
    take_the_other(Database(), *open_clashes(Database()))
    meet()
    with at(meet.colleague) as database:
        assert Library(database).with_id(theme.id).questions == (hers, lung)
        assert (list(Library(database).media_of([hers]).values()), told()) == ([photo], set())
        change_first(prompt="Otra vez")
        change_first()
    meet()
    assert told() == set()  # Her edits had been seen this time.


def test_a_deletion_that_was_undone_yields_to_an_edit(meet):
    heart = Question(prompt="Late", answers=("corazón",), id="a")
    Library(Database()).change(theme := Library(Database()).create("Cuerpo"), [heart])
    meet()
    change_first()
    Library(Database()).change(theme, [heart])
    with at(meet.colleague):
        hers = change_first(prompt="Bombea", answers=("el corazón",))
    meet()
    assert (Library(Database()).with_id(theme.id).questions, told()) == ((hers,), set())


def test_she_is_asked_when_a_colleague_removes_a_pupil_who_has_marks(meet):
    type_marks("9")
    with at(meet.colleague) as database:
        Players(database).remove([pupil("Eva"), pupil("Luis")])
    meet()
    assert told() == {("Eva Ortiz (5A), que tiene notas", "En «Quitados»", "En la lista")}
    take_the_other(Database(), *open_clashes(Database()))
    meet()
    with at(meet.colleague):
        assert (evas_mark(), told()) == ("9,0", set())


def test_printed_cards_win_over_passwords_that_nobody_has_seen(meet):
    roll = [Details("Niña", f"Número {letter}", "6A", on_roll=True) for letter in "ABCDEFGHIJ"]
    with at(meet.colleague) as database:
        Players(database).enrol(roll)
    Players(Database()).enrol(roll)
    printed = cards_for(Database(), Players(Database()).all())
    meet()
    with at(meet.colleague) as database:
        assert pupils_with_void_cards(database) == []
        there = cards_for(database, Players(database).all())
    assert [card.marks_code for card in there] == [card.marks_code for card in printed]


def test_the_teacher_whose_cards_lost_is_told_until_she_prints_them(meet, open_window, tmp_path):
    def renew(*names):
        for name in names:
            recreo("class", "players", "--reset", name)

    prepare_to_hand_out(Database())
    meet()
    renew("Eva", "Sara")
    with at(meet.colleague):
        renew("Eva", "Eva", "Luis")
    meet()
    with at(meet.colleague) as database:
        assert pupils_with_void_cards(database) == []
    assert "otra clave a: Eva Ortiz (5A)." in recreo("gradebook", "5A").stderr
    user = open_window(TeacherActivity)
    assert "otra clave a: Eva Ortiz (5A)." in user.text
    user.click("Estudiantes y grupos")
    user.click("Claves y tarjetas")
    with user.answering(tmp_path / "tarjetas.pdf", "Entendido"):
        user.click("Imprimir esas…")
    user.wait_until(lambda: not user.buttons("Imprimir esas…"))
    assert (tmp_path / "tarjetas.pdf").exists()
    assert "otra clave" not in recreo("gradebook", "5A").stderr


def test_a_mark_that_arrives_while_she_types_is_not_replaced_unseen(meet):
    on_her_screen = board("Maqueta").marks
    with at(meet.colleague):
        type_marks("9")
    meet()
    with pytest.raises(RecreoError, match="Acaba de llegar"):
        on_her_screen.enter(pupil("Eva"), "3")
    assert "Antes tenía 9,0" in recreo("assignment", "mark", "Maqueta", "Eva", "3").stdout


@pytest.mark.parametrize("meet", ["stick"], indirect=True)
def test_her_change_of_an_assignment_keeps_a_colleagues_of_another_option(meet, open_window):
    user = open_window(TeacherActivity)
    for button in ("Trabajos y notas", "Abrir"):
        user.click(button)
    Assignments(Database()).change(board("Maqueta").assignment, weight=3)
    with user.answering("Maqueta"):
        user.click("Cambiar…")
    assert board("Maqueta").assignment.weight == 3


def saras_result(folder, code):
    handout, pictures = export_handout(Database(), folder.with_suffix(".recreo")), cards()
    with at(folder) as database:
        open_handout(database, handout)
        (sign_in := SignIn(database)).start(pupil("Sara"), pictures["Sara"])
        test = Assignments(database).named("Frutas 1")
        return result_for(database, test, pupil("Sara"), sign_in, code).mark


def test_a_pupil_sees_the_mark_that_counts_and_not_the_one_that_lost(meet, tmp_path):
    Assignments(Database()).close(board().assignment, releases=True)
    prepare_to_hand_out(Database())
    meet()
    board().marks.enter(pupil("Sara"), "9")
    prepare_to_hand_out(Database())
    with at(meet.colleague) as database:
        board().marks.enter(pupil("Sara"), "4")
        for scale in ("0-20", "0-10"):  # So their result has more edits than hers, and wins.
            change_settings(database, scale=PRESETS[scale])
            prepare_to_hand_out(database)
        with database.transaction() as connection:
            connection.execute(school_settings.delete())
    meet()
    assert saras_result(tmp_path / "aula", marks_code("Sara")) == 9


def test_joining_two_pupils_shows_both_marks_and_withdraws_the_old_result(tmp_path):
    Assignments(Database()).close(set_words(), releases=True)
    for name, mark in (("Sara", "4"), ("Eva", "9")):
        board().marks.enter(pupil(name), mark)
    prepare_to_hand_out(Database())
    evas = marks_code("Eva")
    assert saras_result(tmp_path / "aula", marks_code("Sara")) == 4
    Players(Database()).join(pupil("Sara"), pupil("Eva"))
    assert told() == {("Nota de Sara Álvarez (5A) en «Frutas 1»", "4,0", "9,0")}
    take_the_other(Database(), *open_clashes(Database()))
    assert (saras_result(tmp_path / "aula", marks_code("Sara")), told()) == (9, set())
    with pytest.raises(NeedsMarksCode):
        saras_result(tmp_path / "aula", evas)


def test_a_merge_names_whose_cards_it_changes(tmp_path):
    set_words()
    prepare_to_hand_out(Database())
    copy = export_progress(Database(), tmp_path / "copia.recreo")
    with at(tmp_path / "colega") as database:
        merge_files(database, [copy])
        recreo("class", "players", "--reset", "Eva")
        export_progress(database, copy)
    remarks = merge_files(Database(), [copy]).remarks
    assert any("Cambia la clave de: Eva Ortiz (5A)." in remark for remark in remarks)


def test_a_clash_is_reported_exactly_when_the_winners_author_never_saw_the_loser():
    """It is checked against each version's whole list of ancestors."""
    fields, chance, clashes = {"mark": ("mark",)}, random.Random(1), 0
    for _history in range(300):
        versions = [({"mark": -n, **edits.UNEDITED}, {-n}) for n in range(3)]
        for value in chance.sample(range(1, 100), 12):
            one, other = chance.sample(range(3), 2)
            (ours, seen), (theirs, seen_there) = versions[one], versions[other]
            if chance.random() < 0.5:
                edited = edits.edited(ours, {"mark": value}, fields, ["mark"])
                versions[one] = edited, {*seen, value}
                continue
            merged = edits.merged(ours, theirs, fields)
            loser, lineage = (theirs, seen) if merged == ours else (ours, seen_there)
            expected = None if loser["mark"] in lineage else loser
            assert edits.loser_of_clash(ours, theirs, ("mark",)) == expected
            versions[one], clashes = (merged, lineage), clashes + bool(expected)
    assert clashes > 300
