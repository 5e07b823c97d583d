"""Plays an expedition, a run of five dice duels with prizes between them, in a terminal."""

from contextlib import suppress
from random import Random

from recreo.combate.duel.best_play import best_play_for
from recreo.combate.duel.match import duelist_of
from recreo.combate.duel.rules import Kind
from recreo.combate.duel.terminal import WalkedOut, take_move, tell_result
from recreo.combate.duel.texts import class_name, faces_of, rule_of
from recreo.combate.expedition import texts
from recreo.combate.expedition.judging import judge
from recreo.combate.expedition.pairing import Load
from recreo.combate.expedition.question import draw_question
from recreo.combate.expedition.record import of_the_day, past_expeditions, unfinished
from recreo.combate.expedition.session import Expedition
from recreo.combate.expedition.trail import Phase
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.terminal import ask_choice, say
from recreo.exercises.terminal import answer_with_media
from recreo.pupils.player_prompt import ask_player
from recreo.pupils.players import Players


def play(seed: int | None, *, is_daily: bool) -> None:
    """Plays an expedition, a run of five dice duels with prizes between them, in the terminal.

    It resumes the pupil's unfinished expedition, unless a `seed` asks for a new one.
    """
    database = Database()
    with suppress(EOFError):
        expedition = _open(database, seed, is_daily=is_daily)
        try:
            _play_on(database, expedition)
        except (WalkedOut, EOFError, KeyboardInterrupt):
            say("\n" + _("Tu expedición está guardada. Puedes seguir después."))


def _open(database: Database, seed: int | None, *, is_daily: bool) -> Expedition:
    pupil = ask_player(Players(database))
    past = past_expeditions(database, pupil)
    begun = of_the_day(past, today()) if is_daily else unfinished(past)
    if begun and (is_daily or seed is None):
        return Expedition.open(database, pupil, begun.id)
    fighter, kinds = duelist_of(database, pupil).fighter, list(Kind)
    names = [class_name(kind) for kind in kinds]
    kind = kinds[ask_choice(_("Elige tu clase:"), names, kinds.index(fighter.kind))]
    say(rule_of(kind, is_plain=False), "cyan")
    day = today() if is_daily else None
    fighter = fighter._replace(kind=kind)
    return Expedition.begin(database, pupil, fighter, day=day, seed=seed, luck=seed)


def _play_on(database: Database, expedition: Expedition) -> None:
    trail = expedition.trail
    while True:
        if fight := expedition.fight_to_judge:
            expedition.keep_mark(judgement := judge(fight))
            tell_result(expedition.match_of(fight), judgement.best_play)
            say(texts.pick_verdict(judgement), "cyan")
        elif trail.phase is Phase.PACKING:
            _pack(expedition)
        elif trail.phase is Phase.FIGHTING:
            fight = trail.fights[-1]
            take_move(expedition.match_of(fight), best_play_for(fight.duel.start.sides))
        elif trail.phase is Phase.PICKING:
            _pick(database, expedition)
        else:
            break
    summary = expedition.summary
    say(
        f"\n{texts.ending(summary)}\n{texts.title_of(summary)}: {texts.result_line(summary)}",
        "bold",
    )
    say(texts.score_explained(summary))


def _show_map(expedition: Expedition) -> None:
    trail = expedition.trail
    say("\n" + texts.hearts(trail.hearts), "red")
    for stop, foe in enumerate(trail.route.foes[trail.stop :], trail.stop):
        is_next = stop == trail.stop
        say(f"{'→' if is_next else ' '} {foe.name}: {_(foe.rule)}", "bold" if is_next else "")


def _pack(expedition: Expedition) -> None:
    trail = expedition.trail
    _show_map(expedition)
    rival = trail.sides_with(Load(trail.dice[0]))[1]
    say(f"{class_name(rival.kind)} ♥ {rival.life} · {faces_of(rival.faces)}")
    dice = list(map(texts.described, trail.dice))
    die, charm = trail.dice[ask_choice(_("¿Qué dado llevas?"), dice, 0)], None
    if trail.charms:
        charms = list(map(texts.described, trail.charms))
        charm = trail.charms[ask_choice(_("¿Qué amuleto llevas?"), charms, 0)]
    expedition.carry(load := Load(die, charm))
    say(_("Tu dado: {faces}").format(faces=faces_of(trail.sides_with(load)[0].faces)), "cyan")


def _pick(database: Database, expedition: Expedition) -> None:
    trail = expedition.trail
    practice = None if trail.answer else draw_question(database, expedition.pupil, Random())
    if practice and (exercise := practice.exercise):
        given = answer_with_media(database, exercise.asking, _("Pregunta"))
        expedition.answer(is_right=(is_right := practice.passes(practice.answer(given))))
        say(texts.answer_verdict(is_right=is_right))
    _show_map(expedition)
    offered = list(map(texts.described, trail.on_offer))
    expedition.pick(trail.on_offer[ask_choice(_("Elige tu premio:"), offered, 0)])
