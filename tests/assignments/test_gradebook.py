import shutil
from datetime import UTC, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import permutations
from random import Random

import openpyxl
import pypdfium2
import pytest
import time_machine
from PySide6.QtWidgets import QApplication

from recreo.assignments.closing_year import close_year
from recreo.assignments.content import OnPaper
from recreo.assignments.gradebook import Book, register_of
from recreo.assignments.scales import PRESETS, scale_from, scale_named
from recreo.assignments.school_settings import change_settings
from recreo.assignments.setting import Assignments
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.teacher.families import family_letters
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.command import recreo, recreo_json
from tests.support.samples import FORMATS
from tests.support.school import WORDS, answer, board, pupil, set_words
from tests.support.user import User


@pytest.mark.parametrize(
    ("name", "marks"),
    [
        ("1-7", [3.5, 4, 5.5]),
        ("1-5", [2.7, 3, 4]),
        ("1-10", [5, 6, 8]),
        ("5-10", [5, 6, 8]),
        ("ad-c", ["C", "B", "A"]),
        ("20", [10, 12, 16]),
    ],
)
def test_each_countrys_marks_for_10_12_and_16_of_20(name, marks):
    scale = scale_named(name)
    assert [scale.as_cell(scale.mark_for(right, 20)) for right in (10, 12, 16)] == marks


def test_any_scale_agrees_with_the_formula_that_schools_print():
    random = Random(0)
    for _case in range(3000):
        low, decimals, total = random.randrange(3), random.randrange(3), random.randrange(1, 61)
        high = low + random.choice((4, 6, 10, 100))
        passing, percent = random.randrange(low + 1, high), random.choice((40, 50, 55, 60, 70))
        right, needed = random.randrange(total + 1), Decimal(percent * total) / 100
        if right < needed:
            exact = low + (passing - low) * right / needed
        else:
            exact = passing + (high - passing) * (right - needed) / (total - needed)
        figures = {"pass_mark": passing, "pass_percent": percent, "decimals": decimals}
        mark = scale_from(lowest=low, highest=high, **figures).mark_for(right, total)
        assert mark == Fraction(exact.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP))


@pytest.mark.parametrize("figures", [{"pass_mark": 7}, {"pass_percent": 100}, {"lowest": "x"}])
def test_a_scale_whose_figures_are_out_of_order_is_refused(figures):
    with pytest.raises(RecreoError, match="Revisa la escala"):
        scale_from(**dict(PRESETS["1-7"]) | figures)


@pytest.fixture
def term():
    """Sara has 7 and 4 with twice the weight; Mateo 3.5 and is exempt; Luis has only the second."""
    change_settings(Database(), scale=PRESETS["1-7"])
    test = set_words(subject="Lengua")
    answer("Sara", *WORDS)
    answer("Mateo", *WORDS[:2], "x", "x")
    Assignments(Database()).close(test)
    Assignments(Database()).create("Maqueta", "5A", OnPaper(), subject="Ciencias", weight=2)
    for name, mark in {"Sara": "4", "Mateo": "x", "Luis": "6,2"}.items():
        board("Maqueta").marks.enter(pupil(name), mark)


def averages(*flags):
    return [each["average"] for each in recreo_json("gradebook", "5a", *flags)["pupils"]]


def test_the_average_weighs_the_marks_and_says_how_it_treats_missing_work(term):
    book = recreo_json("gradebook", "5A")
    assert book["columns"] == ["Frutas 1", "Maqueta"]
    assert [list(each.values()) for each in book["pupils"]] == [
        ["Sara Álvarez", [7, 4], 5, 0],
        ["Mateo Núñez", [3.5, None], 3.5, 0],
        ["Luis Ñáñez", [None, 6.2], 6.2, 1],
        ["Eva Ortiz", [None, None], None, 2],
    ]
    assert "Lo que falta no cuenta" in recreo("gradebook", "5A").stdout
    assert averages("--subject", "lengua") == [7, 3.5, None, None]
    assert averages("--scale", "0-100")[0] == 66.7
    assert "vale 1,0" in recreo("school", "--missing", "lowest").stdout
    assert averages() == [5, 3.5, 4.5, 1]


def test_closing_the_year_changes_no_average_then_or_later(term):
    change_settings(Database(), missing_counts=True)
    set_words("Abierta", closes_on=today() + timedelta(1))
    set_words("Futura", opens_on=today() + timedelta(1))
    Players(Database()).enrol([Details("Nora", "Zeta", "5A")])
    before = averages()
    assert before == [5, 3.5, 4.5, 1, None]
    close_year(Database())
    with time_machine.travel(datetime.now(UTC) + timedelta(3)):
        register = register_of(Database(), "5A")
        book = Book(Database()).gradebook(register, register.work_in(1))
        assert ([book.average_cell(each) for each in book.pupils], len(book.columns)) == (before, 3)
    page = family_letters(Database(), [pupil("Sara")])
    assert (
        "Promedio del periodo: 5,0"
        in pypdfium2.PdfDocument(page)[0].get_textpage().get_text_bounded()
    )


def test_no_change_of_scale_passes_a_fail_or_fails_a_pass():
    for old, new in permutations(PRESETS.values(), 2):
        for mark in (old.mark_for(right, 200) for right in range(201)):
            if (old.lowest, old.highest) != (new.lowest, new.highest):
                assert new.passes(new.converted(mark, old)) == old.passes(mark)


def test_a_new_term_starts_empty_and_the_year_has_both(term):
    set_words("Frutas 2", term=2)
    answer("Eva", *WORDS, name="Frutas 2")
    assert (averages(), averages("--term", 1)[0]) == ([None, None, None, 7], 5)
    assert averages("--term", 0) == [5, 3.5, 6.2, 7]


def test_a_typed_mark_outlasts_a_change_to_the_share_that_passes(term):
    change_settings(Database(), scale=scale_from(**dict(PRESETS["1-7"]) | {"pass_percent": 50}))
    assert [x["marks"] for x in recreo_json("gradebook", "5A")["pupils"]][:2] == [[7, 4], [4, None]]
    assert "no es una nota" in recreo("assignment", "mark", "Maqueta", "Eva", "70").stderr


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "pdf"])
def test_one_export_has_the_whole_term(term, tmp_path, suffix):
    recreo("gradebook", "5A", path := tmp_path / f"notas.{suffix}")
    assert path.stat().st_size > 100
    if suffix == "xlsx":
        header, sara, *_others = openpyxl.load_workbook(path).active.values
        assert header == ("Nombre", "Frutas 1", "Maqueta (×2)", "Promedio", "Faltan (no cuentan)")
        assert sara == ("Sara Álvarez", 7, 4, 5, None)


def test_tests_from_before_the_upgrade_keep_their_scale(home):
    home.mkdir()
    shutil.copy(FORMATS / "v3-marks/teacher/recreo.db", home)
    names = [each.name for each in Assignments(Database()).all() if each.content.kind == "test"]
    before = [board(name).marks.rows() for name in names]
    change_settings(Database(), scale=PRESETS["ad-c"])
    assert [board(name).marks.rows() for name in names] == before
    assert any(row.mark for rows in before for row in rows)


def test_she_chooses_the_scale_types_marks_and_copies_the_term(open_window):
    def choose_colombia(dialog):
        form = User(user.qtbot, dialog)
        form.choose("Escala", "1–5  Colombia")
        assert "10 de 20: 2,7" in form.text
        form.click("Guardar")

    set_words()
    answer("Sara", *WORDS)
    user = open_window(TeacherActivity)
    user.click("Trabajos y notas")
    with user.answering(choose_colombia):
        user.click("Escala 0–10…")
    for button in ("Nuevo trabajo", "En papel", "Escribir las notas"):
        user.click(button)
    for typed in ("4", "9", "x"):
        user.type(typed)
        user.press("Return")
        user.settle()
    assert user.rows("Notas", 1) == ["4,0", "", "Exento", ""]
    assert "No se guardó la nota de: Mateo Núñez" in user.text
    user.click_cell("Notas", 1, 1)
    QApplication.clipboard().setText("x\r\n3.5\r\n2,9\r\n")
    user.press("Ctrl+V")
    assert user.rows("Notas", 1) == ["4,0", "Exento", "3,5", "2,9"]
    user.press("Esc")
    assert user.rows("Trabajos") == ["4,5", "", "3,5", "2,9"]
    user.click("Copiar")
    assert "<td>Luis Ñáñez</td>" in QApplication.clipboard().mimeData().html()
    assert (
        QApplication.clipboard().text().replace(",", ".").split("\n")[1]
        == "Sara Álvarez\t5.0\t4.0\t4.5\t"
    )
