from functools import cmp_to_key
from random import Random

import pytest
from PySide6.QtCore import QCollator, QLocale

from recreo.core.text import file_name, fold, spanish_order


def test_enye_comes_after_every_n():
    names = ["Ortiz", "Ñáñez", "Núñez", "ñu", "Nzinga", "Álvarez", "Zapata", "Peña", "Penya"]
    in_order = ["Álvarez", "Núñez", "Nzinga", "Ñáñez", "ñu", "Ortiz", "Penya", "Peña", "Zapata"]
    assert sorted(names, key=spanish_order) == in_order


def test_numbers_go_by_their_value():
    assert sorted(["10A", "5B", "5A", "Kínder"], key=spanish_order) == ["5A", "5B", "10A", "Kínder"]


def test_random_names_sort_as_the_spanish_collation_of_qt_sorts_them():
    random = Random(1)
    words = ("".join(random.choices("aáeémnñÑNoOüuz", k=random.randint(1, 4))) for _ in range(6000))
    names = {fold(name): name for name in map(" ".join, zip(words, words, strict=True))}
    collator = QCollator(QLocale("es_MX"))
    expected = sorted(names.values(), key=cmp_to_key(collator.compare))
    assert sorted(names.values(), key=spanish_order) == expected


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Con", "Con_"),
        ("¿aux?", "aux_"),
        ("NUL.", "NUL_"),
        ("com1", "com1_"),
        ("lpt²", "lpt²_"),
        ("con y sin", "con y sin"),
        ("5: a/b", "5 ab"),
        ("a" * 59 + " b", "a" * 59),
    ],
)
def test_a_title_makes_a_file_name_that_windows_takes(title, name):
    assert file_name(title) == name
