"""The screens of the quiz that asks for words by their meanings."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.ahorcado.meanings import MeaningGame
from recreo.ahorcado.presentation.word_art import picture_of, sticker_picture
from recreo.core.i18n import _, ngettext
from recreo.exercises.answers import LAST_WAYS, Way
from recreo.exercises.practice import Exercise
from recreo.exercises.presentation.asking_view import Aid
from recreo.exercises.presentation.exercise_screen import ExerciseScreen
from recreo.questions.judge import Verdict
from recreo.questions.letters import is_letter
from recreo.questions.question import QuestionKind
from recreo.ui import theme
from recreo.ui.art import Drawing, pen
from recreo.ui.stars import draw_star
from recreo.ui.tween import Tween
from recreo.ui.widgets import Button, label, picture_label, shortcut
from recreo.ui.window import Activity

_PAUSE_MILLISECONDS = 900
_CARD, _MOST_CARDS = 64, 10


class _Cards(Drawing):
    """The quiz's progress, as a row of cards with one for each word.

    A card turns face up once its word has been asked, and has a star if the word was recalled.
    """

    def __init__(self, game: MeaningGame) -> None:
        self._game, self._turned = game, len(game.results)
        self._first = self._turned // _MOST_CARDS * _MOST_CARDS
        self._count = min(len(game.words) - self._first, _MOST_CARDS)
        super().__init__(self._count * _CARD, _CARD)
        self._turn = Tween(self, 500)
        self.setMinimumSize(min(self._count * _CARD, 320), _CARD)
        self.setMaximumHeight(theme.scaled_if_room(_CARD + 8))
        self.refresh()

    def refresh(self) -> None:
        results = self._game.results
        text = _("Recordadas: {count} de {total}")
        self.setAccessibleName(
            text.format(count=sum(results.values()), total=len(self._game.words))
        )
        if len(results) > self._turned:
            self._turn.play()

    def draw(self, painter: QPainter) -> None:
        colors, asked = theme.colors(), list(self._game.results.items())[self._first :]
        themes = {word: source for source, word in self._game.words.values()}
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setFont(theme.title_font(28))
        for place in range(self._count):
            card = QRectF(-27, -27, 54, 54)
            turned = self._turn.progress if place == len(asked) - 1 else place < len(asked)
            painter.save()
            painter.translate((place + 0.5) * _CARD, _CARD / 2)
            painter.scale(max(0.05, abs(math.cos(turned * math.pi))), 1)
            word, is_recalled = asked[place] if turned > 0.5 else (None, False)
            painter.setPen(pen(colors.good if is_recalled else colors.outline, 2))
            painter.setBrush(QColor(colors.good_soft if is_recalled else colors.sunken))
            painter.drawRoundedRect(card, 10, 10)
            if word is None:
                painter.drawText(card, Qt.AlignmentFlag.AlignCenter, "?")
            else:
                picture = sticker_picture(themes[word], word, 56)
                painter.setOpacity(1 if is_recalled else 0.4)
                painter.drawPixmap(card.adjusted(5, 5, -5, -5), picture, QRectF(picture.rect()))
            if is_recalled:
                draw_star(painter, card.adjusted(0, 5, -5, 0).topRight(), 9, is_lit=True)
            painter.restore()


class MeaningActivity(Activity):
    """Runs a quiz in which the pupil reads a meaning and gives its word, one word at a time.

    It moves on by itself after a right answer. It emits `finished` after the last word, or when the
    player leaves.
    """

    def __init__(self, title: str, game: MeaningGame, leave_text: str) -> None:
        super().__init__("")
        self._title, self.game, self._leave_text = title, game, leave_text
        self._go_on()

    def _go_on(self) -> None:
        if (exercise := self.game.exercise) is None:
            self.leave()
            return
        cards = _Cards(self.game)
        options = Button(_("Ver opciones (F1): no da estrella"), self._offer_options, "face")
        options.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        shortcut(options, "F1", options.click)
        title = self._title if exercise.way not in LAST_WAYS else _("¿Qué palabra es?")
        screen = ExerciseScreen(
            title,
            self.game,
            exercise,
            self._go_on,
            self.leave,
            self._leave_text,
            cards,
            options,
            aid=self._aid_for(exercise),
        )
        options.setVisible(self.game.can_offer_options)

        def follow(verdict: Verdict) -> None:
            options.hide()
            cards.refresh()
            if verdict is Verdict.RIGHT and not exercise.question.explanation:
                screen.go_on_after(_PAUSE_MILLISECONDS)

        screen.judged.connect(follow)
        self.show_screen(screen)

    def _aid_for(self, exercise: Exercise) -> Aid | None:
        """Returns the word's picture and a blank for each letter, if the exercise is to type it.

        The number of letters tells the word apart from its synonyms.
        """
        if exercise.way is not Way.AS_WRITTEN or exercise.question.kind is not QuestionKind.WORD:
            return None
        source, word = exercise.items[0].theme, self.game.words_of(exercise.items[0])[0]
        blanks = label(role="stars", centered=True)
        parts = (" ".join("_" if is_letter(x) else x for x in part) for part in word.text.split())
        blanks.setText("     ".join(parts))
        count = sum(map(is_letter, word.text))
        blanks.setAccessibleName(
            ngettext("{count} letra", "{count} letras", count).format(count=count)
        )
        picture = picture_of(source, word, theme.scaled_if_room(110))
        return Aid(picture_label(picture) if picture else None, blanks)

    def _offer_options(self) -> None:
        self.game.offer_options()
        self._go_on()
