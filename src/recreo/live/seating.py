"""Who is in a live game: joining, renaming and removing."""

from collections import Counter
from uuid import UUID

from recreo.core.avatar import ANIMALS
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import checked_name, fold
from recreo.live.match import Match
from recreo.live.plan import TEAMS
from recreo.live.state import Phase, Seat

MOST_PLAYERS = 300
_MOST_SEATS = 2 * MOST_PLAYERS  # Those who were removed keep theirs.


def seat_of(match: Match, phone: str) -> int | None:
    return next((number for number, seat in match.present.items() if seat.phone == phone), None)


def join(
    match: Match,
    phone: str,
    name: str,
    pupil_id: UUID | None = None,
    *,
    is_proven: bool = False,
    avatar: str = "",
) -> None:
    """Seats a player, with the code of their avatar if they have one.

    A pupil who proves who they are may move their seat to another phone.
    """
    state = match.state
    earlier = next((seat for seat in state.seats if pupil_id and seat.pupil_id == pupil_id), None)
    if earlier and not earlier.is_removed:
        if not is_proven:
            message = _("«{name}» ya está jugando. Si eres tú, avisa a tu docente.")
            raise RecreoError(message.format(name=name))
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
    own_face = avatar or list(ANIMALS)[len(state.seats) % len(ANIMALS)]
    face = TEAMS[team][0] if match.plan.is_hangman else own_face
    name = name if pupil_id else _free_name(match, name)
    seat = Seat(name=name, face=face, phone=phone, pupil_id=pupil_id, team=team)
    # One phone that keeps changing its name in the lobby must not use up the seats.
    own = [number for number, each in enumerate(state.seats) if each.phone == phone]
    if own and state.phase is Phase.LOBBY:
        state.seats[own[0]] = seat
    else:
        state.seats.append(seat)


def leave(match: Match, phone: str) -> None:
    """Undoes a wrong tap on the roll. Once the game has begun, only the teacher can."""
    if match.state.phase is Phase.LOBBY and (number := seat_of(match, phone)) is not None:
        remove(match, number)


def rename(match: Match, number: int, name: str) -> None:
    if seat := match.present.get(number):
        seat.name = _free_name(match, name, seat)


def remove(match: Match, number: int) -> None:
    """Frees the seat and its name. A pupil of the roll who joins again gets their points back."""
    if seat := match.present.get(number):
        seat.is_removed = True
        match.state.answers.pop(number, None)
        if match.state.paused_with is None:
            match.close_if_all_answered()


def _free_name(match: Match, name: str, own: Seat | None = None) -> str:
    name = checked_name(name)
    if any(fold(seat.name) == fold(name) for seat in match.present.values() if seat is not own):
        message = _("«{name}» ya está jugando. Añade tu apellido, o elige otro nombre.")
        raise RecreoError(message.format(name=name))
    return name
