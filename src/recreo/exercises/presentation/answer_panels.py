"""The widgets with which a pupil types, picks or arranges an answer, by mouse or keyboard."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from recreo.core.i18n import _
from recreo.exercises.presentation.answer_tile import AnswerTile, Mark, color_of_option
from recreo.exercises.presentation.pictures import ReadBlob, picture_widget
from recreo.questions.asking import Asking, Response
from recreo.questions.question import MAX_OPTION_LENGTH, is_digest
from recreo.ui import theme
from recreo.ui.big_text import GrowingLabel
from recreo.ui.layouts import STRETCH, column, grid, row, stretched, widget_with
from recreo.ui.widgets import Button, is_enter, label, set_role, text_field

_HARD_TO_TYPE = {Response.TEXT: "áéíóúüñ", Response.NUMBER: "-,/"}
_SHORT_OPTION, _FEW = 40, 5
_EMPTY_SLOT = "…"


class AnswerPanel(QWidget):
    picked = Signal()  # One option was chosen, which is a whole answer.

    @property
    def given(self) -> str:
        """The pupil's answer, or "" while it is incomplete."""
        raise NotImplementedError

    @property
    def so_far(self) -> str:
        """The answer as it now stands on the screen, even if it is incomplete."""
        return self.given

    @property
    def problem(self) -> str:
        """A message that tells the pupil what to fix before submitting their answer, such as boxes
        left empty, or "" if there is nothing.
        """
        return ""

    def show_given(self, given: str) -> None:
        """Fills the panel with an earlier answer, so that the pupil can change it."""
        raise NotImplementedError

    def reveal(self, answers: Sequence[str]) -> None:
        """Locks the panel and, if it has options, marks them as right or wrong according to
        `answers`.
        """
        raise NotImplementedError


def panel_for(asking: Asking, read: ReadBlob) -> AnswerPanel:
    if asking.response in _HARD_TO_TYPE:
        return _Typing(asking)
    return (
        _Arranging(asking, read) if asking.response is Response.ARRANGE else _Picking(asking, read)
    )


class _Typing(AnswerPanel):
    def __init__(self, asking: Asking) -> None:
        super().__init__()
        is_number = self._is_number = asking.response is Response.NUMBER
        name = _("Escribe el número") if is_number else _("Escribe la palabra")
        self._field = stretched(text_field(name, "big", MAX_OPTION_LENGTH))
        line = row(self._field, spacing=8)
        if asking.unit:
            line.addWidget(label(asking.unit, "title", wrap=False))
        self._keys = [
            Button(sign, partial(self._field.insert, sign), "face")
            for sign in _HARD_TO_TYPE[asking.response]
        ]
        for key in self._keys:
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setMinimumWidth(40)
        typing = widget_with(column(line, row(STRETCH, *self._keys, STRETCH, spacing=4), spacing=6))
        typing.setMaximumWidth(theme.scaled(360 if is_number else 640))
        self.setLayout(row(typing))
        self.setFocusProxy(self._field)

    @property
    def given(self) -> str:
        return self._field.text().strip()

    @property
    def problem(self) -> str:
        is_in_words = self._is_number and self.given and not any(map(str.isnumeric, self.given))
        return _("Escribe el número con cifras.") if is_in_words else ""

    def show_given(self, given: str) -> None:
        self._field.setText(given)

    def reveal(self, answers: Sequence[str]) -> None:
        self._field.setReadOnly(True)
        for key in self._keys:
            key.hide()


class _OptionTile(AnswerTile):
    """A button for one option of a question, labelled with the letter key that picks it.

    Enter picks it only in a single-choice question. Otherwise Enter is left to the screen.
    """

    def __init__(self, asking: Asking, place: int, read: ReadBlob) -> None:
        option, letter = asking.options[place], ascii_uppercase[place]
        if asking.response is Response.TRUE_OR_FALSE:
            letter = asking.caption_of(option)[0]
        self._is_alone = asking.response in (Response.ONE, Response.TRUE_OR_FALSE)
        is_arranged = asking.response is Response.ARRANGE
        is_short = max(map(len, asking.options)) <= _SHORT_OPTION
        is_roomy = is_short and not (is_arranged and len(asking.options) > _FEW)
        self.caption, photo = asking.caption_of(option), None
        if is_digest(option):
            self.caption, photo = f"{_('Imagen')} {letter}", picture_widget(option, 0, read)
        captions = [asking.caption_of(other) for other in asking.options if not is_digest(other)]
        role, largest = "heading" if is_roomy else "", 26 if is_arranged else 34
        super().__init__(
            self.caption,
            lambda: None,
            photo or GrowingLabel(self.caption, role, largest, captions),
            letter=letter,
            color=color_of_option(asking, place),
            badge=theme.scaled_if_room(40 if is_roomy and not photo else 28),
            has_box=asking.response is Response.SEVERAL,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and (self.isChecked() or not self._is_alone):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click of a double click, which would unselect the option again."""


class _WithOptions(AnswerPanel):
    def __init__(self, asking: Asking, read: ReadBlob) -> None:
        super().__init__()
        self._asking, self._is_open = asking, True
        self._tiles = [_OptionTile(asking, place, read) for place in range(len(asking.options))]
        self._chosen: list[int] = []
        for place, tile in enumerate(self._tiles):
            tile.clicked.connect(partial(self._press, place))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if tile := {tile.letter: tile for tile in self._tiles}.get(event.text().upper()):
            tile.click()
        elif event.key() == Qt.Key.Key_Backspace and self._chosen:
            self._press(self._chosen[-1])
        else:
            super().keyPressEvent(event)

    def show_given(self, given: str) -> None:
        for option in given.split("\n"):
            if (place := self._free_place_of(option)) is not None:
                self._press(place)

    def _free_place_of(self, option: str) -> int | None:
        places = (place for place, text in enumerate(self._asking.options) if text == option)
        return next((place for place in places if place not in self._chosen), None)

    def _press(self, place: int, _is_checked: bool = False) -> None:
        if self._is_open:
            self._choose(place)
        self._refresh()

    def _choose(self, place: int) -> None:
        raise NotImplementedError

    def _refresh(self) -> None:
        raise NotImplementedError


class _Picking(_WithOptions):
    def __init__(self, asking: Asking, read: ReadBlob) -> None:
        super().__init__(asking, read)
        for tile in self._tiles:
            tile.setCheckable(True)
        has_photos = any(map(is_digest, asking.options))
        columns = 3 if len(self._tiles) in (3, 5, 6) else 4 if has_photos else 2
        self.setLayout(grid(self._tiles, min(columns, len(self._tiles)), spacing=2))

    @property
    def given(self) -> str:
        return "\n".join(sorted(self._asking.options[place] for place in self._chosen))

    def reveal(self, answers: Sequence[str]) -> None:
        self._is_open = False
        for place, (tile, option) in enumerate(zip(self._tiles, self._asking.options, strict=True)):
            tile.setChecked(False)
            if option in answers:
                tile.set_mark(Mark.RIGHT)
            else:
                tile.set_mark(Mark.WRONG if place in self._chosen else Mark.ASIDE)

    def _choose(self, place: int) -> None:
        if self._asking.response is Response.SEVERAL:
            self._chosen = sorted({*self._chosen} ^ {place})
        else:
            self._chosen = [place]
            self.picked.emit()

    def _refresh(self) -> None:
        for place, tile in enumerate(self._tiles):
            tile.setChecked(self._is_open and place in self._chosen)
            if self._is_open and self._asking.response is not Response.SEVERAL:
                tile.set_mark(Mark.OPEN if tile.isChecked() else Mark.NOT_CHOSEN)


class _Arranging(_WithOptions):
    """The panel for ordering and matching questions.

    Picking an option puts it in the first empty slot, and picking it again takes it out.
    """

    def __init__(self, asking: Asking, read: ReadBlob) -> None:
        super().__init__(asking, read)
        self._placed: list[int | None] = [None] * len(asking.slots)
        self._slots = [label(role="slot") for _slot in asking.slots]
        table = QGridLayout()
        table.setSpacing(4)
        table.setHorizontalSpacing(10)
        for place, (name, slot) in enumerate(zip(asking.slots, self._slots, strict=True)):
            slot.setAccessibleName(name)
            cue = label(name, "heading" if len(name) <= _SHORT_OPTION // 2 else "name")
            cue.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            table.addWidget(cue, place, 0)
            table.addWidget(slot, place, 1)
        longest = max(map(len, asking.cues), default=0)
        table.setColumnStretch(0, 3 if longest > _SHORT_OPTION else 1 if longest else 0)
        table.setColumnStretch(1, 2)
        bank = grid(self._tiles, 1 if len(self._tiles) <= _FEW else 2, spacing=0)
        content = row(table, bank, spacing=theme.scaled(20))
        content.setStretch(0, 3)
        content.setStretch(1, 2 if len(self._tiles) <= _FEW else 3)
        self.setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._refresh()

    @property
    def given(self) -> str:
        options = [self._asking.options[place] for place in self._placed if place is not None]
        return "\n".join(options) if len(options) == len(self._placed) else ""

    @property
    def problem(self) -> str:
        return _("Faltan casillas por llenar.") if self._chosen and not self.given else ""

    @property
    def so_far(self) -> str:
        shown = (
            _EMPTY_SLOT if place is None else self._asking.options[place] for place in self._placed
        )
        return "\n".join(shown) if self._chosen else ""

    def show_given(self, given: str) -> None:
        for slot, option in zip(range(len(self._placed)), given.split("\n"), strict=False):
            if (place := self._free_place_of(option)) is not None:
                self._chosen.append(place)
                self._placed[slot] = place
        self._refresh()

    def reveal(self, answers: Sequence[str]) -> None:
        self._is_open = False
        for slot, place, right in zip(self._slots, self._placed, answers, strict=True):
            is_right = place is not None and self._asking.options[place] == right
            slot.setText(
                f"✓ {right}" if is_right else _("✗ Aquí va: {answer}").format(answer=right)
            )
            set_role(slot, "right-answer" if is_right else "wrong-answer")

    def _choose(self, place: int) -> None:
        if place in self._chosen:
            self._chosen.remove(place)
            self._placed[self._placed.index(place)] = None
        elif None in self._placed:
            self._chosen.append(place)
            self._placed[self._placed.index(None)] = place

    def _refresh(self) -> None:
        if not self._is_open:
            return
        waiting = self._placed.index(None) if None in self._placed else None
        for number, (slot, place) in enumerate(zip(self._slots, self._placed, strict=True)):
            if place is not None:
                slot.setText(self._tiles[place].caption)
                set_role(slot, "filled-slot")
            else:
                slot.setText(_("¿Cuál va aquí?") if number == waiting else "")
                set_role(slot, "next-slot" if number == waiting else "slot")
        for place, tile in enumerate(self._tiles):
            tile.set_mark(Mark.USED if place in self._chosen else Mark.OPEN)
