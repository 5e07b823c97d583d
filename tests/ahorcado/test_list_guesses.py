"""Layouts that a reader has to guess, and the notes that own up to each guess."""

import json
import unicodedata
from random import Random

import pytest

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.importing import listing
from recreo.importing.column_choice import AmbiguousColumns
from recreo.questions.library import Library
from recreo.questions.vocabulary import built_in_themes, theme_named
from tests.ahorcado.test_list_formats import PAIRS, WORDS
from tests.support.command import recreo
from tests.support.spreadsheets import write_xlsx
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
        ("{}. {}", "Un punto"),
        ("{}. f. {}", "Un punto"),
        ("{}.- {}", "Primero va"),
        ("* **{}** `{}`", "Primero va"),
        ("**{}**\n: {}\n", "debajo"),
        ("{}        {}", "alineadas"),
        ("✅ *{}:* {}", "Primero va"),
        ("1. **{}**: {}", "Primero va"),
        ("[3/5/26, 9:15:02] Profe Luz: {}: {}", "Es un chat"),
        ("3/5/26, 9:15 - Profe Luz: {} - {}", "Es un chat"),
        ("Palabra: {}\nPista: {}\n", "rótulo"),
        ("1. {1}\nR: {0}", "rótulo"),
        ("Con la A: {1} {0}", "rosco"),
        ("{1} ({0})", "respuesta"),
        ("# {}\n{}", "debajo"),
        ("{}: {}\nEjemplo: Lo vi en un mapa.", "«Ejemplo: Lo vi en un mapa.»"),
        ("{}: {}\nLo vi ayer.", "«Lo vi ayer.»"),
        ("V\n{}: {}", "«V»"),
        ("| **{}** | {} |", "columna 2"),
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
        [
            "Camarón que se duerme, se lo lleva la corriente",
            "Al mal tiempo, buena cara",
            "El que busca siempre encuentra",
        ],
        ["técnico-científico", "hispano-árabe", "sacapuntas"],
        ["Sr.", "Dra.", "EE. UU.", "pág.", "ONU", "km"],
        ["Bolívar", "OEA", "Cusco", "Lima"],
    ],
)
def test_a_plain_list_is_not_taken_for_definitions(read, words):
    assert pairs(read("\n".join(words))) == [(word, "") for word in words]


def test_accents_stored_apart_from_their_letters_are_no_separator(read):
    assert pairs(read(unicodedata.normalize("NFD", typed("{}={}")))) == PAIRS


@pytest.mark.parametrize(
    "content",
    [
        "sol,sun;mar,sea;luz,light;",
        "sol\tsun;mar\tsea;luz\tlight",
        "sol-sun\nmar-sea\nluz-light",
        "sol\tsun\t\tmar\tsea\nluz\tlight\t\tsol\tsun",
        "Palabra;sol;mar;luz\nPista;sun;sea;light",
    ],
)
def test_translations_are_paired_however_they_are_packed(read, content):
    assert pairs(read(content)) == [("sol", "sun"), ("mar", "sea"), ("luz", "light")]


@pytest.mark.parametrize(
    "content",
    [
        "1. sol    3. luz\n2. mar    4. pez",
        "1️⃣ sol 🌞\n2️⃣ luz 💡\n3️⃣ mar\n4️⃣ pez",
        "1. sol _____\n2. luz _____\n3. mar\n4. pez",
    ],
)
def test_a_dictation_loses_its_numbers_and_blanks(read, content):
    assert by_theme(read(content)) == {"Lista": ["sol", "luz", "mar", "pez"]}


def test_an_english_word_that_ends_like_a_spanish_verb_is_no_half_of_a_compound(read):
    assert pairs(read("silla-chair\nestrella-star")) == [("silla", "chair"), ("estrella", "star")]


def test_a_worksheets_head_is_left_out(read):
    head = "Colegio Los Andes\nNombre: ______\nMateria: Arte\nInstrucciones: lee y copia.\n"
    assert pairs(read(head + typed("{}: {}") + "¡Buen trabajo!")) == PAIRS


def test_trades_are_not_taken_for_a_worksheets_head(read):
    assert read("maestro: Enseña a leer.\nestudiante: Aprende a leer.\ngrupo: Conjunto.").count == 3


def test_a_definition_cut_by_the_margin_is_whole(read):
    first, rest = (
        "Río que, al llegar al mar, se abre en muchos brazos y deja",
        "entre ellos su tierra.",
    )
    assert pairs(read(f"Delta: {first}\n{rest}\n7\nIsla: Tierra en el agua.")) == [
        ("Delta", f"{first} {rest}"),
        ("Isla", "Tierra en el agua."),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "Aves: loro, búho, pato.\nPeces: atún, mero, raya.",
        "Tema: Aves\nPalabra;Pista\nloro;a\nbúho;b\npato;c\nTema: Peces\natún;d\nmero;e\nraya;f",
    ],
)
def test_themes_are_found_before_their_words(read, content):
    assert by_theme(read(content)) == {
        "Aves": ["loro", "búho", "pato"],
        "Peces": ["atún", "mero", "raya"],
    }


@pytest.mark.parametrize("stray", ["Traer mañana el cuaderno de mapas", "cabo | punta", "cabo"])
def test_what_may_be_no_word_is_named_first(read, stray):
    assert stray in read("Palabra;Pista\n" + typed("{};{}") + stray).notes[0]


def test_the_shuffled_hints_of_a_matching_exercise_are_dropped(read):
    found = read("1. sol\t( )\ta) Es de agua salada\n2. mar\t( )\tb) Da luz y calor")
    assert pairs(found) == [("sol", ""), ("mar", "")]


def test_a_sheet_of_marks_or_instructions_does_not_block_the_others(read, tmp_path):
    sheets = {
        "Uso": [["Escribe una palabra por fila"]],
        "Relieve": PAIRS,
        "Notas": [["Luz", "bien"]],
    }
    write_xlsx(tmp_path / "libro", sheets)
    found = read(None, "libro")
    assert by_theme(found) == {"Relieve": WORDS}
    assert "«Notas», «Uso»" in said(found)


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Read me", [["Quiz template"], ["Version two"]]),
        ("LÉEME", [["Plantilla"]]),
        ("Guía", [["Antes de empezar"], ["Escribe una pregunta en cada fila"]]),
    ],
)
def test_a_sheet_about_the_file_is_left_out_beside_a_quiz(read, tmp_path, name, rows):
    quiz = [
        ["Question", "Answer 1", "Answer 2", "Correct answer"],
        ["¿Qué maúlla?", "gato", "pez", 1],
    ]
    write_xlsx(tmp_path / "libro", {name: rows, "Animales": quiz})
    found = read(None, "libro")
    assert by_theme(found) == {"Animales": ["gato"]}
    assert f"«{name}»" in said(found)


def test_a_sheet_with_no_hints_is_kept_beside_one_with_them(read, tmp_path):
    write_xlsx(tmp_path / "libro", {"Relieve": PAIRS, "Notas musicales": [["sol"], ["corchea"]]})
    assert by_theme(read(None, "libro"))["Notas musicales"] == ["sol", "corchea"]


def test_every_cell_may_be_a_word(read):
    assert by_theme(read("sol;mar\nluz;pez", word_column="cells")) == {
        "Lista": ["sol", "mar", "luz", "pez"]
    }


@pytest.mark.parametrize("template", ["{}: {}", "{} - {}", "{};{}", "{}\n{}", "{} ({})", "{}. {}"])
def test_any_few_of_recreos_own_words_come_back_the_same(read, template):
    random = Random(2)
    for _trial in range(30):
        words = random.sample(random.choice(built_in_themes()).words, random.randint(3, 12))
        expected = [(word.text, word.hint) for word in words]
        assert pairs(read("\n".join(template.format(*pair) for pair in expected))) == expected


def test_a_title_with_a_dash_above_a_numbered_list_is_its_theme(read):
    assert by_theme(read("Dictado - Semana 2\n\n1. sol\n2. mar")) == {
        "Dictado - Semana 2": ["sol", "mar"]
    }


def test_a_first_line_taken_for_a_header_is_named(read):
    assert "«PALABRA»" in said(read("PALABRA\nSÍLABA\nLETRA"))


def test_a_value_that_repeats_down_its_column_is_no_title(read):
    content = "sol,sun,spanish\nmar,sea,spanish\nluz,light,spanish"
    assert pairs(read(content, word_column="1"))[0] == ("sol", "sun")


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
    found = read("Repaso de mayo;;\nDefinición;Palabra;Lugar\nEcha lava.;volcán;El Misti\n")
    assert found.notes == [
        "Las palabras salen de la columna 2 («Palabra»). Las pistas, de la 1 («Definición»).",
        "Columnas que no se usan: 3 («Lugar»).",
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
    assert words == ["árbol", "rosa"]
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


@pytest.mark.parametrize(
    "head",
    [
        "TEMA 3: EL RELIEVE DE NUESTRO GRAN PAÍS",
        "Queridas familias: estas son las palabras.",
        "Profesora: Marta Ríos",
    ],
)
def test_a_line_above_bullets_is_no_entry_and_is_named(read, head):
    found = read(f"{head}\n" + typed("• {}: {}"))
    assert pairs(found) == list(PAIRS)
    assert head[:20] in said(found)


def test_a_closing_question_is_no_entry(read):
    assert pairs(read(typed("1. {}: {}") + "\n¿Quieres que añada más?")) == list(PAIRS)


def test_a_glossary_s_letters_are_no_themes(read):
    assert by_theme(read("# Glosario\n" + typed("# A\n{}: {}"))) == {"Glosario": WORDS}


def test_a_word_with_a_dictionary_s_mark_is_pointed_out(read):
    assert f"quizá no son palabras: «{WORDS[0]} (m.)»" in said(read(typed("{} (m.): {}")))


def test_a_form_s_questions_name_the_columns(read):
    rows = "".join(f'hoy,Ana,{word},"{hint}"\n' for word, hint in PAIRS)
    header = "Marca temporal,Tu nombre,Escribe una palabra del tema,¿Qué significa?\n"
    assert pairs(read(header + rows)) == list(PAIRS)
