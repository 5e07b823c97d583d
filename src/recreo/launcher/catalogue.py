"""The games on offer. Each is imported only when its card is chosen."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from recreo.core.i18n import N_
from recreo.ui.window import Activity

ART = Path(__file__).parent / "art"


class Entry(NamedTuple):
    name: str
    description: str
    picture: Path
    create: Callable[[], Activity]


def _ahorcado() -> Activity:
    from recreo.ahorcado.presentation.activity import AhorcadoActivity

    return AhorcadoActivity()


def _combate() -> Activity:
    from recreo.combate.presentation.activity import CombateActivity

    return CombateActivity()


def _maquinas() -> Activity:
    from recreo.maquinas.presentation.game.activity import MaquinasActivity

    return MaquinasActivity()


def _editor() -> Activity:
    from recreo.maquinas.presentation.editor.activity import EditorActivity

    return EditorActivity()


def _teacher() -> Activity:
    from recreo.teacher.presentation.activity import TeacherActivity

    return TeacherActivity()


TEACHER = Entry(N_("Docentes"), "", ART, _teacher)  # it has a button, and no card
CATALOGUE = (
    Entry(
        N_("Ahorcado"),
        N_("Adivina palabras y amplía tu vocabulario."),
        ART / "ahorcado.svg",
        _ahorcado,
    ),
    Entry(
        N_("Máquinas"),
        N_("Arma puentes y cohetes con física de verdad."),
        ART / "maquinas.svg",
        _maquinas,
    ),
    Entry(
        N_("Combate"),
        N_("Guerrero o hechicero: ¿quién ganará?"),
        ART / "combate.svg",
        _combate,
    ),
    Entry(
        N_("Editor"),
        N_("Dibuja tus escenarios para Máquinas."),
        ART / "editor.svg",
        _editor,
    ),
)
