"""The leg of the tour that sends a test home, and pastes its codes."""

from PySide6.QtWidgets import QApplication

from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.home import chat_of, code_of, sent_home
from tests.support.school import WORDS, cards, set_words


def at_home(open_window, request):
    sent_home(test := set_words(), request.getfixturevalue("tmp_path"))
    user = open_window(TeacherActivity)
    user.click("Trabajos y notas")
    user.click("Abrir")
    user.click("Para casa…")
    yield "home", user
    whole, cut = (code_of(test, n, cards()[x], WORDS) for n, x in ((1, "Sara"), (2, "Mateo")))
    QApplication.clipboard().setText(chat_of("Buenas tardes", whole, cut[:90]))
    user.click("Pegar los códigos")
    yield "home-codes", user
    user.click("Ver los resultados")
    yield "home-grid", user
