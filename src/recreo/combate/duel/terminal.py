"""Plays the dice duel in a terminal."""

from collections.abc import Sequence
from contextlib import suppress

from recreo.combate.character import Character
from recreo.combate.duel import texts
from recreo.combate.duel.analysis import analyse
from recreo.combate.duel.best_play import BestPlay, best_play_for
from recreo.combate.duel.fighters import standard_fighter
from recreo.combate.duel.guessing import options_for, store_guess, was_guessed
from recreo.combate.duel.match import Duelist, Match
from recreo.combate.duel.rivals import RIVALS, Rival
from recreo.combate.duel.rules import MOST_DICE, ROLL, STRIKE, Kind
from recreo.combate.lessons.record import answers_of
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.terminal import ask, ask_choice, say
from recreo.core.text import fold
from recreo.pupils.identity import Player
from recreo.pupils.player_prompt import ask_player
from recreo.pupils.players import Players


class WalkedOut(Exception):
    """The pupil asked to leave the duel."""


def play(roster: Sequence[Character], rival_number: int | None, seed: int) -> None:
    database = Database()
    with suppress(EOFError):
        first = _ask_duelist(database, roster)
        match = Match.plain(first, _ask_opponent(database, roster, rival_number), seed)
        best_play = best_play_for(match.duel.start.sides)
        try:
            while match.winner is None:
                take_move(match, best_play)
        except (WalkedOut, EOFError, KeyboardInterrupt):
            match.walk_out()
        match.store(database, best_play)
        tell_result(match, best_play)
        say(_("Semilla: {seed}").format(seed=match.duel.seed), "dim")
        if (
            (rival := match.duelists[1].rival)
            and first.pupil
            and match.duel.position.winner is not None
        ):
            _ask_habit(database, first.pupil, rival)


def _ask_duelist(database: Database, roster: Sequence[Character]) -> Duelist:
    pupil = ask_player(Players(database))
    names = [f"{character.nombre} ({character.class_name})" for character in roster]
    chosen = roster[ask_choice(_("Elige tu personaje:"), names, 0)]
    fighter = standard_fighter(chosen.nombre, Kind(chosen.clase))
    say(texts.rule_of(fighter.kind), "cyan")
    return Duelist(fighter, pupil)


def _ask_opponent(database: Database, roster: Sequence[Character], number: int | None) -> Duelist:
    if number is None:
        names = [*(rival.fighter.name for rival in RIVALS), _("Otra persona")]
        number = ask_choice(_("Elige tu rival:"), names, 0) + 1
    if number > len(RIVALS):
        return _ask_duelist(database, roster)
    rival = RIVALS[number - 1]
    say(f"{rival.fighter.name}: «{_(rival.motto)}»")
    return Duelist(rival.fighter, rival=rival)


def take_move(match: Match, best_play: BestPlay) -> None:
    """Plays the duel's next move, asking the pupil or letting the rival choose, and prints it."""
    duelist, position = match.to_move, match.duel.position
    if not position.has_rolled:
        lives = (
            f"{duelist.name} ♥ {life}"
            for duelist, life in zip(match.duelists, position.lives, strict=True)
        )
        say("\n" + "   ".join(lives), "bold")
    if duelist.rival:
        choice = duelist.rival.choose(match.duel, best_play)
    else:
        choice = _ask_choice(match, best_play)
    move = match.play(choice)
    say(texts.told(move, duelist.name), "red" if move.failed else "green" if move.damage else "")


def _ask_choice(match: Match, best_play: BestPlay) -> int:
    position, duelist = match.duel.position, match.to_move
    if position.kind is Kind.HECHICERO:
        question = _("{name}, ¿cuántos dados, de 1 a {most}? («?» consejo, «!» rendirse):")
        answers = {str(dice): dice for dice in position.choices}
    else:
        question = _("{name}, ¿«t» tirar o «g» golpear? («?» consejo, «!» rendirse):")
        answers = dict.fromkeys(("", "t", "r", "tirar"), ROLL)
        answers |= dict.fromkeys(("g", "s", "golpear"), STRIKE)
    while len(position.choices) > 1:
        typed = fold(ask(question.format(name=duelist.name, most=MOST_DICE)))
        if typed in answers:
            return answers[typed]
        if typed == "!":
            raise WalkedOut
        if typed == "?":
            match.note_advice()
            say(texts.advice(position, best_play.options(position)), "cyan")
    return position.choices[0]


def tell_result(match: Match, best_play: BestPlay) -> None:
    say("\n" + _("¡Gana {name}!").format(name=match.duelists[match.winner or 0].name), "bold")
    for side, duelist in enumerate(match.duelists):
        if duelist.pupil and match.duel.position.winner is not None:
            analysis = analyse(match.duel, side, best_play)
            say(f"\n{duelist.name}: {texts.verdict(analysis)}", "bold")
            say(_("Tu probabilidad de ganar, de 0 a 100:"))
            for name, points in texts.figures(analysis):
                say(f"  {name:<16} {points:>10}")
            say(texts.second_look(analysis.worst), "cyan")


def _ask_habit(database: Database, pupil: Player, rival: Rival) -> None:
    if not was_guessed(rival, answers_of(database, pupil.ids)):
        options = [*map(_, options_for(rival)), _("Todavía no lo sé.")]
        skip = len(options) - 1
        if (option := ask_choice(_("¿Cuál es su manía?"), options, skip)) != skip:
            say(texts.guess_verdict(is_right=store_guess(database, pupil, rival, option)))
