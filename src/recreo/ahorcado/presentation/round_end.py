"""The screen that ends a round, with its statistics and the stickers, stars and sweets earned."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from recreo.ahorcado import texts
from recreo.ahorcado.presentation.stickers import Look, Slot, StickerPage
from recreo.ahorcado.rewards import Rewards
from recreo.ahorcado.statistics import RoundStatistics
from recreo.core.avatar import Avatar
from recreo.core.i18n import _, ngettext
from recreo.pupils.presentation.mirror import Mirror
from recreo.questions.vocabulary import Theme, Word
from recreo.ui import sound
from recreo.ui.confetti import throw_confetti
from recreo.ui.layouts import STRETCH, column, grid, row
from recreo.ui.medals import announcement
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.sweets import sweets_line, sweets_text
from recreo.ui.widgets import Action, Button, card, label, shortcut


class RoundResult(NamedTuple):
    """The data for the screen after a round of words: which were guessed, and the best streak."""

    title: str
    words: Sequence[tuple[Theme, Word, bool]]  # Each word, with whether it was guessed.
    recalled: Mapping[Word, bool]  # For each word asked by its meaning, whether it was recalled.
    longest_streak: int = 0
    is_round: bool = True  # False for Repaso, which has no letters to guess.

    @property
    def statistics(self) -> RoundStatistics:
        guessed = sum(is_guessed for _theme, _word, is_guessed in self.words)
        return RoundStatistics(guessed, len(self.words) - guessed)


class RoundEndScreen(Screen):
    title_role = "heading"

    def __init__(
        self,
        result: RoundResult,
        rewards: Rewards,
        avatar: Avatar,
        *,
        again: Action,
        finish: Action,
    ) -> None:
        super().__init__(result.title)
        statistics = result.statistics
        went_well = statistics.guessed >= statistics.missed
        slots = [_slot(*played, result.recalled.get(played[1]), rewards) for played in result.words]
        words = StickerPage(_("Palabras de la ronda"), slots)
        words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        words.setSelectionMode(StickerPage.SelectionMode.NoSelection)
        figures = grid(
            (_figure(*figure) for figure in texts.round_figures(statistics)), 2, spacing=8
        )
        cheer = texts.cheer(statistics)
        if not result.is_round:
            cheer = _("Recordadas: {count} de {total}").format(
                count=statistics.guessed, total=len(slots)
            )
        results = column(label(cheer, "hero"), words, *[figures] * result.is_round, spacing=8)
        results.setStretch(1, 1)
        if medals := rewards.medals:
            results.addWidget(announcement(medals))
        mirror = Mirror(avatar)
        body = row(_prizes(mirror, result, rewards), results, spacing=18)
        body.setStretch(0, 1)
        body.setStretch(1, 3)
        if result.is_round:
            question = label(_("¿Quieres jugar otra ronda?"), "heading", wrap=False)
            answers = (
                Button(_("No, terminar"), finish),
                Button(_("Sí, otra ronda"), again, "primary"),
            )
            self.fill(body, question, *answers, width=1100)
        else:
            self.fill(body, Button(_("Listo"), again, "primary"), width=1100)
        shortcut(self, "Esc", finish if result.is_round else again)
        if went_well:
            mirror.change_to(avatar)
            throw_confetti(self)
            sound.play(sound.WIN if statistics.missed else sound.FANFARE)


def _slot(
    theme: Theme, word: Word, is_guessed: bool, is_recalled: bool | None, rewards: Rewards
) -> Slot:
    look = Look.GOLD if rewards.is_gold(theme, word) else Look.GUESSED
    if is_recalled and rewards.is_recalled(theme, word):
        remark = _("★ Recordada")
    elif is_recalled is not None or not is_guessed:
        remark = _("Repásala otro día")
    else:
        remark = _("¡Nueva!") if rewards.is_new(theme, word) else ""
    return Slot(theme, word, look if is_guessed else Look.MISSED, remark)


def _prizes(mirror: Mirror, result: RoundResult, rewards: Rewards) -> QWidget:
    """Returns a card with the pupil's character and the round's stars, sweets and best streak."""
    items: list[QWidget] = [mirror]
    if step := rewards.step:
        stars = Stars(step.stars, 48)
        stars.award()
        name = _("Paso {number}").format(number=step.number)
        items += [stars, label(name, "name", centered=True)]
        if step.stars < 3:
            goal = _(
                "Para tres estrellas, recuérdalas todas. Las falladas cuentan otro día, en Repaso."
            )
            items.append(label(goal, "small", centered=True))
    if rewards.stars > 0:
        text = ngettext("¡Ganaste {count} estrella!", "¡Ganaste {count} estrellas!", rewards.stars)
        items.append(label(text.format(count=rewards.stars), "section", centered=True))
    if rewards.sweets > 0:
        items.append(sweets_line(f"+{sweets_text(rewards.sweets)}"))
    if result.longest_streak > 1:
        text = _("Mejor racha: {count} seguidas").format(count=result.longest_streak)
        items.append(label(text, "name", centered=True))
    return card(*items, spacing=4, margin=10)


def _figure(name: str, value: str) -> QWidget:
    return card(
        STRETCH, label(name, "muted"), label(value, "heading"), STRETCH, spacing=2, margin=10
    )
