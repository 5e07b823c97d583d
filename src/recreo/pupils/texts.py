"""Words the messages about pupils, their passwords and imported class lists, for both the window
and the command line.
"""

from recreo.core.i18n import _, ngettext
from recreo.core.text import some_quoted
from recreo.pupils.identity import Player, PupilRecord
from recreo.pupils.passwords import Password
from recreo.pupils.pictures import PICTURES
from recreo.pupils.players import Enrolment
from recreo.pupils.roll_plan import RollPlan


def describe_enrolment(enrolment: Enrolment) -> str:
    text = _("Nuevos: {added}. Ya estaban: {known}.")
    if enrolment.restored:
        text += " " + _("Se habían quitado, y vuelven con sus resultados: {restored}.")
    if enrolment.moved:
        text += " " + _("Cambian de grupo: {moved}.")
    return text.format(**enrolment._asdict())


def notes_on(plan: RollPlan) -> list[str]:
    """Returns warnings for the teacher who imports a class list, about known pupils who are missing
    from it or may have changed group.
    """
    leaving = set(plan.leaving)
    named = {
        _(
            "Ya había alguien con el mismo nombre que {names}. Si es la misma persona, que cambió "
            "de grupo, únelos con «Unir con…» para que conserve sus notas."
        ): plan.perhaps_moved,
        _(
            "No siguen este año, y pasan a «Quitados» con sus notas: {names}. "
            "Quien esté en otra lista volverá cuando la importes."
        ): [pupil.caption for pupil in plan.leaving],
        _("No están en el archivo, y siguen en su grupo: {names}."): [
            pupil.caption for pupil in plan.missing if pupil not in leaving
        ],
    }
    return [note.format(names=some_quoted(names)) for note, names in named.items() if names]


def describe_doubts(count: int) -> str:
    return ngettext(
        "Hay {count} nombre que puede ser de alguien de la lista.",
        "Hay {count} nombres que pueden ser de alguien de la lista.",
        count,
    ).format(count=count)


def describe_results(count: int) -> str:
    return ngettext("{count} resultado", "{count} resultados", count).format(count=count)


def caption_with_removal(pupil: Player) -> str:
    if pupil.is_removed:
        return _("{name}, que se quitó de la lista").format(name=pupil.caption)
    return pupil.caption


def record_caption(record: PupilRecord) -> str:
    return Player(record.id, record.details).caption


def describe_password(password: Password | None) -> str:
    """Returns the state of a pupil's password for the teacher's list, without its pictures."""
    if password is None:
        return _("No tiene: no está en la lista")
    if not password.is_asked:
        return _("No se le pide")
    return _("✓ En su tarjeta") if password.pictures else _("✓ La eligió en secreto")


def name_pictures(pictures: list[int]) -> str:
    """Returns a password as text: each picture's name, with the number to type for it in a
    terminal.
    """
    return ", ".join(f"{_(PICTURES[place].name)} ({place + 1})" for place in pictures)


def describe_split(separated: Player, kept: Player) -> str:
    text = _(
        "«{name}» vuelve a ser otra persona, con sus resultados. "
        "Lo que se hizo con el nombre «{kept}» sigue siendo de «{kept}»."
    )
    return text.format(name=separated.caption, kept=kept.name)
