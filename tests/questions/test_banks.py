"""Banks of questions from other programs, the media that lists bring, and the way back out."""

import json
import zipfile
from datetime import date
from io import BytesIO

import docx
import openpyxl
import pytest
import xlwt
import zstandard
from openpyxl.drawing.image import Image

from recreo.core.database import Database
from recreo.importing import reading
from recreo.importing.column_choice import AmbiguousColumns, Choices
from recreo.importing.extraction import extract
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind, is_digest
from recreo.questions.texts import solution_of
from recreo.teacher.theme_files import export_themes, read_themes
from tests.support.command import recreo, recreo_json
from tests.support.questions import picture, questions_in, store_every_kind, tone
from tests.support.school import at
from tests.support.word_lists import anki_package, word_document


def brief(found):
    return [(each.kind, each.prompt, solution_of(each)) for each in questions_in(found)]


GIFT = r"""// Un comentario
$CATEGORY: $course$/top/Historia/Repaso

::T1:: ¿En qué año llegó Colón? {#1492:1}

El río {~Nilo =Amazonas#Nace en Perú. ~Tajo} cruza Brasil.

[html]<p>2 &lt; 3</p>{T####Dos es menos.}

Escribe 1 \= 1 con letras. {=uno =%100%un =%50%huno}

Escribe un cuento. {}
$CATEGORY: $course$/top/Lengua/Repaso
"""


def test_gift(read):
    more = "\nVocales {~%50%a ~%50%e ~%-100%t}\n\n"
    more += "Une {=sol -> día =luna -> noche = -> tarde}\n\nRoto {=a"
    found = read(GIFT.replace("{}\n", "{}\n\n") + more)
    assert list(found.themes) == ["historia · repaso", "lengua · repaso"]
    assert brief(found) == [
        ("number", "¿En qué año llegó Colón?", "1492 ± 1"),
        ("choice", "El río ___ cruza Brasil.", "Amazonas"),
        ("true_false", "2 < 3", "Verdadero"),
        ("word", "Escribe 1 = 1 con letras.", "uno / un"),
        ("multiple", "Vocales", "a; e"),
        ("match", "Une", "sol → día; luna → noche"),
    ]
    assert [each.explanation for each in questions_in(found)[1:3]] == [
        "Nace en Perú.",
        "Dos es menos.",
    ]
    assert [(line, why.split()[-2:]) for line, why in found.skipped] == [
        (12, ["una", "redacción."]),
        (20, ["de", "llaves."]),
    ]


def test_a_list_of_operations_asks_for_their_results(read):
    lines = ["10 - 3 = 7", "12 : 4 = 3", "7 x 2 = 14", "2,5 + 1 = 3,5", "25 × 50 = 1.250"]
    expected = [("number", *line.replace("1.250", "1250").split(" = ")) for line in lines]
    assert brief(read("\n".join(lines))) == expected


def test_a_lists_truths_and_measures_are_no_words(read):
    rows = "El Sol es una estrella;V\n2 es impar;Falso\nHay 7 días;verdadero\n"
    rows += "La mitad de 7 km;3,5 km\nUn cuarto;25%\nEl pan cuesta;$1.500\nSimplifica 6/8;3/4\n"
    found = questions_in(read(f"Pregunta;Respuesta\n{rows}"))
    assert [each.kind for each in found] == ["true_false"] * 3 + ["number"] * 4
    for given, verdict in (
        (("Verdadero", "Falso", "Verdadero", "3,5", "25", "1500", "3/4"), Verdict.RIGHT),
        (("Falso", "Verdadero", "Falso", "35 km", "0,25", "1,5", "12/16"), Verdict.WRONG),
    ):
        assert list(map(verdict_on, found, given)) == [verdict] * 7
    assert brief(read("palabra;pista\nverdadero;true\nfalso;false\nsol;sun"))[0][0] == "word"


def test_a_workbooks_number_with_three_decimals_is_no_thousands(read):
    book = openpyxl.Workbook()
    for row in (("Pregunta", "Respuesta"), ("Nueve octavos", 1.125)):
        book.active.append(row)
    book.save(buffer := BytesIO())
    (question,) = questions_in(read(buffer.getvalue(), "lista.xlsx"))
    assert [verdict_on(question, x) for x in ("1,125", "1125")] == [Verdict.RIGHT, Verdict.WRONG]


def test_an_empty_option_is_never_the_answer(read):
    assert read("¿Sol? {= ~luna}\n\n¿Mar? {=agua ~x}", "a.gift").count == 1


@pytest.mark.parametrize("suffix", [".gift", ".xml"])
def test_fractions_that_come_back_from_moodle_stay_as_they_were(tmp_path, suffix):
    recreo("questions", "generate", "fractions", "F", "--level", 3, "--seed", 1)
    before = recreo_json("questions", "list", "--theme", "F")
    recreo("questions", "export", "F", path := tmp_path / f"F{suffix}")
    assert recreo("questions", "import", path).returncode == 0
    assert recreo_json("questions", "list", "--theme", "F") == before


def test_aiken_names_a_question_with_no_answer_and_goes_on(read):
    found = read(
        "1. ¿Sol?\nA. Astro\nB. Río\nANSWER: A\n"
        "¿Mar?\nA) x\nB) y\n\n¿Luz?\nA. No\nB. Sí\nANSWER: B\n"
    )
    assert [each.options for each in questions_in(found)] == [("Astro", "Río"), ("No", "Sí")]
    assert [each.line for each in found.skipped] == [5]


def test_quizizzs_sheet(read):
    found = read(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,"
        "Time in seconds,Image Link,Answer explanation\n"
        "Text of the question (required),Question Type (default),Text,Text,Text,"
        "The correct option,Time,Link,Why\n"
        '¿Pares?,Checkbox,2,3,4,"1,3",30,,Se dividen por dos.\n'
        "Capital de Perú,Fill-in-the-Blank,Lima,,,,30,https://example.invalid/a.png,\n"
        "¿Qué opinas?,Open-Ended,,,,,30,,\n"
        "El agua moja,Multiple Choice,True,False,,1,30,,\n",
        "a.csv",
    )
    assert brief(found) == [
        ("multiple", "¿Pares?", "2; 4"),
        ("word", "Capital de Perú", "Lima"),
        ("true_false", "El agua moja", "Verdadero"),
    ]
    assert questions_in(found)[0].explanation == "Se dividen por dos."
    assert [each.line for each in found.skipped] == [5]
    assert "Están en internet" in found.notes[0]


def test_a_sheets_question_number_is_no_prompt_and_a_right_answer_may_be_written_out(read):
    header = '"Blooket\nImport Template",,,\n'
    header += "Question #,Question Text,Answer 1,Answer 2,Correct Answer(s)\n"
    assert brief(read(header + "1,¿Dos?,3,2,2\n2,,,,\n")) == [("choice", "¿Dos?", "2")]
    assert brief(read(header + "1.0,¿Dos?,uno,dos,2.0\n")) == [("choice", "¿Dos?", "dos")]
    assert brief(read(header + "1,¿Dos?,2,3,2\n2,¿Mil?,9,1000,1000\n"))[0] == (
        "choice",
        "¿Dos?",
        "2",
    )
    found = read("Pregunta;Correcta;Incorrecta 1;Incorrecta 2\n¿Sol?;astro;río;mar\n")
    assert questions_in(found)[0].options == ("astro", "río", "mar")


def test_questions_may_share_an_answer_and_numbers_are_answers(read):
    found = read(
        "pregunta;respuesta\n6 × 4;24\n3 × 8;24\n1 − 3;-2\n"
        "Capital de Perú;Lima\nCiudad de los Reyes;Lima\n"
    )
    assert [(each.kind, each.answer) for each in questions_in(found)] == [
        *[("number", "24")] * 2,
        ("number", "-2"),
        *[("word", "Lima")] * 2,
    ]


@pytest.mark.parametrize(
    "content", ["6 × 4;24\n3 × 3;9\n", "oler;smell;Huele bien\nir;go;\nver;see;Lo veo\n"]
)
def test_columns_that_the_file_does_not_explain_are_asked_about(read, content):
    with pytest.raises(AmbiguousColumns, match="--word-column"):
        read(content)
    assert read(content, word_column="2").count == content.count("\n")


def test_a_numbered_line_is_an_entry_and_bold_inside_a_definition_is_not(read):
    numbered = [
        "1. Roca",
        "materia dura del suelo, como el granito, el basalto o la pizarra gris",
        "2. Zona de baja presión del aire",
        "Lugar donde el aire sube y casi siempre acaba por llover mucho",
        "3. Río",
        "Corriente de agua que va al mar.",
    ]
    assert [each.answer for each in questions_in(read(word_document(*numbered), "a.docx"))] == [
        "Roca",
        "Zona de baja presión del aire",
        "Río",
    ]
    document = docx.Document(
        BytesIO(
            word_document("Nube|", "Agua en gotas muy pequeñas que flota en lo alto del cielo.")
        )
    )
    paragraph = document.add_paragraph("Las más altas se llaman ")
    paragraph.add_run("cirros").bold = True
    paragraph.add_run(" y son de hielo.")
    document.add_paragraph().add_run("Niebla").bold = True
    document.add_paragraph("Una nube que toca el suelo.")
    document.save(buffer := BytesIO())
    assert [each.answer for each in questions_in(read(buffer.getvalue(), "a.docx"))] == [
        "Nube",
        "Niebla",
    ]


SHOWN = [
    (date(2027, 3, 5), "dd/mm/yyyy", "05/03/2027"),
    (0.125, "0.0%", "12.5 %"),
    (0.75, "# ?/?", "3/4"),
    (0.5, "h:mm", "12:00"),
    (date(2027, 3, 5), 'd "de" mmmm', "5 de marzo"),
    (0.1 + 0.2, "General", "0.3"),
]


@pytest.mark.parametrize("is_old", [False, True])
def test_a_cell_reads_as_the_spreadsheet_shows_it(read, is_old):
    book = xlwt.Workbook() if is_old else openpyxl.Workbook()
    sheet = book.add_sheet("a") if is_old else book.active
    for place, (value, code, _shown) in enumerate([("pista", "General", ""), *SHOWN]):
        word = "abcdefg"[place] * 3 if place else "palabra"
        if is_old:
            sheet.write(place, 0, word)
            sheet.write(place, 1, value, xlwt.easyxf(num_format_str=code))
        else:
            sheet.append([word, value])
            sheet.cell(place + 1, 2).number_format = code
    book.save(buffer := BytesIO())
    assert [each.prompt for each in questions_in(read(buffer.getvalue(), "a.xlsx"))] == [
        x[2] for x in SHOWN
    ]


def with_media(found):
    (theme,) = found.themes.values()
    assert {digest for each in questions_in(found) for digest in each.digests} == theme.media.keys()
    return {x.answer: (is_digest(x.picture), is_digest(x.recording)) for x in questions_in(found)}


def test_a_column_names_files_beside_the_list_and_nowhere_else(read, tmp_path):
    (tmp_path / "lista/fotos").mkdir(parents=True)
    for name in ("lista/fotos/León.PNG", "fuera.png"):
        (tmp_path / name).write_bytes(picture())
    (tmp_path / "lista/rugido.wav").write_bytes(tone())
    rows = (
        f"león;fotos\\leon.png;rugido.wav\nuno;../fuera.png;\ndos;{tmp_path}/fuera.png;\ngato;🐈;\n"
    )
    found = read(f"palabra;imagen;audio\n{rows}", "lista/a.csv")
    assert with_media(found) == {
        "león": (True, True),
        **dict.fromkeys(("uno", "dos", "gato"), (False, False)),
    }
    assert any("«../fuera.png»" in note for note in found.notes)


def test_a_workbook_and_a_word_table_bring_their_pictures(read):
    book, document = (
        openpyxl.Workbook(),
        docx.Document(BytesIO(word_document([("Palabra", "Imagen"), ("sol", ""), ("mar", "")]))),
    )
    for row in (("Palabra", "Imagen"), ("sol",), ("mar",)):
        book.active.append(row)
    book.active.add_image(Image(BytesIO(picture())), "B3")
    book.active.add_image(Image(BytesIO(picture("blue"))), "D9")
    document.tables[0].cell(2, 1).paragraphs[0].add_run().add_picture(BytesIO(picture()))
    for file, name in ((document, "a.docx"), (book, "a.xlsx")):
        file.save(buffer := BytesIO())
        found = read(buffer.getvalue(), name)
        assert with_media(found) == {"sol": (False, False), "mar": (True, False)}
    assert any("imágenes de estas líneas: 9" in note for note in found.notes)


def deck_with_media(decks, files, member):
    buffer, is_new = BytesIO(), member.endswith("b")
    pack = zstandard.compress if is_new else bytes
    entries = (b"\n" + bytes([len(name)]) + name.encode() + b"\x10\x05" for name in files)
    index = b"".join(b"\n" + bytes([len(each)]) + each for each in entries)
    with zipfile.ZipFile(buffer, "w") as archive:
        with zipfile.ZipFile(BytesIO(anki_package(decks, member))) as plain:
            archive.writestr(member, plain.read(member))
        archive.writestr(
            "media", pack(index if is_new else json.dumps(dict(enumerate(files))).encode())
        )
        for number, data in enumerate(files.values()):
            archive.writestr(str(number), pack(data))
    return buffer.getvalue()


@pytest.mark.parametrize("member", ["collection.anki21b", "collection.anki21"])
def test_a_deck_of_any_size_brings_its_media_and_leaves_out_occlusions(read, member, monkeypatch):
    monkeypatch.setattr(reading, "MAX_SIZE", 100)
    notes = [
        ('<img src="a b.png">', "gato[sound:miau.mp3]"),
        ("{{c1::image-occlusion:rect:left=.1}}", ""),
    ]
    files = {"a b.png": picture(), "miau.mp3": tone(rate=44_100, format="MP3")}
    found = read(deck_with_media({"Mazo": notes}, files, member), "a.apkg")
    assert with_media(found) == {"gato": (True, True)}
    assert [(line, "tapar una imagen" in why) for line, why in found.skipped] == [(2, True)]


def test_subdecks_with_one_last_name_stay_apart(read):
    decks = {
        "Curso::1::Verbos": [("ir", "go")],
        "Curso::2::Verbos": [("ver", "see")],
        "Curso::Mar": [("ola", "wave")],
    }
    assert [x.name for x in read(anki_package(decks), "a.apkg").themes.values()] == [
        "1 · Verbos",
        "2 · Verbos",
        "Mar",
    ]


@pytest.mark.parametrize("suffix", [".gift", ".xml", ".xlsx", ".recreo"])
def test_several_themes_come_back_from_every_export(tmp_path, suffix):
    library, signs = Library(Database()), r"=a ~b #c {d} e: \n [html] <b>x</b> &lt; %50%"
    odd = [
        Question(
            QuestionKind.CHOICE,
            signs,
            ("%5% sí",),
            ("-1", "%5% sí", signs),
            explanation=signs,
            id="a",
        ),
        Question(QuestionKind.MULTIPLE, "Una sola", ("x",), ("x", "y", "z"), id="b"),
    ]
    library.change(other := library.create("Signos / raros"), odd)
    themes = [store_every_kind(), library.with_id(other.id)]
    path, notes = export_themes(Database(), themes, tmp_path / f"temas{suffix}")
    found = extract(read_themes(path), Choices())
    assert [theme.name for theme in found.themes.values()] == ["Ciencias", "Signos / raros"]
    assert bool(notes) == (suffix in (".gift", ".xlsx"))

    def comparable(question):
        texts = [
            ["" if is_digest(x) else x.replace("3.5", "3,5") for x in each]
            for each in (question.answers, question.options)
        ]
        kind = "choice" if suffix == ".gift" and question.prompt == "Una sola" else question.kind
        has_photo = suffix != ".gift" and bool(question.picture)
        return (
            kind,
            question.prompt.removesuffix(" (km)"),
            texts,
            question.cues,
            question.explanation,
            has_photo,
        )

    written = [
        q
        for theme in themes
        for q in theme.questions
        if suffix != ".gift" or not is_digest(q.answer)
    ]
    assert list(map(comparable, questions_in(found))) == list(map(comparable, written))
    assert bool(questions_in(found)[0].recording) == (suffix in (".xml", ".recreo"))


def test_the_commands_import_list_and_export_and_an_id_survives_a_correction(tmp_path):
    (file := tmp_path / "sumas.csv").write_text("pregunta;respuesta\n2 + 2;5\n1 + 1;2\n")
    assert recreo_json("questions", "import", file, "--dry-run")["skipped"] == []
    assert recreo("questions", "list", "--theme", "Sumas").returncode == 1
    first = recreo_json("questions", "import", file)["questions"]
    file.write_text("pregunta;respuesta\n2 + 2;4\n1 + 1;2\n")
    corrected = recreo_json("questions", "import", file)["questions"]
    listed = recreo_json("questions", "list", "--theme", "sumas")["questions"]
    assert listed == corrected == [{**first[0], "answers": ["4"]}, first[1]]
    assert recreo("questions", "export", "Sumas", tmp_path / "a.pdf").returncode == 1
    assert recreo("questions", "export", "Sumas", tmp_path / "a.recreo").returncode == 0
    with at(tmp_path / "colleague"):
        assert [
            x["answers"]
            for x in recreo_json("questions", "import", tmp_path / "a.recreo")["questions"]
        ] == [["4"], ["2"]]
