"""Walks through every screen. Each leg yields a screen's name and the user who is looking at it."""

from datetime import timedelta
from functools import partial

from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.assignments.choosing import questions_of, stages_of
from recreo.assignments.content import OnPaper, SetLesson
from recreo.assignments.scales import PRESETS
from recreo.assignments.school_settings import change_settings
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import DRAFT
from recreo.combate.character import Character
from recreo.combate.presentation.activity import CombateActivity
from recreo.combate.presentation.classic_activity import ClassicActivity
from recreo.combate.roster import Roster
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.exercises.presentation.practice_activity import PracticeActivity
from recreo.launcher.activity import Launcher
from recreo.launcher.file_opening import LauncherWithFile
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.projects import project_stages
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils import pin
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.replication.exporting import export_handout, export_progress
from recreo.replication.membership import become_teacher
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.author import Author
from tests.support.class_tour import CLASS_LEGS, dialog, leave_built
from tests.support.classroom import first_step, play_words, predict_fights, recall_words, win_stage
from tests.support.computers import hand_in
from tests.support.duelling import (
    finish_duel,
    play_duel,
    run_experiment,
    striking_at,
    wait_to_choose,
    without_waits,
)
from tests.support.expedition_tour import expedition
from tests.support.guessing import answer_meaning, meaning_on, puzzle_on, wrong_keys
from tests.support.home_tour import at_home
from tests.support.questions import give, store_every_kind
from tests.support.school import WORDS, answer, board, pupil, set_words
from tests.support.stages import FORMAT_2_FILE, campaign_path

PUPILS = ("Ana", "Camilo", "Isabela", "Mateo", "Sara", "Tomás")


def launcher(open_window, _request):
    user = open_window(Launcher)
    yield "launcher-nobody", user
    for name, button in (("settings", "Ajustes"), ("join", "Mi clase")):
        user.click(button)
        yield name, user
        user.press("Esc")
    play_words(Database(), "Sara", won=first_step("Frutas"), lost=["coco"])
    recall_words(Database(), "Sara", first_step("Frutas"))
    win_stage(Database(), "Sara")
    predict_fights(Database(), "Sara", right=1)
    for name, animal in (("Mateo", "Tucán"), ("Isabela", "Ajolote"), ("Sara", "Jaguar")):
        user.click(
            "Otra persona" if user.buttons("Otra persona") else "Elige tu nombre y tu avatar"
        )
        if name == "Mateo":
            yield "player", user
        user.fill("Tu nombre", name)
        if name == "Sara":
            yield "avatars", user
        user.click(animal)
    user.wait_until(lambda: "★ 3" in user.text)
    yield "launcher", user
    user.click("Ahorcado")
    win_stage(Database(), "Sara", 1)
    play_duel(Database(), "Sara")
    user.click("Salir")
    user.wait_until(lambda: "Primera victoria" in user.text)
    yield "launcher-medal", user
    user.click("Medallas: 5")
    yield "medals", user
    user.press("Esc")
    user.click("Mi personaje")
    user.click("Gorra")
    yield "shop", user
    user.click("Comprar por 40")
    for name, slot, item in (("pets", "Mascota", "Dragón"), ("faces", "Cara", "Zorro")):
        user.click(slot)
        user.click(item)
        yield f"shop-{name}", user


def files(open_window, request):
    folder = request.getfixturevalue("tmp_path")
    play_words(Database(), "Sara", won=first_step("Frutas"))
    for name, export in (("results", export_progress), ("work", export_handout)):
        export(Database(), path := folder / "Quinto A.recreo")
        yield f"file-{name}", open_window(partial(LauncherWithFile, path))


def ahorcado(open_window, _request):
    Players(Database()).enrol(map(Details, PUPILS))
    play_words(Database(), "Sara", won=first_step("Frutas"))
    user = open_window(lambda: AhorcadoActivity(seed=1))
    yield "ahorcado-home", user
    for name, button in (
        ("rules", "Cómo jugar"),
        ("purpose", "Para qué sirve"),
        ("pairs", "Dos jugadores"),
    ):
        user.click(button)
        yield f"ahorcado-{name}", user
        user.press("Esc")
    user.fill("Tu nombre", "Ana")
    user.click("Zorro")
    yield "ahorcado-placement", user
    user.click("No la sé")
    user.click("No la sé")
    yield "ahorcado-level", user
    user.press("Return", "Esc")
    user.fill("Tu nombre", "Sara")
    user.click("Ajolote")
    user.click("Más temas…")
    yield "ahorcado-themes", user
    user.click("Frutas")
    yield "ahorcado-setup", user
    user.click("Paso 4")
    user.press("F1")
    user.type("aexkw")
    yield "ahorcado", user
    for _word in range(3):
        user.type(puzzle_on(user).word.text)
        user.press("Return")
    user.type(wrong_keys(user)[0] + puzzle_on(user).word.text[0])
    user.press("F4")
    yield "ahorcado-risk", user
    user.fill("La palabra entera", puzzle_on(user).word.text)
    yield "ahorcado-won", user
    user.press("Return")
    user.type(wrong_keys(user))
    yield "ahorcado-lost", user
    user.press("Return")
    seen = set()
    while game := meaning_on(user):
        way = game.exercise.way
        if way not in seen and (way != "as_written" or len(game.results) == 3):
            seen.add(way)
            yield f"ahorcado-meanings-{way}", user
        answer_meaning(user, is_right=len(game.results) != 1)
    yield "ahorcado-round", user
    user.click("Sí, otra ronda")
    for name, button in (("album", "Álbum"), ("my-words", "Mis palabras")):
        user.click(button)
        yield f"ahorcado-{name}", user
    user.press("Esc", "Esc")
    user.click("Palabra del día")
    yield "ahorcado-daily", user
    user.press("Return")
    user.type(wrong_keys(user)[:2] + puzzle_on(user).word.text[0] + wrong_keys(user)[2])
    user.press("F4")
    user.fill("La palabra entera", puzzle_on(user).word.text)
    user.press("Return")
    yield "ahorcado-daily-result", user
    user.press("Esc")
    user.click("Repaso")
    yield "ahorcado-review", user
    user.click("Más temas…")
    user.click("Inglés: animales")
    user.press("Return")
    yield "ahorcado-english", user
    user.type(puzzle_on(user).word.text)
    yield "ahorcado-english-won", user
    user.press("Esc", "Return")
    user.click("Frutas")
    for name, button in (("balloons", "Globos"), ("gallows", "Muñeco")):
        for each in ("Opciones", button, "Listo", "Paso 3"):
            user.click(each)
        user.type(wrong_keys(user)[: 3 if button == "Globos" else 8])
        yield f"ahorcado-{name}", user
        with user.answering(*["Terminar ronda"] * (button == "Globos")):
            user.press("Esc")
    user.click("Sí, otra ronda")
    user.click("Opciones")
    yield "ahorcado-options", user
    if user.buttons("Dictado"):
        for button in ("Dictado", "Piñata", "Listo", "Paso 3"):
            user.click(button)
        user.fill("La palabra que oyes", puzzle_on(user).word.text[:-2] + "ll")
        yield "ahorcado-dictation", user
        with user.answering("Terminar ronda"):
            user.press("Esc")
    else:
        user.press("Esc")
    user.press("Esc")
    yield "ahorcado-game", user


def maquinas(open_window, _request):
    win_stage(Database(), "Sara")
    stage = BusinessDelegate().open_stage(campaign_path("el-puente-del-tren"))
    leave_built(stage)
    user = open_window(MaquinasActivity)
    user.enter_as("Sara")
    yield "maquinas-campaign", user
    user.click("Mi clase")
    yield "maquinas-no-class", user
    user.click("Campaña")
    user.click("Laboratorio")
    for count, keys in enumerate((["Home"], ["Right"] * 2, ["Right"] * 2, ["End"]), 1):
        user.press(*keys, "Return")
        user.wait_until(lambda count=count: len(user.rows("Tus mediciones")) >= count)
    user.wait_until(lambda: user.buttons("¡Comprobar!"))
    yield "maquinas-lab-prediction", user
    user.fill("Tu predicción", "0,9")
    user.wait_until(lambda: "La fórmula" in user.text)
    yield "maquinas-lab", user
    user.press("Esc")
    user.click("Taller")
    yield "maquinas-workshop", user
    user.click("Tren")
    user.click("Las islas")
    yield "maquinas-sandbox", user
    user.press("Esc", "Esc")
    user.click("El nido del cóndor")
    yield "maquinas-tall", user
    user.press("Esc")
    user.click(stage.name)
    yield "maquinas-building", user
    user.press("Space", "Right")
    user.wait_until(lambda: user.activity.current.recording.duration > 4.5)
    user.press("Down")
    user.wait_until(lambda: user.activity.current.recording.duration > 5)
    yield "maquinas", user
    user.press("P", "F")
    yield "maquinas-forces", user
    user.press("F", "Right")
    user.wait_until(lambda: user.buttons("Mejorar"))
    yield "maquinas-won", user
    user.click("Gráficas")
    yield "maquinas-charts", user


def projects(open_window, _request):
    ana = Players(Database()).find_or_add("Ana")
    *others, last = map(BusinessDelegate().open_stage, campaign_stages()[::-1])
    for stage in others:
        Progress(Database(), ana, stage).record_win(Attempt(stage, solution_of(stage)), 5)
    second, third = map(BusinessDelegate().open_stage, project_stages()[1:3])
    for stage, count in ((last, 1), (second, 999), (third, 9)):
        Progress(Database(), ana, stage).save(Attempt(stage, solution_of(stage)[:count]))
    user = open_window(MaquinasActivity)
    user.enter_as("Ana")
    user.click(third.name)
    user.press("Space", "Right")
    user.wait_until(lambda: "✗" in user.text)
    yield "project-lost", user
    user.press("Esc", "Esc")
    yield "project-map", user
    user.click(second.name)
    yield "project-building", user
    user.press("Space", "Right")
    user.wait_until(lambda: user.activity.current.recording.duration > 6.5)
    user.press("P")
    yield "project", user
    user.press("P")
    user.wait_until(lambda: user.buttons("Mejorar"))
    yield "project-won", user
    user.click("Escenarios")
    user.click(last.name)
    user.press("Space", "Right")
    user.wait_until(lambda: user.buttons("Siguiente"))
    user.click("Siguiente")
    yield "campaign-won", user


def editor(open_window, _request):
    user = open_window(EditorActivity)
    author = Author(user.qtbot, user.window)
    yield "editor-empty", author
    become_teacher(Database())  # Only a teacher's copy has the solution.
    author.choose("Hora de la siesta")
    author.wait_to_be_told("La solución gana")
    author.draw(author.elements.exit_areas[0].center)
    yield "editor", author
    for name, tab in (("score", "Puntaje"), ("elements", "Lista")):
        author.tab(tab)
        yield f"editor-{name}", author
    author.click("Rueda")
    yield "editor-piece", author
    author.choose("Nuevo proyecto")
    author.tab("Proyecto")
    yield "editor-project", author
    author.tab("Puntaje")
    author.click("Constantes")
    yield "editor-constants", author


def richer_stage(open_window, _request):
    user = open_window(lambda: EditorActivity(FORMAT_2_FILE))
    author = Author(user.qtbot, user.window)
    author.wait_to_be_told("La solución gana")
    author.draw((650, 500))
    author.draw((700, 385))
    yield "editor-terrain", author
    author.click("Terreno")
    for point in ((650, 60), (900, 80), (860, 200)):
        author.draw(point)
    author.point_at((700, 220))
    yield "editor-drawing", author
    author.press("Esc", "F6")
    author.wait_until(lambda: author.button("Guardar como solución").isEnabled())
    yield "editor-search", author
    author.press("Esc", "F5")
    author.click("Borrar")
    author.draw((490, 305))
    author.press(*["F1"] * 4)
    yield "maquinas-hint", author
    author.press("Ctrl+Z", "Space", "Right")
    author.wait_until(lambda: author.buttons("Mejorar"))
    yield "maquinas-idea", author


def combate(open_window, _request):
    Roster().save([Character(0, "Ñusta", 3, 2), Character(0, "Tairona", 2, 1)])
    user = open_window(lambda: ClassicActivity(seed=2))
    user.wait_until(lambda: user.buttons("Falcorn"))
    user.click("Falcorn")
    yield "combate-choice", user
    user.click("¡A combatir!")
    user.click("Al instante")
    user.wait_until(lambda: user.buttons("Otro combate"))
    yield "combate", user
    for name, tab in (("roster", "Personajes"), ("history", "Historial")):
        user.tab(tab)
        yield f"combate-{name}", user


def duel(open_window, _request):
    for rival in range(5):
        play_duel(Database(), "Sara", rival, seed=rival)
    user = open_window(lambda: CombateActivity(seed=4))
    yield "combate-menu", user
    user.click("Duelo")
    user.enter_as("Sara")
    yield "duel-ladder", user
    user.click("Vestir")
    for button in ("Mi personaje", "Cara", "Llama", "Cabeza", "Gorro andino", "Mascota", "Loro"):
        user.click(button)
    user.click("Pollito")
    user.click("Comprar por 80")
    user.press("Esc")
    yield "duel-wardrobe", user
    user.click("Listo")
    with without_waits():
        user.click("Chispa")
        while wait_to_choose(user).charge < 12:
            user.click("Tirar")
        yield "duel", user
        finish_duel(user, striking_at(12))
        yield "duel-result", user
        user.click("Tiene una manía. ¿La descubres?")
        yield "duel-habit", user
        user.press("Esc")
        user.click("¿Por qué?")
        yield "duel-review", user
        user.click("Ver la repetición")
        yield "duel-replay", user
        user.press("Esc", "Esc", "Esc")
        user.click("Mis duelos")
        yield "duel-past", user
        user.press("Esc", "Esc")
        user.click("Dos jugadores")
        user.enter_as("Mateo")
        for button in ("Hechicero", "Listo", "Hechicero", "Listo"):
            user.click(button)
        user.press("7", "F2")
        user.wait_until(lambda: "Tu probabilidad" in user.text)
        yield "duel-wizards", user


def lesson(open_window, _request):
    user = open_window(lambda: CombateActivity(seed=4))
    user.click("Lecciones")
    user.enter_as("Sara")
    yield "lessons", user
    user.click("Laboratorio")
    for name, view, words in (
        ("damage", "Daño", "bloqueados"),
        ("length", "Duración", "rondas"),
        ("levels", "Niveles", "Cada casilla"),
        ("simulation", "Simulación", "En 1000 combates"),
    ):
        user.click(view)
        user.wait_until(lambda words=words: words in user.text)
        yield f"combate-{name}", user
    user.press("Esc")
    user.click("Cuándo parar")
    user.click("Para docentes")
    yield "lesson-teacher", user
    user.press("Esc", "Esc")
    user.click("¿Quién es más fuerte?")
    yield "lesson-question", user
    user.click("5 combates")
    user.click("Comprobar con los dados")
    yield "lesson-start", user
    user.press("Esc")
    user.click("Dos dados")
    user.click("Todas por igual")
    run_experiment(user)
    yield "lesson", user
    for name, title, options in (
        ("dice", "Dados raros", ("Dado B", "Dado B")),
        ("rules", "Armadura y espinas", ("Al llegar a 30", "Al llegar a 20")),
    ):
        user.press("Esc")
        for number, (way_in, option) in enumerate(
            zip((title, "Siguiente pregunta"), options, strict=True), 1
        ):
            user.click(way_in)
            user.click(option)
            yield f"lesson-{name}-question-{number}", user
            run_experiment(user)
            yield f"lesson-{name}-{number}", user


def teacher(open_window, request):
    for number, name in enumerate(PUPILS):
        play_words(
            Database(), name, won=["pera", "uva"], lost=["lulo", "mora", "coco"][number % 4 :]
        )
    win_stage(Database(), "Ana")
    pin.set_pin("1234")
    user = open_window(TeacherActivity)
    yield "teacher-pin", user
    user.fill("PIN", "1234")
    yield "teacher", user
    for name, tile in (
        ("reports", "Informes"),
        ("backups", "Copias y memoria USB"),
    ):
        user.click(tile)
        yield f"teacher-{name}", user
        user.press("Esc")
    every_kind = store_every_kind()
    user.click("Temas y preguntas")
    yield "teacher-themes", user
    user.click("Editar")
    for question in every_kind.questions:
        yield "question-editor" + f"-{question.id}" * (question.id != "q2"), user
        if question.kind == "number":
            user.fill("Respuesta", "12.000", confirm=False)
            yield "question-editor-thousands", user
            user.press("Ctrl+Z")
        user.press("PgDown")
    user.click("Generar…")
    yield "teacher-generator", user
    user.press("Esc", "Esc")
    words = request.getfixturevalue("tmp_path") / "ríos.csv"
    rows = "Cauca;Pasa por Cali\nParaná;Llega al Plata\nCauca;Es también un departamento\nTotal;3"
    words.write_text(f"Ríos de América\npalabra;pista\n{rows}", encoding="cp850")
    yield from dialog("dialog-accents", user, "Importar…", words)
    with user.answering(words, "«Ríos, América, Paraná»"):
        user.click("Importar…")
    user.wait_until(lambda: "2 preguntas" in user.text)
    yield "teacher-import", user


def _a_week_of_work():
    """Stores a practice, a test, stages and a lesson, with some work done on each."""
    database, words = Database(), (*WORDS, "uva", "coco", "sandía", "melón")
    set_words("Frutas", "practice", words)
    Players(database).enrol(
        Details(name, "Rojas Peña", "5A") for name in ("Camilo", "Isabela", "Tomás")
    )
    stages = [BusinessDelegate().open_stage(path) for path in campaign_stages()[:2]]
    Assignments(database).create("Rampas", "5A", stages_of(stages))
    Assignments(database).create("Dos dados", "5A", SetLesson(id="two-dice"))
    set_words("Prueba de Frutas", words=words, closes_on=today() + timedelta(3))
    for name, typed in (
        ("Mateo", words),
        ("Luis", ("limon", "piña", "pera", "banano", "uva", "coco", "sandia", "")),
        ("Eva", ("limón", "piña", "manzana", "banano")),
        ("Camilo", ("limon", *words[1:])),
    ):
        answer(name, *typed, name="Prueba de Frutas")
        Progress(database, pupil(name), stages[0]).record_win(
            Attempt(stages[0], solution_of(stages[0])), 3
        )


def work(open_window, _request):
    _a_week_of_work()
    user = open_window(TeacherActivity)
    user.click("Trabajos y notas")
    yield "work-book", user
    yield from dialog("dialog-scale", user, "Escala 0–10…")
    user.click("Nuevo trabajo")
    user.click("Prueba")
    yield "work-new", user
    yield from dialog("dialog-recipients", user, "Varios o algunos…")
    user.click("Escenarios")
    yield "work-new-stages", user
    user.press("Esc")
    user.click("Abrir")
    user.press("Down", "Down", "Right", "Right", "Right", "Right")
    yield "work-grid", user
    yield from dialog("dialog-change", user, "Cambiar…")
    yield from dialog("dialog-duplicate", user, "Duplicar…")
    user.click("Notas")
    yield "work-marks", user
    user.press("Esc", "Esc")
    user.field("Trabajos").setFocus()
    user.press("Right", "Right", "Right", "Return")
    for button in ("Sus máquinas", "Eva Ortiz", "Luis Ñáñez"):
        user.click(button)
    yield "work-gallery", user
    user.click("Ver las dos")
    yield "work-two-machines", user
    user.press("Esc", "Esc", "Esc", "Esc")
    user.click("Fichas en papel")
    user.wait_until(user.button("Guardar el PDF…").isEnabled)
    yield "print", user
    Players(Database()).make_current(pupil("Eva"))
    user = open_window(Launcher)
    user.wait_until(partial(user.buttons, "Mis trabajos"))
    yield "launcher-work", user
    user.click("Prueba de Frutas")
    yield "work-instructions", user
    user.click("Continuar")
    yield "work-test", user
    user.click("Ver todas")
    yield "work-overview", user
    hand_in(user)
    yield "work-done", user
    Assignments(Database()).close(Assignments(Database()).named("Prueba de Frutas"), releases=True)
    user.click("Listo")
    user.wait_until(lambda: "Mira tu nota" in user.text or user.buttons("Mis trabajos"))
    user.click("Mis trabajos")
    user.click("Prueba de Frutas")
    yield "work-result", user


def school_year(open_window, request):
    _a_week_of_work()
    stored = Assignments(database := Database())
    change_settings(database, scale=PRESETS["1-7"])
    stored.close(stored.named("Prueba de Frutas"))
    stored.create("Maqueta", "5A", OnPaper(), subject="Ciencias", weight=2)
    for name, mark in {"Mateo": "6,5", "Eva": "4", "Sara": "5,8"}.items():
        board("Maqueta").marks.enter(pupil(name), mark)
    set_words("Prueba del viernes", opens_on=DRAFT)
    user = open_window(TeacherActivity)
    user.click("Trabajos y notas")
    yield "gradebook", user
    user.click("Abrir")
    yield "work-draft", user
    user.press("Esc")
    user.click_cell("Trabajos", 0, 2)
    user.click("Abrir")
    yield "work-on-paper", user
    user.press("Esc", "Esc")
    user.click("Informes")
    yield "who-needs-help", user
    yield from dialog("dialog-families", user, "Para las familias…")
    user.press("Esc")
    user.click("Estudiantes y grupos")
    with user.answering("Cerrar el año"):
        user.click("Cerrar el año…")
    names = "Sara;Álvarez;6A\nMateo;Núñez;6A\nEva;Ortiz;6A\nNora;Brea;6A\nIván;Zapata;6B"
    path = request.getfixturevalue("tmp_path") / "lista.csv"
    path.write_text(f"Nombre;Apellidos;Grupo\n{names}", encoding="utf-8")
    with user.answering(path):
        user.click("Importar lista…")
    yield "roll-next-year", user
    yield from dialog("dialog-columns", user, "Columnas…")


ROLL = """N°;Apellidos;Nombres;Año;División;Código;Correo
1;Álvarez Ruiz;Sara;5;A;2031;
2;Fernández de Córdoba y Villaseñor;María de los Ángeles;5;A;2032;
3;García López;José;5;A;2033;
4;García López;José;5;A;2034;
5;Núñez;Ana;5;A;2035;
6;Ñáñez;Luis;5;A;2036;
1;Ortiz;Eva;5;B;2037;
2;Zapata;Iván;5;B;2038;
"""


def roll(open_window, request):
    folder = request.getfixturevalue("tmp_path")
    (folder / "lista.csv").write_text(ROLL, encoding="utf-8")
    other = Database(folder / "otro.db")
    for count, name in enumerate(("José", "Sara", "Ivancito", "Eva Ortiz", "Ana"), 1):
        play_words(other, name, won=["pera", "uva", "coco", "mora", "lulo"][:count])
    user = open_window(TeacherActivity)
    user.click("Estudiantes y grupos")
    with user.answering(folder / "lista.csv"):
        user.click("Importar lista…")
    yield "roll-preview", user
    user.click("Importar")
    user.press("Esc")
    user.click("Copias y memoria USB")
    with user.answering(export_progress(other, folder / "otro.recreo")):
        user.click("Unir archivos…")
    yield "roll-merged", user
    user.click("Revisar")
    user.click("Decidir después")
    yield "roll-doubt", user
    user.press("Esc", "Esc")
    user.click("Estudiantes y grupos")
    yield "teacher-players", user
    with user.answering("Quitar"):
        user.click("Quitar")
    user.tab("Quitados (1)")
    yield "roll-removed", user
    user = open_window(MaquinasActivity)
    yield "roll-picker", user
    user.type("mar")
    yield "roll-picker-typing", user


def exercises(open_window, _request):
    Players(Database()).enrol([Details("Sara")])
    Players(Database()).make_current(pupil("Sara"))
    Assignments(Database()).create("Ciencias", "", questions_of(store_every_kind(), "practice"))
    user = open_window(Launcher)
    user.wait_until(partial(user.buttons, "Ciencias"))
    user.click("Ejercicios")
    yield "practice-themes", user
    user.press("Esc")
    user.wait_until(partial(user.buttons, "Ciencias"))
    user.click("Ciencias")
    user.click("Ejercicios", -1)
    (activity,) = user.visible(PracticeActivity)
    seen = set()
    while exercise := activity.practice.exercise:
        kind = exercise.question.kind
        name = "practice" + f"-{kind}" * (kind != "match")
        is_new = name not in seen
        is_missed = is_new and kind == "true_false"
        seen.add(name)
        if is_new:
            yield name, user
        right = exercise.question.answers
        give(user, exercise.asking, ["Verdadero"] if is_missed else right)
        if user.buttons("Comprobar"):
            user.press("Return")
        if is_missed:
            yield "practice-missed", user
        user.press("Return")
    yield "practice-done", user


def live(open_window, _request):
    set_words()
    user = open_window(TeacherActivity)
    user.click("Clase en vivo")
    yield "live-setup", user
    user.click("Jugar sin teléfonos")
    yield "live-question", user
    user.press("1", "2", "3")
    yield "live-answer", user
    while user.buttons("Siguiente"):
        user.press("Return", "1", "2", "3")
    user.press("Return")
    yield "live-podium", user
    user.click("Otra partida")
    user.click("Ahorcado por equipos")
    user.click("Jugar sin teléfonos")
    user.type("awx")
    yield "live-hangman", user


LEGS = (
    launcher,
    files,
    ahorcado,
    maquinas,
    projects,
    editor,
    exercises,
    school_year,
    richer_stage,
    combate,
    duel,
    expedition,
    at_home,
    lesson,
    teacher,
    work,
    live,
    roll,
    *CLASS_LEGS,
)
