"""Leads a pupil through the screens of an expedition, a run of five dice duels.

For each duel they choose a die and a charm, fight, and pick a prize if they won.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, TypeVar

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.match import duelist_of
from recreo.combate.expedition import texts
from recreo.combate.expedition.question import draw_question
from recreo.combate.expedition.record import (
    PastExpedition,
    of_the_day,
    past_expeditions,
    unfinished,
)
from recreo.combate.expedition.session import Expedition
from recreo.combate.expedition.trail import Fight, Phase
from recreo.combate.presentation.duel.dressing import FightersActivity
from recreo.combate.presentation.duel.replay import ReplayScreen
from recreo.combate.presentation.duel.result import ResultScreen, news_since
from recreo.combate.presentation.duel.screen import DuelScreen
from recreo.combate.presentation.expedition.camp import CampScreen
from recreo.combate.presentation.expedition.outcome import SummaryScreen, fight_summary
from recreo.combate.presentation.expedition.packing import PackingScreen
from recreo.combate.presentation.expedition.prizes import PrizesScreen, QuestionScreen
from recreo.combate.presentation.past_games import PastGame, PastGamesScreen
from recreo.combate.standing import standing_of
from recreo.core.clock import today
from recreo.core.i18n import _
from recreo.exercises.practice import Exercise, Practice
from recreo.ui import sound
from recreo.ui.background import Channel, Task
from recreo.ui.confetti import throw_confetti
from recreo.ui.dialogs import reporting, tell
from recreo.ui.widgets import Button, label

if TYPE_CHECKING:
    from recreo.combate.expedition.judging import Judgement

T = TypeVar("T")


class ExpeditionActivity(FightersActivity):
    def show_camp(self) -> None:
        past = self._past()
        begun = unfinished(past)
        self.show_screen(
            CampScreen(
                self._fighter(),
                past,
                go_on=partial(self._open, begun) if begun else self._begin,
                begin=self._begin,
                daily=self.open_daily,
                dress=partial(self._dress, self._pupil, self.show_camp, self.show_camp),
                show_past=self._show_past,
                back=self.leave,
            )
        )

    def open_daily(self) -> None:
        if begun := of_the_day(self._past(), today()):
            self._open(begun)
            return
        with reporting(self):
            self._go_on(Expedition.begin(self._database, self._pupil, self._fighter(), day=today()))

    def _past(self) -> list[PastExpedition]:
        return past_expeditions(self._database, self._pupil)

    def _show_past(self) -> None:
        games = [
            PastGame(
                past.started_at,
                (texts.title_of(past), texts.result_line(past)),
                partial(self._open, past),
            )
            for past in self._past()
        ]
        self.show_screen(
            PastGamesScreen(
                _("Mis expediciones"),
                [_("Expedición"), _("Resultado")],
                games,
                open_text=_("Abrir"),
                back=self.show_camp,
            )
        )

    def _fighter(self) -> Fighter:
        return duelist_of(self._database, self._pupil).fighter

    def _begin(self) -> None:
        # A seed from the command line is used for one expedition only, or a pupil would know the
        # next one's dice.
        seed, self._seed = self._seed, None
        with reporting(self):
            fighter = self._fighter()
            self._go_on(
                Expedition.begin(self._database, self._pupil, fighter, seed=seed, luck=seed)
            )

    def _open(self, past: PastExpedition) -> None:
        with reporting(self):
            self._go_on(Expedition.open(self._database, self._pupil, past.id))

    def _go_on(self, expedition: Expedition) -> None:
        phase = expedition.trail.phase
        if fight := expedition.fight_to_judge:
            done = partial(self._show_result, expedition)
            Task(self.current or self, partial(_judge, fight), done, partial(tell, self))
        elif phase is Phase.PACKING:
            carry = partial(self._choose, expedition, expedition.carry)
            self.show_screen(PackingScreen(expedition, carry, self.show_camp))
        elif phase is Phase.FIGHTING:
            self._fight(expedition, expedition.trail.fights[-1])
        elif phase is Phase.PICKING:
            self._offer_prizes(expedition)
        else:
            self._sum_up(expedition)

    def _choose(self, expedition: Expedition, take: Callable[[T], object], choice: T) -> None:
        with reporting(self):
            take(choice)
            self._go_on(expedition)

    def _fight(self, expedition: Expedition, fight: Fight) -> None:
        screen = DuelScreen(
            expedition.match_of(fight), lambda _best_play: self._go_on(expedition), self.show_camp
        )
        self.show_screen(screen)

        def weigh_loads(_best_play: object) -> None:
            Task(screen, partial(_weigh_loads, fight), lambda _nothing: None, partial(tell, self))

        screen.solving.when_done(weigh_loads)

    def _show_result(self, expedition: Expedition, judgement: "Judgement") -> None:
        if judgement.fight is not expedition.fight_to_judge:
            return
        with reporting(self):
            before = standing_of(self._database, self._pupil)
            expedition.keep_mark(judgement)
            news = news_since(before, standing_of(self._database, self._pupil))
            if not judgement.fight.won:
                hearts = texts.hearts(expedition.trail.hearts)
                news.append(
                    label(_("Pierdes un corazón: {hearts}").format(hearts=hearts), "section")
                )
            is_lost = not judgement.fight.won and expedition.trail.hearts
            onwards = _("Intentar otra vez") if is_lost else _("Seguir")
            screen = ResultScreen(
                expedition.match_of(judgement.fight),
                judgement.best_play,
                earned=[*fight_summary(judgement), *news],
                actions=[Button(onwards, partial(self._after_result, expedition), "primary")],
                back=self.show_camp,
            )
            self.show_screen(screen)

    def _after_result(self, expedition: Expedition) -> None:
        self._go_on(expedition)
        if expedition.trail.is_won:
            sound.play(sound.FANFARE)
            throw_confetti(self.current)

    def _offer_prizes(self, expedition: Expedition) -> None:
        has_answered, ask = expedition.trail.answer, None
        practice = None if has_answered else draw_question(self._database, self._pupil, Random())
        if practice and practice.exercise:
            ask = partial(self._ask, expedition, practice, practice.exercise)
        pick = partial(self._choose, expedition, expedition.pick)
        self.show_screen(PrizesScreen(expedition, pick=pick, ask_question=ask, back=self.show_camp))

    def _ask(self, expedition: Expedition, practice: Practice, exercise: Exercise) -> None:
        def answer(given: str) -> bool:
            is_right = practice.passes(practice.answer(given))
            expedition.answer(is_right=is_right)
            return is_right

        self.show_screen(QuestionScreen(exercise, answer, partial(self._go_on, expedition)))

    def _sum_up(self, expedition: Expedition) -> None:
        def replay(fight: Fight) -> None:
            self.cover_with(ReplayScreen(expedition.match_of(fight), self.uncover))

        def same_map() -> None:
            with reporting(self):
                self._go_on(expedition.again(self._fighter()))

        self.show_screen(
            SummaryScreen(expedition, replay=replay, same_map=same_map, back=self.show_camp)
        )


def _judge(fight: Fight, _channel: Channel) -> "Judgement":
    from recreo.combate.expedition.judging import judge

    return judge(fight)


def _weigh_loads(fight: Fight, _channel: Channel) -> None:
    """Caches the pupil's chance of winning a duel with each choice of equipment that they had.

    It runs while the fight is played, so that the result screen appears without a wait.
    """
    from recreo.combate.expedition.judging import chances_of_loads

    chances_of_loads(fight)
