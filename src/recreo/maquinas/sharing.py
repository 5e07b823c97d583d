"""Stages and machines on the classroom server."""

from dataclasses import replace
from pathlib import Path

from recreo.classroom.class_cache import ClassCache
from recreo.classroom.client import Client
from recreo.classroom.errors import Busy, Refusal
from recreo.classroom.link import Link
from recreo.classroom.outbox import Outbox, Rejection
from recreo.classroom.signing_in import sign_in
from recreo.classroom.wire import MAX_STAGE_SIZE, StageInfo, Win
from recreo.core.files import check_size
from recreo.core.i18n import _
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import decode_machine, encode_machine
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.players import Player


def upload_stage(client: Client, stage: Stage) -> StageInfo:
    """Sends it with its solution, which the server proves and gives to nobody."""
    delegate = BusinessDelegate()
    delegate.require_valid(stage)
    bundle = delegate.pack(stage)
    check_size(stage.name or _("Escenario sin nombre"), len(bundle), MAX_STAGE_SIZE)
    try:
        return client.upload(bundle)
    except Busy as busy:
        advice = _("El escenario no se subió: inténtalo otra vez en un minuto.")
        raise Refusal(busy.status, f"{busy} {advice}") from busy


def describe_upload(info: StageInfo) -> str:
    done = _("Se subió «{name}», en su versión {number}.")
    if info.number > 1:
        done += " " + _("Cada versión tiene su propia clasificación.")
    proof = (
        _("No lleva la marca de solución comprobada: para eso, guarda una solución que gane.")
        if info.par is None
        else _("El servidor comprobó su solución, y no se la mostrará a nadie.")
    )
    return f"{done.format(name=info.name, number=info.number)} {proof}"


def class_stage(link: Link, info: StageInfo) -> Stage:
    return replace(BusinessDelegate().open_stage(ClassCache(link).bundle(info)), par=info.par)


class Contest:
    """One player's part in the ranking of one version of a stage."""

    def __init__(self, link: Link, player: Player, stage: Stage) -> None:
        self.player = player
        self.stage = stage
        self.outbox = Outbox(link)
        self._identity = BusinessDelegate().identify(stage)
        self._first_link = link

    @property
    def _link(self) -> Link:
        """Reads it anew, since the code may have been entered again since the stage was opened."""
        return self._first_link.reread()

    def enter(self, attempt: Attempt) -> Path:
        """Puts the machine in the outbox, without using the network."""
        machine = encode_machine(attempt.builder.machine)
        seconds = None if attempt.practice else attempt.build_seconds
        return self.outbox.add(self.player, *self._identity, machine, seconds)

    def ranking(self, by: str) -> list[Win]:
        return self._link.reader().ranking(*self._identity, by)

    def is_outdated(self) -> bool:
        id, version = self._identity
        return any(
            each.id == id and each.version != version for each in self._link.reader().stages()
        )

    def is_own(self, win: Win) -> bool:
        return not self.player.ids.isdisjoint(win.player_ids)

    def trouble_among(self, rejections: list[Rejection]) -> str:
        own = (each for each in rejections if each.player == self.player)
        return next((each.cause for each in own if each.stage in (None, self._identity.id)), "")

    def machine_of(self, win: Win) -> Machine:
        link = self._link
        client = link.teacher() if link.teacher_token else sign_in(link, self.player)
        return decode_machine(client.machine(win.id), win.player)
