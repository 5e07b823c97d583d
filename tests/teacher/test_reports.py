import csv
import shutil
import subprocess

import openpyxl
import pytest

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.players import Players
from recreo.teacher.class_list import read_class_list
from recreo.teacher.reports import build_report
from tests.support.classroom import play_words, win_stage
from tests.support.command import recreo, require

ODD = "=1+<b>Ñ</b>"


@pytest.fixture
def database():
    database = Database()
    Players(database).enrol([("Ana", "5A"), (ODD, "5B")])
    play_words(database, "Ana", won=["pera", "uva"], lost=["lulo"])
    play_words(database, ODD, "Colores", won=["rojo"], lost=["lulo", "ocre"])
    win_stage(database, "Ana")
    return database


def test_the_figures(database):
    report = build_report(database, Players(database).all())
    assert report.pupils.rows == [("Ana", "5A", 3, 2, 67, 1, 3), (ODD, "5B", 3, 1, 33, 0, 0)]
    assert report.by_theme.rows == [("Colores", 3, 1, 33), ("Frutas", 3, 2, 67)]
    assert [row[1:] for row in report.over_time.rows] == [(6, 3, 50)]
    assert report.hardest.bars == [("lulo", 2), ("ocre", 1)]
    assert [row[:3] for row in report.machines.rows] == [("La primera rampa", 1, 50)]


def test_a_name_like_a_formula_stays_text_in_every_format(database, tmp_path):
    for suffix in ("csv", "xlsx", "pdf"):
        assert recreo("report", tmp_path / f"r.{suffix}").returncode == 0
    text = (tmp_path / "r.csv").read_text("utf-8")
    assert text.startswith("\ufeff")
    assert ["'" + ODD, "5B", "3", "1", "33", "0", "0"] in list(csv.reader(text.splitlines()))
    cell = openpyxl.load_workbook(tmp_path / "r.xlsx")["Estudiantes"]["A3"]
    assert (cell.value, cell.data_type) == (ODD, "s")
    pdftotext = require(shutil.which("pdftotext"), "pdftotext")
    read = subprocess.run(
        [pdftotext, tmp_path / "r.pdf", "-"], capture_output=True, encoding="utf-8"
    )
    assert (ODD in read.stdout, read.stderr) == (True, "")


def test_a_report_can_be_of_one_pupil_or_one_group(database, tmp_path):
    for flags in (["--player", "ana"], ["--group", "5a"]):
        recreo("report", tmp_path / "r.csv", *flags)
        text = (tmp_path / "r.csv").read_text("utf-8")
        assert ("Frutas" in text, "Colores" in text) == (True, False)
    assert recreo("report", tmp_path / "r.csv", "--player", "Nadie").returncode == 1


@pytest.mark.parametrize(
    ("content", "group"),
    [
        ("Ana Peña\nLuis Díaz\n", ""),
        ("1. Ana Peña\r\n\r\n2. Luis Díaz", ""),
        ("Lista de 5A\n\n1. Ana Peña\n2. Luis Díaz\n", ""),
        ("Ana Peña, Luis Díaz", ""),
        ("Nombre del estudiante;Nombre del acudiente\nAna Peña;Eva\nLuis Díaz;Ema\nTotal: 2\n", ""),
        ("Nombre\nAna Peña\nLuis Díaz\n", ""),
        ("Lista 2026;;;\nN;Apellidos;Nombres;Curso\n1;Peña;Ana;5A\n2;Díaz;Luis;5A\n", "5A"),
        ("1,Ana Peña,5A,ana@example.org\n2,Luis Díaz,5A,luis@example.org\n", "5A"),
    ],
)
def test_class_lists(tmp_path, content, group):
    (tmp_path / "c.csv").write_bytes(content.encode("cp1252"))
    assert read_class_list(tmp_path / "c.csv") == [("Ana Peña", group), ("Luis Díaz", group)]


def test_a_bad_name_in_a_class_list_gives_its_line(tmp_path):
    (tmp_path / "c.txt").write_text("Ana\n" + "x" * 70)
    with pytest.raises(RecreoError, match="Línea 2"):
        read_class_list(tmp_path / "c.txt")
