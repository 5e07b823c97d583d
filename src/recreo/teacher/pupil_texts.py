"""What the window and the commands both say about pupils."""

from recreo.core.i18n import _, ngettext
from recreo.pupils.identity import Player, PupilRecord
from recreo.pupils.players import Enrolment


def describe_enrolment(enrolment: Enrolment) -> str:
    text = _("Nuevos: {added}. Ya estaban: {known}.")
    if enrolment.restored:
        text += " " + _("Se habían quitado, y vuelven con sus resultados: {restored}.")
    return text.format(**enrolment._asdict())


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
