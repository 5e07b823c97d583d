"""The launcher's first screen, with a card for each game."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.core.i18n import _, ngettext
from recreo.core.standing import Standing
from recreo.core.text import shortened
from recreo.games import GAMES, GameEntry
from recreo.launcher.pupil_bar import PupilBar
from recreo.ui import theme
from recreo.ui.art import Illustration
from recreo.ui.layouts import STRETCH, clear, column, grid
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, label


class GameCard(Button):
    def __init__(self, game: GameEntry, chosen: Action) -> None:
        super().__init__("", chosen, "card")
        self.setAccessibleName(_(game.name))
        self.setAccessibleDescription(_(game.description))
        self._stars = label(role="stars", centered=True)
        self._words = label(_(game.description), "muted", centered=True)
        self._words.setMinimumHeight(theme.scaled(44))
        self._content = column(
            Illustration(game.picture),
            label(_(game.name), "title", centered=True),
            self._words,
            self._stars,
            spacing=2,
            margin=14,
        )
        self.setLayout(self._content)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(theme.scaled(470))

    def show_standing(self, standing: Standing) -> None:
        self._stars.setText(f"★ {standing.stars}")
        if standing.left_off:
            self._words.setText(shortened(standing.left_off, 48))
        stars = ngettext("{count} estrella", "{count} estrellas", standing.stars)
        self.setAccessibleDescription(f"{self._words.text()} {stars.format(count=standing.stars)}")

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.scaled(200), 100 + theme.scaled(160))


class LauncherScreen(Screen):
    title_role = "hero"

    def __init__(
        self,
        play: Callable[[GameEntry], object],
        show_teacher_area: Action | None,
        show_class: Action,
        show_settings: Action,
        pupil_bar: PupilBar,
    ) -> None:
        super().__init__("Recreo")
        self._sign_in: Action | None = None
        self._sign_in_button = Button(
            _("Entrar con mis dibujos"), lambda: self._sign_in and self._sign_in()
        )
        self._sign_in_button.hide()
        self.header.addWidget(self._sign_in_button)
        self.header.addWidget(Button(_("Mi clase"), show_class))
        if show_teacher_area:
            self.header.addWidget(Button(_("Docentes"), show_teacher_area))
        self.header.addWidget(Button(_("Ajustes"), show_settings))
        self.cards = {game: GameCard(game, partial(play, game)) for game in GAMES.values()}
        columns = len(GAMES) if theme.settings().text_size == 100 else 2
        cards = grid(self.cards.values(), columns, spacing=18)
        self.pupil_bar = pupil_bar
        self._news, self._work = column(), column()
        self._waiting, self._problem = Notice(), label(role="small", centered=True)
        self._problem.hide()
        self._limit = Notice()
        above = (pupil_bar, self._work, self._limit, self._waiting, self._news)
        body = column(*above, STRETCH, cards, STRETCH, self._problem, spacing=8)
        body.setStretchFactor(cards, 12)
        self.fill(body)
        self.setFocusProxy(next(iter(self.cards.values())))

    def show_standings(self, standings: Mapping[GameEntry, Standing], sweets: int) -> None:
        for game, standing in standings.items():
            self.cards[game].show_standing(standing)
        medals = sum(len(standing.won) for standing in standings.values())
        self.pupil_bar.show_earnings(medals, sweets)

    def show_work(self, work: QWidget | None) -> None:
        clear(self._work)
        if work:
            self._work.addWidget(work)

    def limit_to_work(self, is_limited: bool) -> None:
        for card in self.cards.values():
            card.setVisible(not is_limited)
        self._limit.say(
            _("Ahora toca el trabajo de clase. Los juegos vuelven después.") * is_limited, "note"
        )

    def offer_sign_in(self, sign_in: Action | None) -> None:
        self._sign_in = sign_in
        self._sign_in_button.setVisible(sign_in is not None)

    def show_what_waits(self, text: str, *, has_results: bool) -> None:
        """Shows `text`, which says how the sending of results to the teacher is going.

        It is prominent if results wait to be sent, and otherwise in small print. A server is off
        for most of the day, so failing to reach it is no cause for alarm by itself.
        """
        self._waiting.say(text if has_results else "", "note")
        self._problem.setText(text)
        self._problem.setVisible(bool(text) and not has_results)

    def show_news(self, news: QWidget) -> None:
        self._news.addWidget(news)
