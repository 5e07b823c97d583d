"""The Wine check's steps for the teacher's work and the class. Each step can run alone."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import httpx
import pypdfium2
from environment import ROOT

from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.server.gateways import default_gateways
from tests.support.command import eventually, recreo, recreo_json
from tests.support.home import chat_of, code_of
from tests.support.pupils_page import PupilsPage
from tests.support.questions import picture, store_every_kind, tone
from tests.support.school import ROLL, WORDS, answer, cards, set_words
from tests.support.server import own_stage
from windows.computer import SCREENS

HERE = Path(__file__).parent
FIREWALL = r"HKLM\SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy"


def rights_on(pc):
    """Returns how many answers each pupil has right in «Frutas 1», as Windows' Recreo says."""
    return [row["right"] for row in pc.json("assignment", "marks", "Frutas 1")["pupils"]]


@contextmanager
def serving(pc):
    """Has the Windows computer share with its class on loopback. Yields the address and code."""
    note = pc.stick / "class.json"
    python = pc.python.with_name("pythonw.exe")
    pc.wine.double_click(*map(pc.name_of, (python, HERE / "host_class.py", note)))
    try:
        pc.wait_until(note.exists, "the server")
        yield json.loads(note.read_text())
        assert not pc.wine.programs("conhost")
    finally:
        note.unlink(missing_ok=True)
    eventually(lambda: not pc.wine.programs("python"))


def test_questions_with_a_photo_and_a_recording_are_imported_and_printed(pc):
    (pc.stick / "sol.png").write_bytes(picture("orange"))
    (pc.stick / "sol.wav").write_bytes(tone())
    rows = "palabra;pista;imagen;audio\nsol;Ilumina el día;sol.png;sol.wav\nñandú;Ave que corre;;\n"
    (listed := pc.stick / "pájaros.csv").write_text(rows, encoding="cp1252")
    command = ("questions", "import", listed, "--theme", "Cielo", "--encoding", "cp1252")
    sun, _bird = pc.json(*command)["questions"]
    assert sun["picture"]
    assert sun["recording"]
    pc.recreo("print", "quiz", "Cielo", sheet := pc.stick / "ficha.pdf")
    page = pypdfium2.PdfDocument(sheet)[0]
    page.render().to_pil().save(SCREENS / "sheet.png")
    assert "Ilumina el día" in page.get_textpage().get_text_bounded()
    assert list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))


def test_the_teacher_exports_a_report_through_the_systems_dialog(pc):
    with pc.its_data():
        set_words()
        answer("Sara", *WORDS)
    with pc.recreo_window("report-saved"):
        pc.press("Docentes")
        pc.photograph("teacher")
        pc.press("Informes")
        pc.photograph("reports")
        pc.press("Exportar")
        pc.shows("Cancelar")
        pc.keys("Return")  # This accepts the first format, Excel.
        pc.wait_until(lambda: not pc.has_text("Cancelar"), "the file dialog")
        pc.wine.wait_until_calm()
        pc.wine.act("key", "End", *["BackSpace"] * 20)
        pc.wine.act("type", "C:\\informe.xlsx")
        pc.photograph("report-dialog")
        pc.keys("Return")
        pc.shows("Se guardó")
        pc.photograph("report-message")
        pc.press("Entendido")
    assert (pc.wine.drive / "informe.xlsx").read_bytes().startswith(b"PK")


def test_wildcards_name_files(pc):
    (folder := pc.stick / "entregas").mkdir()
    for name in ("v1/progress", "v1-school/computer"):
        shutil.copy(ROOT / f"tests/formats/{name}.recreo", folder)
    pc.recreo("progress", "merge", folder / "*.recreo")
    assert pc.count("word_results")


def test_a_test_goes_to_a_linux_pupil_by_stick_and_comes_back(pc):
    with pc.its_data():
        set_words()
        pictures = cards()["Sara"]
    pc.recreo("assignment", "export", "Frutas 1", handout := pc.stick / "prueba.recreo")
    assert pc.json("class", "status")["role"] == "teacher"
    assert recreo("assignment", "open", handout).returncode == 0
    answer("Sara", *WORDS[:3], "uva", pictures=pictures)
    recreo("progress", "export", results := pc.stick / "sara.recreo")
    pc.recreo("progress", "merge", results)
    assert rights_on(pc)[0] == 3


def test_a_double_click_on_a_handout_makes_it_a_pupils_computer(pc):
    Players(Database()).enrol(ROLL)
    content = questions_of(store_every_kind(), "practice")
    with_photos = content.model_copy(update={"questions": content.questions[3:4]})
    Assignments(Database()).create("Colores", "5A", with_photos)
    recreo("assignment", "export", "Colores", handout := pc.stick / "trabajos de 5.º.recreo")
    pc.wine.adopt_file_types()
    with pc.window("question-with-photos", handout):
        pc.photograph("handout")
        pc.press("Abrir los trabajos")
        pc.wait_until(lambda: pc.count("assignments"))
        pc.photograph("handout-opened")
        pc.press("Elige tu nombre")
        pc.press("Sara")
        if pc.has_text("Ahora no"):
            pc.keys("Escape")
        assert not pc.has_text("Docentes")
        pc.press("Colores")
        pc.shows("¿Cuál es azul?")
        assert not pc.has_text("aún no ha llegado")
    assert pc.json("class", "status")["role"] == "pupil"
    assert "docente" in pc.recreo("gradebook", "5A", status=1)
    pc.recreo("progress", "export", pc.stick / "resultados.recreo")
    pc.recreo("class", "leave")
    assert pc.json("class", "status")["role"] == "alone"


def test_a_damaged_file_gets_a_message_with_no_console(pc):
    (damaged := pc.stick / "roto.recreo").write_text("roto")
    empty = pc.wine.screen().getpixel((512, 300))
    pc.wine.adopt_file_types()
    pc.wine.double_click(pc.name_of(damaged))
    pc.wait_until(lambda: pc.wine.screen().getpixel((512, 300)) != empty)
    pc.wine.act("mousemove", 512, 300, "click", 1)
    pc.photograph("damaged")
    pc.keys("Return")
    pc.wait_until(lambda: not pc.wine.programs("python"))


def test_the_file_for_home_opens_in_a_browser_and_its_code_is_received(pc, browser):
    with pc.its_data():
        test = set_words()
    pc.recreo("assignment", "export", "Frutas 1", file := pc.stick / "para casa.html")
    page = PupilsPage(browser, file.as_uri())
    page.button("Empezar")
    browser.save_screenshot(SCREENS / "home-file.png")
    assert page.script_errors() == []
    with pc.its_data():
        code = code_of(test, 1, cards()["Sara"], WORDS)
    (chat := pc.stick / "chat.txt").write_text(chat_of(code), encoding="utf-8")
    assert pc.json("assignment", "receive", chat) == {"received": 1, "refused": []}
    assert rights_on(pc)[0] == len(WORDS)


def test_it_serves_a_linux_computer_and_a_pupils_browser(pc, browser):
    with pc.its_data():
        set_words(words=WORDS[:1])
    # Other programs leave this in the registry, and browsers refuse scripts of that type.
    pc.wine.run("reg", "add", r"HKCR\.js", "/v", "Content Type", "/d", "text/plain", "/f")
    BusinessDelegate().save_stage(own_stage(), stage := pc.stick / "mi rampa.xml")
    with serving(pc) as (url, code):
        pc.recreo("class", "upload", stage)
        pc.recreo("class", "sync")
        assert recreo("class", "join", url, code).returncode == 0
        machine = stage.with_suffix(".solution.json")
        assert "¡gana!" in recreo("class", "submit", "mi rampa", machine, "--player", "Lina").stdout
        (best,) = recreo_json("class", "ranking", "mi rampa", "--by", "cost")["ranking"]
        assert best["player"] == "Lina"

        with pc.its_data():
            page = PupilsPage.by_card(browser, "Sara")
        page.shows("Frutas 1")
        browser.save_screenshot(SCREENS / "pupils-page.png")
        page.click("Frutas 1")
        page.click("Empezar")
        page.shows("Pregunta 1 de 1")
        page.give(WORDS[:1])
        page.click("Entregar…")
        page.click("Entregar")
        page.shows("Prueba entregada")
        assert page.script_errors() == []
        pc.recreo("class", "sync")
        assert rights_on(pc)[0] == 1

        join_url = pc.json("class", "live", "Frutas")["join_url"]
        assert httpx.get(join_url, follow_redirects=True, trust_env=False).is_success


def test_windows_lists_the_same_routers_as_linux(pc):
    code = "from recreo.server.gateways import default_gateways; print(default_gateways())"
    assert pc.wine.run(pc.python, "-c", code).strip() == str(default_gateways())


def test_the_server_refuses_a_database_on_a_network_share(pc):
    """Wine looks for a share in a folder of its prefix, and never on the network."""
    address = r"sqlite:///\\servidor\datos\clase.db"
    refusal = pc.recreo("server", "--port", 0, "--db", address, status=1)
    assert "está en una carpeta de red" in refusal


def test_the_sharing_screen_offers_to_remove_a_rule_that_blocks_the_class(pc):
    """Wine has no firewall, so this writes the rules itself, and the offer changes nothing."""

    def store_rule(action):
        program = pc.name_of(pc.python.with_name("pythonw.exe"))
        rule = f"v2.30|Action={action}|Active=TRUE|Dir=In|Protocol=6|App={program}|Name=Python|"
        pc.wine.run("reg", "add", rf"{FIREWALL}\FirewallRules", "/v", "rule", "/d", rule, "/f")

    store_rule("Block")
    with pc.window("firewall-open", pc.python.with_name("pythonw.exe"), HERE / "on_loopback.py"):
        pc.press("Docentes")
        pc.press("Clase en red")
        pc.press("Compartir con la clase")
        pc.shows("PIN")
        pc.keys("Escape")
        pc.shows("Dejar pasar a la clase")
        pc.photograph("firewall-offer")
        pc.press("Dejar pasar a la clase")
        pc.shows("Hace falta una cuenta de administrador")
        store_rule("Allow")
        pc.press("Entendido")
        pc.wait_until(lambda: pc.has_text("Código") and not pc.has_text("Dejar pasar a la clase"))
