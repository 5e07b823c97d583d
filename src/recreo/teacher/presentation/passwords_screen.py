"""Where the teacher prints the pupils' cards, and changes or turns off their passwords."""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection

from recreo.core.database import Database
from recreo.core.i18n import _, ngettext
from recreo.paper.password_cards import cards_pdf
from recreo.pupils import passwords
from recreo.pupils.identity import Player
from recreo.pupils.name_search import in_group
from recreo.pupils.players import Players
from recreo.pupils.texts import describe_password, name_pictures
from recreo.teacher.cards import cards_for
from recreo.teacher.presentation.pdf_files import local_paper, save_pdf
from recreo.teacher.presentation.work.group_box import GroupBox
from recreo.ui.dialogs import confirm_loss, reporting, tell
from recreo.ui.layouts import column
from recreo.ui.progress import wait_for
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, Notice


class PasswordsScreen(Screen):
    def __init__(self, database: Database, back: Action) -> None:
        super().__init__(_("Claves y tarjetas"), back)
        self._database, self._everyone = database, Players(database).all()
        with database.transaction() as connection:
            passwords.issue_missing_passwords(connection, self._everyone)
        self._groups = GroupBox(self._everyone, None)
        self._groups.currentIndexChanged.connect(lambda: self._show_group())
        self.header.addWidget(self._groups)
        self._table, self._notice = Table(_("Claves"), (_("Nombre"), _("Clave"))), Notice()
        self._table.selectionModel().selectionChanged.connect(lambda: self._show_choice())
        self._asking = Button("", self._toggle_asking)
        self._one = (
            Button(_("Ver su clave"), self._reveal),
            Button(_("Nueva clave"), self._renew),
            self._asking,
            Button(_("Desbloquear"), self._unlock),
        )
        self.fill(
            column(self._notice, self._table, spacing=8),
            *self._one,
            Button(_("Imprimir las tarjetas…"), self._print, "primary"),
            width=1100,
        )
        self._show_group()

    @property
    def _selected(self) -> list[Player]:
        return [self._pupils[place] for place in self._table.selected_rows()]

    def _show_group(self) -> None:
        group = self._groups.group
        self._pupils = in_group(group, self._everyone) if group else self._everyone
        self._refresh([])
        advice = _(
            "Cada estudiante da los tres dibujos de su tarjeta antes de una prueba. "
            "Los botones valen para quienes elijas, o para todo el grupo si no eliges a nadie."
        )
        self._notice.say(advice, "note")

    def _refresh(self, selected: Sequence[Player]) -> None:
        with self._database.reading() as connection:
            self._passwords = passwords.passwords_of(connection, self._pupils)
        self._table.set_rows(
            [(each.caption, describe_password(self._passwords.get(each))) for each in self._pupils]
        )
        self._table.clearSelection()
        self._table.select_rows(
            place for place, each in enumerate(self._pupils) if each in selected
        )
        self._show_choice()

    def _show_choice(self) -> None:
        self._one[0].setEnabled(len(self._selected) == 1)
        self._asking.setText(_("No pedirla") if self._is_any_asked() else _("Pedirla"))

    def _is_any_asked(self) -> bool:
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
        (pupil,) = self._selected
        password = self._passwords.get(pupil)
        text = (
            name_pictures(password.pictures)
            if password and password.pictures
            else describe_password(password)
        )
        tell(self, f"{pupil.caption}: {text}")

    def _renew(self) -> None:
        pupils = self._selected or self._pupils
        question = ngettext(
            "¿Dar una clave nueva a {name}? Su tarjeta de ahora dejará de servir.",
            "¿Dar una clave nueva a {count} estudiantes? Sus tarjetas de ahora dejarán de servir.",
            len(pupils),
        ).format(name=pupils[0].caption, count=len(pupils))
        if confirm_loss(self, question, _("Nueva clave")):
            self._change(passwords.issue_new_passwords, _("Hecho. Imprime las tarjetas nuevas."))

    def _toggle_asking(self) -> None:
        is_asked = not self._is_any_asked()
        self._change(
            lambda connection, pupils: passwords.set_asked(connection, pupils, is_asked),
            _("Hecho."),
        )

    def _unlock(self) -> None:
        self._change(passwords.unlock, _("Ya pueden intentarlo otra vez."))

    def _print(self) -> None:
        database, pupils, paper = self._database, self._selected or self._pupils, local_paper()
        if pdf := wait_for(
            self, _("Guardando…"), lambda: cards_pdf(cards_for(database, pupils), paper)
        ):
            save_pdf(self, f"{_('Tarjetas')} {self._groups.group}", pdf)
