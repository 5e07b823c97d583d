from dataclasses import replace

import pytest

from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from tests.support.classroom import play_words, win_stage
from tests.support.command import recreo, recreo_json

ROSA = Details("Rosa", "Mamani", "4B", code="2041")


@pytest.fixture
def players():
    return Players(Database())


def test_a_roll_is_imported_and_a_group_is_listed_in_roll_order(tmp_path):
    (tmp_path / "lista.csv").write_text(
        "Código,Apellidos,Nombres,Grupo\n71,Oviedo,Abel,\n72,Ñuñez,Inés,\n73,Nava,Zoe,\n74,Paz,Eva,6\n",
        encoding="utf-8",
    )
    assert (
        "Nuevos: 4" in recreo("players", "import", tmp_path / "lista.csv", "--group", "4B").stdout
    )
    listed = recreo_json("players", "--group", "4 b")["players"]
    assert [(each["name"], each["group"], each["code"]) for each in listed] == [
        ("Zoe Nava", "4B", "73"),
        ("Inés Ñuñez", "4B", "72"),
        ("Abel Oviedo", "4B", "71"),
    ]


def test_a_merge_adds_up_stars_and_a_split_undoes_it(players):
    win_stage(Database(), "Ana", 0)
    win_stage(Database(), "Bea", 1)
    ana, bea = (str(pupil.id) for pupil in players.all())
    recreo("players", "merge", ana, bea[:8])
    shown = recreo_json("players", "show", bea)
    assert shown["name"] == "Ana"
    assert shown["stars"] == {"ahorcado": 0, "maquinas": 6, "combate": 0}
    recreo("players", "split", bea)
    assert recreo_json("players", "show", "bea")["stars"]["maquinas"] == 3


def test_a_removed_pupils_results_are_seen_and_brought_back(players):
    play_words(Database(), "Ana", won=["pera"])
    recreo("players", "remove", "Ana")
    assert players.all() == []
    assert "Adivinadas: 1" in recreo("players", "show", "Ana").stdout
    recreo("players", "restore", "Ana")
    assert [pupil.name for pupil in players.all()] == ["Ana"]


def test_the_list_asks_about_a_name_that_fits_several(players):
    players.find_or_add("Rosa")
    players.enrol([ROSA, replace(ROSA, code="2042")])
    question = next(line for line in recreo("players").stdout.splitlines() if "→" in line)
    assert "Rosa Mamani (4B · 2041)" in question
    assert "Rosa Mamani (4B · 2042)" in question


@pytest.mark.parametrize(
    ("name", "message"), [("Rosa", "varias personas"), ("Eva", "No hay nadie")]
)
def test_a_name_that_is_not_one_pupils_is_refused(players, name, message):
    players.enrol([ROSA, replace(ROSA, code="2042")])
    refused = recreo("players", "show", name)
    assert refused.returncode == 1
    assert message in refused.stderr
