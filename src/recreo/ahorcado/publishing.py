"""Turns a theme into the list that the classroom server takes."""

from dataclasses import asdict

from recreo.classroom import wire
from recreo.core.errors import RecreoError
from recreo.core.files import check_size
from recreo.core.i18n import _
from recreo.questions.vocabulary import Theme


def as_word_list(theme: Theme) -> wire.WordList:
    if not 0 < len(theme.words) <= wire.MAX_LIST_WORDS:
        message = _("Para publicarse, «{name}» debe tener entre 1 y {limit} palabras.")
        raise RecreoError(message.format(name=theme.name, limit=wire.MAX_LIST_WORDS))
    words = [wire.ListedWord(**asdict(word)) for word in theme.words]
    listed = wire.WordList(
        name=theme.name, language=theme.language, picture=theme.picture, words=words
    )
    check_size(theme.name, len(listed.model_dump_json().encode()), wire.MAX_LIST_SIZE)
    return listed
