"""Counts what importing other computers' .recreo files has added, and words it for the teacher."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from recreo.core.i18n import _, ngettext
from recreo.core.text import some_of, some_quoted
from recreo.pupils.identity import Player, find_doubts
from recreo.pupils.texts import caption_with_removal


class MergeSummary(NamedTuple):
    results: dict[Player, int]  # These are the pupils with new results, in roll order.
    results_of_nobody: int
    new_pupils: int
    edits: int
    doubts: int
    roll_changes: list[str]  # These name who was removed, restored, renamed or joined.
    left_out: list[str]  # These say what files that proved nothing would have changed.
    warning: str = ""  # It says that an earlier merge could not be finished.
    new_lists: Sequence[str] = ()
    new_cards: Sequence[str] = ()  # The passwords of these pupils were replaced.
    unreadable_tests: int = 0  # Their answers are here, but not the tests that would open them.
    clashes: int = 0  # Two teachers changed these things at once, and she has yet to choose.

    @property
    def total_results(self) -> int:
        return sum(self.results.values()) + self.results_of_nobody

    @property
    def changed_anything(self) -> bool:
        return bool(self.total_results or self.edits)

    @property
    def rows(self) -> list[tuple[str, int]]:
        """Returns each pupil's name with the number of results that the import added for them."""
        rows = [(caption_with_removal(pupil), count) for pupil, count in self.results.items()]
        if self.results_of_nobody:
            rows.append((_("Sin nombre"), self.results_of_nobody))
        return rows

    @property
    def headline(self) -> str:
        if not (self.changed_anything or self.left_out or self.clashes):
            return _("Este equipo ya tenía todo eso: no cambió nada.")
        if not self.total_results:
            return _("No llegó ningún resultado nuevo.")
        text = ngettext(
            "Llegó {count} resultado nuevo.",
            "Llegaron {count} resultados nuevos.",
            self.total_results,
        )
        return text.format(count=self.total_results)

    @property
    def left_out_heading(self) -> str:
        return _("Esto no se aplicó, porque no prueba venir de un docente de esta escuela:")

    @property
    def remarks(self) -> list[str]:
        remarks = [self.warning] if self.warning else []
        if count := self.unreadable_tests:
            text = ngettext(
                "Hay respuestas de {count} prueba que este equipo no puede corregir.",
                "Hay respuestas de {count} pruebas que este equipo no puede corregir.",
                count,
            )
            advice = _("Se guardan hasta que unas una copia del equipo donde se pusieron.")
            remarks.append(f"{text.format(count=count)} {advice}")
        if count := self.new_pupils:
            text = ngettext(
                "Hay {count} estudiante nuevo.", "Hay {count} estudiantes nuevos.", count
            )
            remarks.append(text.format(count=count))
        if self.new_lists:
            remarks.append(_("Listas nuevas: {names}.").format(names=some_quoted(self.new_lists)))
        if self.new_cards:
            text = _("Cambia la clave de: {names}. Si ya tenían tarjeta, imprímela otra vez.")
            remarks.append(text.format(names=some_of(self.new_cards, 8)))
        if count := self.edits:
            text = ngettext(
                "Llegó {count} cambio en nombres, opciones, listas o máquinas guardadas.",
                "Llegaron {count} cambios en nombres, opciones, listas o máquinas guardadas.",
                count,
            )
            remarks.append(text.format(count=count))
        return [*remarks, *self.roll_changes]


def summarise(
    before: Sequence[Player],
    after: Sequence[Player],
    results: Counter[UUID | None],
    edits: int,
    left_out: list[str],
) -> MergeSummary:
    known = {id for pupil in before for id in pupil.ids}
    present = [pupil for pupil in after if not pupil.is_removed]
    counts = {pupil: sum(results[id] for id in pupil.ids) for pupil in after}
    return MergeSummary(
        results={pupil: count for pupil, count in counts.items() if count},
        results_of_nobody=results[None],
        new_pupils=sum(pupil.ids.isdisjoint(known) for pupil in present),
        edits=edits,
        doubts=len(find_doubts(present)),
        roll_changes=_roll_changes(before, after),
        left_out=left_out,
    )


def _roll_changes(before: Sequence[Player], after: Sequence[Player]) -> list[str]:
    now = {id: pupil for pupil in after for id in pupil.ids}
    removed, restored, renamed = list[str](), list[str](), list[str]()
    for old in before:
        new = now.get(old.id, old)
        if new.is_removed != old.is_removed:
            (removed if new.is_removed else restored).append(new.caption)
        elif (new.name, new.details.group_key) != (old.name, old.details.group_key):
            renamed.append(f"{old.caption} → {new.caption}")
    changes = {
        _("Pasan a «Quitados»: {names}."): removed,
        _("Vuelven a la lista: {names}."): restored,
        _("Cambian de nombre o de grupo, o se unen: {names}."): renamed,
    }
    return [text.format(names=some_of(names, 8)) for text, names in changes.items() if names]
