"""Makes and changes themes of plain words."""

from uuid import uuid4

from recreo.questions.vocabulary import NewTheme, Theme, words_in


def theme_of(name, words, language="es"):
    return Theme(uuid4(), name, tuple(word.question for word in words), language)


def new_theme(name, words):
    return NewTheme(name, "es", {word.key: word.question._replace(id="") for word in words})


def words_of(new):
    """Lists the words of a theme that is being imported."""
    return [word for question in new.questions.values() for word in words_in(question)]


def change_words(library, theme, *, remove=(), add=()):
    """A word that is both removed and added is edited."""
    theme, add, removed = library.with_id(theme.id) or theme, list(add), {x.id for x in remove}
    questions = {
        each.id: each for each in theme.questions if each.id not in removed - {x.id for x in add}
    }
    library.change(theme, list((questions | {word.id: word.question for word in add}).values()))
