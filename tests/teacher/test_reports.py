import csv
import shutil
import subprocess
from datetime import datetime

import openpyxl
import pytest
import time_machine

from recreo.core.database import Database
from recreo.core.players import Players
from recreo.core.pupil_details import Details
from recreo.teacher.reports import build_report
from tests.support.classroom import play_words, predict_fights, win_stage
from tests.support.command import recreo, require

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


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Estudiantes", [("Ana", "5A", 3, 2, 67, 1, 3, 3, 2), (ODD, "5B", 3, 1, 33, 0, 0, 0, 0)]),
        ("Por tema", [("Colores", 3, 1, 33), ("Frutas", 3, 2, 67)]),
        ("Palabras difíciles", [("lulo", 2, 0, 0, 2), ("ocre", 1, 0, 0, 1)]),
        ("Máquinas", [("La primera rampa", 1, 50, 1016)]),
        ("Combate", [("Ana (5A)", 3, 2, 67)]),
    ],
)
def test_the_figures(database, title, rows):
    assert sheet_of(database, title).rows == rows


def test_pupils_are_charted_by_their_share_of_words(database):
    assert sheet_of(database, "Estudiantes").bars == [("Ana", 67), (ODD, 33)]


@pytest.mark.parametrize(("days", "played"), [(21, [1] * 21), (22, [7, 7, 7, 1])])
def test_many_days_are_shown_by_weeks_that_start_on_monday(days, played):
    for day in range(days):
        with time_machine.travel(datetime(2026, 3, 2 + day, 12).astimezone()):
            play_words(Database(), "Ana", won=["pera"])
    rows = sheet_of(Database(), "En el tiempo").rows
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
