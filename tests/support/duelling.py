"""Plays duels and lessons in the window, and stores them without one."""

from unittest.mock import patch

from recreo.combate.duel.best_play import best_play_for
from recreo.combate.duel.match import Duelist, Match, duelist_of
from recreo.combate.duel.rivals import RIVALS
from recreo.combate.duel.rules import STRIKE, Kind
from recreo.combate.expedition.judging import judge
from recreo.combate.expedition.pairing import Load
from recreo.combate.expedition.session import Expedition
from recreo.combate.expedition.trail import Phase
from recreo.combate.presentation.duel import view
from recreo.combate.presentation.duel.screen import DuelScreen
from recreo.combate.presentation.lessons import experiment_screen
from recreo.pupils.players import Players


def without_waits():
    return patch.object(view, "PACE", 0)


def striking_at(charge):
    return lambda position: position.choices[0 if position.charge >= charge else -1]


def play_duel(database, name, rival=0, seed=1, choose=None, coached=False):
    """Stores a duel in which the pupil plays best, unless `choose` takes a position and says."""
    own = duelist_of(database, Players(database).find_or_add(name))
    own.was_coached = coached
    match = Match.plain(own, Duelist(RIVALS[rival].fighter, rival=RIVALS[rival]), seed)
    best_play = best_play_for(match.duel.start.sides)
    while match.winner is None:
        position = match.duel.position
        if match.to_move.rival:
            match.duel.play(match.to_move.rival.choose(match.duel, best_play))
        else:
            match.duel.play((choose or best_play.best_choice)(position))
    match.store(database, best_play)
    return match


def wait_to_choose(user):
    """Returns the position once a pupil may choose, or None once the duel is over."""
    user.wait_until(lambda: all(each.is_choosing for each in user.visible(DuelScreen)))
    return next((each.match.duel.position for each in user.visible(DuelScreen)), None)


def finish_duel(user, choose=None):
    while position := wait_to_choose(user):
        choice = (choose or best_play_for(position.sides).best_choice)(position)
        if position.kind is Kind.HECHICERO:
            user.press(str(choice % 10), "Right")
        else:
            user.click("Golpear" if choice == STRIKE else "Tirar")


def throw_for_prediction(user):
    """Confirms the chosen option, and makes the throws that open the answer."""
    user.click("Comprobar con los dados")
    for _throw in range(10):
        user.click("Tirar")
    user.click("Mil tiradas más")
    user.wait_until(lambda: "1010 tiradas" in user.text)


def run_experiment(user):
    throw_for_prediction(user)
    with patch.object(experiment_screen, "READING_MILLISECONDS", 0):
        user.click("Ver la respuesta exacta")
    (onwards,) = user.buttons("Siguiente pregunta") + user.buttons("Terminar")
    user.wait_until(onwards.isEnabled)


def begin_expedition(database, name, seed=1, kind=Kind.GUERRERO, day=None):
    pupil = Players(database).find_or_add(name)
    fighter = duelist_of(database, pupil).fighter._replace(kind=kind)
    return Expedition.begin(database, pupil, fighter, day=day, seed=seed, luck=seed)


def play_expedition(expedition, until=lambda trail: False):
    """Plays perfectly, with the first prize and the best die, until it ends or `until` holds."""
    trail = expedition.trail
    while True:
        if fight := expedition.fight_to_judge:
            expedition.keep_mark(judge(fight))
        elif trail.phase is Phase.OVER or until(trail):
            return expedition
        elif trail.phase is Phase.PACKING:
            loads = {Load(die): best_play_for(trail.sides_with(Load(die))) for die in trail.dice}
            expedition.carry(max(loads, key=lambda load: loads[load].opening_chance()))
        elif trail.phase is Phase.PICKING:
            expedition.pick(trail.on_offer[0])
        else:
            position = trail.fights[-1].duel.position
            expedition.move(best_play_for(position.sides).best_choice(position))
