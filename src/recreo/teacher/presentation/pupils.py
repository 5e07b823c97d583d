"""The teacher's list of pupils, where she adds, edits, removes and restores them.

She can also merge two entries that are the same child, and split them again.
"""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QTabWidget

from recreo.core.database import Database
from recreo.core.i18n import _, ngettext
from recreo.core.text import MAX_NAME_LENGTH, spanish_order
from recreo.importing.roll_file import RollFile
from recreo.pupils.groups import group_moving_whole, groups_of, rename_group
from recreo.pupils.identity import Player, find_doubts
from recreo.pupils.last_import import can_undo_import, undo_import
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details, nearly_fits
from recreo.pupils.texts import describe_doubts, describe_results, describe_split, record_caption
from recreo.teacher.presentation.doubts import Doubts
from recreo.teacher.presentation.passwords_screen import PasswordsScreen
from recreo.teacher.presentation.pupil_form import ask_details
from recreo.teacher.presentation.pupil_table import PupilFilter, PupilTable
from recreo.teacher.presentation.reports_screen import ReportsScreen
from recreo.teacher.presentation.roll_screen import RollScreen, ask_to_close_year
from recreo.teacher.result_counts import result_counts
from recreo.ui.dialogs import ask, ask_one_of, ask_text, confirm_loss, reporting
from recreo.ui.file_dialogs import ask_file_to_open
from recreo.ui.layouts import column, row, stretched, widget_with, wrapping
from recreo.ui.screen import Screen
from recreo.ui.unclear_encoding import read_asking_for_encoding
from recreo.ui.widgets import Action, Button, Notice, set_role, text_field
from recreo.ui.window import Activity


class PupilsActivity(Activity):
    def __init__(self, database: Database, back: Action) -> None:
        super().__init__("")
        self._database, self._players = database, Players(database)
        self._fields = [
            text_field(name, longest=MAX_NAME_LENGTH)
            for name in (_("Nombre"), _("Apellidos"), _("Grupo"))
        ]
        for field in self._fields:
            field.returnPressed.connect(self._add)
        self._notice = Notice()
        self._listed: list[Player] = []
        self._review = Button(_("Revisar"), self._review_doubts, "primary")
        self._present = PupilTable(_("Estudiantes"), self._enable_actions)
        self._present.doubleClicked.connect(self._edit)
        self._removed = PupilTable(_("Quitados"), self._enable_actions)
        self._tabs = QTabWidget()
        for table in (self._present, self._removed):
            self._tabs.addTab(widget_with(column(table, margin=6)), "")
        self._join_button = Button(_("Unir con…"), self._join)
        self._rename_button = Button(_("Renombrar el grupo…"), self._rename_group)
        self._split_button = Button(_("Separar…"), self._split)
        self._actions = {
            self._present: (
                Button(_("Editar…"), self._edit),
                Button(_("Cambiar de grupo…"), self._move),
                self._rename_button,
                self._join_button,
                self._split_button,
                Button(_("Quitar"), self._remove),
            ),
            self._removed: (
                Button(_("Ver su informe"), self._show_report),
                Button(_("Recuperar"), self._restore),
            ),
        }
        screen = Screen(_("Estudiantes y grupos"), back)
        self._import_button = Button(_("Importar lista…"), self._import, "primary")
        self._passwords_button = Button(_("Claves y tarjetas"), self._show_passwords)
        screen.header.addWidget(self._passwords_button)
        screen.header.addWidget(self._import_button)
        self._year_button = Button(_("Cerrar el año…"), self._close_year)
        self._undo_button = Button(_("Deshacer la importación"), self._undo_import)
        self._filter = PupilFilter(self._show_pupils)
        entry = row(*self._fields, Button(_("Agregar"), self._add))
        news = wrapping(stretched(self._notice), self._undo_button, self._review)
        finding = wrapping(stretched(self._filter), self._year_button)
        body = column(entry, news, finding, self._tabs, spacing=6)
        screen.fill(body, *self._actions[self._present], *self._actions[self._removed], width=1100)
        screen.setFocusProxy(self._fields[0])
        self._tabs.currentChanged.connect(self._enable_actions)
        self.show_screen(screen)
        self._refresh()

    def _refresh(self, news: str = "", selected: Player | None = None) -> None:
        everyone = self._everyone = self._players.with_removed()
        self._results = result_counts(self._database)
        present = self._listed = [pupil for pupil in everyone if not pupil.is_removed]
        self._filter.offer_groups_of(present)
        self._show_pupils(selected)
        has_open_groups = any(pupil.group_id and not pupil.is_of_closed_year for pupil in present)
        self._year_button.setVisible(has_open_groups)
        self._undo_button.setVisible(can_undo_import(self._database))
        doubts = len(find_doubts(present))
        self._review.setVisible(doubts > 0)
        self._passwords_button.setVisible(bool(present))
        set_role(self._import_button, "" if everyone else "primary")
        if doubts:
            self._notice.say(f"{news} {describe_doubts(doubts)}".strip(), "note")
        elif everyone:
            self._notice.say(news, "good")
        else:
            self._notice.say(_("Aún no hay nadie. La lista sirve para todos los juegos."), "note")
        self._enable_actions()

    def _show_pupils(self, selected: Player | None = None) -> None:
        found = self._filter.applied_to(self._everyone)
        present = [pupil for pupil in found if not pupil.is_removed]
        # A name that an undone import added, and that has done nothing, is not worth listing.
        removed = [
            pupil
            for pupil in found
            if pupil.is_removed
            and (pupil.details.on_roll or not pupil.group or self._has_results(pupil))
        ]
        self._present.show_pupils(present, self._results, selected)
        self._removed.show_pupils(removed, self._results)
        self._tabs.setTabText(0, _("En la lista ({count})").format(count=len(present)))
        self._tabs.setTabText(1, _("Quitados ({count})").format(count=len(removed)))
        self._enable_actions()

    def _has_results(self, pupil: Player) -> bool:
        return any(self._results[id] for id in pupil.ids)

    def _close_year(self) -> None:
        if news := ask_to_close_year(self, self._database):
            self._refresh(news)

    def _undo_import(self) -> None:
        question = _(
            "¿Deshacer la última importación? Se quita a quienes agregó, sin borrar sus "
            "resultados, y los demás vuelven a su grupo anterior."
        )
        if not confirm_loss(self, question, _("Deshacer")):
            return
        with reporting(self):
            undo_import(self._database)
            self._refresh(_("La lista quedó como estaba antes de importar."))

    def _enable_actions(self) -> None:
        shown = self._removed if self._tabs.currentIndex() else self._present
        for table, buttons in self._actions.items():
            for button in buttons:
                button.setVisible(table is shown)
                button.setEnabled(bool(table.selected))
        selected = self._present.selected
        self._rename_button.setEnabled(bool(groups_of(self._database, selected[:1])))
        self._join_button.setEnabled(bool(selected) and len(self._listed) > 1)
        self._split_button.setEnabled(len(selected) == 1 and len(selected[0].records) > 1)

    def _come_back(self, news: str = "") -> None:
        self.uncover()
        self._refresh(news)

    def _review_doubts(self) -> None:
        self.cover_with(Doubts(self._database, self._come_back))

    def _show_report(self) -> None:
        self.cover_with(ReportsScreen(self._database, self.uncover, self._removed.selected[0]))

    def _show_passwords(self) -> None:
        with reporting(self):
            self.cover_with(PasswordsScreen(self._database, self._come_back))

    def _rename_group(self) -> None:
        pupil = self._present.selected[0]
        (group,) = groups_of(self._database, [pupil])
        question = _("Nuevo nombre del grupo {name}. Sus trabajos y sus notas siguen con él.")
        if (name := ask_text(self, question.format(name=group.name), group.name)) is not None:
            with reporting(self):
                rename_group(self._database, group, name, self._listed)
                self._refresh(selected=pupil)

    def _import(self) -> None:
        kinds = _("Listas") + " (*.csv *.tsv *.txt *.xlsx *.xls *.ods)"
        path = ask_file_to_open(self, _("Importar la lista de la clase"), kinds)
        if path and (file := read_asking_for_encoding(self, partial(RollFile, path))):
            with reporting(self):
                self.cover_with(RollScreen(self._database, file, self._come_back))

    def _add(self) -> None:
        with reporting(self):
            names, surnames, group = (field.text() for field in self._fields)
            details = Details(names, surnames, group, on_roll=True).checked()
            if (same := self._ask_if_known(details)) is not None:
                pupil = self._join_all(self._players.add_another(details), same)
                for field in self._fields[:2]:
                    field.clear()
                self._fields[0].setFocus()
                self._refresh(selected=pupil)

    def _edit(self) -> None:
        for pupil in self._present.selected[:1]:
            with reporting(self):
                details = ask_details(self, pupil.details)
                if details and (same := self._ask_if_known(details, pupil)) is not None:
                    self._players.edit(pupil, details)
                    self._refresh(selected=self._join_all(pupil, same))

    def _move(self) -> None:
        pupils = self._present.selected
        group = ask_text(self, _("Grupo (vacío para ninguno)"), pupils[0].group)
        if group is None:
            return
        with reporting(self):
            everyone = self._listed
            if whole := group_moving_whole(self._database, pupils, group, everyone):
                rename_group(self._database, whole, group, everyone)
                self._refresh(selected=pupils[0])
                return
            for pupil in pupils:
                details = replace(pupil.details, group=group).checked()
                if (same := self._ask_if_known(details, pupil)) is None:
                    break
                self._players.edit(pupil, details)
                self._join_all(pupil, same)
        self._refresh(selected=pupils[0])

    def _ask_if_known(self, details: Details, pupil: Player | None = None) -> list[Player] | None:
        """Asks the teacher whether a pupil with these details is one of the similar pupils on the
        roll.

        Returns a list with the pupil who is the same person, an empty list if nobody is, or None if
        she cancels.
        """
        for other in self._players.lookalikes(details, pupil):
            question = _("Ya está «{name}». ¿Es la misma persona?").format(name=other.caption)
            answers = {"same": _("Sí, unirlos"), "other": _("Es otra persona"), "": _("Cancelar")}
            answer = ask(self, question, answers, default=-1)
            if answer != "other":
                return [other] if answer else None
        return []

    def _join_all(self, pupil: Player, others: list[Player]) -> Player:
        for other in others:
            pupil = self._players.join_as_better_known(other, pupil)
        return pupil

    def _join(self) -> None:
        pupil, *also_selected = self._present.selected

        def is_alike(other: Player) -> bool:
            return nearly_fits(Details(pupil.name), Details(other.name))

        def likelihood(other: Player) -> tuple[object, ...]:
            return other not in also_selected, not is_alike(other), spanish_order(other.caption)

        left_behind = [
            other
            for other in self._everyone
            if other.is_removed and other.is_of_closed_year and is_alike(other)
        ]
        others = sorted(
            (other for other in (*self._listed, *left_behind) if other != pupil), key=likelihood
        )
        options = {other: other.caption for other in others}
        is_likely = bool(also_selected) or any(map(is_alike, others))
        question = _(
            "¿Quién es la misma persona que «{name}»? Sus resultados se verán juntos, "
            "y podrás separarlos otra vez."
        ).format(name=pupil.caption)
        if other := ask_one_of(self, question, options, _("Unir"), suggests_first=is_likely):
            with reporting(self):
                if other.is_of_closed_year and not pupil.is_of_closed_year:
                    self._players.join(kept := pupil, other)
                else:
                    kept = self._players.join_as_better_known(other, pupil)
                self._refresh(_("Quedaron unidos en «{name}».").format(name=kept.caption), kept)

    def _split(self) -> None:
        (pupil,) = self._present.selected
        records = {
            record.id: f"{record_caption(record)} · {describe_results(self._results[record.id])}"
            for record in pupil.records[1:]
        }
        question = _("¿Cuál de estos no es «{name}»?").format(name=pupil.caption)
        if id := ask_one_of(self, question, records, _("Separar")):
            with reporting(self):
                other = self._players.split(id)
                self._refresh(describe_split(other, pupil), other)

    def _remove(self) -> None:
        pupils = self._present.selected
        question = ngettext(
            "¿Quitar a «{name}» de la lista? Sus resultados se guardan en «Quitados».",
            "¿Quitar a {count} personas de la lista? Sus resultados se guardan en «Quitados».",
            len(pupils),
        ).format(name=pupils[0].caption, count=len(pupils))
        if confirm_loss(self, question, _("Quitar")):
            with reporting(self):
                self._players.remove(pupils)
                self._refresh()

    def _restore(self) -> None:
        pupils = self._removed.selected
        with reporting(self):
            self._players.restore(pupils)
            self._tabs.setCurrentIndex(0)
            news = ngettext(
                "«{name}» volvió a la lista, con sus resultados.",
                "{count} personas volvieron a la lista, con sus resultados.",
                len(pupils),
            )
            self._refresh(news.format(name=pupils[0].caption, count=len(pupils)), pupils[0])
