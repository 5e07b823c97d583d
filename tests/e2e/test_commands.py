import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import zipfile

import pytest

from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.serialization import BusinessDelegate
from tests.support import forks
from tests.support.command import RECREO, environment, recreo, recreo_json
from tests.support.limits import HANG_SECONDS
from tests.support.machines import disc, line, sandbox_stage
from tests.support.stages import BALL, CLASSIC, picture, xml

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs X11 or a pseudo-terminal")


def on_a_terminal(*args, typed=b"", **extra):
    import pty

    ours, theirs = pty.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen([RECREO, *args], env=environment(TERM="xterm", **extra), **streams):
        os.close(theirs)
        os.write(ours, typed)
        output = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 65536):
                output += chunk
    os.close(ours)
    return output.decode()


@pytest.mark.parametrize(
    ("args", "heavy"),
    [
        (["--help"], "PySide6|sqlalchemy|numpy"),
        (["maquinas", "--help"], "PySide6|sqlalchemy|numpy"),
        *(([name, "--help"], "PySide6|numpy") for name in ("ahorcado", "combate", "report")),
    ],
)
@pytest.mark.skipif("RECREO_PROGRAM" in os.environ, reason="a frozen build lists no imports")
def test_commands_without_a_window_load_no_heavy_library(args, heavy):
    result = recreo(*args, PYTHONPROFILEIMPORTTIME="1")
    assert result.returncode == 0
    assert "recreo.core" in result.stderr
    assert not re.search(heavy, result.stderr)


@pytest.mark.skipif("RECREO_PROGRAM" in os.environ, reason="a frozen build lists no imports")
def test_only_the_group_that_was_called_is_loaded():
    imports = recreo("server", "--help", PYTHONVERBOSE="1").stderr
    assert "import 'recreo.cli.server'" in imports
    assert not re.search(r"import 'recreo\.cli\.(players|classroom|ahorcado|maquinas)", imports)


def test_the_help_is_in_spanish():
    assert recreo("--help").stdout.startswith("Uso: recreo [OPCIONES]")


def test_a_flag_chooses_the_language():
    assert recreo("combate", "fight", "--help", "--lang", "en").stdout.startswith("Usage:")


@pytest.mark.usefixtures("used_before")
def test_the_environment_chooses_the_language():
    assert "The winner is" in recreo("combate", "fight", "--fast", RECREO_LANG="en").stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["bailar"], "No existe la orden"),
        (["ahorcado", "--seed", "x"], "se esperaba un número"),
        (["ahorcado", "words", "--nada"], "No existe la opción"),
        (["combate", "fight", "1"], "dos personajes"),
        (["maquinas", "check"], "Faltan argumentos"),
        (["--lang", "xx"], "No existe el idioma"),
    ],
)
def test_wrong_usage_exits_with_2(args, message):
    result = recreo(*args)
    assert result.returncode == 2
    assert result.stdout == ""
    assert message in result.stderr


@on_linux
@pytest.mark.parametrize("args", [[], ["ahorcado"], ["combate"], ["editor"], ["maquinas"]])
@pytest.mark.parametrize("display", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_with_no_display_a_window_names_the_terminal_alternative(args, display):
    result = recreo(*args, **display)
    assert result.returncode == 1
    assert re.fullmatch(r"No se puede abrir una ventana.*\n.*«recreo .*\n", result.stderr)


@on_linux
@pytest.mark.parametrize("display", [{}, {"QT_QPA_PLATFORM": "xcb"}])
@pytest.mark.usefixtures("used_before")
def test_with_no_display_a_terminal_is_offered_its_games(display):
    assert "Cuida tus intentos" in on_a_terminal(typed=b"1\n1\n4\n", **display)


def test_a_themes_words_are_listed():
    words = recreo_json("ahorcado", "words", "--theme", "frutas")["words"]
    assert {word["theme"] for word in words} == {"Frutas"}
    assert list(words[0]) == ["word", "hint", "theme", "picture", "clue", "example", "translation"]


@pytest.mark.usefixtures("used_before")
def test_an_unknown_theme_is_refused_with_the_known_ones():
    unknown = recreo("ahorcado", "words", "--theme", "Dragones", "--json")
    assert unknown.returncode == 1
    assert unknown.stdout == ""
    assert "Animales" in unknown.stderr


@pytest.mark.usefixtures("used_before")
def test_a_terminal_game_of_two_rounds():
    def play(*lines):
        return recreo("ahorcado", "--terminal", "--seed", 5, typed="\n".join(lines) + "\n").stdout

    start = ["2", "3", "", "[bold]Ana", "frutas", "0", "3", "3"]
    first = re.search("Era «(.+)»", play(*start, *"wkxyqñzjvfh"))[1]
    forks.allow()
    output = play(
        *start,
        "?",
        "7",
        *dict.fromkeys(first),
        "s",
        *"wkxyqñzjvfh",
        "n",
        "s",
        "animales",
        "999",
        "",
        "!",
        "n",
    )
    for expected in (
        "Ganar vocabulario",
        "Escribe un nombre",
        "¡Hola, [bold]Ana!",
        "Pista: ",
        "Intentos restantes: 6",
        "Palabras adivinadas: 1 (50\u00a0%)",
        "Palabras no adivinadas: 1 (50\u00a0%)",
        "«Animales» solo tiene",
        "Rondas jugadas: 1",
        f"Palabra con más acierto: {first} (1 vez, 100\u00a0%",
    ):
        assert expected in output


@pytest.mark.usefixtures("used_before")
def test_the_fight_prints_exactly_the_required_messages(tmp_path):
    result = recreo("combate", "fight", "--seed", 1, "--fast", "--result", tmp_path / "r.json")
    name = "(Falcorn, Defender of the Alliance|NWBZPWNR)"
    one_round = (
        rf"\n-{{32}}\n¡{name} ataca a {name}!\n{name} lanzó un ataque de \d+ puntos\.\n"
        rf"{name} recibió un ataque por \d+ puntos\. Le quedan \d+ puntos de vida\.\n"
    )
    ending = rf"\n-{{32}}\nCombate finalizado\. El ganador es {name}\.\n"
    fight = re.fullmatch(rf"¡FIGHT!\n({one_round})+{ending}", result.stdout)
    assert json.loads((tmp_path / "r.json").read_bytes())["Ganador"] == fight.groups()[-1]
    forks.allow()
    assert recreo("combate", "fight", 1, 2, "--seed", 1, "--fast").stdout == result.stdout


@on_linux
@pytest.mark.usefixtures("used_before")
def test_the_fight_has_the_required_colours_on_a_terminal():
    coloured = on_a_terminal("combate", "fight", "--fast")
    for code, text in ((37, "ataca a"), (32, "lanzó"), (31, "recibió"), (37, "finalizado")):
        assert re.search(rf"\x1b\[{code}m[^\x1b]*{text}", coloured)


@on_linux
@pytest.mark.usefixtures("used_before")
def test_no_color_turns_the_fights_colours_off():
    assert "\x1b" not in on_a_terminal("combate", "fight", "--fast", NO_COLOR="1")


@pytest.mark.parametrize(("ids", "message"), [((1, 9), "id 9"), ((2, 2), "contra sí mismo")])
def test_a_business_exception_prints_only_its_message(home, ids, message):
    result = recreo("combate", "fight", *ids)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert message in result.stderr
    assert not (home / "log.txt").exists()


@pytest.mark.usefixtures("used_before")
def test_another_exception_on_the_second_thread_is_printed_and_logged(home, tmp_path):
    for _fight in range(2):
        result = recreo("combate", "fight", "--fast", "--result", tmp_path / "no/r.json")
    assert result.returncode == 1
    assert "Traceback" in result.stderr
    log = (home / "log.txt").read_text(encoding="utf-8")
    assert log.endswith(result.stderr)
    assert len(log) == 2 * len(result.stderr)


@on_linux
def test_ctrl_c_stops_the_fight_and_saves_nothing(home):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A test run in the background would hand down an ignored SIGINT.
    pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([RECREO, "combate", "fight"], env=environment(), **pipes) as fight:
        assert fight.stdout.readline().decode() == "¡FIGHT!\n"
        fight.send_signal(signal.SIGINT)
        assert fight.wait(HANG_SECONDS) == 130
        assert fight.stderr.read() == b""
    assert not (home / "combates").exists()


def test_check_accepts_a_valid_stage(tmp_path):
    path = tmp_path / "s.xml"
    path.write_text(CLASSIC)
    assert recreo_json("maquinas", "check", path) == {"valid": True, "errors": [], "warnings": []}


@pytest.mark.parametrize(
    ("content", "error"), [(xml(body=BALL), "salida"), ("<Stage", "Línea 1")], ids=["draft", "cut"]
)
def test_check_says_what_is_wrong_with_a_stage(tmp_path, content, error):
    path = tmp_path / "s.xml"
    path.write_text(content)
    result = recreo("maquinas", "check", path, "--json")
    assert result.returncode == 1
    assert error in json.loads(result.stdout)["errors"][0]


def test_convert_shares_the_solution_only_when_asked(tmp_path):
    (tmp_path / "level.xml").write_text(CLASSIC)
    (tmp_path / "background.img").write_bytes(picture())
    (tmp_path / "level.solution.json").write_text("{}")
    for flags, extra in (([], []), (["--with-solution"], ["a.solution.json"])):
        assert recreo("maquinas", "convert", tmp_path, tmp_path / "a.zip", *flags).returncode == 0
        with zipfile.ZipFile(tmp_path / "a.zip") as bundle:
            assert bundle.namelist() == ["a.png", "a.xml", *extra]


def test_convert_saves_a_draft_only_when_asked(tmp_path):
    (tmp_path / "level.xml").write_text(xml(body=BALL))
    assert recreo("maquinas", "convert", tmp_path, tmp_path / "b.xml").returncode == 1
    assert recreo("maquinas", "convert", tmp_path, tmp_path / "b.xml", "--draft").returncode == 0


@pytest.fixture(scope="module")
def first_stage(tmp_path_factory):
    home = str(tmp_path_factory.mktemp("datos"))
    return json.loads(recreo("maquinas", "stages", "--json", RECREO_HOME=home).stdout)["stages"][0]


def test_a_stage_with_no_machine_is_lost(first_stage):
    lost = recreo_json("maquinas", "run", first_stage["path"])
    assert not lost["won"]
    assert lost["score"] == 0
    assert lost["cost"] == 0


def test_a_solution_scores_more_if_it_was_built_sooner(first_stage):
    quick, slow = (
        recreo_json(
            "maquinas", "run", first_stage["path"], first_stage["solution"], "--build-time", seconds
        )
        for seconds in (0, 120)
    )
    assert list(quick) == ["won", "time", "cost", "score", "broken", "ball", "loads"]
    assert quick["score"] > slow["score"] > 0


def test_an_illegal_machine_is_refused_by_its_piece(first_stage, tmp_path):
    (tmp_path / "m.json").write_text('{"pieces": [{"kind": "rocket", "at": [9, 9]}]}')
    illegal = recreo("maquinas", "run", first_stage["path"], tmp_path / "m.json", "--json")
    assert illegal.returncode == 1
    assert illegal.stdout == ""
    assert "Pieza 1 (Cohete)" in illegal.stderr


def test_a_run_prints_each_pieces_load_in_the_files_order(tmp_path):
    stage = sandbox_stage(fixed=[(500, 100), (700, 300), (900, 300)])
    machine = [
        disc("mass", (500, 200)),
        line("rope", (500, 100), (500, 200)),
        line("platform", (700, 300), (900, 300)),
    ]
    BusinessDelegate().save_stage(stage, tmp_path / "s.xml")
    (tmp_path / "m.json").write_bytes(encode_machine(machine))
    mass, rope, platform = recreo_json("maquinas", "run", tmp_path / "s.xml", tmp_path / "m.json")[
        "loads"
    ]
    assert mass is None
    assert rope == pytest.approx({"peak": 98, "last": 98}, rel=0.02)
    assert platform["last"] == pytest.approx(0, abs=0.1)
    assert platform["last_bending"] == pytest.approx(9.8, rel=0.02)


@pytest.mark.usefixtures("used_before")
def test_a_stage_that_cannot_be_played_ends_the_game_with_its_cause(tmp_path):
    result = recreo("maquinas", tmp_path / "nada.xml", QT_QPA_PLATFORM="offscreen")
    assert result.returncode == 1
    assert "no existe el archivo" in result.stderr
