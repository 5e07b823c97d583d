"""Where the teacher prints the pupils' cards, and changes or turns off their passwords."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget
from sqlalchemy import Connection

from recreo.core.database import Database
from recreo.core.i18n import _, ngettext
from recreo.core.text import shortened
from recreo.paper.password_cards import cards_pdf
from recreo.pupils import passwords
from recreo.pupils.identity import Player
from recreo.pupils.name_search import in_group
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES
from recreo.pupils.players import Players
from recreo.pupils.texts import describe_password
from recreo.replication.link import link_of
from recreo.replication.void_cards import (
    describe_void_cards,
    forget_void_cards,
    pupils_with_void_cards,
)
from recreo.teacher.cards import cards_for
from recreo.teacher.presentation.pdf_files import local_paper, save_pdf
from recreo.teacher.presentation.work.group_box import group_box
from recreo.ui import theme
from recreo.ui.dialogs import confirm_loss, reporting
from recreo.ui.icons import glyph
from recreo.ui.layouts import (
    STRETCH,
    clear,
    column,
    grid,
    row,
    side_by_side,
    stretched,
    widget_with,
)
from recreo.ui.progress import wait_for
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, Notice, card, label, picture_label


class _Pictures(QWidget):
    """Shows a password's pictures and marks code. They start covered, as pupils may be looking."""

    def __init__(self) -> None:
        super().__init__()
        self._places = column()
        self.setLayout(self._places)

    def cover(self) -> None:
        self._show([], "··· ··· ···")

    def reveal(self, password: passwords.Password) -> None:
        """Shows the password. Pictures that a pupil chose in secret stay covered."""
        shown = (PICTURES[place] for place in password.pictures or ())
        pictures = [(_(picture.name), picture.icon, picture.color) for picture in shown]
        self._show(pictures, password.printed_marks_code)

    def _show(self, pictures: Sequence[tuple[str, str, str]], marks_code: str) -> None:
        covered = [("", "help-circle", theme.colors().border)] * PASSWORD_LENGTH
        clear(self._places)
        cells = (
            column(
                picture_label(glyph(icon, color, theme.scaled_if_room(64))),
                label(name, "small", centered=True),
                spacing=0,
            )
            for name, icon, color in pictures or covered
        )
        self._places.addLayout(grid(map(widget_with, cells), PASSWORD_LENGTH))
        code = _("Código de notas: {code}").format(code=marks_code)
        self._places.addWidget(label(code, centered=True))


class PasswordsScreen(Screen):
    """Lists a group's pupils, with buttons to print their cards and to change their passwords.

    The buttons act on the selected pupils, or on the whole group while nobody is selected.
    """

    def __init__(self, database: Database, back: Action) -> None:
        super().__init__(_("Claves y tarjetas"), back)
        self._database, self._everyone = database, Players(database).all()
        with database.transaction() as connection:
            passwords.issue_missing_passwords(connection, self._everyone)
        self._groups = group_box(self._everyone)
        self._groups.currentIndexChanged.connect(lambda: self._show_group())
        self.header.addWidget(self._groups)
        self._table, self._notice = Table(_("Claves"), (_("Nombre"), _("Clave"))), Notice()
        self._table.setMinimumHeight(theme.scaled(130))
        self._table.selectionModel().selectionChanged.connect(lambda: self._show_choice())
        self._whose, self._pictures = label(role="heading", centered=True), _Pictures()
        self._revealing = Button(_("Ver su clave"), self._reveal)
        self._asking = Button("", self._toggle_asking)
        self._whole_group = Button(_("Elegir a todo el grupo"), self._table.clearSelection)
        self._printing = Button(_("Imprimir las tarjetas…"), self._print_chosen, "primary")
        panel = card(
            self._whose,
            self._pictures,
            self._revealing,
            Button(_("Nueva clave"), self._renew),
            self._asking,
            Button(_("Desbloquear"), self._unlock),
            STRETCH,
            spacing=10,
            margin=14,
        )
        self._void_note = Notice()
        self._void_cards = widget_with(
            row(
                stretched(self._void_note),
                Button(_("Imprimir esas…"), lambda: self._print(self._void_pupils, "")),
                Button(_("No hace falta"), lambda: self._forget_void_cards(self._void_pupils)),
            )
        )
        lists = side_by_side(self._table, panel, shares=(5, 3))
        body = column(self._void_cards, self._notice, lists, spacing=8)
        body.setStretch(2, 1)
        self.fill(body, self._whole_group, self._printing, width=1100)
        self._show_group()

    @property
    def _selected(self) -> list[Player]:
        return [self._pupils[place] for place in self._table.selected_rows()]

    def _show_group(self) -> None:
        group = self._groups.value
        self._pupils = in_group(group, self._everyone) if group else self._everyone
        self._refresh([])
        advice = _(
            "Imprime las tarjetas y repártelas: sus tres dibujos se piden en cada prueba, "
            "y su código, para ver las notas."
        )
        if not link_of(self._database):
            advice += " " + _("Para que lleven un código QR, comparte antes en «Clase en red».")
        self._notice.say("" if self._void_pupils else advice, "note")

    def _refresh(self, selected: Sequence[Player]) -> None:
        with self._database.reading() as connection:
            self._passwords = passwords.passwords_of(connection, self._pupils)
        states = (describe_password(self._passwords.get(pupil)) for pupil in self._pupils)
        self._table.set_rows(
            [(pupil.caption, state) for pupil, state in zip(self._pupils, states, strict=True)]
        )
        self._table.select_rows(
            place for place, pupil in enumerate(self._pupils) if pupil in selected
        )
        self._show_choice()
        self._show_void_cards()

    def _show_void_cards(self) -> None:
        """Names the pupils whose card a colleague's password has replaced, in every group."""
        self._void_pupils = pupils_with_void_cards(self._database)
        self._void_note.say(describe_void_cards(self._void_pupils), "bad")
        self._void_cards.setVisible(bool(self._void_pupils))

    def _forget_void_cards(self, pupils: Sequence[Player]) -> None:
        with reporting(self):
            forget_void_cards(self._database, pupils)
            self._show_void_cards()

    def _show_choice(self) -> None:
        match self._selected:
            case []:
                whose = _("Todo el grupo ({count})").format(count=len(self._pupils))
            case [pupil]:
                whose = shortened(pupil.marked_name, 40)
            case several:
                whose = _("{count} estudiantes").format(count=len(several))
        self._whose.setText(whose)
        self._pictures.cover()
        self._revealing.setEnabled(bool(self._chosen_password()))
        self._whole_group.setEnabled(bool(self._selected))
        self._asking.setText(_("No pedir la clave") if self._is_asked() else _("Pedir la clave"))

    def _chosen_password(self) -> passwords.Password | None:
        """Returns the selected pupil's password, if exactly one pupil is selected."""
        selected = self._selected
        return self._passwords.get(selected[0]) if len(selected) == 1 else None

    def _is_asked(self) -> bool:
        own = (self._passwords.get(pupil) for pupil in self._selected or self._pupils)
        return any(password and password.is_asked for password in own)

    def _change(self, change: Callable[[Connection, Sequence[Player]], object], news: str) -> None:
        selected = self._selected
        with reporting(self):
            with self._database.transaction() as connection:
                change(connection, selected or self._pupils)
            self._refresh(selected)
            self._notice.say(
                f"{news} {_('Con memoria USB, reparte los trabajos otra vez.')}", "good"
            )

    def _reveal(self) -> None:
        if password := self._chosen_password():
            self._pictures.reveal(password)
            with reporting(self), self._database.transaction() as connection:
                passwords.note_as_given_out(connection, [password])

    def _renew(self) -> None:
        pupils = self._selected or self._pupils
        question = ngettext(
            "¿Dar una clave nueva a {name}? Su tarjeta de ahora dejará de servir.",
            "¿Dar una clave nueva a {count} estudiantes? Sus tarjetas de ahora dejarán de servir.",
            len(pupils),
        ).format(name=pupils[0].caption, count=len(pupils))
        if confirm_loss(self, question, _("Nueva clave")):
            self._change(passwords.issue_new_passwords, _("Hecho. Imprime las tarjetas nuevas."))
            self._printing.setFocus()

    def _toggle_asking(self) -> None:
        is_asked = not self._is_asked()
        self._change(
            lambda connection, pupils: passwords.set_asked(connection, pupils, is_asked),
            _("Hecho."),
        )

    def _unlock(self) -> None:
        self._change(passwords.unlock, _("Ya pueden intentarlo otra vez."))

    def _print_chosen(self) -> None:
        self._print(self._selected or self._pupils, self._groups.value)

    def _print(self, pupils: Sequence[Player], group: str) -> None:
        database, paper = self._database, local_paper()
        pdf = wait_for(self, _("Guardando…"), lambda: cards_pdf(cards_for(database, pupils), paper))
        if pdf and save_pdf(self, f"{_('Tarjetas')} {group}".strip(), pdf):
            self._forget_void_cards(pupils)
