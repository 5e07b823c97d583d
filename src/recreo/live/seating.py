"""Manages the players of a whole-class game: joining, changing phone or team, and being removed."""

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
_MOST_SEATS = 2 * MOST_PLAYERS  # A removed player's seat is not reused.


def seat_of(match: Match, phone: str) -> int | None:
    return next((number for number, seat in match.present.items() if seat.phone == phone), None)


def is_barred(match: Match, phone: str) -> bool:
    """Says whether the teacher has removed this phone from the game."""
    return any(seat.is_barred and seat.phone == phone for seat in match.state.seats)


def join(
    match: Match,
    phone: str,
    name: str,
    pupil_id: UUID | None = None,
    *,
    is_proven: bool = False,
    avatar: str = "",
) -> None:
    """Adds a phone's user to a live game, or raises RecreoError with the reason why not.

    `is_proven` says that the pupil entered their picture password. A player who is already in the
    game moves to this phone only then, or if the teacher has detached them from their old phone.
    """
    state = match.state
    earlier = _earlier_seat(match, name, pupil_id)
    if is_barred(match, phone) or (earlier and earlier.is_barred):
        raise RecreoError(_("Tu docente te quitó de la partida. Pídele que te readmita."))
    if earlier and not earlier.is_removed:
        if earlier.phone and not is_proven:
            raise RecreoError(_already_playing(earlier.name, is_guest=pupil_id is None))
        earlier.phone = phone
        return
    if state.phase is Phase.ENDED:
        raise RecreoError(_("Esta partida ya terminó."))
    if not state.is_door_open:
        raise RecreoError(_("La entrada está cerrada. Pide a tu docente que la abra."))
    if len(match.present) >= MOST_PLAYERS or len(state.seats) >= _MOST_SEATS:
        raise RecreoError(_("La partida está llena."))
    team, is_unproven = _teams_by_size(match)[0], pupil_id is not None and not is_proven
    if earlier:
        earlier.phone, earlier.is_removed, earlier.is_unproven = phone, False, is_unproven
        _put_in_team(match, earlier, team)
        return
    own_face = avatar or list(ANIMALS)[len(state.seats) % len(ANIMALS)]
    face = TEAMS[team][0] if match.plan.is_hangman else own_face
    name = name if pupil_id else _free_name(match, name)
    seat = Seat(
        name=name, face=face, phone=phone, pupil_id=pupil_id, team=team, is_unproven=is_unproven
    )
    # One phone that keeps changing its name in the lobby must not use up the seats.
    own = [number for number, other in enumerate(state.seats) if other.phone == phone]
    if own and state.phase is Phase.LOBBY:
        state.seats[own[0]] = seat
    else:
        state.seats.append(seat)


def leave(match: Match, phone: str) -> None:
    """Takes a phone's player out of a class game, so that they can undo picking the wrong name.

    It works only before the game starts.
    """
    if match.state.phase is Phase.LOBBY and (number := seat_of(match, phone)) is not None:
        match.state.seats[number].is_removed = True


def rename(match: Match, number: int, name: str) -> None:
    if seat := match.present.get(number):
        seat.name = _free_name(match, name, seat)


def remove(match: Match, number: int) -> None:
    """Removes a player from a live game, and keeps their phone from joining again.

    If they had joined under a pupil's name without a password, the real pupil can now join,
    starting with no points.
    """
    if seat := match.present.get(number):
        seat.is_removed = seat.is_barred = True
        match.state.answers.pop(number, None)
        if match.state.paused_with is None:
            match.close_if_all_answered()


def readmit(match: Match, number: int) -> None:
    """Lets a removed player back in. If their name has been taken since, they must join anew."""
    seats = match.state.seats
    if number not in range(len(seats)) or not (seat := seats[number]).is_barred:
        return
    seat.is_barred = False
    if any(_is_same_player(seat, other) for other in match.present.values()):
        seat.pupil_id, seat.held = None, []
    else:
        seat.is_removed = False
        if match.state.phase is Phase.ENDED:
            match.release_held()


def free(match: Match, number: int) -> None:
    """Detaches a player of a live game from their phone, so that they can go on from another.

    The next phone to join with their name takes over their place and points.
    """
    if seat := match.present.get(number):
        seat.phone = ""


def move_to_next_team(match: Match, number: int, team: int) -> None:
    """Moves a player from `team` to the following team.

    It does nothing if the player is no longer in `team`, so a repeated order moves them once.
    """
    if (seat := match.present.get(number)) and seat.team == team:
        _put_in_team(match, seat, (team + 1) % match.plan.rules.teams)


def even_out(match: Match) -> None:
    """Moves the latest arrivals to smaller teams, until the teams differ by one player at most."""
    while True:
        smallest, *_others, largest = _teams_by_size(match)
        few, many = (
            [seat for seat in match.present.values() if seat.team == team]
            for team in (smallest, largest)
        )
        if len(many) - len(few) < 2:
            return
        _put_in_team(match, many[-1], smallest)


def _teams_by_size(match: Match) -> list[int]:
    sizes = Counter(seat.team for seat in match.present.values())
    return sorted(range(match.plan.rules.teams), key=sizes.__getitem__)


def _put_in_team(match: Match, seat: Seat, team: int) -> None:
    seat.team = team
    if match.plan.is_hangman:
        seat.face = TEAMS[team][0]


def _earlier_seat(match: Match, name: str, pupil_id: UUID | None) -> Seat | None:
    """Returns the player's existing record in the live game, if they have joined before, or None.

    A pupil of the class is found by id, and a guest, who has none, by name.
    """
    if pupil_id is None:
        guests = (seat for seat in match.present.values() if seat.pupil_id is None)
        return next((seat for seat in guests if fold(seat.name) == fold(name)), None)
    own = [seat for seat in match.state.seats if seat.pupil_id == pupil_id]
    own = [seat for seat in own if not (seat.is_barred and seat.is_unproven)]
    return min(own, key=lambda seat: seat.is_removed, default=None)


def _is_same_player(seat: Seat, other: Seat) -> bool:
    if seat.pupil_id:
        return seat.pupil_id == other.pupil_id
    return fold(seat.name) == fold(other.name)


def _already_playing(name: str, *, is_guest: bool) -> str:
    message = _(
        "«{name}» ya está jugando. Si eres tú, pide a tu docente que pulse "
        "«Cambiar de teléfono» en «Jugadores», y vuelve a entrar."
    ).format(name=name)
    return f"{message} {_('Si no, añade tu apellido.')}" if is_guest else message


def _free_name(match: Match, name: str, own: Seat | None = None) -> str:
    """Returns the name tidied, or raises RecreoError if another player has it."""
    name = checked_name(name)
    if any(fold(seat.name) == fold(name) for seat in match.present.values() if seat is not own):
        message = _("«{name}» ya está jugando. Añade tu apellido, o elige otro nombre.")
        raise RecreoError(message.format(name=name))
    return name
