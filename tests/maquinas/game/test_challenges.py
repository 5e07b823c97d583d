"""A challenge from its setting to its parade, by server and by stick."""

import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count
from unittest.mock import patch
from uuid import uuid4

import pytest

from recreo.core.database import Database
from recreo.core.edits import UNEDITED
from recreo.maquinas.challenges.challenge import all_challenges, close_challenge, open_challenges
from recreo.maquinas.challenges.judging import Judging
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import encode_machine, solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.referee import Referee, Rejected
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.tables import (
    CHALLENGE_COLLAPSES,
    CHALLENGE_ENTRIES,
    CHALLENGES,
    challenge_collapses,
)
from recreo.pupils.players import Players
from recreo.pupils.sign_in import NotSignedIn, SignIn
from recreo.replication.archive import Kind, Rows, writing_archive
from recreo.replication.exporting import export_handout, export_results
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.syncing import sync
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.author import CanvasUser
from tests.support.callers import guest_of
from tests.support.challenges import (
    TITLE,
    claim,
    cost,
    set_for_5a,
    spare,
    tally,
    turn_of,
    winner,
)
from tests.support.command import eventually
from tests.support.computers import close, elsewhere, launcher_for, tap
from tests.support.limits import HANG_SECONDS
from tests.support.machines import line
from tests.support.school import ROLL, cards, pupil
from tests.support.server import refused


def projector(open_window):
    user = open_window(TeacherActivity)
    user.click("Desafío")
    user.click("Abrir el de la lista")
    return user


def parade(user):
    """Returns each machine's caption, and leaves the celebration on show."""
    user.click("Empezar el desfile")
    captions = []
    while user.buttons("Siguiente"):
        captions.append(next(text for text in user.text.splitlines() if " · $" in text))
        user.click("Siguiente")
    return captions


def build(user, machine):
    user = CanvasUser(user.qtbot, user.window)
    for piece in machine:
        user.draw(piece.at, piece.to)
    user.press("Space", "Right")


ENTRY = {"received_at": None, "is_signed_in": True, "is_late": False}


def judged():
    with closing(Referee()) as referee:
        *_earlier, last = Judging(Database(), all_challenges(Database())[0], referee).standings()
    return last


def standings():
    return [(each.author.details.given_names, each.cost, each.won) for each in judged().parade]


def test_a_whole_challenge_by_stick(open_window, tmp_path, monkeypatch):
    monkeypatch.setattr("recreo.maquinas.challenges.countdown.uptime", lambda: 0)
    Players(Database()).enrol(ROLL)
    teacher = open_window(TeacherActivity)
    teacher.click("Desafío")
    teacher.fill("Minutos", "7", confirm=False)
    teacher.click("Lanzar el desafío")
    with teacher.answering(handout := tmp_path / "ida.recreo", "Entendido", None):
        teacher.click("Repartir en una memoria…")
    (challenge,) = all_challenges(Database())
    close(teacher)
    pictures = cards()
    original = BusinessDelegate().open_stage(campaign_stages()[0])
    with elsewhere(tmp_path / "sala") as database:
        open_handout(database, handout)
        assert challenge.open_stage(database).solution is None
        Progress(database, pupil("Sara"), original).save(Attempt(original, solution_of(original)))
        user = launcher_for(open_window, "Sara", title := f"Desafío: {challenge.name}")
        user.click(title)
        tap(user, pictures["Sara"])
        assert not user.button("Mostrar mi derrumbe").isChecked()
        user.click("Empezar")
        assert "Te queda\n7:00" in user.text
        assert "Costo\n$0" in user.text
        build(user, solution_of(original))
        user.wait_until(lambda: user.buttons("Mejorar"))
        user.click("Desafío")
        assert f"cuesta ${challenge.par}" in user.text
        close(user)
        results = export_results(database, tmp_path / "vuelta.recreo")
    teacher = projector(open_window)
    teacher.wait_until(lambda: tally(teacher) == "0 de 4")
    assert not teacher.button("Empezar el desfile").isEnabled()
    with teacher.answering(results):
        teacher.click("Unir archivos…")
    teacher.click("Entendido")
    teacher.wait_until(lambda: tally(teacher) == "1 de 4")
    assert "El tiempo lo midió solo la computadora de cada estudiante." in teacher.text
    teacher.click("Empezar el desfile")
    assert f"Sara Álvarez · ${challenge.par}" in teacher.text
    teacher.press("Right")
    teacher.wait_until(lambda: f"¡Gana Sara Álvarez, con ${challenge.par}!" in teacher.text)


def test_a_whole_challenge_by_server(open_window, server, tmp_path):
    set_for_5a()
    server.take_as_teacher()
    pictures = cards()
    with elsewhere(tmp_path / "sala"):
        server.take_as_pupil()
        user = open_window(MaquinasActivity)
        user.enter_as("Eva")
        user.click("Mi clase")
        user.wait_until(lambda: user.buttons(TITLE))
        user.click(TITLE)
        tap(user, pictures["Eva"])
        for button in ("Mostrar mi derrumbe", "Empezar"):
            user.click(button)
        build(user, spare(1))
        user.wait_until(lambda: "✗" in user.text)
        user.click("Desafío")
        user.click("Volver")
        assert "Tu reloj está corriendo" in user.text
        close(user)
        assert open_challenges(Database(), pupil("Iván")) == []
    teacher = projector(open_window)
    teacher.wait_until(lambda: tally(teacher) == "0 de 4")
    with elsewhere(tmp_path / "sala") as database:
        for name, spares in (("Sara", 3), ("Mateo", 1), ("Sara", 0), ("Luis", 2)):
            claim(name, winner(spares), pictures=pictures[name])
        claim("Luis", spare(2), won=False)
        sync(database)
    teacher.wait_until(lambda: tally(teacher) == "3 de 4")
    assert "$" not in teacher.text
    assert parade(teacher) == [
        f"Eva Ortiz · ${cost(1) - cost()}",
        f"Luis Ñáñez · ${cost(2)}",
        f"Mateo Núñez · ${cost(1)}",
        f"Sara Álvarez · ${cost()}",
    ]
    assert "¡Gana Sara Álvarez" in teacher.text
    teacher.click("Listo")
    with teacher.answering("Cerrar el desafío"):
        teacher.click("Cerrar el desafío")
    sync(Database())
    with elsewhere(tmp_path / "otra sala") as database:
        Players(database).make_current(pupil("Sara Álvarez"))
        server.take_as_pupil()
        assert open_challenges(database, pupil("Sara")) == []
    everything = guest_of(server).rows(pupils=[pupil("Sara").id], groups=[pupil("Sara").group_id])
    assert everything[CHALLENGES.name]
    assert not {CHALLENGE_ENTRIES.name, CHALLENGE_COLLAPSES.name} & everything.keys()


def test_false_claims_change_nothing():
    challenge = set_for_5a()
    claim("Sara", winner(1))
    claim("Sara", ())
    claim("Mateo", spare(1))
    claim("Luis", (*winner(), line("rope", (10, 10), (60, 10))))  # The shop sells none.
    claim("Eva", winner(), won=False, shows_collapse=True)
    entry = ENTRY | {"id": uuid4(), "player_id": pupil("Iván").id, "challenge_id": challenge.id}
    with Database().transaction() as connection:
        CHALLENGE_ENTRIES.add(connection, [{**entry, "machine": encode_machine(winner())}])
    assert standings() == [("Sara", cost(1), True)]


def test_nothing_counts_that_was_sent_in_a_pupils_name_without_their_pictures(tmp_path):
    set_for_5a()
    handout, pictures = export_handout(Database(), tmp_path / "ida.recreo"), cards()
    with elsewhere(tmp_path / "sala") as database:
        open_handout(database, handout)
        claim("Mateo", winner(1), pictures=pictures["Mateo"])
        with pytest.raises(NotSignedIn):
            turn_of("Sara")
        with patch.object(SignIn, "proof_of", return_value="from a card made at home"):
            claim("Sara", winner())
            claim("Eva", spare(1), won=False, shows_collapse=True)
        results = export_results(database, tmp_path / "vuelta.recreo")
    merge_files(Database(), [results])
    last = judged()
    assert [exhibit.author for exhibit in last.parade] == [pupil("Mateo")]
    assert last.remarks.endswith(". No cuenta lo que se envió sin los dibujos de: Sara Álvarez.")


def test_a_machine_is_late_by_the_receivers_clock_or_once_the_challenge_is_closed(
    open_window, tmp_path
):
    def deliver(computer, name, machine, minutes_later):
        with elsewhere(tmp_path / computer) as database:
            open_handout(database, handout)
            claim(name, machine, won=bool(machine), pictures=pictures[name])
            results = export_results(database, tmp_path / f"{computer}.recreo")
        with patch("recreo.maquinas.challenges.arrival.datetime") as clock:
            clock.now.return_value = datetime.now(UTC) + timedelta(minutes=minutes_later)
            merge_files(Database(), [results])

    challenge = set_for_5a(10)
    handout, pictures = export_handout(Database(), tmp_path / "ida.recreo"), cards()
    deliver("1", "Sara", (), 0)
    deliver("2", "Sara", winner(), 20)  # Another computer has given her the whole time again.
    deliver("1", "Mateo", winner(1), 20)
    close_challenge(Database(), challenge)
    deliver("1", "Luis", winner(2), 21)
    teacher, remark = projector(open_window), "la máquina de: Luis Ñáñez, Sara Álvarez."
    teacher.wait_until(lambda: tally(teacher) == "3 de 4")
    assert remark in teacher.text
    teacher.click("Empezar el desfile")
    for is_late in (True, False, True):
        assert ("Llegó tarde" in teacher.text) == is_late
        teacher.click("Siguiente")
    assert remark in teacher.text


def test_the_teacher_is_told_whom_only_their_own_computers_timed(tmp_path):
    def collect(computer, *claims):
        with elsewhere(tmp_path / computer) as database:
            open_handout(database, handout)
            for name, machine in claims:
                claim(name, machine, won=bool(machine), pictures=pictures[name])
            results = export_results(database, tmp_path / f"{computer}.recreo")
        with patch("recreo.maquinas.challenges.arrival.datetime") as clock:
            clock.now.return_value = datetime(2026, 5, 4, 10, next(minutes), tzinfo=UTC)
            merge_files(Database(), [results])

    set_for_5a(10)
    handout, pictures = export_handout(Database(), tmp_path / "ida.recreo"), cards()
    minutes = count()
    collect("1", ("Sara", ()), ("Luis", ()), ("Mateo", ()), ("Mateo", winner()))
    collect("2", ("Sara", winner()))
    collect("1", ("Luis", winner()))  # The teacher's computer already knew that he had started.
    last = judged()
    assert len(last.winners) == 3
    assert last.remarks == (
        "Pudo tener más tiempo, por empezar en varias computadoras: Sara Álvarez. "
        "Solo su computadora midió el tiempo de: Mateo Núñez."
    )


def test_a_pupil_cannot_change_a_challenge_by_either_carrier(server, tmp_path):
    challenge = set_for_5a()
    forged = challenge._asdict() | UNEDITED | {"number": 1, "minutes": 99}
    forged["edits"] = '{"minutes": 9}'
    for kind in (Kind.RESULTS, Kind.BACKUP):
        with writing_archive(path := tmp_path / f"{kind}.recreo", kind) as add:
            add(Rows(CHALLENGES, [forged]))
        assert "Desafíos" in merge_files(Database(), [path]).left_out[0]
    server.take_as_teacher()
    with refused(403):
        guest_of(server).send(CHALLENGES, forged)
    entry = ENTRY | {"id": uuid4(), "player_id": pupil("Sara").id, "challenge_id": challenge.id}
    assert guest_of(server).send(CHALLENGE_ENTRIES, {**entry, "machine": b"{}"})
    sync(Database())
    assert (all_challenges(Database()), standings()) == ([challenge], [])


def test_a_collapse_is_kept_only_while_its_author_agrees():
    def stored():
        with Database().reading() as connection:
            return [row.machine for row in connection.execute(challenge_collapses.select())]

    set_for_5a()
    turn = turn_of("Eva")
    turn.note_run(turn.resume(), spare(1), won=False)
    assert stored() == []
    turn.allow_collapse(True)
    assert stored() == [encode_machine(spare(1))]
    turn.allow_collapse(False)
    assert stored() == [None]


@contextmanager
def clocks_at(date, uptime):
    """Stops this computer's two clocks. Its date is in 2001, as after a flat battery."""
    with (
        patch("time.time", return_value=10**9 + date),
        patch("recreo.maquinas.challenges.countdown.uptime", return_value=uptime),
    ):
        yield


@pytest.mark.parametrize(
    ("date", "uptime", "spent"),
    [
        pytest.param(240, 1240, 240, id="reopened"),
        pytest.param(1, 1240, 240, id="clock put back to the start"),
        pytest.param(-5000, 1240, 240, id="clock put far back"),
        pytest.param(240, 50, 240, id="restarted"),
        pytest.param(1, 50, 50, id="restarted with the clock put back"),
    ],
)
def test_the_countdown_goes_on_while_recreo_is_closed(date, uptime, spent):
    set_for_5a(10)
    with clocks_at(0, 1000):
        assert turn_of("Sara").resume().build_seconds == 0
    with clocks_at(date, uptime):
        assert turn_of("Sara").resume().build_seconds == spent
        assert turn_of("Mateo").countdown.left == 600


def test_neither_starting_afresh_nor_restarting_the_computer_gives_building_time_back():
    set_for_5a(10)
    with clocks_at(0, 1000):
        attempt = (turn := turn_of("Sara")).resume()
    with clocks_at(-100, 1240):
        attempt.spend(0.5)
        attempt.start_from()
        turn.progress.save(attempt)
    with clocks_at(-5000, 30):
        assert turn_of("Sara").resume().build_seconds == 240
    with clocks_at(-5000, 390):
        attempt = (turn := turn_of("Sara")).resume()
        assert attempt.time_is_up
        attempt.start_from()
        assert attempt.time_is_up
        attempt.practice = True
        turn.note_run(attempt, winner(), won=True)
        assert turn.best_cost() is None


def test_the_machine_that_was_left_when_time_ran_out_gets_its_last_run(open_window):
    set_for_5a(1)
    turn = turn_of("Sara")
    turn.progress.save(Attempt(turn.stage, winner(), 60))
    user = launcher_for(open_window, "Sara", TITLE)
    user.click(TITLE)
    user.click("Empezar")
    user.press("Right")
    user.wait_until(lambda: "Se acabó el tiempo" in user.text)
    assert turn.best_cost() == cost()


def test_a_new_challenge_closes_the_groups_last_and_a_handout_has_only_its_groups(tmp_path):
    set_for_5a()
    second = set_for_5a()
    assert open_challenges(Database(), pupil("Sara")) == [second]
    handout = export_handout(Database(), tmp_path / "ida.recreo", "5B")
    with elsewhere(tmp_path / "sala") as database:
        open_handout(database, handout)
        assert all_challenges(database) == []


def test_the_referee_outlives_a_job_that_hangs():
    with closing(Referee(most_seconds=0.2)) as referee:
        with pytest.raises(Rejected):
            referee.run(time.sleep, 600)
        referee._most_seconds = HANG_SECONDS
        assert referee.run(abs, -3) == 3


def test_the_countdown_runs_by_the_real_uptime():
    set_for_5a()
    (turn := turn_of("Sara")).resume()
    first = turn.countdown.spent
    assert eventually(lambda: turn.countdown.spent > first)
