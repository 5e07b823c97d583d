from dataclasses import replace

import pytest

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.grids import Row
from recreo.importing.column_choice import AmbiguousColumns, Choices
from recreo.importing.columns import role_of
from recreo.importing.extraction import extract
from recreo.importing.listing import Listing
from recreo.importing.reading import read_list
from recreo.importing.writing import write_list
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, built_in_themes, theme_named
from tests.support.spreadsheets import write_ods, write_xls, write_xlsx
from tests.support.themes import words_of
from tests.support.word_lists import by_theme, pairs

PAIRS = [
    ("ñandú", "Ave grande, que no vuela"),
    ("oso polar", "Vive en el hielo"),
    ("búho", "Caza de noche"),
]
WORDS = [word for word, _hint in PAIRS]


def lines(template, start=""):
    return start + "".join(
        template.format(w=w, h=h, n=n, i=w[0].upper()) + "\n" for n, (w, h) in enumerate(PAIRS, 1)
    )


@pytest.mark.parametrize(
    "content",
    [
        lines("{w}"),
        lines("{w}\n"),
        lines("{n}. {w}"),
        lines("• {w}"),
        lines("- {w}"),
        lines("{w}", "Palabra\n"),
        lines('"{w}"'),
        lines("{n};{w}"),
        lines("{w},"),
        "ñandú, oso polar, búho",
        "•\tñandú\n\uf0b7\toso polar\no\tbúho.\n",
        "ñandú,oso_polar,búho,\n",
    ],
)
def test_lists_with_no_hints(read, content):
    assert pairs(read(content)) == [(word, "") for word in WORDS]


KVTML_1 = (
    lines("<e><o>{w}</o><t>{h}</t></e>", '<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd"><kvtml>')
    + "</kvtml>"
)


@pytest.mark.parametrize(
    "content",
    [
        *(
            lines(f"{{w}}{separator}{{h}}")
            for separator in (" - ", " – ", " — ", ": ", "\t", ";", ",")
        ),
        lines("{n}) {w} - {h}"),
        lines("* {w}: {h}"),
        lines("{n}-{w}- {h}"),
        lines("{w};{h}\nPalabra;Pista", "Palabra;Pista\n"),
        lines("{w};{h}", "Palabra a adivinar;Pista para el niño\n"),
        "Palabra;Pista;Palabra;Pista\n{};{};{};{}\n{};{}\n".format(*sum(PAIRS, ())),
        lines('{w},"{h}"', "palabra,pista\n"),
        lines("{w},{h}", "Palabra,Pista\n"),
        lines("{w};{h}", "sep=;\nTÉRMINO;Definición\n"),
        lines("{h};{w};;\n;;;", "Vocabulario de 5.º;;;\n;;;\nHint;Word;;\n"),
        lines("{w};{h}", "Lista de la semana\n"),
        lines("{n}\t{w}\t{h}"),
        lines("{i};{w};{h}"),
        lines(";{n};{w};{h}", ";N.º;Español;Significado\n"),
        lines("{h};{w}"),
        lines('"{w},{h}"'),
        lines('"{w},{h}"', '"palabra,pista"\n'),
        lines("{w}\t{h}", "#separator:tab\n#html:false\n"),
        lines(
            'g{n};Básico;"<b>{w}</b>&nbsp;";<div>{h}</div>[sound:a.mp3];x',
            "#separator:Semicolon\n#html:true\n#guid column:1\n"
            "#notetype column:2\n#tags column:5\n",
        ),
        KVTML_1,
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_shape_in_every_encoding_reads_like_a_clean_file(read, content, encoding):
    named = None if encoding.startswith("utf") else encoding
    found = read(content.replace("\n", "\r\n").encode(encoding), "lista.csv", encoding=named)
    assert pairs(found) == PAIRS
    assert found.skipped == []


def test_a_stray_zero_byte_does_not_turn_a_short_list_into_utf_16(read):
    found = read("Palabra,Pista\ncolibrí,Vuela hacia atrás\0\nAÑIL,Un azul\n")
    assert pairs(found) == [("colibrí", "Vuela hacia atrás"), ("AÑIL", "Un azul")]


def test_utf_16_is_read_with_either_byte_order_and_refused_without_its_mark(read):
    for order in ("le", "be"):
        assert pairs(read("\ufeffñandú".encode(f"utf-16-{order}"))) == [("ñandú", "")]
    with pytest.raises(RecreoError, match="No se pudo abrir"):
        read(lines("{w}").encode("utf-16-le"))


@pytest.mark.parametrize("text", ["sol\nmar", "año\nmar", "BMW\nSEAT"])
def test_unicode_is_no_guess(read, text):
    assert read(text).notes == ["Cada línea es una palabra, sin pista."]


def test_a_chosen_encoding_is_obeyed(read):
    assert pairs(read("żółw".encode("cp1250"), encoding="cp1250")) == [("żółw", "")]


def test_a_chosen_encoding_overrides_the_one_that_xml_declares(read):
    content = f'<?xml version="1.0" encoding="ISO-8859-1"?>{KVTML_1}'.encode("mac-roman")
    assert pairs(read(content, encoding="mac-roman")) == PAIRS


@pytest.mark.parametrize("name", ["klingon", "hex"])
def test_an_unknown_encoding_is_named(read, name):
    with pytest.raises(RecreoError, match=f"codificación «{name}»"):
        read("sol", encoding=name)


@pytest.mark.parametrize(
    "content",
    [
        "# Granja\nvaca\ncerdo\n# Selva\nmono\nloro\n",
        "Granja:\nvaca\ncerdo\n\nSelva:\nmono\nloro\n",
        "GRANJA\nvaca\ncerdo\nSELVA\nmono\nloro\n",
        "Granja\nvaca\ncerdo\n\nSelva\nmono\nloro\n",
        "Granja\n------\nvaca\ncerdo\nSelva\n-----\nmono\nloro\n",
        "[Granja]\nvaca, cerdo\nTema: Selva\n1. mono\n2. loro\n",
        "Granja\nvaca - Da leche\ncerdo - Gruñe\n\nSelva\nmono - Trepa\nloro - Habla\n",
        "Tema;Palabra\nGranja;vaca\n;cerdo\nSelva;mono\n;loro\n",
        "Palabra;Pista\nGRANJA;\nvaca;Muge\ncerdo;Gruñe\nSELVA;\nmono;Trepa\nloro;Habla\n",
        "Categoría,Palabra\nGranja,vaca\nSelva,mono\ngranja,cerdo\nSelva,loro\n",
        "#separator:tab\n#deck column:1\n"
        "A::Granja\tvaca\t\nA::Granja\tcerdo\t\nSelva\tmono\t\nSelva\tloro\t\n",
    ],
)
def test_themes_by_heading_or_column(read, content):
    assert by_theme(read(content)) == {"Granja": ["vaca", "cerdo"], "Selva": ["mono", "loro"]}


def test_a_cloze_is_the_word_and_its_sentence_the_hint(read):
    (word,) = words_of(read("#html:true\nEl {{c1::cóndor::ave}} vuela alto\t\n").themes["lista"])
    assert word.text == "cóndor"
    assert word.hint == "El ___ (ave) vuela alto"


@pytest.mark.parametrize("write", [write_xlsx, write_xls, write_ods])
def test_spreadsheets_have_a_theme_per_sheet(read, tmp_path, write):
    first = [
        ["Mi lista"],
        [],
        ["N", "Palabra", "Pista"],
        *([n, *pair] for n, pair in enumerate(PAIRS)),
        [9, 123, "x"],
    ]
    write(tmp_path / "l", {"Fauna": first, "Flora": [["ceiba"], ["pino"]]})
    found = read(None, "l")
    assert by_theme(found) == {"Fauna": WORDS, "Flora": ["ceiba", "pino"]}
    assert pairs(found)[:3] == PAIRS
    assert found.skipped == [
        (7, "Fauna: «123» no es una palabra. «recreo questions import» sí la trae.")
    ]


TWO_LANGUAGES = "dog,perro\ncat,gato\n"


def test_two_languages_with_no_header_need_a_choice(read):
    with pytest.raises(AmbiguousColumns, match="--word-column: 1: dog…; 2: perro…"):
        read(TWO_LANGUAGES)


@pytest.mark.parametrize("choice", [{"word_column": "2"}, {"hint_column": "1"}])
def test_choosing_one_of_two_columns_settles_the_other(read, choice):
    assert pairs(read(TWO_LANGUAGES, **choice)) == [("perro", "dog"), ("gato", "cat")]


def test_of_two_named_languages_spanish_holds_the_words(read):
    assert pairs(read("English,Español\n" + TWO_LANGUAGES))[0] == ("perro", "dog")


def test_a_column_chosen_by_its_title_gives_the_theme_its_language(read):
    found = read("English,Español\n" + TWO_LANGUAGES, word_column="english")
    assert pairs(found)[0] == ("dog", "perro")
    assert found.themes["lista"].language == "en"


def test_duplicates_merge(read):
    found = read("papa\nPAPA - Tubérculo\npapá\n")
    assert pairs(found) == [("papa", "Tubérculo"), ("papá", "")]
    assert found.duplicates == 1


def test_the_unplayable_is_reported_with_its_line(read):
    found = read(f"papa\n\n1234\n{'bla ' * 40}\n")
    assert [each.line for each in found.skipped] == [3, 4]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('palabra,pista\nsol,Brilla de día\nluna,"Sale\nmar,Salado\n', "Línea 3.*comillas"),
        (KVTML_1.replace("</t></e>\n</kvtml>", "</e>\n</kvtml>"), "Línea 3"),
        ('palabra,pista\ngato,"maúlla\nvaca,muge\npato,dice "cuac"\n', "Línea 2.*comillas"),
        (b"PK\x03\x04roto", "dañado"),
        ("a\n" * 1_600_000, "500000 palabras"),
    ],
    ids=[
        "open-quote",
        "broken-xml",
        "stray-quote",
        "broken-zip",
        "too-long",
    ],
)
def test_what_cannot_be_read_is_refused(read, content, message):
    with pytest.raises(RecreoError, match=r"lista\.txt.*" + message):
        read(content)


@pytest.fixture
def library():
    return Library(Database())


@pytest.fixture
def incoming(read):
    return read("# Nuevo\nsol\n# frutas\nPERA - Otra pista\npitanga\n").themes.values()


def test_an_import_that_is_stopped_at_the_end_changes_nothing(library, incoming):
    def stop_at_the_end(share):
        if share == 1:
            raise InterruptedError

    before = library.all()
    with pytest.raises(InterruptedError):
        library.import_themes(incoming, stop_at_the_end)
    assert library.all() == before


def test_a_second_import_changes_nothing(library, incoming):
    assert library.import_themes(incoming) == 3
    assert library.import_themes(incoming) == 0


def test_an_import_adds_to_a_theme_and_keeps_its_pictures(library, incoming):
    library.import_themes(incoming)
    fruits = {word.text: word for word in theme_named("Frutas", library.all()).words}
    assert fruits["pera"].hint == "Otra pista"
    assert fruits["pera"].picture == "🍐"
    assert "pitanga" in fruits


@pytest.fixture
def colors():
    """Gives Colores with two more words, which a spreadsheet could take for formulas."""
    theme = theme_named("Colores", built_in_themes())
    odd = (Word("=suma", '@cita "así", y; más'), Word("-ito", "+ pequeño"))
    return replace(theme, questions=theme.questions + tuple(word.question for word in odd))


@pytest.mark.parametrize("name", ["t.csv", "T.XLSX"])
def test_an_exported_sheet_reads_back_the_same(read, tmp_path, colors, name):
    write_list([colors], tmp_path / name)
    (theme,) = read(None, name).themes.values()
    assert theme.name == "Colores"
    assert tuple(words_of(theme)) == colors.words


def test_exported_kvtml_reads_back_with_its_hints(read, tmp_path, colors):
    write_list([colors], tmp_path / "t.kvtml")
    found = read(None, "t.kvtml")
    assert list(found.themes) == ["colores"]
    assert pairs(found) == [(word.text, word.hint) for word in colors.words]


def test_an_exported_csv_holds_no_formula(tmp_path, colors):
    write_list([colors], tmp_path / "t.csv")
    assert "\n'=suma," in (tmp_path / "t.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("pera, uva, mango y piña.", ["pera", "uva", "mango", "piña"]),
        (
            '"sol\tDa luz"\n"mar\tEs salado"\n"río\tVa al mar"\n"luna\tDe\nnoche"\n',
            ["sol", "mar", "río", "luna"],
        ),
        ("perro, gato, oso de anteojos", ["perro", "gato", "oso de anteojos"]),
        ("pera, uva, lulo\nmango, piña, mora\n", ["pera", "uva", "lulo", "mango", "piña", "mora"]),
        ("perro - ladra\ngato - maúlla\n\nvaca\npato - nada\n", ["perro", "gato", "vaca", "pato"]),
        ("#html:true\nLa {{c1::uva}} y la {{c2::mora}}\t\n", ["uva", "mora"]),
    ],
)
def test_no_word_is_taken_for_something_else(read, content, words):
    assert by_theme(read(content)) == {"Lista": words}


def test_a_cut_workbook_is_called_damaged(tmp_path):
    path = tmp_path / "ríos.xls"
    write_xls(path, {"Ríos": [("Cauca", "Cali"), ("Nilo",)]})
    path.write_bytes(path.read_bytes()[:1500])
    with pytest.raises(RecreoError, match="dañado"):
        read_list(path)


def test_an_absurd_anki_column_is_ignored(tmp_path):
    path = tmp_path / "anki.txt"
    path.write_text(f"#separator:tab\n#deck column:{'9' * 5000}\nCauca\tPasa por Cali\n")
    assert extract(read_list(path), Choices()).count == 1


def test_a_table_inside_a_code_fence_keeps_its_hints(tmp_path):
    path = tmp_path / "chat.txt"
    path.write_text("```csv\nPalabra,Pista\nCauca,Pasa por Cali\n```\n")
    (theme,) = extract(read_list(path), Choices()).themes.values()
    assert list(words_of(theme)) == [Word("Cauca", "Pasa por Cali")]


def test_anki_notes_that_are_not_html_keep_their_angle_brackets(read):
    assert pairs(read("#html:false\nnegrita\tSe marca con <b>\n")) == [
        ("negrita", "Se marca con <b>")
    ]


def test_ankis_directives_count_as_lines(read):
    (skipped,) = read("#separator:tab\n#html:false\n123\tNúmero\nsol\tAstro\n").skipped
    assert skipped.line == 3


@pytest.mark.parametrize(
    ("content", "name", "theme"),
    [
        ("#deck:Ciencias::Ríos\nCauca\tPasa por Cali\n", "lista.txt", "Ríos"),
        ("Cauca\nNilo\n", "ríos_largos.txt", "Ríos largos"),
        ("Ríos: Cauca, Nilo, Paraná\n", "lista.txt", "Ríos"),
    ],
)
def test_a_theme_is_named_by_its_deck_its_file_or_its_label(read, content, name, theme):
    assert list(by_theme(read(content, name))) == [theme]


def test_a_sheet_with_a_default_name_takes_its_files(read, tmp_path):
    write_xlsx(tmp_path / "ríos.xlsx", {"Hoja1": [["Cauca"], ["Nilo"]]})
    assert list(by_theme(read(None, "ríos.xlsx"))) == ["Ríos"]


def test_a_chosen_theme_takes_every_word(read):
    assert by_theme(read("# Granja\nvaca\n# Selva\nmono\n", theme="Fauna")) == {
        "Fauna": ["vaca", "mono"]
    }


def test_a_column_of_repeated_values_holds_themes_even_with_no_header(read):
    rows = ["Granja;vaca", "Granja;cerdo", "Selva;mono", "Selva;loro"]
    found = read("".join(f"{row};Es el animal número {n}\n" for n, row in enumerate(rows)))
    assert by_theme(found) == {"Granja": ["vaca", "cerdo"], "Selva": ["mono", "loro"]}


@pytest.mark.parametrize(("title", "role"), [("Palabras", "word"), ("Definiciones", "hint")])
def test_a_title_may_be_plural(title, role):
    assert role_of(title) == role


def test_a_word_that_could_be_a_title_is_kept_if_it_has_a_hint(read):
    found = read("palabra;Unidad mínima de la lengua.\nsol;Brilla durante el día.\n")
    assert by_theme(found) == {"Lista": ["palabra", "sol"]}


def test_text_in_the_picture_column_is_no_picture(read):
    (theme,) = read("Palabra;Pista;Imagen\nsol;Brilla;sol.png\n").themes.values()
    assert theme.questions["sol"].picture == ""


def test_hint_column_0_means_no_hints(read):
    assert pairs(read("Palabra;Pista\nsol;Brilla\n", hint_column="0")) == [("sol", "")]


def test_a_column_that_does_not_exist_is_refused(read):
    with pytest.raises(RecreoError, match="No existe la columna «3»"):
        read("Palabra;Pista\nsol;Brilla\n", word_column="3")


def test_a_long_list_reports_its_progress():
    shares = []
    extract([Listing([Row(1, ["sol"])] * 4000, [""])], Choices(), shares.append)
    assert shares == [0.5, 1]


def test_kvtml_in_two_languages_has_spanish_words_and_foreign_hints(read):
    assert pairs(read('<kvtml><e><o l="en">dog</o><t l="es">perro</t></e></kvtml>')) == [
        ("perro", "dog")
    ]


def test_exported_kvtml_keeps_its_language(read, tmp_path, colors):
    write_list([replace(colors, language="en")], tmp_path / "t.kvtml")
    assert read(None, "t.kvtml").themes["colores"].language == "en"
