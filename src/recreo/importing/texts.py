"""Words the messages that tell a teacher what was found, skipped and imported from a file of words
or questions, in the window or in the terminal.
"""

from recreo.core.i18n import _, ngettext
from recreo.importing.extraction import Extraction
from recreo.importing.listing import Skipped
from recreo.questions.texts import question_count


def skipped(entry: Skipped) -> str:
    return _("Se omite la línea {line}: {reason}").format(line=entry.line, reason=entry.reason)


def found(extraction: Extraction) -> str:
    return _("{questions}. Temas: {themes}. Repetidas: {duplicates}. Omitidas: {skipped}.").format(
        questions=question_count(extraction.count),
        themes=sum(bool(theme.questions) for theme in extraction.themes.values()),
        duplicates=extraction.duplicates,
        skipped=len(extraction.skipped),
    )


def imported(count: int) -> str:
    if not count:
        return _("Ya estaban todas: no cambió nada.")
    return ngettext(
        "Se guardó {count} pregunta nueva o cambiada.",
        "Se guardaron {count} preguntas nuevas o cambiadas.",
        count,
    ).format(count=count)
