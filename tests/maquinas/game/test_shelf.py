"""«Mis escenarios», and the dares that are made from it."""

from dataclasses import replace
from functools import partial
from uuid import uuid4

from recreo.core.database import Database
from recreo.maquinas.class_stages import bundle_to_upload, open_bundle, shared_stages
from recreo.maquinas.contest import Contest
from recreo.maquinas.dares import news_of_dare
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.play.shelf import shelf_of
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.tables import STAGE_OFFERS
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.replication.exporting import export_handout, export_results
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.stage_sharing import dare_class, remove_stage
from tests.support.challenges import STAGE, cost, record_win, save_in_the_editor, winner
from tests.support.computers import close, elsewhere, enter, hand_out, tap
from tests.support.school import pupil

DEAR = replace(STAGE, solution=encode_machine(winner(3)))


def shelf(open_window, name):
    user = open_window(MaquinasActivity)
    user.enter_as(name)
    user.click("Mis escenarios")
    return user


def test_a_save_in_the_editor_goes_on_the_current_pupils_shelf(open_window, tmp_path):
    BusinessDelegate().save_stage(STAGE, path := tmp_path / "rampa.xml")
    Players(Database()).make_current(pupil("Ana"))
    user = open_window(partial(EditorActivity, path))
    user.wait_until(lambda: user.activity.gui.handler.stage.name)
    user.press("Ctrl+S")
    assert shelf_of(pupil("Leo")) == []
    user = shelf(open_window, "Ana")
    user.click("Editar")
    handler = user.activity.current.current.gui.handler
    user.wait_until(lambda: handler.stage.name)
    handler.editing.change_stage("Poner nombre", name="<b>Otra</b>")
    user.press("Ctrl+S")
    user.activity.current.current.leave()
    user.settle()
    assert BusinessDelegate().open_stage(path).name == "<b>Otra</b>"
    path.unlink()
    (kept,) = shelf_of(pupil("Ana"))
    assert kept.file_to_edit() == kept.copy
    user.click("<b>Otra</b>")
    user.click("Escenarios")
    with user.answering("Quitar"):
        user.click("Quitar")
    assert "Aquí quedan los escenarios" in user.text


def test_a_draft_is_kept_but_can_be_neither_played_nor_a_dare(open_window, tmp_path):
    open_handout(Database(), hand_out(tmp_path / "docente")[0])
    save_in_the_editor("Sara", BusinessDelegate().new_stage(), tmp_path / "borrador.xml")
    user = shelf(open_window, "Sara")
    user.window.grab()
    for button in ("Escenario sin nombre", "Retar"):
        with user.answering("Entendido") as messages:
            user.click(button)
        assert "no es válido" in messages[0]


def test_a_dare_by_server_has_its_authors_best_cost_until_it_is_beaten(
    open_window, server, tmp_path
):
    server.take_as_pupil()
    save_in_the_editor("Ana", replace(DEAR, solution=None), tmp_path / "rampa.xml")
    user = shelf(open_window, "Ana")
    with user.answering("Entendido") as messages:
        user.click("Retar")
    assert "gana primero" in messages[0]
    for spares in (2, 1):
        record_win("Ana", winner(spares))
    with user.answering("Retar a la clase"):
        user.click("Retar")
    assert f"Tu reto: ${cost(1)} · Nadie lo ha superado" in user.text
    user.click("Mi clase")
    assert f"Reto de Ana: ${cost(1)}\nNadie lo ha superado" in user.text
    with elsewhere(tmp_path / "de Leo"):
        server.take_as_pupil()
        enter(STAGE, "Leo")
    user.click("Actualizar")
    user.wait_until(lambda: f"Leo lo superó con ${cost()}" in user.text)


def test_a_dare_by_stick_is_checked_by_the_teacher_and_can_be_beaten(open_window, tmp_path):
    def there_and_back():
        results = export_results(Database(), tmp_path / "vuelta.recreo")
        with elsewhere(teachers) as database:
            merge_files(database, [results])
            export_handout(database, handout)
        open_handout(Database(), handout)

    handout, pictures = hand_out(teachers := tmp_path / "docente")
    open_handout(Database(), handout)
    save_in_the_editor("Sara", DEAR, tmp_path / "rampa.xml")
    user = shelf(open_window, "Sara")
    with user.answering("Retar a la clase"):
        user.click("Retar")
    with user.answering():
        tap(user, pictures["Sara"])
    assert "va con tus resultados" in user.text
    close(user)
    there_and_back()
    (shared,) = shared_stages(Database())
    stage = open_bundle(Database(), shared.digest, shared.name, shared.par)
    assert (shared.par, stage.solution) == (cost(3), None)
    for name, machine in (("Mateo", ()), ("Eva", winner(1))):
        Contest(Database(), pupil(name), stage).enter(Attempt(stage, machine, 60))
    there_and_back()
    user = shelf(open_window, "Sara")
    assert f"Eva Ortiz (5A) lo superó con ${cost(1)}" in user.text
    close(user)
    with elsewhere(teachers) as database:
        remove_stage(database, shared.id, None, SignIn(database))
    there_and_back()
    assert shared_stages(Database()) == []


def test_a_dare_in_a_classmates_name_or_with_a_losing_machine_is_not_shared(tmp_path):
    handout, pictures = hand_out(teachers := tmp_path / "docente")
    open_handout(database := Database(), handout)
    offer = {"id": uuid4(), "player_id": pupil("Sara").id, "number": 1}
    offer |= {"stage_id": BusinessDelegate().identify(DEAR).id, "bundle": bundle_to_upload(DEAR)}
    with database.transaction() as connection:
        STAGE_OFFERS.add(connection, [offer])
    SignIn(database).start(pupil("Luis"), pictures["Luis"])
    dare_class(
        database, replace(DEAR, solution=encode_machine(())), pupil("Luis"), SignIn(database)
    )
    results = export_results(database, tmp_path / "vuelta.recreo")
    with elsewhere(teachers) as hers:
        merge_files(hers, [results])
        export_handout(hers, handout)
    open_handout(database, handout)
    assert shared_stages(database) == []
    sara, luis = pupil("Sara"), pupil("Luis")
    with database.reading() as connection:
        assert "tus dibujos" in news_of_dare(connection, sara, DEAR)
        assert "no gana" in news_of_dare(connection, luis, DEAR)
