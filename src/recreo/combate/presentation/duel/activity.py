"""Leads a pupil through duels: choosing a rival or a classmate, fighting, and seeing the result."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from recreo.combate.duel.guessing import store_guess, was_guessed
from recreo.combate.duel.match import Duelist, Match, duelist_of
from recreo.combate.duel.results import PastDuel, RivalProgress, ladder_of, past_duels
from recreo.combate.duel.rivals import RIVALS, Rival
from recreo.combate.duel.texts import outcome_of, star_goals
from recreo.combate.fight import new_seed
from recreo.combate.lessons.record import answers_of
from recreo.combate.presentation.duel.dressing import FightersActivity
from recreo.combate.presentation.duel.habit import HabitScreen
from recreo.combate.presentation.duel.ladder import LadderScreen
from recreo.combate.presentation.duel.replay import ReplayScreen
from recreo.combate.presentation.duel.result import ResultScreen, news_since
from recreo.combate.presentation.duel.review import ReviewScreen
from recreo.combate.presentation.duel.screen import DuelScreen
from recreo.combate.presentation.duel.solving import Solving
from recreo.combate.presentation.past_games import PastGame, PastGamesScreen
from recreo.combate.standing import standing_of
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.presentation.player_screen import PlayerScreen
from recreo.ui.dialogs import ask, reporting, tell
from recreo.ui.layouts import column, widget_with
from recreo.ui.stars import Stars
from recreo.ui.widgets import Action, Button, label, set_role

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay


class DuelsActivity(FightersActivity):
    _unstored: DuelScreen | None = None

    def start(self, rival_number: int | None = None) -> None:
        """Shows the list of computer rivals, or starts a duel with rival `rival_number` (from 1).

        A pupil who has never duelled goes straight to the first rival, the only one unlocked.
        """
        if rival_number or not past_duels(self._database, self._pupil):
            self._challenge(RIVALS[(rival_number or 1) - 1])
        else:
            self._show_ladder()

    def _show_ladder(self) -> None:
        self.show_screen(
            LadderScreen(
                duelist_of(self._database, self._pupil).fighter,
                self._ladder(),
                challenge=self._challenge,
                dress=partial(self._dress, self._pupil, self._show_ladder, self._show_ladder),
                show_past=self._show_past,
                back=self.leave,
            )
        )

    def ask_for_classmate(self) -> None:
        def dress_both(classmate: Player) -> None:
            if classmate == self._pupil:
                tell(self, _("Para un duelo hacen falta dos personas distintas."))
                return
            play = partial(self._face, classmate)
            second = partial(self._dress, classmate, play, self.ask_for_classmate)
            self._dress(self._pupil, second, self.ask_for_classmate)

        question = _("¿Quién reta a {name}?").format(name=self._pupil.details.given_names)
        players = Players(self._database)
        self.show_screen(PlayerScreen(players, dress_both, self.leave, question, "", is_guest=True))

    def may_leave(self) -> bool:
        self._store()
        return True

    def _ladder(self) -> list[RivalProgress]:
        return ladder_of(past_duels(self._database, self._pupil))

    def _challenge(self, rival: Rival) -> None:
        self._play(
            Duelist(rival.fighter, rival=rival),
            partial(self._challenge, rival),
            self._show_ladder,
        )

    def _face(self, classmate: Player) -> None:
        self._play(
            duelist_of(self._database, classmate), partial(self._face, classmate), self.leave
        )

    def _play(self, opponent: Duelist, again: Action, back: Action) -> None:
        # A seed from the command line is used for one duel only, or a pupil would know the next
        # one's dice.
        seed, self._seed = new_seed() if self._seed is None else self._seed, None
        match = Match.plain(duelist_of(self._database, self._pupil), opponent, seed)

        def walk_out() -> None:
            if match.has_begun and match.winner is None:
                with screen.paused():
                    side = self._ask_who_gives_up(match)
                if side is None:
                    return
                match.walk_out(side)
            self._store()
            back()

        screen = self._unstored = DuelScreen(
            match, partial(self._review, match, again, back), walk_out
        )
        self.show_screen(screen)

    def _ask_who_gives_up(self, match: Match) -> int | None:
        answers: dict[int | None, str] = {
            side: _("Se rinde {name}").format(name=duelist.name)
            for side, duelist in enumerate(match.duelists)
            if duelist.pupil
        }
        question = _("Quien sale ahora pierde el duelo.")
        return ask(self, question, answers | {None: _("Cancelar")}, default=-1)

    def _store(self) -> None:
        screen, self._unstored = self._unstored, None
        if screen and screen.match.has_begun:
            screen.match.walk_out()
            with reporting(self):
                screen.match.store(self._database, screen.solving.best_play)

    def _review(self, match: Match, again: Action, back: Action, best_play: "BestPlay") -> None:
        before = standing_of(self._database, self._pupil)
        self._store()
        earned: list[QWidget] = []
        actions = [Button(_("Revancha"), again)]
        if rival := match.duelists[1].rival:
            progress, *higher = self._ladder()[RIVALS.index(rival) :]
            after, stars = standing_of(self._database, self._pupil), Stars(progress.stars, 56)
            if match.winner == 0 or after.stars > before.stars:
                stars.award()
            heading = _("Tus estrellas contra {name}").format(name=match.duelists[1].name)
            earned = [
                label(heading, "heading", centered=True),
                stars,
                label(star_goals(progress)),
                self._habit_question(rival),
                *news_since(before, after),
            ]
            if higher and higher[0].is_open:
                onwards = partial(self._challenge, higher[0].rival)
                actions.insert(match.winner == 0, Button(_("Siguiente rival"), onwards))
        set_role(actions[-1], "primary")
        self.show_screen(ResultScreen(match, best_play, earned=earned, actions=actions, back=back))

    def _habit_question(self, rival: Rival) -> QWidget:
        """Returns a button that lets the pupil guess which strategy a computer rival follows.

        If they have already guessed it right, it returns a label that describes the strategy.
        """
        told = label("★ " + _("Descubriste su manía. {habit}").format(habit=_(rival.secret)))
        if was_guessed(rival, answers_of(self._database, self._pupil.ids)):
            return told

        def guess(option: int) -> bool:
            is_right = store_guess(self._database, self._pupil, rival, option)
            button.hide()
            told.setVisible(is_right)
            return is_right

        button = Button(
            _("Tiene una manía. ¿La descubres?"),
            lambda: self.cover_with(HabitScreen(rival, guess, self.uncover)),
        )
        both = widget_with(column(button, told))
        told.hide()
        return both

    def _show_past(self) -> None:
        games = [
            PastGame(
                duel.played_at,
                (duel.rivals_name, outcome_of(duel), duel.cost),
                partial(self._look_back, duel),
            )
            for duel in past_duels(self._database, self._pupil)
        ]
        self.show_screen(
            PastGamesScreen(
                _("Mis duelos"),
                [_("Rival"), _("Resultado"), _("Costo de tus decisiones")],
                games,
                open_text=_("Ver de nuevo"),
                back=self._show_ladder,
                when_empty=_("Aquí aparecerán tus duelos."),
            )
        )

    def _look_back(self, past: PastDuel) -> None:
        match = Match.of_past(past, self._pupil)

        def review(best_play: "BestPlay") -> None:
            self.show_screen(ReviewScreen(match, best_play, self._show_past))

        if match.winner is None:
            self.cover_with(ReplayScreen(match, self.uncover))
        else:
            Solving(self.current, match.duel.start.sides).when_done(review)
