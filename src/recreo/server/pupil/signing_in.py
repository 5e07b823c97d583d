"""Signs pupils in and out of a browser, with their name or their card, and their pictures."""

from contextlib import suppress
from http import HTTPStatus
from typing import Annotated
from uuid import UUID

from fastapi import Response
from pydantic import BaseModel, Field

from recreo.core.i18n import _
from recreo.core.text import spanish_order
from recreo.pupils.guesses import require_proof
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES
from recreo.pupils.preferences import avatars_of
from recreo.replication.errors import Refusal
from recreo.server.access import allow, guarded_router
from recreo.server.pupil.database import OneConnection
from recreo.server.pupil.passes import Holder, end_session
from recreo.server.pupil.visit import UNCACHED, Json
from recreo.server.services import Server, Services
from recreo.server.sessions import Kind, is_same_secret

routes = guarded_router(prefix="/pupil", include_in_schema=False)

_Place = Annotated[int, Field(ge=0, lt=len(PICTURES))]


class Name(BaseModel):
    pupil: UUID
    pictures: list[_Place] | None = Field(
        None, min_length=PASSWORD_LENGTH, max_length=PASSWORD_LENGTH
    )


class Card(Name):
    tag: str = Field(pattern="^[0-9a-f]{16}$")


class SigningOut(BaseModel):
    token: str = Field(pattern=r"^[0-9a-f]+\.[0-9a-f]+$")


@routes.get("/roll")
@allow(Kind.GUEST, is_for_browsers=True)
def roll(server: Server, response: Response, group: str | None = None) -> Json:
    """Returns the names of the groups, and the pupils of the chosen group or of the only one."""
    response.headers.update(UNCACHED)
    with server.store.reading() as connection:
        everyone = set(server.roll.owners(connection).values())
        present = [pupil for pupil in everyone if not (pupil.is_removed or pupil.is_of_closed_year)]
        groups = sorted({pupil.group for pupil in present}, key=spanish_order)
        shown = [pupil for pupil in present if pupil.group == group or len(groups) == 1]
        avatars = avatars_of(OneConnection(connection), shown) if shown else {}
    shown.sort(key=lambda pupil: (spanish_order(pupil.marked_name), pupil.id))
    names = [
        {"id": pupil.id.hex, "name": pupil.marked_name, "avatar": avatars.get(pupil, "")}
        for pupil in shown
    ]
    return {"groups": groups, "names": names}


@routes.post("/sign-in")
@allow(Kind.GUEST, is_for_browsers=True)
def sign_in(given: Name, server: Server) -> Json:
    """Signs a pupil in at a browser with their picture password, and returns a sign-in token.

    If the password is needed and was not given, it answers 428 so that the page asks for it.
    """
    return _new_session(server, _holder(server, given.pupil), given.pictures)


@routes.post("/card")
@allow(None)
def sign_in_by_card(card: Card, server: Server) -> Json:
    """Does what `sign_in` does, for a pupil who scanned their card and typed no class code.

    The card's link stays in a shared tablet's history, where a classmate can copy it. So it
    replaces only the class code and the choice of a name, and never the pictures.
    """
    holder = None
    with suppress(Refusal):  # A stranger must not learn who is in the class.
        holder = _holder(server, card.pupil)
    if not (holder and holder.password and is_same_secret(card.tag, holder.password.card_tag)):
        message = _("Esta tarjeta ya no sirve. Pide la nueva a tu docente.")
        raise Refusal(HTTPStatus.FORBIDDEN, message)
    return _new_session(server, holder, card.pictures)


@routes.post("/sign-out")
@allow(None)
def sign_out(signing_out: SigningOut, server: Server) -> Json:
    """Signs a pupil out of a browser, so that no copy of their sign-in token works.

    Repeating it is harmless.
    """
    with server.store.writing() as connection:
        end_session(connection, signing_out.token)
    return {}


def _holder(server: Services, id: UUID) -> Holder:
    with server.store.reading() as connection:
        holder = Holder.of(connection, server.roll, id)
    # Without a password, anybody could sign in as this pupil.
    if holder.pupil.details.on_roll and not holder.password:
        message = _("Tu clave aún no ha llegado al servidor. Avisa a tu docente.")
        raise Refusal(HTTPStatus.CONFLICT, message)
    return holder


def _new_session(server: Services, holder: Holder, pictures: list[int] | None) -> Json:
    """Checks the pupil's pictures, unless the teacher turned them off, and returns their tokens."""
    if (password := holder.password) and password.is_asked:
        if pictures is None:
            raise Refusal(HTTPStatus.PRECONDITION_REQUIRED, _("Toca tus tres dibujos."))
        require_proof(server.store.writing, password, password.proof_from(pictures))
    return {
        "id": holder.pupil.id.hex,
        "pass": holder.new_pass(),
        "signOutToken": holder.sign_out_token(),
    }
