"""The less common things that banks and lists of questions bring."""

import base64
import zipfile
from io import BytesIO

from recreo.core.database import Database
from recreo.questions.flaws import caution_about, flaw_in_a_test, flaw_of
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind, is_digest
from recreo.questions.vocabulary import theme_named
from tests.support.command import recreo
from tests.support.questions import picture, questions_in
from tests.support.spreadsheets import write_ods


def test_gift_with_a_range_markdown_or_no_right_number(read):
    found = read("[markdown]¿Cuánto es **pi**? {#3.1..3.2}\n\n¿Y e? {#=%50%2.7:0.1}\n", "n.gift")
    (question,) = questions_in(found)
    assert question.prompt == "¿Cuánto es pi?"
    verdicts = [verdict_on(question, typed, "es") for typed in ("3,09", "3,1", "3,2", "3,21")]
    assert verdicts == [Verdict.WRONG, Verdict.RIGHT, Verdict.RIGHT, Verdict.WRONG]


def test_moodle_with_an_ordering_an_embedded_picture_and_an_essay(read):
    def question(kind, text, *answers):
        options = "".join(f'<answer fraction="1"><text>{each}</text></answer>' for each in answers)
        asked = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
        return f'<question type="{kind}">{asked}{options}</question>'

    image = f'<img src="data:image/png;base64,{base64.b64encode(picture()).decode()}">'
    ordering = question("ordering", f"Ordena{image}", "uno", "dos", "tres")
    (found,) = questions_in(read(f"<quiz>{ordering}{question('essay', 'Opina')}</quiz>", "m.xml"))
    assert (found.kind, found.answers) == (QuestionKind.ORDER, ("uno", "dos", "tres"))
    assert is_digest(found.picture)


def test_a_picture_in_a_libreoffice_sheet_goes_with_its_row(read, tmp_path):
    rows = [("Palabra", "Pista"), ("sol", "Brilla"), ("luna", "Sale de noche")]
    write_ods(plain := tmp_path / "sin.ods", {"Cielo": rows})
    image = (
        '<draw:image xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" '
        'xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="Pictures/luna.png"/>'
    )
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(data := BytesIO(), "w") as copy:
        for name in source.namelist():
            copy.writestr(
                name, source.read(name).decode().replace("noche</text:p>", f"noche</text:p>{image}")
            )
        copy.writestr("Pictures/luna.png", picture())
    found = questions_in(read(data.getvalue(), "con.ods"))
    assert [(each.answer, is_digest(each.picture)) for each in found] == [
        ("sol", False),
        ("luna", True),
    ]


def test_importing_a_list_again_does_not_double_a_question_that_was_reworded(tmp_path):
    (file := tmp_path / "r.gift").write_text("¿Capital de Perú? {=Lima ~Quito}", encoding="utf-8")
    recreo("questions", "import", file, "--theme", "Repaso")
    library = Library(Database())
    (theme,) = (each for each in library.all() if each.name == "Repaso")
    library.change(theme, [theme.questions[0]._replace(prompt="¿Cuál es la capital del Perú?")])
    recreo("questions", "import", file, "--theme", "Repaso")
    assert [each.id for each in library.with_id(theme.id).questions] == [theme.questions[0].id]


def test_a_word_that_could_be_meant_in_two_ways_is_pointed_out():
    assert "entera" in caution_about(Question(prompt="¿Qué es?", answers=("carro, coche",)))
    assert "y como miles" in flaw_in_a_test(Question(prompt="¿Cuánto?", answers=("1.250",)))


def test_an_imported_number_that_may_be_thousands_waits_for_her_choice(tmp_path):
    (cells := tmp_path / "Medidas.tsv").write_text("Respuesta\tPista\n12.000\tGramos\n56\tEdad\n")
    recreo("questions", "import", cells)
    grams, age = theme_named("Medidas", Library(Database()).all()).questions
    assert ("son miles (12000)" in flaw_of(grams), flaw_of(age)) == (True, "")
    (gift := tmp_path / "Banco.gift").write_text("Gramos {#12.000}\n\nPi {#3.142}\n")
    done = recreo("questions", "import", gift)
    assert "son miles (12000)" in done.stdout + done.stderr
    (pi,) = theme_named("Banco", Library(Database()).all()).questions
    assert (pi.answer, flaw_of(pi)) == ("3.142", "")
