"""Prints a fight between two characters who attack automatically, for `recreo combate fight`."""

import math
from collections.abc import Sequence
from concurrent.futures import wait
from contextlib import suppress
from pathlib import Path

from recreo.combate import texts
from recreo.combate.errors import BusinessException
from recreo.combate.fight import FightRun, FightSetup, SpeedControl, new_seed
from recreo.combate.history import FightHistory
from recreo.combate.logger import Logger
from recreo.combate.personaje import IJugador, Personaje
from recreo.combate.roster import Roster
from recreo.core.database import Database
from recreo.core.log import describe, log_path
from recreo.core.terminal import complain, say

_RULE = "-" * 32
_GREY = "white"  # This is the terminal's colour 7, which is .NET's ConsoleColor.Gray.


def fight(
    ids: Sequence[int], seed: int | None, url: str | None, result_path: Path | None, *, fast: bool
) -> int:
    """Runs an automatic fight between the characters with those ids, printing each attack.

    Returns the exit status: 0, or 1 after an error.
    """
    speed_control = SpeedControl(math.inf if fast else 1)
    try:
        first, second = map(Roster(url).get, ids)
        setup = FightSetup((first, second), new_seed() if seed is None else seed)
        fight_run = FightRun(setup, speed_control, result_path)
        _watch(fight_run)
        FightHistory(Database()).record(setup, fight_run.result())
    except BusinessException as error:
        complain(str(error))
    except Exception as error:
        report = describe(error)
        complain(report)
        with suppress(OSError):  # It is on the screen already.
            Logger(log_path()).guardar_log(report)
    else:
        return 0
    finally:
        speed_control.stop()
    return 1


def _watch(fight_run: FightRun) -> None:
    combate = fight_run.combate
    for personaje in fight_run.personajes:
        personaje.ataque_lanzado.connect(mostrar_ataque_lanzado)
        personaje.ataque_recibido.connect(mostrar_ataque_recibido)
    combate.ronda_iniciada.connect(iniciar_ronda)
    combate.combate_finalizado.connect(finalizar_combate)
    say(texts.start())
    future = combate.iniciar_combate()
    while not future.done():
        wait([future], timeout=0.1)  # On Windows, Ctrl-C cannot interrupt an endless wait.
    future.result()


def iniciar_ronda(atacante: IJugador, atacado: IJugador) -> None:
    say(f"\n{_RULE}\n{texts.round_started(atacante, atacado)}", _GREY)


def finalizar_combate(ganador: IJugador) -> None:
    say(f"\n{_RULE}\n{texts.finished(ganador)}", _GREY)


def mostrar_ataque_lanzado(personaje: Personaje, puntos_de_ataque: int) -> None:
    say(texts.attack_thrown(personaje, puntos_de_ataque), "green")


def mostrar_ataque_recibido(personaje: Personaje, puntos_de_ataque: int) -> None:
    say(texts.attack_received(personaje, puntos_de_ataque), "red")
