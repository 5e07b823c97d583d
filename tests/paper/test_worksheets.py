import re
from collections import defaultdict
from dataclasses import replace
from random import Random

import pypdfium2
import pytest
from PySide6.QtWidgets import QListWidget

from recreo.assignments.choosing import questions_of
from recreo.assignments.school_settings import change_settings
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import DRAFT
from recreo.core.database import Database
from recreo.exercises.ways import choice_of_meanings
from recreo.paper.crossword import make_crossword
from recreo.paper.letter_grid import ACROSS, DOWN, LetterGrid, Placed, fits_a_grid, letters_of
from recreo.paper.puzzle_pages import enclosed_gaps
from recreo.paper.word_search import make_word_search, rude_words
from recreo.paper.worksheets import KINDS, Printing, make_worksheet
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, built_in_themes, theme_named
from recreo.teacher.comments import comment_on, set_teachers_name
from recreo.teacher.families import family_letters
from recreo.teacher.presentation.activity import TeacherActivity
from recreo.ui.art import Drawing
from tests.support.classroom import play_words
from tests.support.command import recreo, recreo_json
from tests.support.questions import store_every_kind
from tests.support.school import WORDS, answer, pupil, set_words
from tests.support.themes import theme_of
from tests.support.user import User

FRUIT = theme_named("Frutas", built_in_themes())
each_theme = pytest.mark.parametrize("theme", built_in_themes(), ids=lambda theme: theme.name)


def twenty_of(theme, random):
    return random.sample([word for word in theme.words if fits_a_grid(word)], 20)


def read(rows, entry):
    (row, column), (down, right) = entry.start, entry.step
    return "".join(
        rows[row + down * n][column + right * n] for n in range(len(letters_of(entry.word)))
    )


def texts_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_bounded().replace("\r\n", " ") for page in document]


@each_theme
def test_a_crossword_is_connected_has_no_accidental_word_and_places_nearly_all(theme):
    words = twenty_of(theme, random := Random(theme.name))
    rows, placed, left_out = make_crossword(words, random)
    assert len(placed) >= 18
    assert {*left_out, *(each.word for each in placed)} == set(words)
    assert all(read(rows, each) == letters_of(each.word) for each in placed)
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    runs = [run for line in lines for run in re.findall(r"[^.]{2,}", line)]
    assert sorted(runs) == sorted(letters_of(each.word) for each in placed)
    reached = set(placed[0].squares)
    for _pass in placed:
        reached.update(*(each.squares for each in placed if reached & each.squares.keys()))
    assert len(reached) == sum(letter != "." for row in rows for letter in row)


def test_a_grid_keeps_the_enye_and_drops_accents_and_spaces():
    assert letters_of(Word("ñandú del Perú")) == "ÑANDUDELPERU"


@pytest.mark.parametrize("kind", KINDS)
def test_every_sheet_has_lines_for_the_name_a_key_and_its_texts_as_text(kind):
    words = (Word("ñandú", "<b>Ave</b> & más"), Word("cigüeña", "=1+1"), Word("canguro", "Salta."))
    pages = texts_of(
        make_worksheet(
            kind,
            replace(FRUIT, questions=tuple(word.question for word in words)),
            3,
            1,
            Printing("a4"),
        ).pdf
    )
    assert ("Nombre:" in pages[0], "Fecha:" in pages[0]) == (True, True)
    assert pages[-1].startswith("Solución")
    assert "cigüeña" in pages[-1]
    assert kind == "wordsearch" or "<b>Ave</b> & más" in " ".join(pages)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_definition_is_behind_its_word_when_the_sheet_is_turned(paper):
    words = tuple(Word(f"palabra{letter}", f"Sentido{letter.upper()}") for letter in "abcdefg")
    pdf = make_worksheet(
        "cards",
        replace(FRUIT, questions=tuple(word.question for word in words)),
        7,
        1,
        Printing(paper),
    ).pdf

    def middle(page, text):
        letters = page.get_textpage()
        letters.count_rects(*letters.search(text).get_next())
        left, bottom, right, top = letters.get_rect(0)
        return (left + right) / 2, (bottom + top) / 2

    with pypdfium2.PdfDocument(pdf) as document:
        for word in words:
            x, y = middle(document[1], word.hint)
            assert middle(document[0], word.text) == pytest.approx(
                (document[0].get_width() - x, y), abs=5
            )


def test_the_quizs_key_is_right_for_both_versions():
    *sheets, key = texts_of(make_worksheet("quiz", FRUIT, 8, 1, Printing("letter")).pdf)
    by_text = {word.text: word for word in FRUIT.words}
    answers = [
        re.findall(r"(\d)\. ([a-d])\) (\D+?)\s*(?=\d|$)", part)
        for part in re.split("Versión [AB]", key)[1:]
    ]
    assert answers[0] != answers[1]
    for sheet, own in zip(sheets, answers, strict=True):
        questions = re.split(r" \d\. ", sheet)[1:]
        for question, (_number, letter, word) in zip(questions, own, strict=True):
            assert question.startswith(by_text[word].clue)
            assert f"{letter}) {word}" in question


def test_the_command_repeats_with_its_seed_and_gives_the_grid(tmp_path):
    first, second = (
        recreo_json("print", "crossword", "frutas", tmp_path / name, "--seed", 3, "--words", 8)
        for name in ("a.pdf", "b.pdf")
    )
    assert first == second
    assert len(first["words"]) + len(first["left_out"]) == 8
    entry = first["words"][0]
    assert first["grid"][entry["row"]][entry["column"]] == letters_of(Word(entry["word"]))[0]
    assert (
        "elige entre"
        in recreo("print", "cards", "Frutas", tmp_path / "c.pdf", "--paper", "a3").stderr
    )


def test_the_window_shows_a_sheet_and_saves_it(open_window, tmp_path):
    user = open_window(TeacherActivity)
    user.click("Fichas en papel")
    # The button is enabled an event before the pages show, so this waits for the pages themselves.
    user.wait_until(lambda: "Página 2" in [page.accessibleName() for page in user.visible(Drawing)])
    with user.answering(tmp_path / "ficha", "Entendido"):
        user.click("Guardar el PDF…")
    assert "Crucigrama" in texts_of((tmp_path / "ficha.pdf").read_bytes())[0]


def test_each_family_gets_one_page_about_its_own_child_and_no_empty_section():
    test = set_words()
    answer("Sara", "limón", "pina", "pera", "plátano")
    Assignments(Database()).close(test)
    play_words(Database(), "Sara", won=["piña", "uva"], lost=["coco"])
    sara, mateo, *_others = pages = texts_of(family_letters(Database(), Players(Database()).all()))
    assert len(pages) == 5
    learnt, practise = sara.split("Para practicar en casa")
    assert ("plátano, pera, limón" in learnt, "uva" in learnt, "piña" in learnt) == (
        True,
        True,
        False,
    )
    assert ("piña:" in practise, "coco:" in practise, "Su nota es 7,5" in practise) == (
        True,
        True,
        True,
    )
    assert "aún no lo ha empezado" in mateo
    assert not any(words in mateo for words in ("Sara", "Para practicar", "Aquí aparecerán"))


def test_the_families_pages_have_the_names_and_the_comment_and_no_open_tests_answers():
    test = set_words()
    answer("Sara", "limón", "pina", "pera", "plátano")
    play_words(Database(), "Sara", won=["pera", "uva"], lost=["limón"])
    change_settings(Database(), name="Escuela <b>12</b>")
    set_teachers_name(Database(), "Profe Ruiz")
    comment_on(Database(), pupil("Sara"), "Pregunta mucho & bien.")

    def page():
        return texts_of(family_letters(Database(), [pupil("Sara")]))[0]

    for expected in ("Escuela <b>12</b>", "Profe Ruiz", "Pregunta mucho & bien.", "uva", "7,5"):
        assert expected in page()
    Assignments(Database()).duplicate(test, {"5B": None}, DRAFT)
    Assignments(Database()).close(test)
    assert not any(word in page() for word in WORDS)


def test_the_right_option_of_an_open_tests_question_is_on_no_familys_page():
    set_words()
    Assignments(Database()).create("Viernes", "5B", questions_of(store_every_kind(), "test"))
    play_words(Database(), "Sara", won=["San Martín", "uva"])
    (page,) = texts_of(family_letters(Database(), [pupil("Sara")]))
    assert ("uva" in page, "San Martín" in page) == (True, False)


def in_eight_directions(rows):
    """Returns the grid's rows, columns and diagonals, read both ways, with spaces between them."""
    lines = defaultdict(str)
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            for line in enumerate((row, column, row - column, row + column)):
                lines[line] += letter
    return both_ways(lines.values())


def both_ways(texts):
    joined = " ".join(texts)
    return f"{joined} {joined[::-1]}"


def times_in(text, word):
    return len(re.findall(f"(?={word})", text)) if word in text else 0


def test_the_tests_read_a_grid_in_every_direction():
    lines = in_eight_directions(["ABC", "DEF", "GHI"])
    assert [times_in(lines, "E" + beside) for beside in "ABCDFGHI"] == [1] * 8
    assert "CD" not in lines


def test_a_word_search_has_each_word_once_and_nothing_rude_in_any_direction():
    texts = ["tapa", "puente", "cuna", "lupa", "tope", "copa", "mar", "amargo", "rama", "loca"]
    theme = theme_of("Sopa", map(Word, texts))
    for seed in range(40):
        grid = make_word_search(theme.words, Random(seed))
        lines = in_eight_directions(grid.rows)
        assert [each.text for each in grid.left_out] == ["mar", "rama"]
        for placed in grid.placed:
            assert times_in(lines, placed.word.text.upper()) == 1
        assert not re.search("PUTA|PUTO|CULO|CACA|PENE|TETA", lines)


@each_theme
def test_a_word_search_holds_each_word_where_its_key_says_and_nothing_rude(theme):
    for seed in range(3):
        grid = make_word_search(twenty_of(theme, random := Random(seed)), random)
        assert len(grid.placed) >= (18 if seed == 1 else 15)  # A word inside another is left out.
        assert all(read(grid.rows, each) == letters_of(each.word) for each in grid.placed)
        own = both_ways(letters_of(each.word) for each in grid.placed)
        lines = in_eight_directions(grid.rows)
        for rude in rude_words():
            assert times_in(lines, rude) <= times_in(own, rude), (seed, rude)


def height_of(text, pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        letters = document[0].get_textpage()
        letters.count_rects(*letters.search(text).get_next())
        _left, bottom, _right, top = letters.get_rect(0)
        return top - bottom


@pytest.mark.parametrize("kind", ["crossword", "wordsearch", "matching", "quiz"])
def test_a_short_sheet_grows_or_is_printed_twice_and_its_key_can_be_apart(kind):
    def made(count, **options):
        return make_worksheet(kind, FRUIT, count, 1, Printing("a4", "Escuela <12>", **options))

    short, twice = made(4), made(4, two_copies=True, key_apart=True)
    long = made(60, two_copies=True)
    assert "No caben dos" in long.notice
    assert height_of("Nombre:", short.pdf) > 1.15 * height_of("Nombre:", long.pdf)
    assert len(texts_of(short.pdf)) == len(texts_of(twice.pdf)) + 1 == 2 + (kind == "quiz")
    for page in texts_of(twice.pdf):
        assert (page.count("Nombre:"), page.count("Escuela <12>"), "Solución" in page) == (
            2,
            2,
            False,
        )
    assert "Solución" in texts_of(twice.key)[0]


def test_only_the_gaps_that_words_surround_are_shaded():
    words = [
        ("sol", (0, 0), ACROSS),
        ("sal", (0, 0), DOWN),
        ("luz", (0, 2), DOWN),
        ("liz", (2, 0), ACROSS),
    ]
    placed = [Placed(Word(text), start, step) for text, start, step in words]
    assert enclosed_gaps(LetterGrid(["SOL.", "A.U.", "LIZ."], placed, [])) == {(1, 1)}
    assert enclosed_gaps(LetterGrid(["SOL", "A.U", "L.Z"], placed[:3], [])) == set()


def test_she_chooses_the_questions_and_saves_the_key_apart(open_window, tmp_path):
    def tick_three(dialog):
        dialog.findChild(QListWidget).tick([0, 1, 2])
        User(user.qtbot, dialog).click("Aceptar")

    user = open_window(TeacherActivity)
    user.click("Fichas en papel")
    user.press("Down", "Down")
    with user.answering(tick_three):
        user.click("Elegir…")
    user.fill("Encabezado del colegio", "Escuela 12")
    user.click("La solución aparte")
    user.wait_until(user.button("Guardar el PDF…").isEnabled)
    with user.answering(tmp_path / "ficha", "Entendido"):
        user.click("Guardar el PDF…")
    (sheet,), (key,) = (
        texts_of((tmp_path / x).read_bytes()) for x in ("ficha.pdf", "ficha - Solución.pdf")
    )
    chosen = Library(Database()).with_questions()[0].questions[:3]
    assert all(each.answer in sheet for each in chosen)
    assert ("Escuela 12" in sheet, "Solución" in key, "d)" in sheet) == (True, True, False)


def test_a_clue_is_printed_once_and_no_quiz_has_two_right_options():
    theme = theme_of(
        "T", [Word("bus", "Big car"), Word("guagua", "big car."), Word("tren", "Train")]
    )
    matching = texts_of(make_worksheet("matching", theme, 3, 1, Printing("a4")).pdf)[0]
    assert matching.lower().count("big car") == 1
    quiz = texts_of(make_worksheet("quiz", theme, 3, 1, Printing("a4")).pdf)[0]
    assert (quiz.count("bus"), quiz.count("guagua"), quiz.count("tren")) == (2, 2, 3)


def test_a_sign_is_printed_or_named():
    theme = theme_of("Signos", [Word("unión", "A ∪ B"), Word("agua", "水 y ماء")])
    sheet = make_worksheet("cards", theme, 2, 1, Printing("a4"))
    printed = " ".join(texts_of(sheet.pdf))
    assert "∪" in printed
    assert "[U+6C34]" in printed
    assert "水, م" in sheet.notice


def test_a_quiz_has_every_kind_and_a_puzzle_says_how_many_it_left_out():
    theme, read = store_every_kind(), Library(Database()).media_of
    quiz = make_worksheet("quiz", theme, 20, 1, Printing("a4"), read)
    assert not quiz.notice
    assert all(each.prompt in texts_of(quiz.pdf)[0] for each in theme.questions)
    assert quiz.pdf.count(b"/Subtype /Image") == 2
    assert (
        "Quedan fuera 5 preguntas"
        in make_worksheet("wordsearch", theme, 20, 1, Printing("a4")).notice
    )


def test_a_right_option_of_a_test_is_not_said_to_be_guessed_in_a_game():
    set_words(kind="practice")
    theme = store_every_kind()
    test = Assignments(Database()).create("Viernes", "5A", questions_of(theme, "test"))
    answer("Sara", *("\n".join(each.answers) for each in test.content.questions), name="Viernes")
    play_words(Database(), "Sara", won=["San Martín", "uva"])
    Assignments(Database()).close(test)
    (page,) = texts_of(family_letters(Database(), [pupil("Sara")]))
    assert "Acertó 1 palabra al jugar o practicar: uva" in page


def test_a_question_about_a_photo_is_no_clue_where_the_photo_is_not_shown():
    theme = store_every_kind()
    heart = theme.questions[0]
    shape = heart._replace(prompt="¿Qué figura ves?", answers=("triángulo",), id="figura")
    theme = replace(theme, questions=(*theme.questions, shape))
    assert "triángulo" in make_worksheet("crossword", theme, 20, 1, Printing()).left_out
    assert choice_of_meanings(shape, [heart]) is choice_of_meanings(heart, [shape]) is None
