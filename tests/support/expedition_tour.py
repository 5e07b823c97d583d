"""The leg of the tour that goes through an expedition."""

from recreo.combate.duel.rules import Kind
from recreo.combate.expedition.trail import Phase
from recreo.combate.presentation.activity import CombateActivity
from recreo.core.database import Database
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word
from tests.support.duelling import (
    begin_expedition,
    finish_duel,
    play_expedition,
    wait_to_choose,
    without_waits,
)
from tests.support.themes import new_theme

WON_SEED, SHOWN_SEED = 1, 5


def publish_one_question():
    library = Library(Database())
    library.import_themes([new_theme("Planetas", [Word("Marte", "El planeta rojo")])])
    library.publish([library.own_first()[0]])


def expedition(open_window, _request):
    publish_one_question()
    play_expedition(begin_expedition(Database(), "Sara", WON_SEED, Kind.HECHICERO))
    begun = begin_expedition(Database(), "Sara", SHOWN_SEED)
    play_expedition(begun, lambda trail: trail.stop == 2 and trail.phase is Phase.PICKING)
    user = open_window(CombateActivity)
    user.click("Expedición")
    user.enter_as("Sara")
    yield "expedition-camp", user
    user.click("Seguir la expedición")
    yield "expedition-prizes", user
    user.click("Un premio más")
    yield "expedition-question", user
    user.type("Marte")
    user.click("Comprobar")
    user.click("Seguir")
    user.click(begun.trail.on_offer[1].name)
    user.click("Me lo quedo")
    user.click(begun.trail.dice[-1].name)
    yield "expedition-packing", user
    with without_waits():
        user.click("¡A pelear!")
        while wait_to_choose(user).charge < 8:
            user.click("Tirar")
        yield "expedition", user
        finish_duel(user)
        user.wait_until(lambda: user.buttons("¿Por qué?"))
    yield "expedition-result", user
    user.press("Esc")
    user.click("Mis expediciones")
    yield "expedition-past", user
    user.field("Mis expediciones").selectRow(1)
    user.click("Abrir")
    yield "expedition-summary", user
