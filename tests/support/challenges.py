"""A challenge for group 5A, machines of several costs for it, and pupils who build them."""

from recreo.core.database import Database
from recreo.maquinas.challenges.challenge import open_challenges, set_challenge
from recreo.maquinas.challenges.turn import Turn
from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.shelf import keep_saved_stage
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.ui.big_text import BigText
from tests.support.machines import line
from tests.support.school import ROLL, pupil
from tests.support.server import own_stage

STAGE = own_stage(id="la rampa", name="La rampa").with_properties("platform", number=9)
TITLE = "Desafío: La rampa"


def spare(count):
    """Returns platforms that cost money, and fall far from the ball."""
    return tuple(line("platform", (60 + 70 * n, 570), (110 + 70 * n, 570)) for n in range(count))


def winner(spares=0):
    return (*solution_of(STAGE), *spare(spares))


def cost(spares=0):
    return cost_of(winner(spares), STAGE)


def set_for_5a(minutes=10):
    Players(Database()).enrol(ROLL)
    return set_challenge(Database(), pupil("Sara").group_id, STAGE, minutes)


def turn_of(name, pictures=None):
    """Opens the challenge for that pupil. A pupil's computer needs their pictures."""
    if pictures:
        SignIn(Database()).start(pupil(name), pictures)
    (challenge,) = open_challenges(Database(), pupil(name))
    return Turn(Database(), pupil(name), challenge)


def claim(name, machine, *, won=True, shows_collapse=False, pictures=None):
    """Reports a run from this computer, whether or not it would really end so."""
    turn = turn_of(name, pictures)
    if shows_collapse:
        turn.allow_collapse(True)
    turn.note_run(turn.resume(), machine, won=won)


def tally(user):
    """Reads the projector's count, once every machine has been run."""
    shown = [] if "Probando" in user.text else user.visible(BigText)
    return shown[0].accessibleName() if shown else None


def record_win(name, machine, stage=STAGE):
    Progress(Database(), pupil(name), stage).record_win(Attempt(stage, machine, 60), 5)


def save_in_the_editor(name, stage, path):
    """Leaves things as the editor does when that pupil saves."""
    Players(Database()).make_current(pupil(name))
    BusinessDelegate().save_stage(stage, path, draft=True)
    keep_saved_stage(stage, path)
