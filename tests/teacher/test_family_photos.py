import pypdfium2

from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind
from recreo.teacher.families import family_letters
from tests.support.questions import every_kind
from tests.support.school import ROLL, answer, pupil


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
