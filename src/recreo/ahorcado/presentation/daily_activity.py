"""The screens of the word of the day: the invitation to play, the game, and a result to share."""

from collections.abc import Sequence
from datetime import timedelta

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter
from PySide6.QtWidgets import QWidget

from recreo.ahorcado import events
from recreo.ahorcado.daily_word import DailyWord, result_to_share, score_of
from recreo.ahorcado.game import Game
from recreo.ahorcado.presentation.letters_screen import LettersScreen
from recreo.ahorcado.presentation.word_screen import Setting, WordScreen
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.session import Session
from recreo.core.clock import today
from recreo.core.i18n import _, format_day
from recreo.questions.letters import is_letter
from recreo.ui import theme
from recreo.ui.art import Drawing, pen
from recreo.ui.dialogs import ReportingOnce
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.screen import Screen
from recreo.ui.stars import draw_star
from recreo.ui.widgets import Action, Button, card, label
from recreo.ui.window import Activity

_DAYS_SHOWN = 7
_SQUARE, _IN_A_ROW = 60, 11


class DailyActivity(Activity):
    def __init__(self, game: Game, setting: Setting) -> None:
        super().__init__("")
        self._game, self._setting, self._saving = game, setting, ReportingOnce()
        self._daily = game.daily_word(today())
        self._session = Session(game.themes)
        self._session.subscribe(self._follow)
        self._show_day()

    def _show_day(self) -> None:
        days = (self._daily.day - timedelta(ago) for ago in range(_DAYS_SHOWN - 1, 0, -1))
        week = [*map(self._game.daily_word, days), self._daily]
        self.show_screen(_DayScreen(week, lambda: self._daily.start(self._session), self.leave))

    def _follow(self, event: events.Event) -> None:
        if isinstance(self.current, WordScreen):
            self.current.draw_event(event)
        with self._saving(self):
            self._daily.save(event)
        if isinstance(event, events.WordStarted):
            setting = self._setting.paying(self._game.pays_for(event.puzzle))
            self.show_screen(LettersScreen(self._session, event, setting))
        elif isinstance(event, events.RoundEnded):
            self._show_day()


class _DayScreen(Screen):
    def __init__(self, week: Sequence[DailyWord], play: Action, back: Action) -> None:
        super().__init__(_("Palabra del día"), back)
        daily = week[-1]
        puzzle, letters = daily.puzzle, sum(map(is_letter, daily.puzzle.word.text))
        if puzzle.over:
            headline = _("¡La sacaste!") if puzzle.won else _("Hoy no salió")
            about = f"{score_of(puzzle)}\n{_('Compara tus cuadros: no delatan la palabra.')}"
            self._action = Button(_("Copiar mi resultado"), lambda: self._copy(daily))
            actions = [self._action, Button(_("Listo"), back, "primary")]
        else:
            headline = _("{theme}: {count} letras").format(theme=puzzle.theme.name, count=letters)
            about = _("Es la misma para toda la clase, y se juega una sola vez.")
            actions = [
                Button(
                    _("Seguir") if puzzle.moves or puzzle.hint_used else _("Jugar"), play, "primary"
                )
            ]
        main = card(
            label(format_day(daily.day, "full"), "section", centered=True),
            label(headline, "hero", centered=True),
            _Squares(puzzle, 0 if puzzle.over else letters),
            label(about, "lead", centered=True),
            spacing=4,
        )
        body = column(main, grid(map(_day_card, week), 7 if theme.has_room() else 3, spacing=6))
        body.setStretch(0, 1)
        self.fill(body, *actions, width=960, height=600)

    def _copy(self, daily: DailyWord) -> None:
        QGuiApplication.clipboard().setText(result_to_share(daily))
        self._action.setText(_("✓ Copiado"))


class _Squares(Drawing):
    """A row of squares that shows which of the puzzle's moves were right and which were wrong.

    If `blanks` is not 0, it shows that many question marks instead, one for each letter of a word
    that is still to be played.
    """

    def __init__(self, puzzle: Puzzle, blanks: int) -> None:
        self._moves: Sequence[bool | None] = [None] * blanks or puzzle.moves
        self._ends_in_a_star = puzzle.was_risked_right
        rows = -(-len(self._moves) // _IN_A_ROW)
        self._columns = -(-len(self._moves) // rows)
        super().__init__(_IN_A_ROW * _SQUARE, rows * _SQUARE)
        names = {True: _("acierto"), False: _("fallo"), None: _("letra oculta")}
        self.setAccessibleName(_("Cuadros"))
        self.setAccessibleDescription(", ".join(names[move] for move in self._moves))

    def draw(self, painter: QPainter) -> None:
        left = (_IN_A_ROW - self._columns) * _SQUARE / 2
        painter.setFont(theme.title_font(30))
        for number, move in enumerate(self._moves):
            down, across = divmod(number, self._columns)
            box = QRectF(left + across * _SQUARE + 4, down * _SQUARE + 4, _SQUARE - 8, _SQUARE - 8)
            fill = {True: "#2E9E5B", False: "#6B6577", None: theme.colors().sunken}[move]
            painter.setPen(pen(theme.colors().outline if move is None else fill, 2))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(box, 9, 9)
            if move is None:
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "?")
            elif self._ends_in_a_star and number == len(self._moves) - 1:
                draw_star(painter, box.center(), 20, is_lit=True)
            else:
                sign = glyph("check-bold" if move else "close-thick", "#FFFFFF", 64)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawPixmap(box.adjusted(8, 8, -8, -8), sign, QRectF(sign.rect()))


def _day_card(daily: DailyWord) -> QWidget:
    """Returns a small card with one day's date and result, for the strip of the last week.

    A day that was not played shows only a dot, since nothing depends on playing every day.
    """
    puzzle = daily.puzzle
    result = "·" if not puzzle.over else f"✓ {puzzle.used_attempts}" if puzzle.won else "✗"
    day = label(format_day(daily.day, "EEE d"), "small", centered=True)
    shown = card(STRETCH, day, label(result, "name", centered=True), STRETCH, spacing=0, margin=4)
    shown.setToolTip(score_of(puzzle) if puzzle.over else "")
    return shown
