"""Only a teacher changes a mark, and no result is lost: whole jobs through the real commands."""

import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
import time_machine

from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.replication.membership import join_class
from recreo.replication.syncing import sync
from tests.support.school import at, pupil
from tests.support.server import Server
from tests.support.terminal import Computer

ROLL = "Nombres;Apellidos;Grupo\nSara;Álvarez;5A\nMateo;Núñez;5A\nIván;Zapata;5B\n"
ANSWERS = {"Astro del día": "solazo", "Satélite de la noche": "lunita"}


class School:
    def __init__(self, folder):
        self.folder, self.teacher = folder, Computer(folder / "docente")

    def set_up(self):
        self.teacher("players", "import", self.add_file("lista.csv", ROLL))
        self.import_theme("Cielo", ANSWERS)
        self.set_test("Viernes", "5A")
        self.set_test("De 5B", "5B")
        self.read_cards()

    def add_file(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def import_theme(self, name, words):
        lines = "".join(f"{word};{hint}\n" for hint, word in words.items())
        self.teacher(
            "ahorcado", "import", self.add_file("t.csv", "palabra;pista\n" + lines), "--theme", name
        )

    def set_test(self, name, group, *flags):
        self.teacher(
            "assignment",
            "create",
            name,
            "--group",
            group,
            "--theme",
            "Cielo",
            "--kind",
            "test",
            *flags,
        )

    def read_cards(self):
        cards = self.teacher.json("players", "cards", self.folder / "tarjetas.pdf")["cards"]
        self.cards = {
            card["name"].split()[0]: " ".join(map(str, card["pictures"])) for card in cards
        }

    def handout(self, group="5A"):
        self.teacher(
            "progress",
            "export",
            path := self.folder / "ida.recreo",
            "--no-results",
            "--group",
            group,
        )
        return path

    def by_stick(self, name):
        (computer := Computer(self.folder / name))("assignment", "open", self.handout())
        return computer

    def by_server(self, name, server):
        self.teacher("class", "teach", server.url, typed=server.token)
        (computer := Computer(self.folder / name))("class", "join", server.url, server.code)
        return computer

    def sign_in(self, computer, who):
        computer("class", "sign-in", "--player", who, typed=self.cards[who])

    def sit(self, computer, who, *, knows=True, test="Viernes"):
        """Signs in and takes the test, whose first question a look with no answers shows."""
        self.sign_in(computer, who)
        take = ("assignment", "take", test, "--player", who)
        first = computer(*take)
        ordered = sorted(ANSWERS, key=lambda clue: clue not in first)
        return computer(
            *take, typed="".join(f"{ANSWERS[clue] if knows else 'no'}\n" for clue in ordered)
        )

    def collect(self, computer):
        computer("progress", "export", path := self.folder / f"{computer.folder.name}.recreo")
        return self.teacher.json("progress", "merge", path)

    def rights(self, test="Viernes"):
        marks = self.teacher.json("assignment", "marks", test)["pupils"]
        return {mark["name"].split()[0]: mark["right"] for mark in marks}


@pytest.fixture(scope="module")
def original_school(tmp_path_factory):
    (school := School(tmp_path_factory.mktemp("escuela"))).set_up()
    return school


@pytest.fixture
def school(original_school, tmp_path):
    school = School(shutil.copytree(original_school.folder, tmp_path, dirs_exist_ok=True))
    school.cards = dict(original_school.cards)
    return school


@pytest.fixture(params=["stick", "server"])
def carrier(request, school):
    """The same steps by either carrier: a new pupil's computer, news going out, results coming."""
    if request.param == "stick":
        return SimpleNamespace(
            computer=school.by_stick,
            send=lambda computer: computer("assignment", "open", school.handout()),
            collect=school.collect,
        )
    server = request.getfixturevalue("server")

    def sync(*computers):
        for each in computers:
            each("class", "sync")

    return SimpleNamespace(
        computer=lambda name: school.by_server(name, server),
        send=lambda computer: sync(school.teacher, computer),
        collect=lambda computer: sync(computer, school.teacher),
    )


def text_of(path):
    with zipfile.ZipFile(path) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


def dump_of(computer):
    with closing(sqlite3.connect(computer.folder / "recreo.db")) as database:
        return "\n".join(database.iterdump())


def themes_on(computer):
    return {word["theme"] for word in computer.json("ahorcado", "words")["words"]}


def test_each_way_in_gives_its_role(school, carrier):
    assert school.teacher.json("class", "status") == {
        "role": "alone",
        "waiting": 0,
        "problem": None,
    }
    assert carrier.computer("uno").json("class", "status")["role"] == "pupil"
    school.teacher("assignment", "open", school.handout())
    assert school.teacher.json("class", "status")["role"] == "teacher"
    assert school.rights() == {"Sara": None, "Mateo": None}


def test_the_teachers_commands_refuse_on_a_pupils_computer(school):
    computer, out = school.by_stick("uno"), school.folder / "x.pdf"
    school.teacher("progress", "export", backup := school.folder / "copia.recreo")
    before = dump_of(computer)
    for command in (
        ("players", "import", school.folder / "lista.csv"),
        *(("players", each, "Sara") for each in ("remove", "restore", "split")),
        ("players", "merge", "Sara", "Mateo"),
        ("players", "cards", out),
        ("groups", "rename", "5A", "6A"),
        ("assignment", "create", "Mía", "--theme", "Frutas"),
        *(("assignment", each, "Viernes") for each in ("marks", "remove", "restore")),
        ("assignment", "export", "Viernes", out),
        ("progress", "export", out, "--no-results"),
        ("progress", "merge", backup, "--as-teacher"),
        ("ahorcado", "import", school.folder / "t.csv"),
        ("ahorcado", "export", "Frutas", school.folder / "x.csv"),
        ("print", "quiz", "Frutas", out),
        ("report", out),
        *(("class", each, "Frutas") for each in ("publish", "withdraw", "live")),
        ("class", "players", "--no-password", "Sara"),
        ("class", "new-code"),
        ("server", "--port", "0"),
        ("reset-pin",),
    ):
        assert "es de estudiantes" in computer.refusal(*command), command
    assert dump_of(computer) == before


def test_a_pupils_computer_gets_no_answers_no_pictures_and_no_other_groups_work(school, carrier):
    computer = carrier.computer("uno")
    school.sign_in(computer, "Sara")
    stored = dump_of(computer)
    assert [each["name"] for each in computer.json("assignment", "list")["assignments"]] == [
        "Viernes"
    ]
    assert "Astro del día" in stored
    assert not any(secret in stored for secret in (*ANSWERS.values(), "De 5B"))
    with closing(sqlite3.connect(computer.folder / "recreo.db")) as database:
        assert database.execute("SELECT DISTINCT pictures FROM passwords").fetchall() == [("",)]
        assert not database.execute("SELECT * FROM local_state WHERE name = 'keys'").fetchall()


def test_a_handout_has_one_groups_names_and_a_returned_file_only_results(school):
    school.teacher("assignment", "export", "Viernes", handout := school.folder / "uno.recreo")
    assert "Álvarez" in text_of(handout)
    assert not any(secret in text_of(handout) for secret in ("Zapata", "De 5B", "solazo", "Cielo"))
    school.sit(computer := school.by_stick("uno"), "Sara")
    computer("progress", "export", back := school.folder / "vuelta.recreo")
    assert "typed_answers" in text_of(back)
    assert not any(
        other in text_of(back) for other in ("solazo", "Núñez", "Viernes", "fingerprint")
    )


def test_a_test_needs_that_pupils_pictures(school, carrier):
    computer, take = carrier.computer("uno"), ("assignment", "take", "Viernes", "--player")
    assert "sign-in" in computer.refusal(*take, "Sara", typed="x\nx\n")
    school.sign_in(computer, "Mateo")
    assert "sign-in" in computer.refusal(*take, "Sara", typed="x\nx\n")
    assert "sign-in" in computer.refusal("players", "show", "Sara")
    assert "no son tus dibujos" in computer.refusal(
        "class", "sign-in", "--player", "Sara", typed="1 1 1"
    )
    school.sit(computer, "Sara")
    carrier.collect(computer)
    assert school.rights() == {"Sara": 2, "Mateo": None}
    assert school.teacher.attempt("assignment", "marks", "Viernes").err == ""


def test_a_sign_in_ends_and_is_not_in_a_copy_of_the_folder(school):
    computer, take = school.by_stick("uno"), ("assignment", "take", "Viernes", "--player", "Sara")
    school.sign_in(computer, "Sara")
    clone = Computer(shutil.copytree(computer.folder, school.folder / "clon"))
    assert "sign-in" in clone.refusal(*take)
    computer(*take)
    with time_machine.travel(datetime.now(UTC) + timedelta(minutes=31)):
        assert "sign-in" in computer.refusal(*take)
    school.sign_in(computer, "Sara")
    computer("class", "sign-out")
    assert "sign-in" in computer.refusal(*take)


def test_leaving_and_coming_back_opens_nobodys_test(school, carrier):
    computer = carrier.computer("uno")
    school.sign_in(computer, "Sara")
    computer("class", "leave")
    assert computer.json("assignment", "list") == {"assignments": []}
    assert computer.json("players") == {"players": []}
    # Alone again, a pupil imports the same roll, which gives the same ids, and edits its passwords.
    computer("players", "import", school.folder / "lista.csv")
    for _edit in range(3):
        computer("class", "players", "--reset", "Sara", "--no-password", "Sara")
    assert "sign-in" in carrier.computer("uno").refusal(
        "assignment", "take", "Viernes", "--player", "Sara"
    )


def test_a_computer_leaves_only_once_its_results_are_safe_and_keeps_its_own_lists(school):
    computer = Computer(school.folder / "uno")
    computer("ahorcado", "import", school.folder / "t.csv", "--theme", "Cielo")
    school.teacher("class", "publish", "Cielo")
    school.sit(school.by_stick("uno"), "Sara")
    assert computer.json("class", "status")["waiting"] == 2
    assert "2 resultados sin entregar" in computer.refusal("class", "leave")
    school.collect(computer)
    computer("class", "leave")
    assert [each["name"] for each in computer.json("players")["players"]] == ["Sara Álvarez"]
    assert "Cielo" in themes_on(computer)


def test_a_handout_made_elsewhere_does_not_open_on_the_class_computer(school, carrier):
    computer, forger = carrier.computer("uno"), Computer(school.folder / "casa")
    forger("players", "import", school.folder / "lista.csv")
    forger("class", "players", "--no-password", "Sara")
    forger("progress", "export", forged := school.folder / "falso.recreo", "--no-results")
    assert "no es de la clase" in computer.refusal("assignment", "open", forged)
    assert school.teacher.json("progress", "merge", forged)["left_out"]
    assert "sign-in" in computer.refusal("assignment", "take", "Viernes", "--player", "Sara")


def test_a_new_password_is_the_teachers_and_never_the_next_guess(school, carrier):
    computer, old = carrier.computer("uno"), school.cards["Sara"]
    school.sign_in(computer, "Sara")
    while school.cards["Sara"] == old:
        school.teacher("class", "players", "--reset", "Sara")
        school.read_cards()
    carrier.send(computer)
    assert "sign-in" in computer.refusal("assignment", "take", "Viernes", "--player", "Sara")
    for guess in ("1 1 1", old):
        computer.refusal("class", "sign-in", "--player", "Sara", typed=guess)
    school.sign_in(computer, "Sara")


def test_wrong_guesses_lock_a_name_until_the_teacher_unlocks_it(school, carrier):
    computer, guess = carrier.computer("uno"), ("class", "sign-in", "--player", "Sara")
    for minutes in range(10):
        with time_machine.travel(datetime.now(UTC) + timedelta(minutes=2 * minutes)):
            assert "no son tus" in computer.refusal(*guess, typed="1 1 1")
            if minutes == 4:
                assert "Espera un minuto" in computer.refusal(*guess, typed=school.cards["Sara"])
    assert "desbloquee" in computer.refusal(*guess, typed=school.cards["Sara"])
    school.teacher("class", "players", "--open", "Sara")
    carrier.send(computer)
    school.sign_in(computer, "Sara")


def test_with_no_password_a_pupil_sits_unasked_and_unflagged(school, carrier):
    school.teacher("class", "players", "--no-password", "Sara")
    (computer := carrier.computer("uno"))(
        "assignment", "take", "Viernes", "--player", "Sara", typed="x\nx\n"
    )
    carrier.collect(computer)
    assert school.teacher.attempt("assignment", "marks", "Viernes")[::2] == (0, "")
    assert school.rights()["Sara"] == 0


def test_a_second_sitting_with_an_old_clock_is_kept_and_changes_no_mark(school, carrier):
    second = school.by_stick("dos")
    school.sit(first := carrier.computer("uno"), "Sara", knows=False)
    carrier.collect(first)
    with time_machine.travel(datetime(2009, 1, 1, tzinfo=UTC)):
        school.sit(second, "Sara")
    assert school.collect(second)["results"] == 2
    assert school.rights()["Sara"] == 0
    assert (
        "Sara Álvarez: la hizo más de una vez"
        in school.teacher.attempt("assignment", "marks", "Viernes").err
    )


def test_a_sitting_after_the_last_day_is_flagged_whatever_its_clock_said(school):
    school.set_test("Cerrada", "5A", "--closes", "2020-03-01")
    computer = school.by_stick("uno")
    with time_machine.travel(datetime(2020, 2, 1, tzinfo=UTC)):
        school.sit(computer, "Sara", test="Cerrada")
    school.collect(computer)
    assert "después del último día" in school.teacher.attempt("assignment", "marks", "Cerrada").err


def test_a_renamed_group_and_a_pupil_who_moves_keep_their_marks(school, carrier):
    school.sit(computer := carrier.computer("uno"), "Sara")
    school.set_test("Cerrada", "5A", "--closes", "2020-03-01")
    before = school.teacher.json("groups")["groups"][0]
    school.teacher("groups", "rename", "5a", "6A")
    carrier.collect(computer)
    assert school.teacher.json("groups")["groups"][-1] == {**before, "name": "6A"}
    assert school.rights() == {"Sara": 2, "Mateo": None}
    assert "Ya hay un grupo" in school.teacher.refusal("groups", "rename", "6A", "5B")
    school.teacher(
        "players", "import", school.add_file("nueva.csv", "Nombres;Apellidos;Grupo\nNoa;Brea;6A\n")
    )
    assert set(school.rights()) == {"Sara", "Mateo", "Noa"}
    assert set(school.rights("Cerrada")) == {"Sara", "Mateo"}


def test_a_reused_code_never_turns_one_child_into_another(school):
    header = "Código;Apellidos;Nombres;Grupo\n"
    for lines in (
        "7001;Paz;Luz María;4A\n7002;de la Vega;Teo;4A\n",
        "7001;Rey;María;2B\n7002;Gil de Haro;Iria;2B\n",
    ):
        said = school.teacher("players", "import", school.add_file("otra.csv", header + lines))
    assert [group["pupils"] for group in school.teacher.json("groups")["groups"][:2]] == [2, 2]
    assert "Hay 2 nombres que pueden ser" in said
    moved = school.add_file("otra.csv", header + "7001;Paz Olmo;Luz María;5A\n")
    assert school.teacher.json("players", "import", moved)["added"] == 0


def test_deleted_work_comes_back_from_the_bin_with_its_marks(school, carrier):
    school.sit(computer := carrier.computer("uno"), "Sara")
    school.teacher("assignment", "remove", "Viernes")
    carrier.collect(computer)
    carrier.send(computer)
    assert computer.json("assignment", "list") == {"assignments": []}
    school.teacher("assignment", "restore", "Viernes")
    assert school.rights()["Sara"] == 2


def test_a_theme_is_private_until_published_and_goes_when_hidden_or_withdrawn(school, carrier):
    computer = carrier.computer("uno")
    assert "Cielo" not in themes_on(computer)
    school.teacher("class", "publish", "Cielo")
    stale = shutil.copy(school.handout(), school.folder / "vieja.recreo")
    school.import_theme("Cielo", {"Una pista más nueva": "solazo"})
    carrier.send(computer)
    computer("assignment", "open", stale)
    hints = {
        word["hint"] for word in computer.json("ahorcado", "words", "--theme", "Cielo")["words"]
    }
    assert hints == {"Una pista más nueva", "Satélite de la noche"}
    school.import_theme("Mar", {"Agua que sube": "ola"})
    school.teacher("assignment", "create", "Práctica", "--theme", "Mar")
    with at(school.teacher.folder) as database:
        library = Library(database)
        library.set_hidden([theme_named(name, library.all()) for name in ("Cielo", "Frutas")], True)
    carrier.send(computer)
    computer("assignment", "open", stale)
    assert themes_on(computer) & {"Cielo", "Frutas", "Mar"} == {"Mar"}
    school.teacher("class", "withdraw", "Mar")
    carrier.send(computer)
    assert "Mar" not in themes_on(computer)


def test_one_computers_file_never_replaces_anothers_results(school):
    for name, who in (("uno", "Sara"), ("dos", "Mateo")):
        school.sit(computer := school.by_stick(name), who)
        said = computer("progress", "export", school.folder / "resultados.recreo")
    assert "resultados (2).recreo" in said
    school.teacher("progress", "merge", *school.folder.glob("resultados*"))
    assert school.rights() == {"Sara": 2, "Mateo": 2}


@pytest.mark.parametrize("removal", [("players", "remove"), ("class", "players", "--remove")])
def test_the_results_of_a_removed_pupil_arrive_and_show_once_they_are_back(
    school, carrier, removal
):
    computer = school.by_stick("uno")
    school.sit(computer, "Sara")
    school.teacher(*removal, "Sara")
    carrier.collect(carrier.computer("uno"))
    assert "Sara" not in school.rights()
    school.teacher("players", "restore", "Sara")
    assert school.rights()["Sara"] == 2


def test_a_new_code_stops_no_computer_unless_they_are_disconnected_and_then_they_are_told(
    school, server
):
    computer = school.by_server("uno", server)
    school.teacher("class", "new-code")
    school.set_test("Otra", "5A")
    assert "¡Prueba entregada!" in school.sit(computer, "Sara", test="Otra")
    code = school.teacher("class", "new-code", "--disconnect").split()[-1]
    said = school.sit(computer, "Mateo")
    assert ("entregada" in said, "esperan en este equipo" in said, "código" in said) == (
        False,
        True,
        True,
    )
    status = computer.json("class", "status")
    assert (status["waiting"], "El código de la clase cambió" in status["problem"]) == (2, True)
    computer("class", "join", server.url, code)
    assert computer.json("class", "status") == {"role": "pupil", "waiting": 0, "problem": None}
    assert school.rights()["Mateo"] == 2


def test_every_pupils_results_and_the_roll_reach_a_restored_server(school, tmp_path):
    server, copy = Server(tmp_path / "servidor"), tmp_path / "copia.db"
    server.start().stop()
    shutil.copy(server.home / "classroom-server.db", copy)
    with server:
        computer = school.by_server("uno", server)
        school.sit(computer, "Sara")
        school.teacher("class", "new-code")
        server.stop()
        assert "esperan en este equipo" in school.sit(computer, "Mateo")
        assert "No hay conexión" in computer.json("class", "status")["problem"]
        computer("class", "sign-out")
        shutil.copy(copy, server.home / "classroom-server.db")
        server.start()
        computer("class", "sync")
        school.teacher("class", "sync")
        (second := Computer(tmp_path / "otra docente"))(
            "class", "teach", server.url, typed=server.token
        )
        assert second.json("players") == school.teacher.json("players")
        marks = second.json("assignment", "marks", "Viernes")["pupils"]
    assert [mark["right"] for mark in marks] == [2, 2]


def test_a_pupil_goes_on_at_another_computer_and_cannot_sit_twice_there(school, server):
    first, second = (school.by_server(name, server) for name in ("uno", "dos"))
    take = ("assignment", "take", "Viernes", "--player", "Sara")
    for computer in (first, second):
        school.sign_in(computer, "Sara")
    first(*take, typed="x\n")
    assert second(*take, typed="x\n").startswith("2/2")
    assert "Ya hiciste" in first.refusal(*take)
    assert school.teacher.attempt("assignment", "marks", "Viernes").err == ""


def test_the_teachers_token_makes_a_pupils_computer_hers(school, server):
    school.sit(computer := school.by_server("uno", server), "Sara")
    computer("class", "teach", server.url, typed=server.token)
    assert computer.json("assignment", "marks", "Viernes") == school.teacher.json(
        "assignment", "marks", "Viernes"
    )
    computer("progress", "export", handout := school.folder / "suya.recreo", "--no-results")
    school.by_stick("dos")("assignment", "open", handout)


def test_a_restored_backup_goes_on_as_the_same_school(school):
    computer = school.by_stick("uno")
    school.teacher("progress", "export", backup := school.folder / "copia.recreo")
    school.teacher = Computer(school.folder / "portátil nuevo")
    school.teacher("progress", "merge", backup)
    school.set_test("Otra", "5A")
    school.sit(school.by_stick("uno"), "Sara", test="Otra")
    school.collect(computer)
    assert school.rights("Otra")["Sara"] == 2


@pytest.mark.parametrize("vouches", [False, True])
def test_a_backup_from_before_the_first_handout_is_of_the_same_school(school, vouches):
    school.teacher("progress", "export", backup := school.folder / "copia.recreo")
    computer = school.by_stick("uno")
    school.teacher = Computer(school.folder / "portátil nuevo")
    if vouches:
        school.teacher("assignment", "create", "Ensayo", "--theme", "Frutas")
    school.teacher("progress", "merge", backup, *(["--as-teacher"] if vouches else []))
    school.teacher("assignment", "open", school.folder / "ida.recreo")
    assert school.teacher.json("class", "status")["role"] != "pupil"
    school.sit(school.by_stick("uno"), "Sara")
    school.collect(computer)
    assert school.rights()["Sara"] == 2


@pytest.mark.parametrize("flags", [[], ["--as-teacher"]])
def test_a_sitting_with_a_password_issued_at_home_is_flagged(school, flags):
    home, accomplice = Computer(school.folder / "casa"), Computer(school.folder / "otro")
    school.sit(honest := school.by_stick("uno"), "Mateo")
    school.collect(honest)
    home("progress", "merge", school.handout(), "--as-teacher")
    home("class", "players", "--no-password", "Sara")
    home("class", "players", "--reset", "Sara")
    cards = home.json("players", "cards", school.folder / "falsas.pdf")["cards"]
    school.cards["Sara"] = " ".join(map(str, cards[0]["pictures"]))
    home("progress", "export", forged := school.folder / "falso.recreo", "--no-results")
    accomplice("assignment", "open", forged)
    school.sit(accomplice, "Sara", knows=False)
    accomplice("progress", "export", results := school.folder / "vuelta.recreo")
    school.teacher("progress", "merge", results, *flags)
    warnings = school.teacher.attempt("assignment", "marks", "Viernes").err
    assert "Sara Álvarez: sin sus dibujos" in warnings
    assert "Mateo" not in warnings


def test_a_pupil_who_was_joined_to_another_record_still_sits_unflagged(school, carrier):
    with at(school.teacher.folder) as database:
        players = Players(database)
        players.join(players.add_another(Details("Sarita", group="5A")), pupil("Sara"))
    school.cards["Sarita"] = school.cards["Sara"]
    school.sit(computer := carrier.computer("uno"), "Sarita")
    carrier.collect(computer)
    assert school.rights()["Sarita"] == 2
    assert not school.teacher.attempt("assignment", "marks", "Viernes").err


def test_a_pupils_results_never_replace_the_handout(school):
    school.sit(computer := school.by_stick("uno"), "Sara")
    before = (handout := school.folder / "ida.recreo").read_bytes()
    computer("progress", "export", handout)
    assert handout.read_bytes() == before
    school.teacher("progress", "merge", school.folder / "ida (2).recreo")
    assert school.rights()["Sara"] == 2


def test_a_new_list_from_elsewhere_is_named_and_arrives_private(school):
    with at(school.folder / "casa") as database:
        (library := Library(database)).publish([library.create("Ríos")])
    Computer(school.folder / "casa")("progress", "export", path := school.folder / "casa.recreo")
    told = school.teacher("progress", "merge", path)
    assert "Listas nuevas: «Ríos»" in told
    assert "no se aplicó" not in told
    assert "Ríos" not in text_of(school.handout())


def test_who_has_left_the_group_goes_last_in_its_marks(school):
    with at(school.teacher.folder) as database:
        Players(database).edit(pupil("Mateo"), replace(pupil("Mateo").details, group="5B"))
    school.teacher("groups", "rename", "5A", "6A")
    assert list(school.rights()) == ["Sara", "Mateo"]


def test_the_same_roll_adds_nobody_after_its_group_was_renamed(school):
    school.teacher("groups", "rename", "5A", "6A")
    assert school.teacher.json("players", "import", school.folder / "lista.csv")["added"] == 0
    assert [each["name"] for each in school.teacher.json("groups")["groups"]] == ["5B", "6A"]


def test_next_years_roll_is_of_new_pupils_and_one_who_may_have_moved_is_named(school):
    school.teacher("groups", "rename", "5A", "6A")
    roll = "Nombres;Apellidos;Grupo\nSara;Álvarez;5A\nNoa;Brea;5A\nTeo;Luna;5A\n"
    imported = school.teacher.json("players", "import", school.add_file("nueva.csv", roll))
    assert imported["added"] == 3
    assert "mismo nombre que «Sara Álvarez». Si es la misma persona" in imported["notes"][0]


def test_the_first_sync_after_coming_back_delivers_what_was_done_before_leaving(school, server):
    school.sit(computer := school.by_stick("uno"), "Sara")
    computer("progress", "export", school.folder / "perdido.recreo")
    computer("class", "leave")
    school.teacher("class", "teach", server.url, typed=server.token)
    with at(computer.folder) as database:
        join_class(database, server.url, server.code)
        sync(database)
    school.teacher("class", "sync")
    assert school.rights()["Sara"] == 2
