"""The screen to project while a group builds on one Máquinas stage against the clock.

It shows how many pupils have won, but not what their machines cost.
"""

from PySide6.QtWidgets import QProgressBar

from recreo.core.database import Database
from recreo.core.i18n import _, ngettext
from recreo.core.text import shortened, some_of, spanish_order
from recreo.maquinas.challenges.challenge import Challenge, close_challenge
from recreo.maquinas.challenges.judging import Judging, Standings
from recreo.maquinas.presentation.game.challenge_tile import describe_minutes, title_of
from recreo.maquinas.presentation.stage_poster import StagePoster
from recreo.maquinas.referee import Referee
from recreo.pupils.groups import read_groups
from recreo.teacher.presentation.challenges.parade import Parade
from recreo.teacher.presentation.merge_review import review_merge
from recreo.teacher.presentation.stick import ask_files_to_merge, save_handout
from recreo.ui import sound, theme
from recreo.ui.background import Channel, Task
from recreo.ui.big_text import BigText
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import confirm, confirm_loss, reporting
from recreo.ui.layouts import clear, column, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, label, set_role
from recreo.ui.window import Activity

_MOST_NAMES = 8


class Projector(Activity):
    def __init__(self, database: Database, challenge: Challenge, back: Action) -> None:
        super().__init__("")
        self._database, self._challenge, self._back = database, challenge, back
        referee = Referee()
        self.destroyed.connect(lambda: referee.close())
        self._judging = Judging(database, challenge, referee)
        self._standings = Standings(0)
        self._task: Task | None = None
        self._has_news = False
        self._count, self._caption = column(), label(role="heading", centered=True)
        self._names, self._checking = label(centered=True), label(role="small", centered=True)
        self._bar, self._problem = QProgressBar(), Notice()
        self._bar.setAccessibleName(_("Máquinas que ganan"))
        self._bar.setTextVisible(False)
        set_role(self._bar, "steps")
        self._parade = Button(_("Empezar el desfile"), self._start_parade, "primary")
        self.show_screen(self._screen())
        self._show(self._standings)
        self.after_next_paint(self._follow_the_class)

    def _screen(self) -> Screen:
        challenge = self._challenge
        screen = Screen(shortened(title_of(self._challenge), 32), self._back)
        where = _("Búscalo en Máquinas, en «Mi clase». Tienes {time} para construir.")
        advice = _("Este desafío está cerrado.") if challenge.is_closed else where
        tally = card(self._count, self._caption, self._bar, self._names, self._checking)
        body = column(
            label(advice.format(time=describe_minutes(challenge.seconds)), "lead", centered=True),
            self._problem,
            side_by_side(StagePoster(self._judging.stage), tally, spacing=20),
        )
        body.setStretch(2, 1)
        if not challenge.is_closed:
            screen.header.addWidget(Button(_("Cerrar el desafío"), self._close))
        screen.fill(
            body,
            Button(_("Repartir en una memoria…"), self._hand_out),
            Button(_("Unir archivos…"), self._merge),
            self._parade,
        )
        return screen

    def _follow_the_class(self) -> None:
        service = ClassService.of(self)
        service.received.connect(self._judge)
        service.tried.connect(self._show_connection)
        self._judge()

    def _show_connection(self) -> None:
        self._problem.say(ClassService.of(self).problem)

    def _judge(self) -> None:
        """Simulates newly submitted machines in the background, and shows how many have won.

        If a simulation is already under way, another starts when it ends.
        """
        self._has_news = self._task is not None
        if self._task is None:
            judging, show = self._judging, self._show

            def work(channel: Channel) -> None:
                for standings in judging.standings(channel.check):
                    channel.report(show, standings)

            self._task = Task(self, work, lambda _nothing: None, self._checking.setText)
            self._task.ended.connect(self._end_pass)

    def _end_pass(self) -> None:
        if self._task:
            self._task.discard()
        self._task = None
        if self._has_news:
            self._judge()

    def _show(self, standings: Standings) -> None:
        count = len(standings.winners)
        if count > len(self._standings.winners) and self._caption.isVisible():
            sound.play(sound.STARS[0])
        self._standings = standings
        tally = _("{count} de {total}").format(count=count, total=standings.pupil_count)
        clear(self._count)
        self._count.addWidget(BigText(tally, 0.2, theme.colors().accent))
        self._caption.setText(
            ngettext("tiene una máquina que gana", "tienen una máquina que gana", count)
        )
        self._bar.setRange(0, max(1, standings.pupil_count))
        self._bar.setValue(count)
        names = sorted((entry.author.marked_name for entry in standings.winners), key=spanish_order)
        self._names.setText(some_of(names, _MOST_NAMES) if names else "")
        remarks = standings.remarks or " "
        self._checking.setText(remarks if standings.is_complete else _("Probando las máquinas…"))
        self._parade.setEnabled(bool(standings.parade))

    def _start_parade(self) -> None:
        question = _("Aún se están probando máquinas. ¿Empezar el desfile sin ellas?")
        if self._standings.is_complete or confirm(self, question, _("Empezar el desfile")):
            self.cover_with(Parade(self._judging.stage, self._standings, self.uncover))

    def _hand_out(self) -> None:
        with self._database.reading() as connection:
            groups, id = read_groups(connection), self._challenge.group_id
        save_handout(self, self._database, groups[id].name if id in groups else "")

    def _merge(self) -> None:
        if review := review_merge(self, self._database, ask_files_to_merge(self), self._come_back):
            self.cover_with(review)
        self._judge()

    def _come_back(self) -> None:
        self.uncover()
        self._judge()  # She may have said who a doubtful name is.

    def _close(self) -> None:
        question = _(
            "¿Cerrar el desafío? Tus estudiantes dejarán de verlo. El desfile se conserva."
        )
        if confirm_loss(self, question, _("Cerrar el desafío")):
            with reporting(self):
                close_challenge(self._database, self._challenge)
                ClassService.of(self).sync_now()
                self._back()
