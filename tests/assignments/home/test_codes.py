"""Codes from home reach the grid once, and those that cannot are named."""

import json
import textwrap
import zipfile
from dataclasses import replace
from datetime import date
from html import unescape
from itertools import islice, permutations

import pytest
import time_machine
from PySide6.QtWidgets import QApplication

from recreo.assignments.choosing import questions_of
from recreo.assignments.gradebook import Book, register_of
from recreo.assignments.home.envelope import public_key
from recreo.assignments.home.finding import MAX_TEXT_SIZE, codes_in, read_chat
from recreo.assignments.home.receiving import receive_codes
from recreo.assignments.marking import Flag
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import DRAFT
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.passwords import issue_new_passwords, set_asked
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.vocabulary import Word
from recreo.replication.exporting import export_handout, export_progress
from recreo.replication.merging import merge_files, open_handout
from recreo.teacher.cards import cards_for
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.command import recreo, recreo_json
from tests.support.home import called_in_node, chat_of, code_of, sent_home, with_checksum
from tests.support.school import ROLL, WORDS, answer, at, board, cards, pupil, rights, set_words
from tests.support.themes import theme_of


@pytest.fixture
def test(tmp_path):
    sent_home(work := set_words(), tmp_path)
    return work


def saras(work, lines=WORDS, **more):
    return code_of(work, 1, cards()["Sara"], lines, **more)


def change_password(name, change, *more):
    pupils = [pupil(name)]
    with Database().transaction() as connection:
        change(connection, pupils, *more)


def receive(*messages):
    return receive_codes(Database(), chat_of(*messages))


def test_a_code_is_marked_flagged_and_counted_once(test):
    code = saras(test, ["limon", "piña", "", "PLÁTANO"])
    assert receive("Hola", code, code).received == ["Sara Álvarez (5A) · «Frutas 1»"]
    change_password("Sara", issue_new_passwords)
    again = receive(code)
    assert (again.summary, again.refused) == ("1 ya se había recibido.", [])
    grid = board()
    assert rights()["Sara"] == 2
    assert grid.work[pupil("Sara")].is_from_home
    assert grid.test.flags_of(pupil("Sara")) == []


def test_a_second_sitting_follows_the_rules_of_any_other(test):
    answer("Sara", "limón", "x", "x", "x")
    receive(saras(test))
    assert (rights()["Sara"], board().test.flags_of(pupil("Sara"))) == (1, [Flag.SAT_AGAIN])
    board().test.allow_another_try(pupil("Sara"))
    Assignments(Database()).close(test)
    receive(saras(test))
    assert rights()["Sara"] == 4
    assert Flag.AFTER_CLOSING in board().test.flags_of(pupil("Sara"))


def test_a_practice_sent_twice_adds_only_what_is_new_and_is_judged_again(tmp_path):
    sent_home(work := set_words(kind="practice"), tmp_path)
    receive(saras(work, ["11limón", "01", "00", "00"], run=b"mismo!"))
    receive(saras(work, ["11limón", "01piña", "00pera", "00mentira"], run=b"mismo!"))
    found = board().work[pupil("Sara")]
    assert [cell.text for cell in found.cells] == ["✗✗✓", "✗✓", "✓", "✗"]
    assert found.is_from_home


@pytest.mark.parametrize(
    ("message", "made_on", "is_late"),
    [
        ("{}", 3, False),
        ("{}", 4, True),
        ("{}", 30, True),
        ("3/4/26, 18:05 - Mamá: Hola\n{}", 3, False),
        ("3/4/26, 18:05 - Mamá: {}", 30, False),
        ("[4/3/26, 6:05:10 PM] Mamá: {}", 3, False),
        ("[4/5/26, 6:05:10 PM] Mamá: {}", 3, True),
        ("3/4/26, 9:00 - Papá: Hola\n[18:05, 5/4/2026] Mamá: {}", 1, True),
        ("2026-04-05 18:05 - Mamá: {}", 1, True),
        ("99/99/26, 18:05 - Mamá: {}", 3, False),
    ],
)
def test_lateness_goes_by_the_chats_date_or_else_the_phones(tmp_path, message, made_on, is_late):
    with time_machine.travel("2026-04-01 12:00"):
        sent_home(test := set_words(closes_on=date(2026, 4, 3)), tmp_path)
    with time_machine.travel("2026-04-08 12:00"):
        text = message.format(saras(test, made_on=date(2026, 4, made_on)))
        assert ("después del último día" in receive_codes(Database(), text).received[0]) == is_late
        assert rights()["Sara"] == 4
        assert board().test.flags_of(pupil("Sara")) == [Flag.LATE] * is_late


def test_a_code_corrected_after_the_last_day_keeps_the_day_of_the_refused_one(tmp_path):
    with time_machine.travel("2026-04-01 12:00"):
        sent_home(test := set_words(closes_on=date(2026, 4, 3)), tmp_path)
    same = {"run": b"mismo!", "made_on": date(2026, 4, 2)}
    with time_machine.travel("2026-04-08 12:00"):
        wrong = code_of(test, 1, cards()["Sara"][::-1], WORDS, **same)
        assert receive_codes(Database(), f"2/4/26, 18:05 - Mamá: {wrong}").refused
        assert receive_codes(Database(), f"7/4/26, 18:05 - Mamá: {saras(test, **same)}").received
        assert board().test.flags_of(pupil("Sara")) == []


def test_a_test_for_home_says_whether_accents_count(tmp_path):
    page = sent_home(set_words(accents_count=False), tmp_path).read_text(encoding="utf-8")
    assert "Las tildes no cuentan." in page


def test_the_exported_marks_say_who_worked_at_home_was_late_or_did_not_hand_in(test):
    def sheets():
        register = register_of(Database(), "5A")
        book = Book(Database()).gradebook(register, register.work_in(1))
        return book.sheet("5A"), board().marks.sheet()

    answer("Mateo", *WORDS)
    assert not any("Observaciones" in sheet.header for sheet in sheets())
    receive(saras(test))
    remarks = [[row[-1] for row in sheet.rows[:2]] for sheet in sheets()]
    assert remarks == [["en casa: Frutas 1", None], ["en casa", None]]
    answer("Luis", *WORDS[:2])
    Assignments(Database()).close(test)
    receive(code_of(test, 4, cards()["Eva"], WORDS))
    late = "llegó después de cerrarla"
    book, marks = sheets()
    assert [row[-1] for row in marks.rows[2:]] == ["sin entregar", f"en casa, {late}"]
    assert [row[1:] for row in book.rows[2:]] == [
        (5, 5, None, "sin entregar: Frutas 1"),
        (10, 10, None, f"en casa: Frutas 1; {late}: Frutas 1"),
    ]


def test_the_number_on_a_card_outlasts_changes_to_the_roll(test):
    (card,) = cards_for(Database(), [pupil("Eva")])
    Players(Database()).remove([pupil("Mateo"), pupil("Luis")])
    Players(Database()).enrol([Details("Abel", "Abad", "5A")])
    assert (card.list_number, cards_for(Database(), [pupil("Abel")])[0].list_number) == (4, 5)
    assert receive(code_of(test, 4, card.pictures, WORDS)).received == [
        "Eva Ortiz (5A) · «Frutas 1»"
    ]


def test_a_code_survives_what_messaging_apps_do(test):
    code = saras(test)
    (whole,) = codes_in(code)
    forms = [f"*{code}*", f"_{code}_.", f"```{code}```", f"aquí va{code}gracias", json.dumps(code)]
    forms.append(code.replace("-", "–"))
    for width in (1, 4, 9, 30, 76):
        lines = textwrap.wrap(code, width, break_on_hyphens=False)
        forms += [gap.join(lines) for gap in ("\n", "\r\n> ", " ", "\u200b", "\xad", "*\n*")]
    for form in forms:
        assert [each[1:4] for each in codes_in(chat_of("Hola", form, "Chao"))] == [whole[1:4]], form


def test_every_cut_and_every_changed_sign_is_noticed(test):
    code = saras(test)
    for place in range(10, len(code) - 4):
        other = "B" if code[place] == "A" else "A"
        for text in (code[:place], code[:place] + other + code[place + 1 :]):
            assert [bool(each.damage) for each in codes_in(chat_of(text, "Gracias"))] == [True]


def test_each_refusal_names_the_code_and_the_cause(test):
    cut, altered, headless = (saras(test) for _n in range(3))
    body = codes_in(saras(test))[0].body
    causes = {
        cut[:80]: "Línea 1 · n.º 1 · Sara Álvarez (5A) · «Frutas 1»: Está cortado",
        altered[:60] + altered[62:]: "alterado",
        headless[40:]: "le falta el principio",
        saras(test).replace("RECREO1", "RECREO2"): "más nueva",
        code_of(test, 1, cards()["Sara"][::-1], WORDS): "Los dibujos no son",
        code_of(test, 1, [], WORDS): "Los dibujos no son",
        code_of(test, 30, cards()["Sara"], WORDS): "Nadie con ese número",
        saras(test, WORDS[:2]): "alterado",
        with_checksum(2, body): "Los dibujos no son",
        with_checksum(1, body[:7] + "1" * 91): "no tiene su llave",
        with_checksum(1, "0" * 98): "no está en este equipo",
    }
    receipt = receive(*causes)
    assert receipt.received == []
    for refusal, cause in zip(receipt.refused, causes.values(), strict=True):
        assert cause in refusal
    Assignments(Database()).put_in_the_bin(test)
    assert "papelera" in receive(saras(test)).refused[0]


def test_a_code_that_was_corrected_or_sent_again_whole_is_no_longer_named(test):
    right = saras(test, run=b"mismo!")
    wrong = code_of(test, 2, cards()["Sara"][::-1], WORDS, run=b"mismo!")
    receipt = receive(wrong, right[:90], right)
    assert (len(receipt.received), receipt.refused) == (1, [])


def test_many_guesses_at_a_pupils_pictures_let_none_in(test):
    others = (list(x) for x in permutations(range(12), 3) if list(x) != cards()["Sara"])
    receive(code_of(test, 2, cards()["Mateo"], WORDS, b"Mateo!"))
    guesses = [code_of(test, 1, each, WORDS, b"Mateo!") for each in islice(others, 10)]
    assert receive(*guesses, own := saras(test)).received == []
    assert len(receive(own).received) == 1


def test_pictures_tell_groups_apart_and_are_not_needed_where_none_are_asked(tmp_path):
    Players(Database()).enrol([replace(each, number=7) for each in (ROLL[0], ROLL[-1])])
    content = questions_of(theme_of("Uno", [Word("sol", "Estrella")]), "test")
    sent_home(work := Assignments(Database()).create("Frutas 1", "", content), tmp_path)
    while cards()["Sara"] == cards()["Iván"]:
        change_password("Sara", issue_new_passwords)
    change_password("Sara", set_asked, False)
    receive(code_of(work, 7, cards()["Iván"], ["sol"]), code_of(work, 7, [], ["luna"]))
    assert rights() == {"Sara": 0, "Iván": 1}


def test_a_backup_opens_codes_and_a_handout_has_no_key(test, tmp_path):
    code, backup = saras(test), export_progress(Database(), tmp_path / "copia.recreo")
    handout = export_handout(Database(), tmp_path / "reparto.recreo")
    with at(tmp_path / "estudiante") as database:
        open_handout(database, handout)
        with database.reading() as connection:
            assert connection.exec_driver_sql("select * from school_settings").all() == []
    with at(tmp_path / "nuevo") as database:
        merge_files(database, [backup])
        assert len(receive(code).received) == 1
        theirs = export_progress(database, tmp_path / "otra.recreo")
    receive(code)
    merge_files(Database(), [theirs])
    assert len(board().test.papers[pupil("Sara")]) == 1


def test_twenty_long_words_fit_in_600_characters(test):
    with Database().transaction() as connection:
        work = {"id": test.id.hex, "publicKey": public_key(connection).hex()}
    lines = ["extraterritorial"] * 20
    call = (work, {"run": "00" * 6, "day": 1, "lines": lines, "number": 40, "pictures": [1, 2, 3]})
    (code,) = called_in_node("code.js", "codeFor", [call])
    assert len(code) <= 600
    assert codes_in(code)[0].damage is None


def test_any_text_gets_a_clear_answer(test):
    for text in ("", "R" + " " * 10**6, "-FIN" * 10**5, "a" * 10**6):
        assert "ningún código" in receive_codes(Database(), text).summary
    for text, cause in (("RECREO1-1-" * 10**5, "más de 10000"), (" " * (MAX_TEXT_SIZE + 1), "MB")):
        with pytest.raises(RecreoError, match=cause):
            receive_codes(Database(), text)


def test_a_chat_is_read_in_any_encoding_and_from_a_zip(tmp_path):
    text = chat_of("¿Cómo están? Aquí va el código de Iván", "Mañana — a las 8")
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        (path := tmp_path / "chat.txt").write_text(text, encoding)
        assert read_chat(path) == text
    path.write_text("Pingüino: RECREO1-", "cp850")  # Windows has no letter for DOS's ü.
    assert read_chat(path).endswith("ino: RECREO1-")
    with zipfile.ZipFile(path := tmp_path / "chat.zip", "w") as archive:
        archive.writestr("_chat.txt", text)
        archive.writestr("foto.jpg", b"\xff\xd8")
    assert read_chat(path) == text


def test_a_tests_file_has_no_answers_and_no_roll_and_a_draft_has_no_file(test, tmp_path):
    page = unescape(sent_home(test, tmp_path).read_text("utf-8"))
    secrets = [*WORDS, *(each.surnames for each in ROLL)]
    assert [x for x in secrets if f'{json.dumps(x)[1:-1]}"' in page or f">{x}" in page] == []
    assert [x for x in ("limón", "Sara ", '"key":', pupil("Sara").id.hex) if x in page] == []
    with pytest.raises(RecreoError, match="borrador"):
        sent_home(set_words("Otra", opens_on=DRAFT), tmp_path)
    with pytest.raises(RecreoError, match="aún no se abre"):
        sent_home(set_words("Futura", opens_on=date(2200, 1, 1)), tmp_path)


def test_the_commands(tmp_path):
    work, page, chat = set_words(), tmp_path / "casa.html", tmp_path / "chat.txt"
    assert "1 Sara Álvarez" in recreo("assignment", "export", "Frutas 1", page).stdout
    assert page.read_bytes().startswith(b"<!doctype html>")
    chat.write_text(chat_of(saras(work), saras(work)[:70]), "utf-8")
    found = recreo_json("assignment", "receive", chat)
    assert (found["received"], len(found["refused"])) == (1, 1)
    assert "Sara Álvarez: en casa" in recreo("assignment", "marks", "Frutas 1").stderr


def test_the_teacher_saves_the_file_and_pastes_a_chat(open_window, tmp_path):
    work, user = set_words(), open_window(TeacherActivity)
    for name in ("Trabajos y notas", "Abrir", "Para casa…"):
        user.click(name)
    with user.answering(tmp_path / "casa"):
        user.click("Guardar el archivo…")
    assert (tmp_path / "casa.html").exists()
    QApplication.clipboard().setText(chat_of(saras(work), saras(work)[:70]))
    user.press("Ctrl+V")
    assert "Se recibió 1 código. 1 no se pudo recibir." in user.text
    assert "Está cortado" in user.field("Detalles").toPlainText()
    (chat := tmp_path / "chat.txt").write_text(code_of(work, 2, cards()["Mateo"], WORDS))
    with user.answering(chat):
        user.click("Abrir un chat…")
    user.click("Ver los resultados")
    assert user.rows("Resultados")[:3] == ["✓ Hecho · en casa"] * 2 + ["Sin empezar"]
    user.click("Volver")
    assert user.rows("Trabajos", 1)[0].endswith(" · en casa")
