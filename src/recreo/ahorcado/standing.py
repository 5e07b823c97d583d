"""Works out a player's stars, medals and sweets in the hangman game, and what to play next."""

from collections.abc import Mapping, Sequence
from datetime import date
from uuid import UUID

from recreo.ahorcado import history
from recreo.ahorcado.album import Album
from recreo.ahorcado.choices import THEME_PREFERENCE
from recreo.ahorcado.kept_stars import keep_stars, kept_stars
from recreo.ahorcado.path import next_step, path_of, stars_by_step
from recreo.ahorcado.placement import level_in
from recreo.ahorcado.review import Play
from recreo.ahorcado.saved_game import load_rounds
from recreo.ahorcado.sweets import FOR_RECALL, sweets_for_win
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.standing import Medal, Standing
from recreo.pupils.identity import Player
from recreo.pupils.preferences import preferences_of
from recreo.questions.letters import accented_letters
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme, key_of


def standing_of(database: Database, pupil: Player) -> Standing:
    """Returns the pupil's stars, medals and sweets in Ahorcado, and what they should play next.

    It also stores any new stars, so that those which the pupil has seen outlast an edit. Hidden and
    withdrawn themes count too, so that a teacher who takes a theme away takes no prize with it.
    """
    library, preferences = Library(database), preferences_of(database, pupil)
    themes, playable = library.all(with_withdrawn=True), library.playable()
    with database.reading() as connection:
        plays = history.plays_of(connection, pupil, themes)
    album = Album(plays, kept_stars(preferences))
    by_step = stars_by_step(themes, album)
    keep_stars(database, pupil, dict(by_step.items() - album.kept_stars.items()))
    stars = list(by_step.values())
    if unfinished := load_rounds(database, pupil):
        left_off = _("A medias: {theme}").format(theme=unfinished[-1].title)
    else:
        left_off = _next_step(plays, playable, album, preferences)
    return Standing(sum(stars), _medals(album, stars.count(3)), left_off, sweets_in(plays))


def sweets_in(plays: Sequence[Play]) -> int:
    """Returns how many sweets, the shop's currency, a pupil has earned with these results on words.

    Each day, a word earns sweets only in its first game and the first time that it is asked by its
    meaning. So losing it to read the answer, or repeating it, earns nothing.
    """
    first: dict[tuple[UUID, str, date, bool], Play] = {}
    for play in plays:
        if not play.is_easy:
            first.setdefault((play.theme_id, key_of(play.word), play.day, bool(play.way)), play)
    return sum(_worth_of(play) for play in first.values() if play.won)


def _worth_of(win: Play) -> int:
    if win.way:
        return FOR_RECALL
    guesses = "" if win.dictated else win.guesses
    return sweets_for_win(win.word, guesses, win.attempts - win.misses, win.hint_used)


def _next_step(
    plays: Sequence[Play], themes: Sequence[Theme], album: Album, preferences: Mapping[str, str]
) -> str:
    """Returns the line that suggests what to play next, such as "Sigue: Frutas, paso 2", or "".

    It names a theme and one of its steps, the sets of about five words that make it up. It prefers
    the theme last chosen to the one last played, since the word of the day may come from any theme.
    """
    by_id = {str(theme.id): theme for theme in themes}
    last_played = by_id.get(str(plays[-1].theme_id)) if plays else None
    theme = by_id.get(preferences.get(THEME_PREFERENCE, ""), last_played)
    if theme is None:
        return ""
    number = next_step(path_of(theme, album), level_in(theme, preferences)).number
    place = _("{theme}, paso {number}").format(theme=theme.name, number=number)
    return _("Sigue: {place}").format(place=place)


def _medals(album: Album, perfect_steps: int) -> tuple[Medal, ...]:
    stickers = album.stickers.values()
    recovered = sum(sticker.was_recovered for sticker in stickers)
    gold = sum(sticker.is_gold for sticker in stickers)
    dictated = sum(sticker.was_dictated for sticker in stickers)
    accented = sum(bool(accented_letters(word)) for _theme_id, word in album.stickers)
    return (
        Medal(_("Primera figurita"), _("Adivina una palabra."), "sticker-emoji", len(stickers)),
        Medal(
            _("Segunda oportunidad"),
            _("Adivina una palabra que habías fallado."),
            "replay",
            recovered,
        ),
        Medal(
            _("Paso perfecto"),
            _("Gana las tres estrellas de un paso."),
            "star-circle",
            perfect_steps,
        ),
        Medal(
            _("Coleccionista"),
            _("Junta 25 figuritas."),
            "book-open-page-variant",
            len(stickers),
            25,
        ),
        Medal(_("Con tilde"), _("Adivina 10 palabras con tilde."), "pencil", accented, 10),
        Medal(
            _("Trotamundos"), _("Junta figuritas de 5 temas."), "compass", len(album.theme_ids), 5
        ),
        Medal(
            _("Buen oído"),
            _("Escribe bien 10 palabras en un dictado."),
            "ear-hearing",
            dictated,
            10,
        ),
        Medal(_("Buena memoria"), _("Consigue 10 figuritas de oro."), "elephant", gold, 10),
        Medal(
            _("No me rindo"),
            _("Adivina 10 palabras que habías fallado."),
            "arm-flex",
            recovered,
            10,
        ),
        Medal(_("Gran álbum"), _("Junta 200 figuritas."), "bookshelf", len(stickers), 200),
    )
