"""Who is in a live game: joining, renaming and removing."""

from collections import Counter
from uuid import UUID

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import checked_name, fold
from recreo.live.match import Match
from recreo.live.plan import TEAMS
from recreo.live.state import Phase, Seat

MOST_PLAYERS = 300
_MOST_SEATS = 2 * MOST_PLAYERS  # Those who were removed keep theirs.
_FACES = (
    *(face for face, _name in TEAMS),
    "axolotl",
    "sloth",
    "penguin",
    "cat",
    "monkey",
    "capybara",
)


def seat_of(match: Match, phone: str) -> int | None:
    return next((number for number, seat in match.present.items() if seat.phone == phone), None)


def join(
    match: Match, phone: str, name: str, pupil_id: UUID | None = None, *, is_proven: bool = False
) -> None:
    """A pupil who proves who they are may take their seat to another phone, even a late one."""
    state = match.state
    earlier = next((seat for seat in state.seats if pupil_id and seat.pupil_id == pupil_id), None)
    if earlier and not earlier.is_removed:
        if not is_proven:
            raise _taken(name)
        earlier.phone = phone
        return
    if state.phase is Phase.ENDED:
        raise RecreoError(_("Esta partida ya terminó."))
    if not state.is_door_open:
        raise RecreoError(_("La entrada está cerrada. Pide a tu docente que la abra."))
    if len(match.present) >= MOST_PLAYERS or len(state.seats) >= _MOST_SEATS:
        raise RecreoError(_("La partida está llena."))
    if earlier:
        earlier.phone, earlier.is_removed = phone, False
        return
    sizes = Counter(seat.team for seat in match.present.values())
    team = min(range(match.plan.rules.teams), key=sizes.__getitem__)
    face = TEAMS[team][0] if match.plan.is_hangman else _FACES[len(state.seats) % len(_FACES)]
    name = name if pupil_id else _free_name(match, name)
    state.seats.append(Seat(name=name, face=face, phone=phone, pupil_id=pupil_id, team=team))


def rename(match: Match, number: int, name: str) -> None:
    if seat := match.present.get(number):
        seat.name = _free_name(match, name, seat)


def remove(match: Match, number: int) -> None:
    """A pupil of the roll who joins again gets their points back, so this also frees a name."""
    if seat := match.present.get(number):
        seat.is_removed = True
        match.state.answers.pop(number, None)
        if match.state.paused_with is None:
            match.close_if_all_answered()


def _free_name(match: Match, name: str, own: Seat | None = None) -> str:
    name = checked_name(name)
    if any(fold(seat.name) == fold(name) for seat in match.present.values() if seat is not own):
        raise _taken(name)
    return name


def _taken(name: str) -> RecreoError:
    message = _("«{name}» ya está jugando. Elige otro nombre, o avisa a tu docente.")
    return RecreoError(message.format(name=name))
