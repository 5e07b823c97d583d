"""Layouts that a reader has to guess, and the notes that own up to each guess."""

import json
import unicodedata

import pytest

from recreo.ahorcado.library import Library
from recreo.ahorcado.vocabulary import theme_named
from recreo.ahorcado.wordlists import listing
from recreo.ahorcado.wordlists.column_choice import AmbiguousColumns
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from tests.ahorcado.test_list_formats import PAIRS, WORDS
from tests.support.command import recreo
from tests.support.word_lists import by_theme, pairs


def typed(template):
    return "".join(template.format(*pair) + "\n" for pair in PAIRS)


def said(found):
    return " ".join(found.notes)


@pytest.mark.parametrize(
    ("template", "note"),
    [
        ("{}\n{}\n", "debajo"),
        ("{}\n{}", "debajo"),
        ("- {}:\n   {}", "debajo"),
        ("{} ({})", "paréntesis"),
        ("1. {} ({})", "paréntesis"),
        ("{}/////{}", "«/////»"),
        ("{} => {}", "«=>»"),
        ("{}={}", "«=»"),
        ("{}::{}", "«::»"),
        ("{} / {}", "«/»"),
        ("• {} → {}", "«→»"),
        ("{} ........ {}", "«..»"),
    ],
)
def test_a_definition_is_found_wherever_it_stands(read, template, note):
    found = read(typed(template))
    assert pairs(found) == PAIRS
    assert note in said(found)


@pytest.mark.parametrize(
    "words",
    [
        ["abierto/a", "cerrado/a", "alto/a"],
        ["ácido ribonucleico (ARN)", "unidad central (CPU)"],
        ["agua (f.)", "mapa (m.)"],
        ["sol", "oso de anteojos", "mar", "pez", "estrella de mar", "luna", "río"],
        ["Más vale tarde que nunca jamás", "Perro que ladra no muerde"],
        ["suma", "resta", "total"],
    ],
)
def test_a_plain_list_is_not_taken_for_definitions(read, words):
    assert pairs(read("\n".join(words))) == [(word, "") for word in words]


def test_accents_stored_apart_from_their_letters_are_no_separator(read):
    assert pairs(read(unicodedata.normalize("NFD", typed("{}={}")))) == PAIRS


def test_a_list_of_sentences_keeps_them(read):
    assert read("Perro que ladra no muerde.\nA mal tiempo buena cara.\n").count == 2


@pytest.mark.parametrize(
    "content",
    [
        typed("{};{}") + "Total;3\n",
        "Palabra;Pista\n" + typed("{};{}") + "TOTAL;\n",
        typed("{}: {}") + "Total: 3 palabras\n",
        typed("{}") + "Total de palabras\n",
    ],
)
def test_a_total_is_no_word(read, content):
    found = read(content)
    assert by_theme(found) == {"Lista": WORDS}
    assert [each.reason for each in found.skipped] == ["Es la fila del total."]


def test_total_with_a_definition_is_a_word(read):
    assert read(typed("{};{}") + "total;Resultado de una suma.\n").count == 4


def test_each_column_may_be_a_theme(read):
    found = read("Aves;Peces;Flores\nloro;atún;rosa\nbúho;;lirio\n")
    assert by_theme(found) == {
        "Aves": ["loro", "búho"],
        "Peces": ["atún"],
        "Flores": ["rosa", "lirio"],
    }
    assert "Cada columna es un tema" in said(found)


def test_where_columns_may_be_themes_or_languages_the_user_chooses(read):
    content = "aves;peces\nloro;atún\n"
    with pytest.raises(AmbiguousColumns, match="--word-column all"):
        read(content)
    assert by_theme(read(content, word_column="all")) == {"aves": ["loro"], "peces": ["atún"]}


def test_the_notes_name_the_columns_and_the_title(read):
    found = read("Repaso de mayo;;\nDefinición;Palabra;Ejemplo\nEcha lava.;volcán;El Misti\n")
    assert found.notes == [
        "Las palabras salen de la columna 2 («Palabra»). Las pistas, de la 1 («Definición»).",
        "Columnas que no se usan: 3 («Ejemplo»).",
        "Se omite, por ser un título o una indicación: «Repaso de mayo».",
    ]


def test_a_word_keeps_all_its_meanings_once_each(read):
    found = read("vela: Da luz.\nvela: Mueve un barco.\nVela: da luz\n")
    assert pairs(found) == [("vela", "Da luz. · Mueve un barco.")]
    assert "varios significados, que se juntan en su pista: «vela»" in said(found)


def test_a_meaning_that_does_not_fit_is_reported(read):
    (skipped,) = read(f"vela: {'a' * 600}\nvela: {'b' * 600}\n").skipped
    assert skipped.line == 2


@pytest.mark.parametrize("row", ["{};pista", "mar;{}", 'mar;"{}"'])
def test_a_huge_cell_is_skipped_with_its_line(read, row):
    found = read("Palabra;Pista\nsol;Brilla\n" + row.format("ola " * 35_000))
    assert pairs(found) == [("sol", "Brilla")]
    ((line, reason),) = found.skipped
    assert line == 3
    assert "caracteres" in reason


@pytest.mark.parametrize("filler", [" ", "=", "=-", "(", " (", "#", "{{c1::", '" ', "/", "1", "_ "])
@pytest.mark.parametrize("start", ["", "mar"])
def test_a_huge_line_of_signs_costs_no_other_word(read, start, filler):
    found = read(typed("{} - {}") + start + filler * (140_000 // len(filler)) + "x\n")
    assert pairs(found)[:3] == PAIRS


@pytest.mark.parametrize(
    "start",
    ['"Lista\nde\nmayo";\nPalabra;Pista\n', '"Palabra\n(español)";"Pista o\ndefinición"\n'],
)
def test_a_line_break_in_a_title_changes_nothing(read, start):
    found = read(start + "sol;Brilla\n")
    assert pairs(found) == [("sol", "Brilla")]
    assert "\n" not in said(found)


def test_the_limit_on_words_is_exact(read, monkeypatch):
    monkeypatch.setattr(listing, "MAX_WORDS", 3)
    assert read("Palabra;Pista\n" + typed("{};{}")).count == 3
    with pytest.raises(RecreoError, match="hasta 3 palabras"):
        read(typed("{}") + "cabo\n")


def imported(read, *contents):
    library = Library(Database())
    for content in contents:
        themes = read(content).themes.values()
        notes = library.notes_on_import(themes)
        library.import_themes(themes)
    return [word.text for word in theme_named("Lista", library.all()).words], " ".join(notes)


@pytest.mark.parametrize(
    ("first", "second"),
    [("arbol\nrosa", "árbol\nrosa"), ("arbol: Da sombra\nrosa: Flor", "árbol: Da sombra")],
)
def test_a_corrected_spelling_replaces_the_old_one(read, first, second):
    words, notes = imported(read, first, second)
    assert words == ["rosa", "árbol"]
    assert "arbol → árbol" in notes


@pytest.mark.parametrize(
    ("first", "second"),
    [("papa: Se come", "papá: Es mi padre"), ("papa\nuva\npan", "papá"), ("papa", "papa\npapá")],
)
def test_another_word_with_an_accent_replaces_nothing(read, first, second):
    assert {"papa", "papá"} <= set(imported(read, first, second)[0])


def test_a_replaced_hint_is_announced(read):
    assert (
        "Cambian su pista por la del archivo: «sol»" in imported(read, "sol: Luz", "sol: Calor")[1]
    )


def test_the_commands_take_an_encoding_and_print_notes_and_clues(tmp_path):
    (path := tmp_path / "aves.csv").write_bytes(
        "Palabra;Pista\nel búho;Los búhos ululan".encode("cp437")
    )
    answer = json.loads(recreo("ahorcado", "import", path, "--encoding", "cp437", "--json").stdout)
    assert "columna 1" in answer["notes"][0]
    (word,) = json.loads(recreo("ahorcado", "words", "--theme", "aves", "--json").stdout)["words"]
    assert word["clue"] == "Los ___ ululan"
    recreo("ahorcado", "export", "aves", path, "--semicolons")
    assert "el búho;Los búhos ululan;" in path.read_text("utf-8")
