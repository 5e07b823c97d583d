import pytest
from openpyxl import load_workbook

from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.replication.exporting import export_progress
from tests.support.classroom import play_words
from tests.support.command import recreo, recreo_json
from tests.support.school import ROLL, at, board, cards, set_words, sitting


def test_from_the_roll_to_the_marks_by_stick(tmp_path):
    Players(Database()).enrol([*ROLL, Details("=1+1", "Zurita", "5A")])
    play_words(Database(), "Eva", won=["pera"])
    made = recreo(
        "assignment",
        "create",
        "Frutas 1",
        "--group",
        "5 a",
        "--theme",
        "frutas",
        "--kind",
        "test",
        "--words",
        4,
    )
    assert made.stdout.startswith("Frutas 1 · 5A · Prueba")
    out, back = tmp_path / "ida.recreo", tmp_path / "vuelta.recreo"
    recreo("assignment", "export", "frutas 1", out)
    pictures = " ".join(str(place + 1) for place in cards()["Sara"])
    words = [board().titles[place] for place in sitting("Sara").places_left()]
    with at(tmp_path / "uno") as database:
        recreo("assignment", "open", out)
        recreo("class", "sign-in", "--player", "Sara", typed=pictures)
        take = ("assignment", "take", "Frutas 1", "--player", "sara")
        assert "Puedes seguir después" in recreo(*take, typed=f"{words[0]}\n=1+1\n").stdout
        rest = recreo(*take, typed=f"{words[2]}\n{words[3]}\n").stdout
        assert (rest.startswith("3/4"), "esperan en este equipo" in rest) == (True, True)
        export_progress(database, back)
    recreo("progress", "merge", back)
    marks = recreo_json("assignment", "marks", "Frutas 1", tmp_path / "notas.xlsx", "--scale", "20")
    assert marks["pupils"][:2] == [
        {"name": "Sara Álvarez", "right": 3, "total": 4, "mark": 15},
        {"name": "Mateo Núñez", "right": None, "total": 4, "mark": None},
    ]
    last = load_workbook(tmp_path / "notas.xlsx").active["A6"]
    assert (last.value, last.data_type) == ("=1+1 Zurita", "s")


def test_a_backup_does_not_open_as_work(tmp_path):
    set_words()
    everything = export_progress(Database(), tmp_path / "todo.recreo")
    with at(tmp_path / "uno"):
        assert "no trae trabajos" in recreo("assignment", "open", everything).stderr
        assert recreo_json("assignment", "list") == {"assignments": []}


def test_stages_and_a_lesson_are_set_and_listed():
    set_words()
    recreo("assignment", "create", "Rampas", "--group", "5B", "--stage", 1, "--stage", 2)
    recreo("assignment", "create", "Dados", "--lesson", 2)
    listed = recreo_json("assignment", "list")["assignments"]
    assert [(each["name"], each["group"], each["kind"]) for each in listed] == [
        ("Dados", "", "lesson"),
        ("Rampas", "5B", "stages"),
        ("Frutas 1", "5A", "test"),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["create", "Otra", "--group", "9Z", "--theme", "Frutas"], "No hay nadie en el grupo"),
        (["create", "frutas 1", "--group", "5A", "--theme", "Frutas"], "ya tiene un trabajo"),
        (["take", "Frutas 1", "--player", "Iván"], "es para el grupo 5A"),
        (["take", "Frutas 1", "--player", "Nadie"], "No hay nadie que sea"),
        (["marks", "Frutas 1", "--scale", "9"], "Las escalas son"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    set_words()
    done = recreo("assignment", *arguments)
    assert (done.returncode, cause in done.stderr) == (1, True)
