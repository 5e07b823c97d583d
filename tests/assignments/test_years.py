"""Closing a year, and moving its pupils on with the next roll."""

from decimal import ROUND_HALF_UP, Decimal
from itertools import product
from random import Random

import pytest

from recreo.assignments.board import work_for
from recreo.assignments.closing_year import close_year
from recreo.assignments.scales import PRESETS
from recreo.assignments.school_settings import change_settings
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import Sitting
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.pupils.sign_in import SignIn
from recreo.replication.exporting import export_handout
from recreo.replication.merging import open_handout
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.command import recreo, recreo_json
from tests.support.school import WORDS, answer, at, cards, pupil, set_words
from tests.support.user import User

GIVEN = [
    "Ana",
    "Beto",
    "Cora",
    "Dino",
    "Elsa",
    "Fito",
    "Gala",
    "Hugo",
    "Inés",
    "Juan",
    "Kira",
    "Lalo",
]
SURNAMES = ["Paz", "Sol", "Mar", "Ríos", "Luna", "Vega", "Rey", "Soto", "Gil", "Cruz", "Mora"]
NAMES = Random(0).sample(list(product(GIVEN, SURNAMES)), 132)


def roll(first, groups, size, has_codes=False):
    places = ((group, first + size * n + x) for n, group in enumerate(groups) for x in range(size))
    return [
        Details(*NAMES[x], group, code=str(1000 + x) if has_codes else None) for group, x in places
    ]


def groups_by_name():
    return {each.name: each.group for each in Players(Database()).all()}


@pytest.mark.parametrize("has_codes", [False, True])
@pytest.mark.parametrize("by_groups", [False, True])
def test_next_years_roll_moves_pupils_on(has_codes, by_groups):
    players = Players(Database())
    players.enrol(roll(32, ("4A", "5A", "6A"), 32, has_codes))
    ids = {each.name: each.id for each in players.all()}
    close_year(Database())
    new = roll(0, ("4A", "5A", "6A"), 32, has_codes)
    new.append(Details(*NAMES[96], "6A", code="1096" if has_codes else None))  # He repeats.
    for group in ("6A", "4A", "5A") if by_groups else ("",):
        players.enrol(each for each in new if group in ("", each.group))
    assert groups_by_name() == {each.name: each.group for each in new}
    assert len(players.all()) == 97
    assert sum(ids.get(each.name) == each.id for each in players.all()) == 65
    assert players.enrol(new) == (0, 97, 0, 0)


def test_whole_groups_move_on_even_if_the_year_was_not_closed():
    players = Players(Database())
    players.enrol(roll(10, ("4A", "5A"), 10))
    assert players.enrol(roll(0, ("4A", "5A", "6A"), 10)) == (10, 20, 0, 20)


def test_a_name_alone_never_turns_one_child_into_another():
    players, ana = Players(Database()), ("Ana", "Igual")
    twins = [Details("Leo", "Dos", group) for group in ("4A", "4B")]
    players.enrol([*roll(0, ("4A", "4B"), 1), *twins, Details(*ana, "6A")])
    before = {(each.name, each.group): each.id for each in players.all()}
    close_year(Database())
    twins = [Details("Leo", "Dos", group) for group in ("5B", "5A")]
    assert players.enrol([*roll(0, ("5A", "5B"), 1), *twins, Details(*ana, "1A")]).added == 1
    after = {(each.name, each.group): each.id for each in players.all()}
    assert [after["Leo Dos", f"5{x}"] for x in "AB"] == [before["Leo Dos", f"4{x}"] for x in "AB"]
    assert after["Ana Igual", "1A"] != before["Ana Igual", "6A"]


def test_an_import_is_undone_and_can_be_done_again():
    players = Players(Database())
    players.enrol(roll(5, ("5A", "6A"), 5))
    close_year(Database())
    before = groups_by_name()
    players.enrol(new := roll(0, ("5A", "6A"), 5))
    after = groups_by_name()
    assert recreo("players", "undo-import").returncode == 0
    assert groups_by_name() == before
    assert "ninguna importación" in recreo("players", "undo-import").stderr
    players.enrol(new)
    assert (groups_by_name(), len(players.with_removed())) == (after, 15)


def test_a_closed_year_keeps_its_marks_and_leaves_the_pupils_computers(tmp_path):
    set_words()
    handout, pictures = export_handout(Database(), tmp_path / "ida.recreo", "5A"), cards()
    with at(tmp_path / "lab") as database:
        open_handout(database, handout)
        answer("Sara", "limón", pictures=pictures["Sara"])
    answer("Eva", *WORDS[:3], "x")
    before = recreo_json("gradebook", "5A")["pupils"]
    assert "5A-" in recreo("groups", "close-year").stdout
    assert (recreo_json("groups")["groups"], Assignments(Database()).all()) == ([], [])
    change_settings(Database(), scale=PRESETS["1-7"], missing_counts=True)
    Players(Database()).enrol([Details("Sara", "Álvarez", "6A"), Details("Nora", "Nueva", "5A")])
    (closed, _other) = recreo_json("groups", "--closed")["groups"]
    after = recreo_json("gradebook", closed["name"])["pupils"]
    assert [(x["name"], x["marks"], x["average"]) for x in after] == [
        (x["name"], x["marks"], x["average"]) for x in before
    ]
    assert recreo_json("assignment", "marks", "Frutas 1")["pupils"][-1]["mark"] == 7.5
    assert "año cerrado" in recreo("assignment", "mark", "Frutas 1", "Eva", "10").stderr
    assert recreo_json("gradebook", "5A")["columns"] == []
    assert {each["year"] for each in recreo_json("groups")["groups"]} == {closed["year"] + 1}
    export_handout(Database(), handout, "6A")
    with at(tmp_path / "lab") as database:
        open_handout(database, handout)
        assert work_for(database, pupil("Sara")) == []


def chilean(right, total):
    needed = Decimal("0.6") * total
    return tenths(
        1 + 3 * right / needed if right < needed else 4 + 3 * (right - needed) / (total - needed)
    )


def tenths(mark):
    return mark.quantize(Decimal("0.1"), ROUND_HALF_UP)


def test_two_school_years_with_three_groups_in_the_window(open_window, tmp_path):
    """Each year has a test for all and work on paper that weighs twice as much."""
    random, groups, books = Random(0), ("4A", "5A", "6A"), {}

    def tick_every_group(dialog):
        form = User(user.qtbot, dialog)
        for row in (1, 2):
            form.click_row("Grupos", row)
        form.click("Aceptar")

    def sit(test, player):
        sitting = Sitting(Database(), test, player, SignIn(Database()))
        rights = [random.random() < 0.7 for _question in test.content.questions]
        for place, (question, is_right) in enumerate(
            zip(test.content.questions, rights, strict=True)
        ):
            sitting.answer(place, question.answer if is_right else "x")
        sitting.hand_in()
        return chilean(sum(rights), len(rights))

    change_settings(Database(), scale=PRESETS["1-7"])
    user = open_window(TeacherActivity)
    for year, first in ((today().year, 4), (today().year + 1, 0)):
        lines = (f"{x.given_names};{x.surnames};{x.group}" for x in roll(first, groups, 4))
        (path := tmp_path / "lista.csv").write_text(
            "\n".join(["Nombre;Apellido;Grupo", *lines]), "utf-8"
        )
        user.click("Estudiantes y grupos")
        with user.answering(path):
            user.click("Importar lista…")
        fates = user.rows("Lista", 5)
        assert (fates.count("Nuevo"), fates.count("Falta: se quita")) == (
            (12, 0) if first else (4, 4)
        )
        user.click("Importar")
        user.press("Esc")
        user.click("Trabajos y notas")
        for kind, finish in (("Prueba", "Guardar el borrador"), ("En papel", "Escribir las notas")):
            user.choose("Grupo", "Grupo 4A")
            user.click("Nuevo trabajo")
            user.click(kind)
            with user.answering(tick_every_group):
                user.click("Varios o algunos…")
            user.fill("Peso", "1" if kind == "Prueba" else "2", confirm=False)
            user.click(finish)
            user.press("Esc")
        for group in groups:
            user.choose("Grupo", f"Grupo {group}")
            user.click_cell("Trabajos", 0, 2)
            user.click("Abrir")
            user.click("Abrir ahora")
            test = Assignments(Database()).named("Prueba de Animales", group)
            tested = [sit(test, each) for each in Players(Database()).all() if each.group == group]
            user.press("Esc")
            user.click("Abrir")
            typed = [Decimal(random.randrange(10, 71)) / 10 for _pupil in tested]
            for mark in typed:
                user.type(str(mark))
                user.press("Return")
                user.settle()
            user.press("Esc")
            expected = [tenths((a + 2 * b) / 3) for a, b in zip(tested, typed, strict=True)]
            books[f"Grupo {group}-{year}"] = [f"{each}".replace(".", ",") for each in expected]
            assert user.rows("Trabajos") == books[f"Grupo {group}-{year}"]
        user.press("Esc")
        user.click("Estudiantes y grupos")
        assert len(user.rows("Estudiantes")) == 12
        with user.answering("Cerrar el año"):
            user.click("Cerrar el año…")
        user.press("Esc")
    user.click("Trabajos y notas")
    for name, averages in books.items():
        user.choose("Grupo", name)
        assert (user.rows("Trabajos"), user.buttons("Nuevo trabajo")) == (averages, [])


def test_a_roll_with_codes_keeps_a_groups_new_name_and_still_moves_a_group_on():
    def enrol(group):
        roll = [Details(name, "Paz", group, code=f"C00{n}") for n, name in enumerate(GIVEN)]
        Players(Database()).enrol(roll)
        return {each.group for each in Players(Database()).all()}

    enrol("5A")
    recreo("groups", "rename", "5A", "Delfines")
    assert (enrol("5A"), enrol("6A")) == ({"Delfines"}, {"6A"})
