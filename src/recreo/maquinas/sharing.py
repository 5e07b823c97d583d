"""Stages and machines on the classroom server."""

from dataclasses import replace
from pathlib import Path

from recreo.classroom.client import Client
from recreo.classroom.link import Link
from recreo.classroom.outbox import Outbox
from recreo.classroom.shelf import Shelf
from recreo.classroom.wire import MAX_STAGE_SIZE, StageInfo, Win
from recreo.core.files import check_size
from recreo.core.i18n import _
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import decode_machine, encode_machine
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage


def upload_stage(client: Client, stage: Stage) -> StageInfo:
    """Its solution goes with it, for the server to prove. Nobody gets it back."""
    delegate = BusinessDelegate()
    delegate.require_valid(stage)
    bundle = delegate.pack(stage)
    check_size(stage.name or _("Escenario sin nombre"), len(bundle), MAX_STAGE_SIZE)
    return client.upload(bundle)


def describe_upload(info: StageInfo) -> str:
    done = _("«{name}» ya está en el servidor (versión {number}).")
    proof = (
        _("No lleva la marca de solución comprobada: para eso, guarda una solución que gane.")
        if info.par is None
        else _("El servidor comprobó su solución, y no se la mostrará a nadie.")
    )
    return f"{done.format(name=info.name, number=info.number)} {proof}"


def class_stage(link: Link, info: StageInfo) -> Stage:
    return replace(BusinessDelegate().open_stage(Shelf(link).bundle(info)), par=info.par)


class Contest:
    """One player's part in the ranking of one version of a stage."""

    def __init__(self, link: Link, player: str, stage: Stage) -> None:
        self.player = player
        self.stage = stage
        self.outbox = Outbox(link)
        self._link = link
        self._identity = BusinessDelegate().identify(stage)

    def enter(self, attempt: Attempt) -> Path:
        """Touches only the disk."""
        machine = encode_machine(attempt.workshop.machine)
        seconds = None if attempt.practice else attempt.build_seconds
        return self.outbox.add(self.player, *self._identity, machine, seconds)

    def ranking(self, by: str) -> list[Win]:
        return self._link.reader().ranking(*self._identity, by)

    def machine_of(self, win: Win) -> Machine:
        return decode_machine(self._link.player(self.player).machine(win.id), win.player)
