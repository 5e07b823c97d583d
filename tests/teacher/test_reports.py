import csv
import shutil
import subprocess
from datetime import datetime
from itertools import groupby
from random import Random
from uuid import uuid4

import openpyxl
import pytest
import time_machine
from PIL import Image, ImageColor

from recreo.combate.character import Character
from recreo.combate.fight import FightResult, FightSetup
from recreo.combate.history import FightHistory
from recreo.core.database import Database
from recreo.core.sheet_writer import Sheet
from recreo.exercises.practice import Practice, to_review
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.progress import Progress
from recreo.paper.report_pages import BAR_COLOR
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.teacher.report_files import write_report
from recreo.teacher.reports import build_report
from tests.support.classroom import play_words, predict_fights, win_stage
from tests.support.command import recreo, require
from tests.support.questions import store_every_kind
from tests.support.school import WORDS, answer, pupil, set_words

ODD = "=1+<b>Ñ</b>"


@pytest.fixture
def database():
    database = Database()
    Players(database).enrol([Details("Ana", group="5A"), Details(ODD, group="5B")])
    play_words(database, "Ana", won=["pera", "uva"], lost=["lulo"])
    play_words(database, ODD, "Colores", won=["rojo"], lost=["lulo", "ocre"])
    win_stage(database, "Ana")
    predict_fights(database, "Ana", right=2, wrong=1)
    return database


def sheet_of(database, title):
    sheets = build_report(database, Players(database).all())
    return next(sheet for sheet in sheets if sheet.title == title)


def test_the_figures(database):
    expected = {
        "Estudiantes": [("Ana", "5A", 3, 2, 1, 3, 3, 2), (ODD, "5B", 3, 1, 0, 0, 0, 0)],
        "Ahorcado por tema": [("Colores", 3, 1, 33), ("Frutas", 3, 2, 67)],
        "Sin adivinar": [("lulo", 2, 0, 0, 2), ("ocre", 1, 0, 0, 1)],
        "Máquinas": [("La primera rampa", 1, 50, 1016)],
        "Combate": [("Ana (5A)", 3, 2, 67)],
    }
    sheets = build_report(database, Players(database).all())
    assert {sheet.title: sheet.rows for sheet in sheets if sheet.title in expected} == expected


def column_of(database, title, column):
    sheet = sheet_of(database, title)
    return [row[sheet.header.index(column)] for row in sheet.rows]


@pytest.fixture
def dearer_wins(database):
    """Besides Ana's cheap win, she and a classmate each have one that costs twice as much."""
    progress = win_stage(database, "Ana")
    cheap = progress.resume()
    dear = Attempt(cheap.stage, cheap.builder.machine * 2, cheap.build_seconds)
    for each in Players(database).all():
        Progress(database, each, cheap.stage).record_win(dear, 5)
    return database


def test_a_pupils_stars_come_from_their_cheapest_win(dearer_wins):
    assert column_of(dearer_wins, "Estudiantes", "Estrellas") == [3, 1]


def test_a_stage_shows_the_least_cost_and_the_best_score_of_anybody(dearer_wins):
    assert column_of(dearer_wins, "Máquinas", "Menor costo") == [50]
    assert column_of(dearer_wins, "Máquinas", "Mejor puntaje") == [1016]


def test_a_fight_that_was_only_watched_is_no_prediction(database):
    duel = FightSetup((Character(1, "A", 1, 1), Character(2, "B", 1, 2)), 2026)
    ana = Players(database).find_or_add("Ana")
    FightHistory(database).record(duel, FightResult(winner=1, rounds=62), ana)
    assert column_of(database, "Combate", "Predicciones") == [3]


def test_of_two_words_missed_as_often_the_less_guessed_is_the_harder():
    play_words(Database(), "Ana", lost=["lulo", "pera"])
    play_words(Database(), "Ana", won=["lulo"])
    assert column_of(Database(), "Sin adivinar", "Palabra") == ["pera", "lulo"]


def test_who_needs_help_goes_by_tests_and_recall_and_not_by_hangman():
    set_words(words=(*WORDS, "uva", "coco", "mora", "mango"))
    answer("Sara", "limón", *["x"] * 7)
    answer("Eva", *WORDS, "uva", "coco", "mora", "x")
    play_words(database := Database(), "Sara", won=["pera", "uva"])
    theme = store_every_kind()
    items = [to_review(theme, each) for each in theme.questions[1:6]]
    practice = Practice(database, pupil("Luis"), uuid4(), items, Random(0))
    while exercise := practice.exercise:  # He misses each once, and then gets it.
        practice.answer("\n".join(exercise.question.answers) * exercise.items[0].misses)
    rows = sheet_of(database, "Quién necesita ayuda").rows
    assert [row[:4] for row in rows] == [
        ("Luis Ñáñez (5A)", "Ciencias", None, 0),
        ("Sara Álvarez (5A)", "Frutas", 12, None),
    ]
    assert rows[1][4].startswith("piña, pera")
    assert sheet_of(database, "Estudiantes").bars[0] == ("Sara Álvarez", 12)
    assert sheet_of(database, "Lo que más cuesta").rows[0] == ("mango", "Frutas", 2, 2, 0)


def test_what_nobody_has_done_has_no_table_and_no_column():
    play_words(Database(), "Ana", won=["pera"])
    sheets = build_report(Database(), Players(Database()).all())
    assert [each.title for each in sheets] == [
        "Estudiantes",
        "Ahorcado por fecha",
        "Ahorcado por tema",
    ]
    assert sheets[0].header == ["Nombre", "Palabras jugadas", "Adivinadas"]


@pytest.mark.parametrize(("days", "played"), [(21, [1] * 21), (22, [7, 7, 7, 1])])
def test_many_days_are_shown_by_weeks_that_start_on_monday(days, played):
    for day in range(days):
        with time_machine.travel(datetime(2026, 3, 2 + day, 12).astimezone()):
            play_words(Database(), "Ana", won=["pera"])
    rows = sheet_of(Database(), "Ahorcado por fecha").rows
    assert rows[0][0] == "2026-03-02"
    assert [row[1] for row in rows] == played


def test_a_name_like_a_formula_stays_text_in_csv(database, tmp_path):
    recreo("report", tmp_path / "r.csv")
    text = (tmp_path / "r.csv").read_text("utf-8")
    assert text.startswith("\ufeff")
    assert ["'" + ODD, "5B"] in [row[:2] for row in csv.reader(text.splitlines())]


def test_a_name_like_a_formula_stays_text_in_xlsx(database, tmp_path):
    recreo("report", tmp_path / "r.xlsx")
    cell = openpyxl.load_workbook(tmp_path / "r.xlsx")["Estudiantes"]["A3"]
    assert cell.value == ODD
    assert cell.data_type == "s"


def test_a_name_like_markup_stays_text_in_a_sound_pdf(database, tmp_path):
    recreo("report", tmp_path / "r.pdf")
    command = [require(shutil.which("pdftotext"), "pdftotext"), "-raw", tmp_path / "r.pdf", "-"]
    read = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert ODD in read.stdout
    assert read.stderr == ""


@pytest.fixture
def printed_bars(tmp_path):
    """Prints a column of figures, and measures its bars on the page."""

    def measure(title, values):
        rows = [("Ana", value) for value in values]
        write_report([Sheet("I", ("Nombre", title), rows, charted=1)], "5A", tmp_path / "r.pdf")
        program = require(shutil.which("pdftoppm"), "pdftoppm")
        command = [program, "-r", "72", "-singlefile", tmp_path / "r.pdf", tmp_path / "page"]
        subprocess.run(command, check=True)
        accent = bytes(ImageColor.getrgb(BAR_COLOR))
        with Image.open(tmp_path / "page.ppm") as page:
            lines = [page.crop((0, y, page.width, y + 1)).tobytes() for y in range(page.height)]
        widths = (width for width, _lines in groupby(line.count(accent) for line in lines))
        return [width for width in widths if width]

    return measure


def test_the_bars_of_a_pdf_are_in_proportion_to_their_figures(printed_bars):
    longest, *others = printed_bars("Jugadas", [8, 2, 4])
    assert others == pytest.approx([longest / 4, longest / 2], abs=2)


def test_a_percentage_in_a_pdf_is_drawn_against_a_hundred(printed_bars):
    (whole,) = printed_bars("Jugadas", [50])
    assert printed_bars("Acierto (%)", [50]) == pytest.approx([whole / 2], abs=2)


@pytest.mark.parametrize("flags", [["--player", "ana"], ["--group", "5 a"]])
def test_a_report_can_be_of_one_pupil_or_one_group(database, tmp_path, flags):
    recreo("report", tmp_path / "r.csv", *flags)
    text = (tmp_path / "r.csv").read_text("utf-8")
    assert "Frutas" in text
    assert "Colores" not in text


def test_a_removed_pupil_has_a_report(database, tmp_path):
    Players(database).remove([Players(database).find_or_add("Ana")])
    recreo("report", tmp_path / "r.csv", "--player", "Ana")
    assert "Frutas,3,2,67" in (tmp_path / "r.csv").read_text("utf-8")


def test_a_report_of_nobody_is_refused(database, tmp_path):
    assert recreo("report", tmp_path / "r.csv", "--player", "Nadie").returncode == 1
