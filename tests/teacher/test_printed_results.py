import pypdfium2

from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.sheet_writer import Sheet
from recreo.paper.report_pages import report_pdf
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind
from recreo.replication.syncing import sync
from recreo.teacher.families import family_letters
from tests.support.live import Host, Phone, fruit_plan, open_game
from tests.support.questions import every_kind
from tests.support.school import ROLL, answer, pupil


def texts_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def test_a_familys_page_has_the_photos_of_the_questions_to_practise():
    Players(Database()).enrol(ROLL)
    library, media = Library(Database()), every_kind()[1]
    red, blue, _voice = media
    questions = [
        Question(answers=("tomate",), picture=red, id="1"),
        Question(QuestionKind.NUMBER, "¿Cuántos hay?", ("1",), picture=red, id="2"),
        Question(QuestionKind.NUMBER, "¿Cuántos hay?", ("2",), picture=blue, id="3"),
        Question(QuestionKind.CHOICE, "¿Cuál es azul?", (blue,), (red, blue), id="4"),
    ]
    library.change(theme := library.create("Fotos"), questions, media)
    stored = Assignments(Database())
    test = stored.create("Fotos", "5A", questions_of(library.with_id(theme.id), "test"))
    answer("Sara", "pera", "7", "7", red, name="Fotos")

    def printed():
        with pypdfium2.PdfDocument(family_letters(Database(), [pupil("Sara")])) as (page,):
            images = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
            return len(list(images)), page.get_textpage().get_text_bounded().count("Imagen 2")

    assert printed() == (0, 0)  # The test is still open.
    stored.close(test)
    assert printed() == (5, 2)


def test_a_familys_page_says_how_a_live_game_went(server):
    Players(Database()).enrol(ROLL)
    opened = open_game(server, plan := fruit_plan(1), "5A")
    sara = Phone(opened.join_url, "Sara Álvarez")
    Host(opened).order("go_on")
    sara.answer(plan.questions[0].word.text)
    sync(Database())
    saras, evas = texts_of(family_letters(Database(), [pupil("Sara"), pupil("Eva")]))
    assert ("en vivo, 1 bien de 1." in saras, "no participó." in evas) == (True, True)


def test_a_remark_longer_than_a_page_is_printed_whole():
    remark = ", ".join(f"Prueba{number}" for number in range(200))
    sheet = Sheet("5A", list("abcdefghijkl"), [("Sara", *[7] * 10, remark)])
    assert "".join(texts_of(report_pdf("5A", [sheet]))).count("Prueba") == 200
