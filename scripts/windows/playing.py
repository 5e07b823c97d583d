"""The Wine check's steps for the bundled Python and the games. Each step can run alone."""

import string
import subprocess
import sys
from pathlib import Path

from recreo.combate.expedition.trail import Phase
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.serialization import BusinessDelegate
from recreo.questions.media import recording_from
from tests.support.command import eventually, recreo_json
from tests.support.duelling import begin_expedition, play_expedition
from tests.support.questions import tone
from tests.support.school import pupil
from tests.support.server import own_stage

HERE = Path(__file__).parent


def test_the_doctor_loads_every_library_and_writes_utf_8(pc):
    report = pc.recreo("doctor")
    assert "✓ Programa" in report
    assert pc.name_of(pc.program) + "\r\n" in report


def test_the_users_own_packages_do_not_replace_recreos(pc):
    (packages := pc.user / "AppData/Roaming/Python/Python311/site-packages").mkdir(parents=True)
    (packages / "platformdirs.py").write_text("raise SystemExit('The wrong package was loaded.')")
    assert pc.json("players") == {"players": []}


def test_the_sound_library_reads_a_recording(pc):
    (path := pc.stick / "voz.mp3").write_bytes(recording_from(tone(2)))
    code = (
        "import os, sys; os.environ['SDL_AUDIODRIVER'] = 'dummy'; import pygame; "
        "pygame.mixer.init(); print(round(pygame.mixer.Sound(sys.argv[1]).get_length()))"
    )
    assert pc.wine.run(pc.python, "-c", code, pc.name_of(path)).split()[-1] == "2"


def test_a_console_would_be_noticed(pc):
    pc.wine.double_click(pc.name_of(pc.terminal), "ahorcado", "--terminal")
    eventually(lambda: pc.wine.programs("conhost") and pc.wine.programs("python"))
    pc.wine.programs("python")[0].kill()
    eventually(lambda: not pc.wine.programs("conhost"))


def test_ahorcado_is_played_from_the_start_menu(pc):
    with pc.window("ahorcado", pc.shortcut):
        pc.photograph("launcher")
        pc.press("Ahorcado")
        pc.enter_as("Ana")
        pc.photograph("themes")
        pc.press("Jugar el paso 1")
        pc.wine.act("type", "--delay", 100, string.ascii_lowercase)
        pc.wait_until(lambda: pc.count("word_results") == 1)


def test_a_project_of_maquinas_is_won(pc):
    path = Path(recreo_json("maquinas", "stages", "--projects")["stages"][0]["path"])
    stage = BusinessDelegate().open_stage(path)
    with pc.its_data() as database:
        Progress(database, pupil("Ana"), stage).save(Attempt(stage, solution_of(stage), 10))
    on_windows = pc.json("maquinas", "stages", "--projects")["stages"][0]["path"]
    with pc.recreo_window("project-won", "maquinas", on_windows):
        pc.enter_as("Ana")
        pc.photograph("project")
        pc.keys("space")
        pc.wait_until(lambda: pc.count("stage_wins"))
        pc.wine.wait_until_calm()


def test_a_duel_is_played_to_its_end(pc):
    def strike_until_it_ends():
        pc.wine.act("key", "--delay", 300, *(["Left"] * 10 + ["Right"] * 4) * 2)
        return pc.count("duels WHERE cost IS NOT NULL")

    with pc.recreo_window("duel-ended", "combate", "duel", "--rival", 1, "--seed", 1):
        pc.enter_as("Ana")
        pc.keys("Left")
        pc.photograph("duel")
        eventually(strike_until_it_ends)


def test_an_expedition_goes_on_from_where_linux_left_it(pc):
    with pc.its_data() as database:
        begun = begin_expedition(database, "Sara", 5)
        play_expedition(begun, lambda trail: trail.stop == 2 and trail.phase is Phase.PICKING)
    with pc.recreo_window("expedition", "combate"):
        pc.press("Expedición")
        pc.enter_as("Sara")
        pc.press("Seguir la expedición")
        pc.shows(begun.trail.on_offer[0].name)
        pc.photograph("expedition-prizes")
        pc.press(begun.trail.on_offer[0].name)
        pc.press("Me lo quedo")
        pc.press(begun.trail.dice[0].name)
        pc.press("¡A pelear!")
        pc.shows("Tirar")


def test_the_editor_opens_a_stage_and_searches_with_no_console(pc):
    BusinessDelegate().save_stage(own_stage(), stage := pc.stick / "mi rampa.xml")
    with pc.recreo_window("editor-search", "editor", stage):
        pc.photograph("editor")
        pc.wine.send("key", "F6")
        pc.wait_until(lambda: len(pc.wine.programs("python")) > 1)
        assert not pc.wine.programs("conhost")
        pc.wine.wait_until_calm()


def test_the_solver_wins_a_stage(pc):
    BusinessDelegate().save_stage(own_stage(), stage := pc.stick / "mi rampa.xml")
    assert pc.json("maquinas", "solve", stage, "--runs", 100, "--seconds", 200)["solved"]


def test_every_stage_ends_as_on_linux(pc):
    script = HERE / "run_campaign.py"
    on_linux = subprocess.check_output([sys.executable, script], text=True)
    on_windows = pc.wine.run(pc.python, pc.name_of(script))
    assert on_linux.count('"won": true') >= len(campaign_stages())
    assert on_windows.splitlines() == on_linux.splitlines()
